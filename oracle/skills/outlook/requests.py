"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass, field

from oracle.common.day.times import Stretch
from oracle.common.protocol.day import Syncable
from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Command, Ending, Intent
from oracle.skills.agenda.requests import Sort


@dataclass(frozen=True)
class Sync(Command):
    is_revocable = True
    what: tuple[Syncable, ...]


@dataclass(frozen=True)
class Listing(Intent):
    """Lists plans: "what reminders do I have"."""

    is_revocable = True
    what: tuple[Sort, ...]
    stretch: Stretch | None = field(default=None, metadata=INTERNAL)  # None for any time
    named: str | None = field(default=None, metadata=INTERNAL)
    soonest: bool = field(default=False, metadata=INTERNAL)
    free: bool = field(default=False, metadata=INTERNAL)  # "am I free at three"

    @property
    def kind(self) -> str:
        return "agenda"

    @property
    def is_for_guests(self) -> bool:
        return self.what == ("timer",) and not self.free

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN if self.free else Ending.CLOSED


@dataclass(frozen=True)
class Brief(Intent):
    is_revocable = True
    stretch: Stretch | None = field(default=None, metadata=INTERNAL)  # None for today
