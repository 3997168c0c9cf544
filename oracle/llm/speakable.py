"""A model's running text as whole sentences that can be spoken."""

import re
from collections.abc import Iterator

from oracle.language.words import tidy

_END = re.compile(r"[.!?…][\"'”’)\]*_]{0,4}(?=\s)|\n")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|vs|approx|ca|c)|(?<![\w°'’])[A-Z]|\b[a-z]\.[a-z])\.$"
)
_LIST_NUMBER = re.compile(r"\s*\d{1,2}\.")
_THOUGHTS = re.compile(r"<think>.*?</think>", re.DOTALL)
_MARKUP = re.compile(r"^\s*(?:#+|[-*•>]|\d{1,2}[.)])\s+|\*\*|__|`|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)")
_IGNORANCE = re.compile(
    r"\bi(?: really| honestly| simply| just)? (?:do not|don't) (?:really )?(?:know|have)\b"
    r"|\bi(?:'m| am) (?:not (?:\w+ )?(?:sure|certain|aware|able|familiar)|unsure|unable|afraid i)\b"
    r"|\bi (?:cannot|can't|can not|couldn't|could not|have no)\b"
    r"|^(?:i'm |i am )?sorry\b|^i apologi[sz]e\b|^as an? (?:ai|language model)\b"
    r"|^(?:no idea|not sure|unknown)\W*$"
)
_QUOTED = re.compile(r'(?<=.)["“][^"”]*["”]')


def admits_ignorance(sentence: str) -> bool:
    own_words = _QUOTED.sub("", sentence.lower().replace("’", "'"))
    return _IGNORANCE.search(own_words) is not None


def sentence_ends(text: str) -> Iterator[int]:
    """Where a line ends, or a stop that has a space after it ends a sentence."""
    start = 0
    for mark in _END.finditer(text):
        end = mark.end()
        abbreviated = _ABBREVIATION.search(text, max(start, end - 10), end)
        if mark[0] == "\n" or not (abbreviated or _LIST_NUMBER.fullmatch(text, start, end)):
            yield (start := end)


class SentenceSplitter:
    def __init__(self) -> None:
        self._pending = ""

    def feed(self, piece: str) -> list[str]:
        """The sentences that this piece completes."""
        self._pending = _THOUGHTS.sub("", self._pending + piece)
        sentences, start = [], 0
        for end in sentence_ends(self._pending.partition("<think>")[0]):
            sentences.append(self._pending[start:end])
            start = end
        self._pending = self._pending[start:]
        return _spoken(sentences)

    def finish(self) -> list[str]:
        """What is left when the model has ended by itself."""
        return _spoken([self._pending.partition("<think>")[0]])

    def salvage(self) -> list[str]:
        """What is left when it broke off, if that is a whole sentence. "It is 3." may not be."""
        return [] if re.search(r"\d\.$", self._pending) else self.feed(" ")


def _spoken(sentences: list[str]) -> list[str]:
    plain = (tidy(_MARKUP.sub("", sentence)) for sentence in sentences)
    return [sentence for sentence in plain if any(c.isalnum() for c in sentence)]
