"""What the hub needs of a device."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Block = NDArray[np.float32]


class DeviceError(Exception):
    """A device is absent or will not open. The message is one line."""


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
        """Queue mono samples, and return the monotonic time by which they will have sounded."""

    def clear(self) -> None: ...

    def close(self) -> None: ...
