"""Reminders that are set ahead of an event, and keep that lead when the event moves."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta

from oracle.common.day import outlook
from oracle.common.day.repeats import fixed
from oracle.common.protocol.day import Entry, Plan, Tie, key_of
from oracle.common.text.words import key_words, stems
from oracle.core.outcomes import Context
from oracle.language.times import DEFAULT_HOUR, FURTHEST, PERIOD_HOURS
from oracle.skills.agenda import plans
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.reading_changes import ahead_of, is_on_the_eve
from oracle.skills.agenda.state import Agenda
from oracle.skills.notes.history import Notebook

_LOOKS_AHEAD = timedelta(days=366)
_A_DAY = timedelta(days=1)
_ANY_EVENT = stems("appointment starts begins it that then")


def ahead_of_an_event(title: str, context: Context) -> tuple[str, datetime, Tie | None] | None:
    """For "ten minutes before the dentist", if that is on the agenda or has just been put there."""
    if (lead := ahead_of(title)) is None:
        return None
    seconds, name, task = lead
    day, now, early = (
        context.gate[DayBook],
        context.local,
        timedelta(seconds=min(seconds, FURTHEST)),
    )
    named = key_words(name) - _ANY_EVENT if name else frozenset()
    events = _events(day.plans, day.entries, now, now + _LOOKS_AHEAD)
    quoted = plans.just_quoted(context)
    at_hand = {event.uid for event in events if event.title in quoted}
    at_hand = at_hand or {plan.id for plan in plans.at_hand(context)}
    for event in sorted(events, key=lambda event: event.uid not in at_hand):
        meant = (
            named <= stems(event.title) if named or "appointment" in name else event.uid in at_hand
        )
        start = _start(event, now)
        due = start - early
        due = due.replace(hour=PERIOD_HOURS["night"], minute=0) if is_on_the_eve(title) else due
        if meant and not (event.all_day and early % _A_DAY) and due > now:
            return task or event.title, due, Tie(event=key_of(event.uid), start=start)
    for told in () if early % _A_DAY else context.gate[Notebook].histories.all[::-1]:
        meant = named <= stems(told.note) if named else told.note in quoted
        if meant and told.holds and told.day:
            hour = PERIOD_HOURS["night"] if is_on_the_eve(title) else DEFAULT_HOUR
            due = datetime.combine(told.day.next_from(now.date()) - early, time(hour), now.tzinfo)
            return (task or told.note, due, None) if due > now else None
    return None


def followed(agenda: Agenda, entries: Sequence[Entry], now: datetime) -> Agenda:
    """With each reminder moved as far as its event has been, here or in a calendar."""
    for plan in agenda.plans:
        if not (plan.tie and plan.due) or plan.done:
            continue
        if (start := _new_start(plan.tie, agenda, entries, now)) and start > now:
            fields = {
                "due": fixed(plan.due + (start - plan.tie.start), now.tzinfo or UTC),
                "tie": Tie(event=plan.tie.event, start=start),
            }
            if fields["due"] != plan.due:
                moved = plan.model_copy(update=fields | {"rung": None, "snoozed": None})
                agenda = agenda.acknowledged([plan.id]).with_plan(moved)
    return agenda


def _new_start(
    tie: Tie, agenda: Agenda, entries: Sequence[Entry], now: datetime
) -> datetime | None:
    """Of an event that repeats, only the time on the same day is the same occasion."""
    own = [plan for plan in agenda.plans if plan.kind == "event" and key_of(plan.id) == tie.event]
    synced = [entry for entry in entries if key_of(entry.uid) == tie.event]
    was = tie.start.astimezone(now.tzinfo)
    repeats = any(plan.rule for plan in own) or len(synced) > 1 or (not own and was < now)
    within = outlook.span(was.date(), now.tzinfo or UTC) if repeats else (now, now + _LOOKS_AHEAD)
    starts = [_start(event, now) for event in _events(own, synced, *within)]
    return min(starts, key=lambda start: abs(start - tie.start), default=None)


def handed_on(agenda: Agenda, series: Plan, start: datetime, one: Plan) -> Agenda:
    """One time of a series has become a plan of its own, and takes its reminders with it."""
    for plan in agenda.plans:
        if plan.tie == Tie(event=key_of(series.id), start=start):
            tie = Tie(event=key_of(one.id), start=start)
            agenda = agenda.with_plan(plan.model_copy(update={"tie": tie}))
    return agenda


def _events(
    own: Sequence[Plan], entries: Sequence[Entry], start: datetime, end: datetime
) -> list[Entry]:
    return [each for each in outlook.occasions(own, entries, start, end) if each.kind == "event"]


def _start(event: Entry, now: datetime) -> datetime:
    start = outlook.begins(event, now) + timedelta(hours=DEFAULT_HOUR * event.all_day)
    return fixed(start, now.tzinfo or UTC)
