"""Speech to text, behind one protocol."""

from collections.abc import Sequence
from typing import Protocol

from oracle.speech.sound import Samples


class Recogniser(Protocol):
    def expect(self, wake_phrases: Sequence[str]) -> None:
        """Words worth listening for. A recogniser that takes no hints ignores them."""

    def start(self) -> None:
        """Drop all that was fed: a new utterance begins."""

    def feed(self, samples: Samples) -> None: ...

    def transcript(self, opening: str = "", *, hurried: bool = False) -> str:
        """All the words since `start`, or "" for noise. More may be fed afterwards.

        `opening` is how they are known to begin. `hurried` may trade accuracy for time.
        """
