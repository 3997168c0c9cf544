"""A day in two or three sentences, and in full for a card or the phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from oracle.day import outlook
from oracle.link.day import Entry, Plan
from oracle.persona import counted, listed
from oracle.persona import day as say


@dataclass(frozen=True)
class Briefing:
    spoken: str
    title: str
    lines: tuple[str, ...]
    terse: str


def brief(
    plans: Sequence[Plan],
    entries: Sequence[Entry],
    day: date,
    now: datetime,
    *,
    missed: int = 0,
    drafts: int = 0,
    caveat: str = "",
) -> Briefing:
    """`now` is in the wearer's zone. `caveat` is a clause on what the calendar may lack."""
    start, end = outlook.span(day, now.tzinfo or UTC)
    found = outlook.occasions(plans, entries, start, end)
    events = [entry for entry in found if entry.kind == "event"]
    due = outlook.first_of_each([entry for entry in found if entry.kind == "reminder"])
    waiting = []
    if day == now.date():
        due += outlook.outstanding(plans, entries, start)
        waiting += [counted(missed, "missed item")] if missed else []
        waiting += [f"{counted(drafts, 'message')} to approve"] if drafts else []
    name = say.day_name(day, now)
    sentences = [
        _events(events, name, now) + (f", though {caveat}." if caveat else "."),
        f"Due: {say.some([say.entry(e, now, day) for e in due])}." if due else "Nothing is due.",
        f"Waiting: {listed(waiting)}." if waiting else "",
    ]
    lines = [say.entry_line(entry, now, day) for entry in events]
    lines += [f"Due: {say.entry(entry, now, day)}" for entry in due]
    lines += [f"Waiting: {each}" for each in waiting]
    counts = [counted(len(events), "event"), f"{len(due)} due", *waiting]
    terse = f"{say.capital(name)}: {listed(counts)}" + (f", though {caveat}." if caveat else ".")
    title = say.capital(name.removeprefix("on "))
    return Briefing(" ".join(filter(None, sentences)), title, tuple(lines), terse)


def _events(events: list[Entry], name: str, now: datetime) -> str:
    if not events:
        return f"You have no events {name}"
    ahead = [e for e in events if e.all_day or (e.end or e.start or now) >= now]
    told = say.some([say.entry(e, now, None) for e in ahead or events])
    if not ahead:
        return f"You had {counted(len(events), 'event')} {name}: {told}"
    noun = "event" if len(ahead) == len(events) else "more event"
    return f"You have {counted(len(ahead), noun)} {name}: {told}"
