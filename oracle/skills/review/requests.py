"""What the wearer can ask of this skill."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from oracle.core.requests import INTERNAL, Command, Ending, Intent, Request


@dataclass(frozen=True)
class Rewind(Command):
    is_revocable = True
    expects_an_answer = False
    position: int = field(default=0, metadata=INTERNAL)  # steps back from the newest moment
    began: datetime | None = field(default=None, metadata=INTERNAL)  # None when it is first asked

    def ending_of(self, answer: Request | None) -> Ending | None:
        return Ending.CLOSED if isinstance(answer, Rewind) else None

    def on_a_tap(self) -> Request:
        return replace(self, position=self.position + 1)


@dataclass(frozen=True)
class Missed(Intent):
    pass
