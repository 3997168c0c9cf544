"""What the Oracle says of what it remembers and forgets."""

from enum import StrEnum


class MemoryLine(StrEnum):
    """Lines and openings that never vary."""
