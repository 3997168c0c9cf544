"""Words as the index and the matcher compare them."""

import re
import unicodedata
from functools import cache, lru_cache

from oracle.language.words import stem, words

_JOINED = re.compile(r"\b(wi|e)[-‑ ](fi|mail)\b", re.IGNORECASE)
_DOUBLED = re.compile(r"([bdgmnprt])\1$")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SYNONYMS = """
    end expire expiry expiration finish until
    start begin began commence
    cost price fee charge pay paid
    phone telephone mobile cell tel
    password passphrase passcode
    code pin combination passcode
    wifi wireless
    birthday born
    buy bought purchase
    doctor gp physician dr
    bin rubbish trash garbage
    collect collection pickup
    renew renewal
    allergy allergic
    depart departure
    arrive arrival land
    fridge refrigerator
    car vehicle
    mum mom mother
    dad father
    tyre tire
    colour color
    favourite favorite
    licence license
    meter metre
    flat apartment
    vet veterinarian
    install installation fitted
    deliver delivery
    feed fed eat
"""


def terms(text: str) -> list[str]:
    return [term(word) for word in words(spelled(text))]


def spelled(text: str) -> str:
    """With a PDF's ligatures undone, and one spelling of "Wi-Fi"."""
    return _JOINED.sub(r"\1\2", unicodedata.normalize("NFKC", text))


@lru_cache(20_000)
def term(word: str) -> str:
    if word in (numbers := _NUMBERS.split()):
        return str(numbers.index(word))
    return _DOUBLED.sub(r"\1", stem(word.replace("'", "")))


def alternatives(of: str) -> frozenset[str]:
    return frozenset({of}).union(*(group for group in _synonyms() if of in group))


@cache
def _synonyms() -> list[frozenset[str]]:
    return [frozenset(map(term, line.split())) for line in _SYNONYMS.splitlines()]
