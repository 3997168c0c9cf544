"""Where sentences end."""

import re
from collections.abc import Iterator
from itertools import pairwise

_END = re.compile(r"[.!?…][\"'”’)\]*_]{0,4}(?=\s)|\n")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|vs|approx|ca|c)|(?<![\w°'’])[A-Z]|\b[a-z]\.[a-z])\.$"
)
_LIST_NUMBER = re.compile(r"\s*\d{1,2}\.")


def sentence_ends(text: str) -> Iterator[int]:
    """Where a line ends, or a stop that has a space after it ends a sentence."""
    start = 0
    for mark in _END.finditer(text):
        end = mark.end()
        abbreviated = _ABBREVIATION.search(text, max(start, end - 10), end)
        if mark[0] == "\n" or not (abbreviated or _LIST_NUMBER.fullmatch(text, start, end)):
            yield (start := end)


def sentences(text: str) -> list[str]:
    parts = (text[start:end].strip() for start, end in pairwise([0, *sentence_ends(text), None]))
    return [part for part in parts if part]
