"""The words that carry a line's meaning."""

import re
import unicodedata
from importlib.resources import files

MAX_LINE_CHARS = 2_000

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_LOWER_I = re.compile(r"(?<!\S)i(?=['’ ]|$)")
SENTENCE_GAP = re.compile(r"(?<=[.?!])\s")  # in a transcript
_ENDINGS = ((("ies", "y"), ("s", "")), (("ing", ""), ("ed", "")))  # "meetings" loses both
_STOP_WORDS = frozenset((files("oracle.language") / "stopwords.txt").read_text("utf-8").split())


def tidy(text: str) -> str:
    """One line of composed characters, with no control codes or invisible marks."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).strip()


def with_capital_i(text: str) -> str:
    return _LOWER_I.sub("I", text)


def words(text: str) -> list[str]:
    """In lower case, and with no possessive ending."""
    found = _WORD.findall(text.lower().replace("’", "'"))
    return [word.removesuffix("'s") for word in found]


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in _STOP_WORDS]


def topics(text: str) -> list[str]:
    """What a line is about: each word once, as it was spoken."""
    return [w for w in dict.fromkeys(content_words(text)) if w.isalpha() and 2 < len(w) <= 30]


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def stem(word: str) -> str:
    """Enough to match "seat" with "seats", "hike" with "hiking", and "café" with "cafe"."""
    plain = unaccented(word)
    for endings in _ENDINGS:
        for ending, replacement in endings:
            if plain.endswith(ending) and len(plain) - len(ending) >= 3 and plain[-2:] != "ss":
                plain = plain.removesuffix(ending) + replacement
                break
    return plain.removesuffix("e") if len(plain) > 3 else plain


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))


def gist(text: str) -> frozenset[str]:
    """The stems of its content words, or of all its words if it has no others."""
    return frozenset(map(stem, content_words(text))) or stems(text)


# Words that point at a memory without being in it: "my locker number".
_LABELS = gist("number note reminder preference fact detail information event")


def is_only_a_label(text: str) -> bool:
    """Whether it names a kind of memory, as "my notes" does, and no particular one."""
    return gist(text) <= _LABELS


def key_words(text: str) -> frozenset[str]:
    """The stems that a memory must have to match this. Never empty, which would match all."""
    return (gist(text) - _LABELS) or gist(text) or frozenset([text])
