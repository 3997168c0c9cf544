"""Words as recall compares them."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from oracle.language.vocabulary import listed
from oracle.language.words import stem, words

_DOUBLED = re.compile(r"([bdgmnprt])\1$")
_MARKS = str.maketrans(dict.fromkeys(',.!?;:()-"', " "))
_HYPHENATED = re.compile(r"\b(wi|e)-(fi|mail)\b", re.IGNORECASE)


def joined(text: str) -> str:
    """With one spelling of "Wi-Fi"."""
    return _HYPHENATED.sub(r"\1\2", text)


def root(word: str) -> str:
    """The same for a word, its other forms and its synonyms."""
    return _roots().get(plain := _plain(word), plain)


@lru_cache(8)
def roots(text: str) -> tuple[str, ...]:
    return tuple(map(root, words(joined(text))))


def spellings(word: str) -> list[str]:
    """What to look up in the index, which knows regular endings and no more."""
    group = next((group for group in _groups() if root(group[0]) == root(word)), [word])
    return [*group, "wi fi"] if "wifi" in group else group


def cues_for(word: str) -> list[str]:
    return next((cues for asked, cues in _table()["cues"].items() if word in asked.split()), [])


def has_cue(text: str, cues: tuple[str, ...]) -> bool:
    said = f" {' '.join(map(_plain, words(text)))} "
    phrases = (f" {' '.join(map(_plain, words(cue)))} " for cue in cues if cue != "?")
    return ("?" in cues and "?" in text) or any(phrase in said for phrase in phrases)


def tells_a_time(text: str) -> bool:
    return not vocabulary("of_time").isdisjoint(text.lower().translate(_MARKS).split())


def has_a_number(text: str) -> bool:
    return any(map(str.isdigit, text)) or not listed("numbers").isdisjoint(words(text))


@cache
def vocabulary(name: str) -> frozenset[str]:
    return frozenset(_table()["lists"][name].split())


@lru_cache(4_096)
def _plain(word: str) -> str:
    return _DOUBLED.sub(r"\1", stem(word))


@cache
def _roots() -> dict[str, str]:
    return {_plain(word): _plain(group[0]) for group in _groups() for word in group}


@cache
def _groups() -> list[list[str]]:
    return [line.split() for line in _table()["same"].splitlines()]


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((files("oracle.recall") / "wording.toml").read_text("utf-8"))
