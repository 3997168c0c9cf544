"""The few contacts, of perhaps thousands, whose names are worth telling the recogniser."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest

# The words after a verb of messaging, as a first decoding wrote them. "Text" is often misheard.
_ADDRESSEE = re.compile(
    r"\b(?:(?:te[xc]\w*|tax\w*|message|e-?mail|reply|respond|write|tell(?! me\b))(?: back)?(?: to)?"
    r"|let(?= .* know\b)|send(?! (?:an?|the)\b))[ ,.:]+(.+?)"
    r"(?:[ ,.]+(?:say\w*|that|know|an? (?:text|message|e-?mail))\b|$)",
    re.IGNORECASE,
)
_NAME_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_SPELLINGS = {"ph": "f", "ck": "k", "sh": "S", "ch": "S", "x": "ks", "ee": "i", "oo": "u", "h": ""}
_SAME_SOUND = str.maketrans("cqzywbdgvmoe", "kksiuptkfnaa")
_MOST_SEARCHED = 5_000
_MOST_WORDS = 3
_LONGEST_WORD = 24
_MOST_HINTS = 6
_ALIKE = 0.55
_RELEVANCE = 0.1  # the first contact's head start, which falls off down the list


def likely_names(request: str, contacts: Callable[[], Sequence[str]]) -> list[str]:
    """Those that sound like whoever `request` writes to, best first. `contacts` is best first."""
    addressee = _ADDRESSEE.search(request)
    if addressee is None:
        return []
    said = _NAME_WORD.findall(addressee[1])[:_MOST_WORDS]
    # One name may have been written as several words, or run on into the message.
    heard = [SequenceMatcher(None, b=_sound("".join(said[: n + 1]))) for n in range(len(said))]
    scores: dict[str, float] = {}
    for name, sound, head_start in _spoken_forms(tuple(contacts()[:_MOST_SEARCHED])):
        for comparison in heard:
            comparison.set_seq1(sound)
            if comparison.real_quick_ratio() >= _ALIKE and comparison.quick_ratio() >= _ALIKE:
                score = comparison.ratio()
                if score >= _ALIKE:
                    scores[name] = max(scores.get(name, 0), score + head_start)
    return nlargest(_MOST_HINTS, scores, key=scores.__getitem__)


@lru_cache(maxsize=1)
def _spoken_forms(contacts: tuple[str, ...]) -> list[tuple[str, str, float]]:
    """Each first name and whole name, in letters alone, with its sound and its head start."""
    head_starts: dict[str, float] = {}
    for place, contact in enumerate(contacts):
        parts = _NAME_WORD.findall(unicodedata.normalize("NFC", contact))[:_MOST_WORDS]
        parts = [part[:_LONGEST_WORD] for part in parts]
        for name in filter(None, ("".join(parts[:1]), " ".join(parts))):
            head_starts.setdefault(name, _RELEVANCE * 20 / (20 + place))
    return [(name, _sound(name), head_start) for name, head_start in head_starts.items()]


def _sound(name: str) -> str:
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.lower())))
    for spelling, sound in _SPELLINGS.items():
        letters = letters.replace(spelling, sound)
    return re.sub(r"(.)\1+", r"\1", letters.translate(_SAME_SOUND))
