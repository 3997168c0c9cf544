"""Whether a question is about the wearer's life or people. When unsure, it is.

Turns of phrase that only look personal ("tell me", "how do I") are set aside first. Whatever then
speaks of the wearer, of someone they may know, or of "the" lease or "the" doctor, is personal.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from oracle.language.vocabulary import listed
from oracle.language.words import tidy

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_IDENTIFIER = re.compile(r"\w@\w|\d{9}(?<!000)|\d{3}[ .-]\d{2,4}[ .-]\d{4}")
_CALENDAR_NAMES = ("april", "may", "june", "august", "jan")


def is_personal(query: str, names: Iterable[str]) -> bool:
    """`names` are the wearer's and those of their people."""
    written = _words(query)
    spoken = " ".join(written).lower()
    harmless, telling = _patterns()
    return bool(
        _IDENTIFIER.search(query)
        or _names_someone(written, names)
        or telling.search(harmless.sub("_", spoken))
    )


def _words(text: str) -> list[str]:
    """Without accents, which a recogniser may or may not write."""
    letters = unicodedata.normalize("NFKD", tidy(re.sub("[’‘ʼ`´]", "'", text)))
    return _WORD.findall("".join(c for c in letters if not unicodedata.combining(c)))


def _names_someone(written: list[str], names: Iterable[str]) -> bool:
    known = {word.lower() for name in names for word in _words(name)}
    known -= listed("titles", "particles") | {"the", "a", "of", "and", "from", "at"}
    for index, word in enumerate(written):
        name = word.lower().removesuffix("'s")
        before = written[index - 1].lower() if index else ""
        after = written[index + 1] if index + 1 < len(written) else ""
        if index == 0 and word.lower() in listed("auxiliaries"):  # "will it", "may I"
            continue
        if name in known or (name.endswith("s") and name[:-1] in known):
            return True
        if name not in listed("given_names") or before in _lists()["honorifics"]:
            continue
        owns = word.lower().endswith("'s")
        everyday = name in listed("also_words") and (word.islower() or index == 0)
        in_full = after[:1].isupper() or after.lower() in {"the", "of", *_lists()["famous"]}
        if owns or not (everyday or in_full or name in _CALENDAR_NAMES):
            return True
    return False


@cache
def _lists() -> dict[str, list[str]]:
    table = tomllib.loads((files("oracle.llm") / "personal.toml").read_text("utf-8"))
    return {name: words.split() for name, words in table.items()}


def _any_of(name: str, *more: str) -> str:
    return f"(?:{'|'.join((*_lists()[name], *more))})"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What only looks personal, and what is. Both read lower-case words with single spaces."""
    modal, famous = "(?:do|can|could|should|would|might)", _any_of("famous")
    private = _any_of("private", *listed("relations", "belongings"))
    harmless = (
        r"(?:tell|give|teach|show) me(?= (?:about|an?|some|how|what|what's|why|who|when|where|which"
        r"|more|something|if|whether|the|one|two|three|five|ten|\d+)\b)",
        r"explain to me|help me understand|(?:like|as if) i(?:'m| am) (?:five|5)",
        r"i (?:wonder|was wondering|want to know|need to know|would like to know)",
        r"i'd like to know|i'm (?:curious|wondering)",
        rf"how {modal} (?:i|we)(?= (?!{_any_of('of_oneself')}\b|get (?:home|to work|there|back)\b)\w)",
        rf"{modal}(?<!do) (?:i|we)(?= {_any_of('practical')}\b)",
        rf"(?:how (?:long|much|many)|what temperature)(?: \w+)? do i(?= {_any_of('practical')}\b)",
        rf"why do we(?= {_any_of('human')}\b| have (?:seasons|tides|leap|time zones|daylight))",
        r"(?:the|in|many|which|first|largest|biggest|smallest) us(?! \w+ (?:is|are|has)\b)",
        r"(?:war|elizabeth|charles|napoleon) i(?! \w+ed\b)|(?:an?|coal|gold|salt|diamond) mine",
        rf"{famous}'s \w+|{famous}(?: \w+){{0,6}} {_any_of('third_person')}",
        rf"(?:did|does|was|is) {famous}",
    )
    telling = (
        _any_of("first_person", *_lists()["third_person"]),
        rf"{_any_of('always')}(?:'?s)?",
        rf"{_any_of('details')}s?",
        rf"(?:the|this|that|these|those) (?:(?!of |an? |in |is |for |to )\w+ )?{private}(?:'?s)?"
        r"(?! of\b| \w+ of\b)",
        rf"(?!(?:what|who|where|when|how|that|it|there)'s)\w+'s (?:\w+ )?"
        rf"(?:{_any_of('possessed')}|{private})s?",
        rf"(?:did|does|is|was|has|will) (?!(?:it|that|this|there|an?|the)\b)\w+ "
        rf"(?:still |just |ever )?{_any_of('doings')}",
        r"(?:did|do|have|are) (?:they|you) (?:say|said|tell|told|hear|heard|remember|coming)",
        r"(?:who|anyone|anybody|someone) (?:called|texted|emailed|rang|is coming|came by)(?! the\b)",
        r"who's coming|for (?:dinner|lunch)$|at (?:home|work)$|dr (?!seuss|who|pepper)\w+",
    )
    return _whole_words(harmless), _whole_words(telling)


def _whole_words(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{'|'.join(patterns)})(?![\w'])")
