"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass

from oracle.common.text.line import Line
from oracle.core.requests import Command, Ending
from oracle.skills.switches import grammar

FOCUS_MINUTES = 25


@dataclass(frozen=True)
class Focus(Command):
    is_revocable = interjects = may_follow_a_reason = True
    on: bool
    minutes: int | None = FOCUS_MINUTES  # None when turning it off

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN if grammar.contains("until", line) else Ending.CLOSED
