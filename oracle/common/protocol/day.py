"""What a hub and a Brain tell each other about the wearer's day."""

import hashlib
from datetime import UTC, date, timedelta
from enum import StrEnum, auto
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from oracle.common.protocol.wire import Id, Message, Sealable
from oracle.common.sources import source_at
from oracle.common.text.words import MAX_LINE_CHARS

MAX_ITEMS = 2_000  # in any one list that a hub pushes
MAX_SKIPPED = 400
MAX_MARKED = 30
YES_LASTS = timedelta(hours=1)  # for a mail; one that has not gone by then is asked about again
LONGEST_EVENT = timedelta(days=366)
WEEK_DAYS = 8  # today and the seven days after it
_A_LEAP_YEAR = 2000

Syncable = Literal["calendar", "contacts", "reminders"]
Calendars = Literal["none", "unread", "read"]  # "unread" until each has been read once
Channel = Literal["text", "mail"]
Label = Literal["mobile", "home", "work"]
_Text = Annotated[str, Field(max_length=2 * MAX_LINE_CHARS)]
Deeds = Annotated[dict[Id, Annotated[int, Field(ge=0, le=10**9)]], Field(max_length=200)]


class Tie(Message):
    """The event that a reminder was set ahead of, and when that started as last seen."""

    event: Id  # a digest of its UID
    start: AwareDatetime


class Pause(Message):
    """Of a timer, in seconds."""

    left: float = Field(gt=0, le=10**9)
    length: float = Field(ge=-(10**9), le=10**9)


class Plan(Sealable):
    """A reminder, timer or event that the wearer spoke. `id` is its UID in a calendar too."""

    worded_in = "title"
    id: Id
    kind: Literal["reminder", "timer", "event"]
    title: _Text
    made: AwareDatetime
    due: AwareDatetime | None = None  # the next time, if it repeats
    rule: _Text | None = None  # an iCalendar RRULE's value, counted from `first`
    first: AwareDatetime | None = None
    minutes: int | None = Field(default=None, gt=0, le=366 * 1_440)  # an event's length, if given
    # Only its dates count, and `due` is when it is told on the first of them.
    all_day: bool = Field(default=False, exclude_if=lambda all_day: not all_day)
    tie: Tie | None = Field(default=None, exclude_if=lambda tie: tie is None)
    # A timer that is paused has no `due`.
    paused: Pause | None = Field(default=None, exclude_if=lambda paused: paused is None)
    # Of a timer or an alarm: the satellite where it was set, and whether a guest set it.
    place: Id | None = Field(default=None, exclude_if=lambda place: place is None)
    guest: bool = Field(default=False, exclude_if=lambda guest: not guest)
    skipped: tuple[date, ...] = Field(default=(), max_length=MAX_SKIPPED)  # days left out of it
    snoozed: AwareDatetime | None = None  # until
    rung: AwareDatetime | None = None  # when it was last told
    done: AwareDatetime | None = None
    # The last times at which a reminder that repeats was marked done.
    marked: tuple[AwareDatetime, ...] = Field(
        default=(), max_length=MAX_MARKED, exclude_if=lambda marked: not marked
    )
    # Of its times: those of the last day that it rang which are not done, oldest first.
    unanswered: tuple[AwareDatetime, ...] = Field(
        default=(), max_length=MAX_MARKED, exclude_if=lambda unanswered: not unanswered
    )
    # Of its times: those after `due` which are done already.
    done_ahead: tuple[AwareDatetime, ...] = Field(
        default=(), max_length=MAX_SKIPPED, exclude_if=lambda done_ahead: not done_ahead
    )
    source: Id = Field(default_factory=lambda known: source_at(known["made"]))
    revision: int = 0  # of two copies, the one with the higher is the later

    @property
    def is_alarm(self) -> bool:
        """A timer that is set for a time of day, and not for a length of time."""
        return self.kind == "timer" and self.first is not None


class Entry(Message):
    """One occurrence. An all-day one runs from midnight to midnight, and only its dates count."""

    uid: str
    kind: Literal["event", "reminder", "timer"] = "event"
    title: str
    start: AwareDatetime | None  # None for a reminder with no date
    end: AwareDatetime | None = None
    all_day: bool = False
    location: str = ""
    repeats: bool = False  # of a synced reminder
    # Whether an event takes up its time. None if its calendar does not say.
    busy: bool | None = Field(default=None, exclude_if=lambda busy: busy is None)

    @property
    def key(self) -> str:
        """What `DayMirror.completed` calls it. One that repeats is done one time at a time."""
        if not (self.repeats and self.start):
            return self.uid
        start = self.start.date() if self.all_day else self.start.astimezone(UTC)
        return f"{self.uid}@{start:%Y%m%dT%H%M}"


class Detail(Message):
    kind: Literal["number", "email", "address"]
    value: str
    label: Label | None = None


class Birthday(Message):
    month: int
    day: int
    year: int | None = None

    @model_validator(mode="after")
    def _is_a_date(self) -> Self:
        date(_A_LEAP_YEAR, self.month, self.day)
        return self


def key_of(uid: str) -> str:
    """An id for something synced, whose own UID may hold any character."""
    return hashlib.sha256(uid.encode(errors="replace")).hexdigest()[:24]


class Contact(Message):
    """A draft names one by its id, and the Brain chooses the address or number."""

    id: Id
    name: str
    nicknames: tuple[str, ...] = ()
    channels: tuple[Channel, ...] = ()  # those by which this Brain could reach them
    details: tuple[Detail, ...] = Field(default=(), exclude_if=lambda details: not details)
    birthday: Birthday | None = Field(default=None, exclude_if=lambda birthday: not birthday)


class Notice(Message):
    """Something that the wearer has not taken in yet."""

    id: Id
    at: AwareDatetime
    text: _Text
    source: _Text = ""  # the app or script that posted it
    urgent: bool = False


class Draft(Sealable):
    """A message that has been read back. A changed message is a new draft with a new id.

    A call that is offered on the phone takes the same way there as a text.
    """

    id: Id
    at: AwareDatetime
    to: _Text
    contact: Id | None  # None if the wearer is to choose the number on the phone
    channel: Channel | Literal["call"]
    label: Label | None = Field(default=None, exclude_if=lambda label: not label)  # of the number
    text: _Text
    approved: bool = False
    recalled: bool = False  # the yes was taken back, and the Brain says whether in time
    approved_at: AwareDatetime | None = None
    lapsed: bool = False  # it was recalled because its yes grew old
    source: Id = Field(default_factory=lambda known: source_at(known["at"]))


class Fate(StrEnum):
    SENT = auto()  # the mail server took it
    FAILED = auto()  # it certainly did not go
    UNKNOWN = auto()  # it may have gone, and will not be tried again
    ON_PHONE = auto()  # a text or a call, waiting there for the wearer to open it
    HANDED_OVER = auto()  # to the phone's messaging app, which alone knows if it was sent
    DISCARDED = auto()


class Delivery(Message):
    fate: Fate
    detail: str = ""  # why, as a clause that can be spoken: "the mail server refused it"
    # It was discarded because its yes grew old.
    lapsed: bool = Field(default=False, exclude_if=lambda lapsed: not lapsed)


class DayMirror(Message):
    """The hub's push, which replaces its last one. It holds nothing from the ledger."""

    plans: list[Plan] = Field(default=[], max_length=MAX_ITEMS)
    withdrawn: list[Id] = Field(default=[], max_length=MAX_ITEMS)  # plans, cancelled or forgotten
    completed: list[_Text] = Field(default=[], max_length=MAX_ITEMS)  # keys of synced reminders
    missed: list[Notice] = Field(default=[], max_length=MAX_ITEMS)  # the hub's own
    cleared: list[Id] = Field(default=[], max_length=MAX_ITEMS)  # the Brain's notices, now told
    drafts: list[Draft] = Field(default=[], max_length=MAX_ITEMS)
    # Drafts that have a fate, and whose words the Brain may go on showing with it.
    settled: list[Id] = Field(default=[], max_length=MAX_ITEMS)
    deeds: Deeds = {}  # counts that only rise, so each side keeps the greater
    zone: str | None = Field(default=None, max_length=100)  # the hub's, by whose clock plans repeat


class News(Message):
    """What the Brain has for the hub."""

    revision: str = ""
    entries: list[Entry] = []  # the week's events, and the open reminders, from synced sources
    contacts: list[Contact] = []
    notices: list[Notice] = []
    deliveries: dict[str, Delivery] = {}  # by draft
    deeds: Deeds = {}
    stale: list[Syncable] = []  # whose last sync failed
    calendars: Calendars = "read"


class DayRange(Message):
    """A hub asks for the entries of days that it does not hold."""

    start: AwareDatetime
    end: AwareDatetime


class SyncOrder(Message):
    what: list[Syncable] = Field(min_length=1, max_length=3)


class SyncResult(Message):
    what: Syncable
    sources: int  # how many are configured
    items: int = 0
    failures: list[str] = []  # each names a source and the cause, with no secret


class SyncReport(Message):
    results: list[SyncResult]


class Moment(Message):
    """One step of a rewind."""

    at: AwareDatetime
    kind: str  # line, note, place, reminder, timer, alarm, event or message
    text: str
    speaker: str | None = None
