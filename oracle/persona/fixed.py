"""Every line that is rendered to sound ahead of time."""

from oracle.persona import Line
from oracle.persona.day import DayLine
from oracle.persona.memory import MemoryLine

FIXED_LINES: list[str] = [*Line, *DayLine, *MemoryLine]
