"""What the wearer spoke and what was synced, as one list."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice, takewhile

from oracle.day import repeats
from oracle.link.day import Entry, Plan

_MOST_REPEATS = 400  # of one plan in one list


def span(day: date, zone: tzinfo, days: int = 1) -> tuple[datetime, datetime]:
    start = datetime.combine(day, time(), zone)
    return start, start + timedelta(days=days)


def occasions(
    plans: Sequence[Plan], entries: Sequence[Entry], start: datetime, end: datetime
) -> list[Entry]:
    """Events, and dated reminders and timers that are not done, in order of time.

    Repeats follow the zone of `start`.
    """
    plans, entries = without_doubles(plans, entries)
    spoken = [
        Entry(uid=plan.id, kind=plan.kind, title=plan.title, start=due, end=due)
        for plan in plans
        for due in _times(plan, start, end)
    ]
    found = spoken + [entry for entry in entries if _overlaps(entry, start, end)]
    return sorted(found, key=lambda entry: (entry.start or start, not entry.all_day))


def outstanding(plans: Sequence[Plan], entries: Sequence[Entry], before: datetime) -> list[Entry]:
    """Reminders that are not done, and have no date or were due before this."""
    plans, entries = without_doubles(plans, entries)
    spoken = [
        Entry(uid=plan.id, kind=plan.kind, title=plan.title, start=plan.snoozed or plan.due)
        for plan in plans
        if not plan.done and (plan.kind == "reminder" or plan.due is None)
    ]
    synced = [entry for entry in entries if entry.kind == "reminder"]
    return [
        entry for entry in spoken + synced if not entry.start or _begins(entry, before) < before
    ]


def first_of_each(entries: Sequence[Entry]) -> list[Entry]:
    once: dict[str, Entry] = {}
    for entry in entries:
        once.setdefault(entry.uid, entry)
    return list(once.values())


def without_doubles(
    plans: Sequence[Plan], entries: Sequence[Entry]
) -> tuple[list[Plan], list[Entry]]:
    """Of what was written back, the calendar's event counts, and the hub's reminder."""
    events = {entry.uid for entry in entries if entry.kind == "event"}
    ours = [plan for plan in plans if not (plan.kind == "event" and plan.id in events)]
    ids = {plan.id for plan in ours}
    return ours, [entry for entry in entries if entry.uid not in ids]


def _times(plan: Plan, start: datetime, end: datetime) -> Iterator[datetime]:
    if plan.due is None or (plan.done and plan.kind != "event"):
        return
    zone = start.tzinfo or plan.due.tzinfo
    if plan.snoozed and start <= plan.snoozed < end:
        yield plan.snoozed
    if plan.rule and zone:
        since = start if plan.kind == "event" else max(start, plan.due)
        later = repeats.after(plan, since - timedelta(microseconds=1), zone)
        yield from islice(takewhile(lambda due: due < end, later), _MOST_REPEATS)
    elif not plan.snoozed and start <= plan.due < end:
        yield plan.due


def _begins(entry: Entry, like: datetime) -> datetime:
    """An all-day entry is on its date wherever the wearer is."""
    start = entry.start or like
    return start.replace(tzinfo=like.tzinfo) if entry.all_day else start


def _overlaps(entry: Entry, start: datetime, end: datetime) -> bool:
    if entry.start is None:
        return False
    begins = _begins(entry, start)
    ends = entry.end or entry.start
    ends = ends.replace(tzinfo=start.tzinfo) if entry.all_day else ends
    return begins < end and (ends > start or begins >= start)
