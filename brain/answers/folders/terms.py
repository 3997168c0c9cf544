"""A document's words as the index and the matcher compare them."""

import unicodedata

from oracle.common.text.words import stem, words

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMERALS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}


def terms(text: str) -> list[str]:
    return [term(word) for word in words(spelled(text))]


def spelled(text: str) -> str:
    """With a PDF's ligatures undone."""
    return unicodedata.normalize("NFKC", text)


def term(word: str) -> str:
    return _NUMERALS.get(word) or stem(word.replace("'", ""))
