"""What the wearer can ask of this skill."""

from dataclasses import dataclass, field
from typing import Literal

from oracle.common.text.line import Line
from oracle.common.text.words import words
from oracle.core.requests import INTERNAL, Command, Ending


@dataclass(frozen=True)
class Volume(Command):
    """With nothing to change, it asks how the voice is set."""

    is_revocable = interjects = may_follow_a_reason = may_be_guessed = True
    of: Literal["level", "pace", "media"] = field(default="level", metadata=INTERNAL)
    to: int | None = field(default=None, metadata=INTERNAL)
    by: int = field(default=0, metadata=INTERNAL)
    mutes: bool | None = field(default=None, metadata=INTERNAL)
    seconds: int | None = field(default=None, metadata=INTERNAL)  # for which it is muted

    @property
    def leaves_no_trace(self) -> bool:
        return True

    @property
    def only_asks(self) -> bool:
        return self.to is None and not self.by and self.mutes is None

    def ending(self, line: Line) -> Ending:
        """ "Mute … for an hour", "turn it up … to nine"."""
        return Ending.OPEN if self.by or (self.mutes and not self.seconds) else Ending.CLOSED


@dataclass(frozen=True)
class SayAgain(Command):
    interjects = may_follow_a_reason = may_be_guessed = is_in_passing = True
    first: Volume | None = field(default=None, metadata=INTERNAL)  # "say that again, slower"

    @property
    def kind(self) -> str:
        return "repeat"

    @property
    def is_for_guests(self) -> bool:
        return self.first is None

    @property
    def leaves_no_trace(self) -> bool:
        return True

    def answers_an_alert(self, text: str) -> bool:
        return not {"again", "repeat"}.isdisjoint(words(text))
