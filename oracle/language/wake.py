"""The text rule of waking: a wake phrase counts only at the start of a line."""

import re
from collections.abc import Iterable
from itertools import groupby

BUILT_IN = ("hey oracle", "ok oracle", "oracle", "hey dreamlayer", "ok dreamlayer", "dreamlayer")

_TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_FILLER = re.compile(r"u+h*m*|a+h*m+|e+r+m*|a+h+|o+h+|h+m+|m{2,}|eh")
_JOINED = re.compile(r"[-./@]\w")  # "oracle-based", "oracle.com"
_SEPARATORS = " ,.!?:;…-–—\"'“”’)]"
_MOST_TOKENS = 8

# What recognisers write for a greeting that was said quickly or in noise.
_GREETINGS = {
    "hey": "hey hay hei he hi a ay eh pay say they day k kay",
    "ok": "ok k kay akay ak gok gokay okey arcade",
}
_SAME_SOUND = str.maketrans("cqgzbdv", "kkksptf")


class WakeRule:
    def __init__(self, phrases: Iterable[str] = BUILT_IN) -> None:
        self.phrases = tuple(dict.fromkeys(phrases))
        spellings = [_spelling(_TOKEN.findall(phrase)) for phrase in self.phrases]
        self._exact = {"".join(spelling) for spelling in spellings}
        self._by_ear = {key for spelling in spellings for key in _mishearings(spelling)}

    def strip(self, line: str, *, by_ear: bool = False) -> str | None:
        """What follows the wake phrase, or None if the line does not start with one.

        `by_ear` says that a wake model heard the phrase, so a spelling that sounds alike will do.
        """
        rest = self._strip_once(line, by_ear)
        while rest and (again := self._strip_once(rest, by_ear=False)) is not None:
            rest = "" if by_ear and _stutters(again, self.opening(line)) else again
        return "" if rest and all(map(_is_filler, _TOKEN.findall(rest))) else rest

    def opening(self, line: str) -> str:
        """The wake phrase as a recogniser wrote it, or "" if the line does not start with one."""
        rest = self._strip_once(line, by_ear=True)
        return "" if rest is None else line[: len(line) - len(rest)].rstrip(_SEPARATORS)

    def greets(self, line: str) -> bool:
        """Whether its wake phrase has a "hey" or an "ok", which talk seldom has by chance."""
        return not _GREETINGS.keys().isdisjoint(_spelling(_TOKEN.findall(self.opening(line))))

    def _strip_once(self, line: str, by_ear: bool) -> str | None:
        tokens = list(_TOKEN.finditer(line))
        while tokens and _is_filler(tokens[0].group()):
            del tokens[0]
        spelling = _spelling([token.group() for token in tokens[:_MOST_TOKENS]])
        for fuzzy in (False, True) if by_ear else (False,):
            # By ear, the shortest match: a next word of like sounds must not be swallowed.
            for count in range(1, len(spelling) + 1) if fuzzy else range(len(spelling), 0, -1):
                end = tokens[count - 1].end()
                compound = count == 1 and _JOINED.match(line, end)
                if not compound and self._is_phrase(spelling[:count], fuzzy):
                    return line[end:].lstrip(_SEPARATORS)
        return None

    def _is_phrase(self, spelling: list[str], fuzzy: bool) -> bool:
        if not fuzzy:
            return "".join(spelling) in self._exact
        greeted = {("".join(spelling[:n]), _sound(spelling[n:])) for n in (1, 2) if spelling[n:]}
        alone = ("", _sound(spelling))
        # With no greeting before it, "or call" is more likely just that than a split name.
        return bool(greeted & self._by_ear) or (alone in self._by_ear and len(spelling[0]) > 3)


def canonical(phrase: str) -> str:
    """One spelling for "Okay, Jarvis!" and "ok jarvis"."""
    return " ".join(_spelling(_TOKEN.findall(phrase)))


def _is_filler(word: str) -> bool:
    return bool(_FILLER.fullmatch(word.lower()))


def _stutters(text: str, phrase: str) -> bool:
    """Whether it is only pieces of the phrase, with which a recogniser may fill the silence."""
    whole = _TOKEN.findall(phrase.lower())
    pieces = _TOKEN.findall(text.lower())
    return all(any(word.startswith(piece) for word in whole) for piece in pieces)


def _spelling(tokens: list[str]) -> list[str]:
    return ["ok" if token.lower() == "okay" else token.lower() for token in tokens]


def _mishearings(spelling: list[str]) -> list[tuple[str, str]]:
    if len(spelling) > 1 and spelling[0] in _GREETINGS:
        return [(greeting, _sound(spelling[1:])) for greeting in _GREETINGS[spelling[0]].split()]
    return [(greeting, _sound(spelling)) for greeting in ("", *_GREETINGS)]  # "okay Jarvis" too


def _sound(spelling: list[str]) -> str:
    """The consonants, with like sounds merged: "oracle", "auricle" and "Orakel" agree."""
    letters = "".join(spelling).replace("ph", "f").translate(_SAME_SOUND)
    opening = "a" if letters[:1] in "aeiou" else ""
    return opening + "".join(c for c, _ in groupby(re.sub("[aeiouyhw]", "", letters)))
