"""Spells out the symbols of a sum, as people type them and as a recogniser writes them."""

import re
import unicodedata

_NUMBER = r"(?:\d[\d,]{0,60}(?:\.\d{1,60})?|\.\d{1,60})"
_MONEY = {"$": "dollars", "€": "euros", "£": "pounds sterling", "¥": "yen", "₹": "rupees"}
_PRICE = re.compile(rf"([$€£¥₹]) ?({_NUMBER})(k\b| (?:thousand|million|billion|trillion)\b)?")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_SLASH = re.compile(r"(?<![\d/^.])(\d{1,2})/(\d{1,2})(?![\d/^]|\.\d)|(?<!m)(?<!\bl)/")
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in [
        (r"\b(\d{1,2}) ?['’′] ?(\d{1,2})\b(?:[\"”″]|'')?", r"\1 feet \2 inches"),
        (r"(?<=\d)['’′](?!\w)", " feet"),
        (r"(?<=\d)[\"”″](?= \w)", " inches"),
        (r"(?<=\d) ?in\b\.?(?= (?:in|to|into) )", " inches"),
        (r"(?<![^\W\d])mm\b", " millimetres"),  # which a line would drop as a hesitation
        (r"(?<![^\W\d])km/hr?\b", " kph"),
        (r"(?<![^\W\d])m/s\b", " metres per second"),
        (r"(?<![^\W\d])l/100 ?km\b", " litres per 100 km"),
        (r"(?<![^\W\d])(c?m|km|ft)2\b", r" \1 squared"),
        (r"(?<![^\W\d])(c?m|ft)3\b", r" \1 cubed"),
        (r"(?<!\d)/", " divided by "),
        (rf"({_NUMBER})e\+?(-?\d{{1,3}})\b", r"(\1 times 10^\2)"),
        (r"\b([a-z])\. ?([a-z])\. ?([a-z])\b\.?", r"\1\2\3"),  # "U.S.D."
        (r"(?<=\d),(?!\d{3}(?!\d))", ", "),
        (r"(?<=\d)-(?=\d/\d+ [a-z])", " "),  # "1-1/2 cups"
        (r"(?<![^\W\d])[-−–](?= ?[\d($€£.])|(?<= )[-−](?= )", " minus "),
        (r"(?<=\d)!(?= ?[-+*/=?)]| \w)|(?<=^\d)!$|(?<=^\d\d)!$", " factorial "),
        (r"(?<=[\d)])\(", " times ("),
        # A recogniser writes "fifteen percent of eighty" as "15% of 80%". The figure is the same.
        (r"(\d% of \d{1,9})%(?=[?.]?\s*$)", r"\1"),
        (r"\bper cent\b|%|(?<!what )(?<!the )(?<=\w )percentages?(?= of)", " percent "),
        (r"\*\*|\^", " to the power of "),
        (r"[*×·]", " times "),
        (r"\+", " plus "),
        (r"÷", " divided by "),
        (r"=", " equals "),
        (r"√", " square root of "),
        (r"²", " squared "),
        (r"³", " cubed "),
        (r"π", " pi "),
        (r"[°º]", " degrees "),
        (r"℃", " celsius "),
        (r"℉", " fahrenheit "),
        (r"[(\[]", " open bracket "),
        (r"[)\]]", " close bracket "),
    ]
]


def spelt_out(text: str) -> str:
    text = _VULGAR.sub(lambda m: " " + unicodedata.normalize("NFKC", m[0]).replace("⁄", "/"), text)
    text = _PRICE.sub(_price, text)
    text = re.sub("[$€£¥₹]", lambda sign: f" {_MONEY[sign[0]]} ", text)
    text = _SLASH.sub(_fraction_or_division, text)
    for pattern, words in _REWRITES:
        text = pattern.sub(words, text)
    return text


def _price(found: re.Match[str]) -> str:
    scale = " thousand" if found[3] == "k" else found[3] or ""
    return f"{found[2].rstrip(',')}{scale} {_MONEY[found[1]]}{',' * found[2].endswith(',')} "


def _fraction_or_division(found: re.Match[str]) -> str:
    is_proper = found[1] and int(found[1]) < int(found[2])
    return found[0] if is_proper else found[0].replace("/", " divided by ")
