"""What the wearer can ask of this skill. A `person` that is None was left out."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from oracle.common.protocol.day import Label
from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Choosing, Ending, Intent, Request


class Wanted(StrEnum):
    NUMBER = auto()
    EMAIL = auto()
    ADDRESS = auto()
    BIRTHDAY = auto()
    AGE = auto()
    DETAILS = auto()


@dataclass(frozen=True)
class AboutAContact(Choosing):
    person: str | None
    label: Label | None = field(default=None, kw_only=True, metadata=INTERNAL)

    @property
    def kind(self) -> str:
        return "contact"

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN


@dataclass(frozen=True)
class LookUp(AboutAContact, Intent):
    is_revocable = may_follow_a_reason = is_indivisible = True
    wanted: tuple[Wanted, ...]
    # The question as it was put, for the notes to answer if the contacts cannot.
    asked: str = field(default="", compare=False, metadata=INTERNAL)
    guessed: bool = field(default=False, compare=False, metadata=INTERNAL)  # `asked` is restated

    def as_a_guess(self) -> Request:
        return replace(self, guessed=True)

    @property
    def interest(self) -> str:
        return self.asked


@dataclass(frozen=True)
class Call(AboutAContact, Intent):
    keeps = True

    @property
    def args(self) -> dict[str, object]:
        return {"person": self.person, "call": True}

    def is_continued_by(self, answer: Request) -> bool:
        return isinstance(answer, Call)


@dataclass(frozen=True)
class EmergencyCall(AboutAContact, Intent):
    @property
    def is_for_any_voice(self) -> bool:
        return True


@dataclass(frozen=True)
class CountContacts(Intent):
    @property
    def kind(self) -> str:
        return "contact"
