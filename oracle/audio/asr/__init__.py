"""Speech to text, behind one protocol."""

from collections.abc import Sequence
from typing import Protocol, Self

from oracle.audio.sound import Samples


class Recogniser(Protocol):
    def expect(self, wake_phrases: Sequence[str]) -> None:
        """Words worth listening for. A recogniser that takes no hints ignores them."""

    def twin(self) -> Self:
        """One for another stream, on the same model."""

    def start(self) -> None:
        """Drop all that was fed: a new utterance begins."""

    def feed(self, samples: Samples) -> None: ...

    def draft(self, opening: str) -> None:
        """More is to be fed, and the words will then be wanted at once. It returns at once."""

    def transcripts(
        self, opening: str = "", *, hurried: bool = False, names: Sequence[str] = ()
    ) -> list[str]:
        """All the words since `start`, then any reading nearly as likely. Noise gives [""].

        `opening` is how they are known to begin, and `hurried` may trade accuracy for time.
        `names` are people who may be named, best first. More may be fed afterwards.
        """

    def lead(self, opening: str) -> float:
        """The least by which any word after `opening`, in the last transcript, beat another word.

        It is a difference of log probabilities.
        """

    def opened_by(self, phrases: Sequence[str]) -> list[str]:
        """The last transcripts again, starting with one of `phrases`, if that fits the sound."""

    def going_on_from(self, opening: str) -> list[str]:
        """The last transcripts again, made to start so, however ill that fits the sound."""

    def could_be(self, texts: Sequence[str], *, loosely: bool = False) -> list[str]:
        """Those of `texts` that fit the sound nearly as well as the last transcript, best first.

        `loosely` asks less, for a transcript that makes no sense.
        """

    def caption(self, samples: Samples) -> str:
        """The words of other talk, with no hints. It may run beside the rest, on another thread."""
