"""What the wearer can ask of this skill. A `list` that is None is whichever is likeliest."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from oracle.common.protocol.lists import TO_DO
from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Choosing, Command, Ending, Intent, Request
from oracle.skills.lists.naming import called


@dataclass(frozen=True)
class ListRequest(Request):
    action: ClassVar[str]
    list: str | None = None
    items: tuple[str, ...] = ()
    repaired: bool = field(default=False, compare=False, kw_only=True, metadata=INTERNAL)

    @property
    def kind(self) -> str:
        return "list"

    @property
    def args(self) -> dict[str, object]:
        return {"action": self.action, **super().args}

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN  # "… and eggs" or "… for Friday" may follow

    def ends_in_free_text(self, line: Line) -> bool:
        return self.keeps and line.keys[-1] not in ("list", "checklist")

    @property
    def has_a_series(self) -> bool:
        return bool(self.items)

    @property
    def is_repaired(self) -> bool:
        return self.repaired

    @property
    def is_for_guests(self) -> bool:
        """The to-do list is the wearer's reminders."""
        return not (self.list and called(self.list, [TO_DO]))


@dataclass(frozen=True)
class AddItems(ListRequest, Command):
    is_revocable = True
    action = "add"
    keeps = may_follow_a_reason = True
    when: str = field(default="", metadata=INTERNAL)  # as spoken, which makes a task a reminder
    unasked: bool = field(default=False, metadata=INTERNAL)  # "we're out of rice"
    is_new: bool = field(default=False, metadata=INTERNAL)  # its list has just been started

    def is_continued_by(self, answer: Request) -> bool:
        return not self.is_new and super().is_continued_by(answer)


@dataclass(frozen=True)
class StartList(ListRequest, Command):
    action = "add"
    keeps = True


@dataclass(frozen=True)
class TakeOff(ListRequest, Choosing, Command):
    action = "remove"
    ticks: bool = field(default=False, metadata=INTERNAL)
    place: int = field(default=0, metadata=INTERNAL)  # "item three"; -1 is the last
    guessed: bool = field(default=False, metadata=INTERNAL)  # so it takes a yes

    def as_a_guess(self) -> Request:
        return replace(self, guessed=True)

    @property
    def is_indivisible(self) -> bool:
        """As "I've got that, take it off the list" is."""
        return not self.items


@dataclass(frozen=True)
class ClearList(ListRequest, Command):
    action = "clear"
    deletes: bool = field(default=False, metadata=INTERNAL)  # the list itself


@dataclass(frozen=True)
class ReadList(ListRequest, Intent):
    """With `items`, it asks whether those are on it."""

    is_revocable = True
    action = "read"
    every: bool = field(default=False, metadata=INTERNAL)  # "what lists do I have"
    when: str = field(default="", metadata=INTERNAL)

    @property
    def is_for_guests(self) -> bool:
        return super().is_for_guests and bool(self.list or not self.when)

    def gives_way_to(self, following: Request | None) -> bool:
        """ "Open the packing list and add pegs" is one request."""
        unplaced = isinstance(following, AddItems | TakeOff) and following.list is None
        return following is not None and not unplaced
