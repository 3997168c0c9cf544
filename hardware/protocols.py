"""What the hub needs of a device."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from hardware.cards import Card
from hardware.gestures import Motion

Block = NDArray[np.float32]
Privacy = Literal["open", "incognito", "veiled"]
OnGesture = Callable[[Motion], None]  # from any thread
Report = Callable[[str], None]  # one line for the user, such as that a device has gone


class Microphone(Protocol):
    rate: int

    @property
    def is_open(self) -> bool: ...

    def open(self, deliver: Callable[[Block], None]) -> None:
        """`deliver` gets blocks of samples by channels, on the driver's thread."""

    def close(self) -> None:
        """Release the device itself, so that the system shows it as unused."""


class Speaker(Protocol):
    rate: int

    def play(self, samples: Block) -> float:
        """Queue mono samples, and return the monotonic time by which they will have sounded.

        No samples at all say that some may follow soon.
        """

    def clear(self) -> None: ...

    def close(self) -> None: ...


class Display(Protocol):
    """Called on the core's thread, so neither method may wait."""

    def show(self, cards: Sequence[Card], privacy: Privacy) -> None:
        """The cards of one turn, in order. There are none if only the privacy has changed."""

    def tick(self) -> None:
        """The haptic tick."""
