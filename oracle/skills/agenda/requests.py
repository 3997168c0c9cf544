"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, get_args

from oracle.common.day.recurrence import Recurrence
from oracle.common.text.line import Line
from oracle.common.text.words import words
from oracle.core.own_requests import Ask, Confirm
from oracle.core.requests import INTERNAL, Choosing, Command, Ending, Request, Said

Sort = Literal["reminder", "timer", "alarm", "event"]
# How a plan is called off, which says whether one that repeats ends. Only "end" always ends it.
Manner = Literal["end", "cancel", "silence", "dismiss", "skip"]
SORTS: tuple[Sort, ...] = get_args(Sort)


@dataclass(frozen=True)
class Remind(Command):
    is_revocable = keeps = may_follow_a_reason = True
    title: str | None
    due: datetime | None
    event: bool = field(default=False, metadata=INTERNAL)  # "add an event …"
    repeat: Recurrence | None = field(default=None, metadata=INTERNAL)
    alarm: bool = field(default=False, metadata=INTERNAL)
    minutes: int | None = field(default=None, metadata=INTERNAL)  # an event's length, if given
    hourless: bool = field(default=False, metadata=INTERNAL)  # an alarm with only its days
    dated: bool = field(default=False, compare=False, metadata=INTERNAL)  # no hour was named
    all_day: bool = field(default=False, metadata=INTERNAL)
    rival: datetime | None = field(default=None, compare=False, metadata=INTERNAL)  # as likely
    timer: bool = field(default=False, metadata=INTERNAL)  # only as what a Timer kept
    plan: str | None = field(default=None, metadata=INTERNAL)  # its id, once it is kept

    @property
    def lacks_a_time(self) -> bool:
        return self.hourless or (self.alarm and self.due is None)

    def answered_by(self, parsed: Request, filled: Request | None, said: Said) -> Request:
        if self.rival and isinstance(parsed, Confirm):
            return replace(self, due=self.rival, rival=None)
        return super().answered_by(parsed, filled, said)

    def is_continued_by(self, answer: Request) -> bool:
        """Once it is kept, an answer is a correction, which can be undone by itself."""
        return self.plan is None and super().is_continued_by(answer)

    def following(self, remark: Line) -> Request:
        """ "Book it" would mean nothing when it rang."""
        if self.title is None and self.due:
            return replace(self, title=remark.text())
        said = words(self.title or "")
        only_when = self.due is None and said[:1] in (["in"], ["nearer"], ["closer"])
        if only_when or not {"it", "them", "one"}.isdisjoint(said[1:3]):
            return replace(self, title=f"{remark.text()}: {self.title}")
        return self

    def followed_by(self, remark: Line) -> Request:
        own = self.title and not (self.alarm or self.event)
        return replace(self, title=f"{self.title}, {remark.text()}") if own else self

    @property
    def has_a_series(self) -> bool:
        return self.event or (self.alarm and self.title not in ("alarm", "wake up"))

    @property
    def topic(self) -> str:
        return self.title or ""

    @property
    def another(self) -> str:
        return "set an alarm" if self.alarm else "add an event" if self.event else "set a reminder"

    def ending(self, line: Line) -> Ending:
        return Ending.TRAILING if self.title is None or self.lacks_a_time else Ending.OPEN

    def answers_an_alert(self, text: str) -> bool:
        bare = self.title is None and not (self.event or self.repeat)
        return bare and (self.due is not None or "later" in words(text))


@dataclass(frozen=True)
class Timer(Command):
    is_revocable = keeps = may_follow_a_reason = is_for_guests = True
    seconds: int | None
    label: str | None = field(default=None, metadata=INTERNAL)  # "a pasta timer"

    @property
    def another(self) -> str:
        return "set a timer"

    def ending(self, line: Line) -> Ending:
        labelled = self.seconds and self.label and Line(self.label).keys[-1:] == line.keys[-1:]
        return Ending.OPEN if labelled else super().ending(line)

    def answered_by(self, parsed: Request, filled: Request | None, said: Said) -> Request:
        return (isinstance(parsed, Ask) and filled) or parsed

    def ending_of(self, answer: Request | None) -> Ending | None:
        return Ending.CLOSED if isinstance(answer, Timer) and answer.seconds is not None else None


@dataclass(frozen=True)
class Snooze(Command):
    hushes = is_for_guests = True
    seconds: int | None
    what: str | None = field(default=None, metadata=INTERNAL)  # None for what has just rung

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN if self.seconds is None else Ending.CLOSED  # "snooze … for ten minutes"

    def answers_an_alert(self, text: str) -> bool:
        return True


@dataclass(frozen=True)
class Done(Choosing, Command):
    what: str | None  # None for what has just rung
    places: tuple[str, ...] = field(default=(), compare=False, metadata=INTERNAL)  # as in Drop

    def ending(self, line: Line) -> Ending:
        return Ending.CLOSED if self.what is None else Ending.OPEN

    def answers_an_alert(self, text: str) -> bool:
        return self.what is None

    @property
    def is_indivisible(self) -> bool:
        """ "I've done that, tick it off" says one thing twice."""
        return self.what is None

    def gives_way_to(self, following: Request | None) -> bool:
        return not (isinstance(following, Done) and None in (self.what, following.what))

    @property
    def is_for_guests(self) -> bool:
        return self.what is None and not self.every


@dataclass(frozen=True)
class Drop(Choosing, Command):
    """Cancels a plan: "cancel the pasta timer"."""

    what: str | None
    sorts: tuple[Sort, ...] = field(metadata=INTERNAL)
    manner: Manner = field(default="cancel", metadata=INTERNAL)
    guessed: bool = field(default=False, metadata=INTERNAL)  # so it takes a yes
    # The ids of the plans that were read out, if it named one of them by its place.
    places: tuple[str, ...] = field(default=(), compare=False, metadata=INTERNAL)

    def as_a_guess(self) -> Request:
        return replace(self, guessed=True)

    def gives_way_to(self, following: Request | None) -> bool:
        """A closing "I've done it" is the reason."""
        done = isinstance(following, Done) and following.what is None
        return not (done and self.manner in ("end", "cancel"))

    @property
    def kind(self) -> str:
        return "cancel"

    def ending(self, line: Line) -> Ending:
        return Ending.CLOSED if self.what is None and "reminder" not in self.sorts else Ending.OPEN

    def answers_an_alert(self, text: str) -> bool:
        return self.what is None and not self.every and self.manner in ("silence", "dismiss")

    @property
    def is_for_guests(self) -> bool:
        hushes = "alarm" in self.sorts and self.answers_an_alert("")
        return hushes or _may_be_a_timer(self)

    @property
    def leaves_no_trace(self) -> bool:
        return True


@dataclass(frozen=True)
class Move(Choosing, Command):
    """Changes a plan. `to` is as spoken, since "six" depends on the time that the plan has."""

    what: str | None
    to: str | None
    sorts: tuple[Sort, ...] = field(metadata=INTERNAL)
    by: int = field(default=0, metadata=INTERNAL)  # seconds later
    length: int = field(default=0, metadata=INTERNAL)  # a timer's, in seconds
    running: str | None = field(default=None, metadata=INTERNAL)  # "pause", "resume" or "restart"
    title: str | None = field(default=None, metadata=INTERNAL)

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN

    @property
    def is_for_guests(self) -> bool:
        return _may_be_a_timer(self)


def _may_be_a_timer(request: Drop | Move) -> bool:
    """A guest's "it" and "the pasta" can be nothing else."""
    is_it = request.sorts == SORTS and not request.every
    return request.sorts == ("timer",) or is_it or bool(request.among)
