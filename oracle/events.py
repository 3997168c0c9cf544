"""What happens to the core. Each event carries its own time: the core has no clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto

from hardware.gestures import Motion
from oracle.consult import Consult
from oracle.link.wire import Answer, Sentence

SOMEONE = "someone"


class Likeness(StrEnum):
    """How a voice compares with the wearer's. A line by anyone else has a `speaker`."""

    UNCHECKED = auto()  # the wearer is not enrolled
    WEARER = auto()
    UNSURE = auto()


@dataclass(frozen=True)
class Acoustics:
    """What the microphone path knows about a line, beyond its words."""

    seconds: float
    wake_spotted: bool
    likeness: Likeness = Likeness.UNCHECKED


@dataclass(frozen=True)
class Utterance:
    """A line. One from the microphone is taken as the wearer's only if it is addressed."""

    at: datetime
    text: str
    speaker: str | None = None  # None is the wearer
    acoustics: Acoustics | None = None

    @property
    def began(self) -> datetime:
        return self.at - timedelta(seconds=self.acoustics.seconds if self.acoustics else 0)


@dataclass(frozen=True)
class Overheard:
    """Speech that was not for the Oracle. It may arrive after lines that were spoken later."""

    at: datetime
    text: str
    speaker: str | None  # None is the wearer


@dataclass(frozen=True)
class WakePause:
    """The wearer said the wake phrase and has paused. The utterance itself follows."""

    at: datetime


@dataclass(frozen=True)
class Gesture:
    at: datetime
    motion: Motion


@dataclass(frozen=True)
class Tick:
    """Time has passed, and another process may have changed a switch."""

    at: datetime
    steady: float | None = None  # seconds on a clock that is never set, to notice when `at` is


@dataclass(frozen=True)
class AnswerPart:
    """A sentence of an answer, or its end: the whole answer, or None if no Brain gave one."""

    at: datetime
    consult: Consult
    part: Sentence | Answer | None


Event = Utterance | Overheard | WakePause | Gesture | AnswerPart | Tick
