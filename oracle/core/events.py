"""What happens to the core. Each event carries its own time: the core has no clock."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto

from hardware.gestures import Motion
from oracle.common.protocol.wire import Sentence
from oracle.core.actions import Action, Result


class Likeness(StrEnum):
    """How a voice compares with the wearer's. A line by anyone else has a `speaker`."""

    UNCHECKED = auto()  # the wearer is not enrolled, and it opened the window or is like what did
    WEARER = auto()
    UNSURE = auto()


@dataclass(frozen=True)
class VoiceSample:
    """How a voice sounded. It is held while a window is open, and never stored."""

    vector: tuple[float, ...] = field(repr=False)
    seconds: float


@dataclass(frozen=True)
class Acoustics:
    """What the microphone path knows about a line, beyond its words."""

    seconds: float
    wake_spotted: bool
    likeness: Likeness = Likeness.UNCHECKED
    voice: VoiceSample | None = None  # the window's, if this line is obeyed
    # Once a voice that is being learned has said enough. It is empty if the sample will not do.
    voiceprint: tuple[float, ...] | None = None
    is_early: bool = False  # its turn has not ended, so more of the line may yet come
    in_place_of: str = ""  # the words of its start, which were answered early


@dataclass(frozen=True)
class Remote:
    """A way in that is not the hub's own. All that is said through one is for the Oracle."""

    name: str
    vouches: bool = False  # only the wearer can use it, so its lines count as after a tap
    place: str | None = None  # a device there, which can be told things later


PHONE = Remote("phone", vouches=True)


@dataclass(frozen=True)
class Utterance:
    """A line. One from the microphone is taken as the wearer's only if it is addressed."""

    at: datetime
    text: str
    speaker: str | None = None  # None is the wearer
    acoustics: Acoustics | None = None
    now: datetime | None = None  # the real time, if `at` is a recording's and runs ahead of it
    via: Remote | None = None

    @property
    def began(self) -> datetime:
        return self.at - timedelta(seconds=self.acoustics.seconds if self.acoustics else 0)


@dataclass(frozen=True)
class Overheard:
    """Speech that was not for the Oracle. It may arrive after lines that were spoken later."""

    at: datetime
    text: str
    speaker: str | None  # None is the wearer
    may_be_wearer: bool = False  # though it is labelled "someone"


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
class ActionReport:
    """A sentence of an answer that is still coming, or an action's result."""

    at: datetime
    action: Action
    part: Sentence | Result


@dataclass(frozen=True)
class Fault:
    """Something is wrong with a device, and the wearer should be told."""

    at: datetime
    text: str


Event = Utterance | Overheard | WakePause | Gesture | ActionReport | Tick | Fault
