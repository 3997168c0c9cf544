"""What the Oracle says of the day."""

from enum import StrEnum


class DayLine(StrEnum):
    """Lines and openings that never vary."""
