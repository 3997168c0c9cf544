"""Some days in two or three sentences, and in full for a card or the phone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from oracle.common.day import outlook, phrases
from oracle.common.day.times import Stretch
from oracle.common.protocol.day import Draft, Entry, News, Notice, Plan
from oracle.common.text.phrases import MOST_SPOKEN, capital, counted, listed, some

NOTHING_DUE = "Nothing is due."


@dataclass(frozen=True)
class Caveat:
    """What a calendar may lack."""

    clause: str = ""
    unseen: bool = False  # so that finding no event shows nothing

    @property
    def though(self) -> str:
        return f", though {self.clause}" if self.clause else ""

    @property
    def cannot_tell(self) -> str:
        return f"I can't tell — {self.clause}."


_SEEN = Caveat()


def sync_caveat(news: News) -> Caveat:
    if news.calendars == "unread":
        return Caveat("the Brain hasn't been able to read one of your calendars", unseen=True)
    return Caveat("the last calendar sync failed") if "calendar" in news.stale else _SEEN


@dataclass(frozen=True)
class Briefing:
    spoken: str
    title: str
    lines: tuple[str, ...]
    terse: str
    entries: tuple[Entry, ...]  # in the order in which they are told


def brief(
    plans: Sequence[Plan],
    entries: Sequence[Entry],
    stretch: Stretch,
    now: datetime,
    *,
    missed: Sequence[Notice] = (),
    drafts: Sequence[Draft] = (),
    caveat: Caveat = _SEEN,
    zone: tzinfo | None = None,
) -> Briefing:
    """`now` is in the wearer's zone. `zone` is the hub's, if that may be another."""
    found = outlook.occasions(plans, entries, stretch.start, stretch.end, zone)
    day, name = phrases.only_day(stretch), phrases.stretch_name(stretch, now)
    events = [entry for entry in found if entry.kind == "event"]
    reminders = [entry for entry in found if entry.kind == "reminder"]
    due, times = outlook.first_of_each(reminders), Counter(e.uid for e in reminders if day)
    waiting = []
    if stretch.start <= now < stretch.end and not (day and stretch.called):
        due = outlook.first_of_each(due + outlook.outstanding(plans, entries, stretch.start))
        unheard = [plan for plan in plans if any(notice.id == plan.id for notice in missed)]
        due = outlook.first_of_each(outlook.unanswered(unheard, stretch.start, now)[::-1]) + due
        waiting = _waiting([n for n in missed if not _is_about(n, due)], drafts)
    owed = [phrases.due(entry, now, day or now.date(), times[entry.uid]) for entry in due]
    lines = [phrases.entry_line(entry, now, day or now.date()) for entry in events]
    lines += [f"Due: {each}" for each in owed] + [f"Waiting: {each}" for each in waiting]
    lines += [phrases.entry_line(e, now, day or now.date()) for e in found if e.kind == "timer"]
    is_past = stretch.end <= now
    none = f"You {'had' if is_past else 'have'} no events {name}"

    def told(most: int, nothing_due: str) -> str:
        known = events or not caveat.unseen
        sentences = [
            f"{_events(events, name, day, now, most) if events else none}{caveat.though}."
            if known
            else caveat.cannot_tell,
            f"Due: {some(owed, most)}." if owed else nothing_due,
            f"Waiting: {listed(waiting)}." if waiting else "",
        ]
        return " ".join(filter(None, sentences))

    title = capital(name.removeprefix("on ").removeprefix("in "))
    coming = outlook.first_of_each(_ahead(events, now) or events)
    spoken = told(MOST_SPOKEN, "" if caveat.unseen or is_past else NOTHING_DUE)
    return Briefing(spoken, title, tuple(lines), told(1, ""), (*coming, *due))


def _is_about(notice: Notice, entries: Sequence[Entry]) -> bool:
    return notice.source == phrases.REMINDER and any(
        notice.text == entry.title for entry in entries
    )


def _waiting(missed: Sequence[Notice], drafts: Sequence[Draft]) -> list[str]:
    messages = f"a message to {drafts[0].to}" if len(drafts) == 1 else f"{len(drafts)} messages"
    return [
        *([f"{counted(len(missed), 'thing')} you missed"] if missed else []),
        *([f"{messages} to approve"] if drafts else []),
    ]


def _ahead(events: list[Entry], now: datetime) -> list[Entry]:
    return [e for e in events if outlook.ends(e, now) > now or outlook.begins(e, now) >= now]


def _events(events: list[Entry], name: str, day: date | None, now: datetime, most: int) -> str:
    ahead = _ahead(events, now)
    times = Counter(entry.uid for entry in ahead or events)
    items = [
        phrases.event(entry, now, day, times[entry.uid])
        for entry in outlook.first_of_each(ahead or events)
    ]
    if not ahead:
        return f"You had {counted(len(items), 'event')} {name}: {some(items, most)}"
    noun = "event" if len(ahead) == len(events) else "more event"
    return f"You have {counted(len(items), noun)} {name}: {some(items, most)}"
