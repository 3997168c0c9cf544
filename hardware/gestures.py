"""What the wearer can do without speaking, whichever device sensed it."""

from enum import StrEnum, auto


class Motion(StrEnum):
    TAP = auto()
    GAZE = auto()
    RAISE = auto()
    LONG_PRESS = auto()
