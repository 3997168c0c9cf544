"""What lies ahead: the brief, lists of plans, and syncing."""

import math
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from hardware.cards import ListCard
from oracle.common.day import briefing, outlook, phrases
from oracle.common.day.times import Stretch, at
from oracle.common.protocol.day import WEEK_DAYS, Entry
from oracle.common.protocol.wire import Source
from oracle.common.text.line import Line
from oracle.common.text.phrases import capital, counted, duration, listed, sentence, some
from oracle.common.text.synonyms import with_other_verbs
from oracle.common.text.words import key_words, stems
from oracle.core.outcomes import Context, Outcome, declined
from oracle.core.replies import CoreLine
from oracle.core.requests import Option
from oracle.language.quantities import with_digits
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.plans import just_set
from oracle.skills.agenda.replies import left_on
from oracle.skills.agenda.state import next_ring, sort_of
from oracle.skills.notes.dated import with_dated_notes
from oracle.skills.outlook import gaps, grammar
from oracle.skills.outlook import replies as say
from oracle.skills.outlook.calendar import CalendarView, with_calendar
from oracle.skills.outlook.reading import asks_when
from oracle.skills.outlook.replies import OutlookLine
from oracle.skills.outlook.requests import Brief, Listing, Sync
from oracle.skills.status.replies import focus_state
from oracle.skills.weather.handlers import with_rain

_MOST_LINES = 40  # on a card
_MOST_TIMES = 3  # of one title, in answer to "when"
_DAYTIME = (8, 22)  # the hours in which free time is looked for


def brief(request: Brief, context: Context) -> Outcome:
    stretch = request.stretch or Stretch(*outlook.span(context.local.date(), context.zone))
    answer = _free if stretch.start == stretch.end else _brief
    return with_calendar(stretch, context, partial(answer, stretch, context))


def _brief(stretch: Stretch, context: Context, calendar: CalendarView) -> Outcome:
    day, local = context.gate[DayBook], context.local
    told = briefing.brief(
        day.plans,
        calendar.entries,
        stretch,
        local,
        missed=day.notices,
        drafts=[draft for draft in day.agenda.drafts if not (draft.approved or draft.recalled)],
        caveat=calendar.caveat,
    )
    cards = (ListCard(told.title, told.lines[:_MOST_LINES]),) if told.lines else ()
    outcome = Outcome(told.spoken, cards=cards, terse=told.terse, read_out=_options(told.entries))
    return with_rain(with_dated_notes(outcome, stretch, context), stretch, context)


def _free(stretch: Stretch, context: Context, calendar: CalendarView) -> Outcome:
    day, local = context.gate[DayBook], context.local
    name, though = phrases.stretch_name(stretch, local), calendar.caveat.though
    start = local if stretch.start < local < stretch.end else stretch.start
    found = outlook.occasions(day.plans, calendar.entries, start, stretch.end)
    events, one_day = outlook.commitments(found), phrases.only_day(stretch)
    told = some([phrases.event(e, local, one_day, ends=True) for e in events])
    reply = f"{capital(name)} you have {told}{though}." if events else ""
    if calendar.caveat.unseen:
        return Outcome(reply or calendar.caveat.cannot_tell)
    if not events:
        _, midnight = outlook.span(start.date(), context.zone)
        later = outlook.occasions(day.plans, calendar.entries, start, midnight)
        ahead = outlook.commitments(later)[:1] if stretch.start == stretch.end else []
        then = "".join(f" After that you have {phrases.entry(e, local, None)}." for e in ahead)
        return with_dated_notes(Outcome(f"You're free {name}{though}.{then}"), stretch, context)
    if one_day and start < stretch.end and not all(event.all_day for event in events):
        waking = [at(one_day, timedelta(hours=hour), context.zone) for hour in _DAYTIME]
        whole = not stretch.called and stretch.end - stretch.start > waking[1] - waking[0]
        opens = max(start, waking[0]) if whole or stretch.called else start
        closes = min(stretch.end, waking[1]) if whole or stretch.called else stretch.end
        reply += f" {say.gaps(gaps.between(events, opens, closes), opens, closes, local)}"
    return Outcome(reply, read_out=_options(events))


def listing(request: Listing, context: Context) -> Outcome:
    local, stretch, held = context.local, request.stretch, context.gate[DayBook].entries
    if request.free and stretch:
        return with_calendar(stretch, context, partial(_free, stretch, context))
    # Of synced reminders, the hub lacks only the later times of those that repeat.
    may_repeat = stretch and "reminder" in request.what and any(entry.repeats for entry in held)
    if not (may_repeat or "event" in request.what):
        return _listing(request, context, CalendarView(held, briefing.Caveat()))
    if stretch is None:  # to say that there is none, it has to have seen the whole week
        days = 0 if _wanted(request, context, held) else WEEK_DAYS - 1
        stretch = Stretch(local, local + timedelta(days=days))
    return with_calendar(stretch, context, partial(_listing, request, context))


def _wanted(request: Listing, context: Context, synced: list[Entry]) -> list[tuple[str, Entry]]:
    found, local = listed_by(request, context, synced), context.local
    if request.soonest:
        return [(s, e) for s, e in found if e.start and e.start >= local and not e.all_day][:1]
    return found


def _listing(request: Listing, context: Context, calendar: CalendarView) -> Outcome:
    local, stretch, though = context.local, request.stretch, calendar.caveat.though
    found = _wanted(request, context, calendar.entries)
    items = [_described(sort, entry, stretch, context) for sort, entry in found]
    noun = "plan" if len(request.what) > 1 else found[0][0] if found else request.what[0]
    on = f" {phrases.stretch_name(stretch, local)}" if stretch else ""
    if not items and calendar.caveat.unseen:
        return Outcome(calendar.caveat.cannot_tell)
    if not items:
        minutes = math.ceil(context.gate.switches.focus_left(local) / 60)
        if minutes and noun == "timer" and "timer" not in stems(context.said):
            return Outcome(focus_state(minutes))  # "how much time is left"
        scope = on or (" in the coming week" if "event" in request.what else "")
        return Outcome(f"You have no {'such ' if request.named else ''}{noun}s{scope}{though}.")
    opening = "Next:" if request.soonest else f"You have {counted(len(items), noun)}{on}:"
    reply = sentence(opening, some(items) + though)
    if noun == "timer" and len(items) == 1:
        reply = f"{capital(items[0])}."
    card = ListCard(capital(f"{noun}s"), tuple(map(capital, items[:_MOST_LINES])))
    terse, read_out = f"{capital(some(items))}{though}.", _options(entry for _, entry in found)
    return Outcome(reply, cards=(card,), terse=terse, read_out=read_out)


def _options(entries: Iterable[Entry]) -> tuple[Option, ...]:
    """A timer is not read out by its title."""
    return tuple(Option(e.uid, "" if e.kind == "timer" else e.title) for e in entries)


def listed_by(
    request: Listing, context: Context, synced: list[Entry] | None = None
) -> list[tuple[str, Entry]]:
    synced = context.gate[DayBook].entries if synced is None else synced
    found: list[tuple[str, Entry]] = [
        (sort, entry)
        for sort, entry in _ahead(request.stretch, context, synced)
        if sort in request.what
    ]
    if not found and request.what == ("alarm",) and "alarms" not in Line(context.said).keys:
        return listed_by(replace(request, what=("timer",)), context, synced)  # it may be a nap's
    if request.named:
        key = key_words(with_digits(request.named))
        found = [each for each in found if key <= stems(with_digits(each[1].title))]
    return found


def _described(sort: str, entry: Entry, stretch: Stretch | None, context: Context) -> str:
    local = context.local
    plan = next((plan for plan in context.gate[DayBook].plans if plan.id == entry.uid), None)
    if plan and plan.paused:
        return f"{left_on(plan.title, duration(round(plan.paused.left)))}, which is paused"
    if sort == "timer" and entry.start:
        return left_on(entry.title, phrases.left(entry.start, local))
    understood = (stretch and phrases.only_day(stretch)) or local.date()
    told = (phrases.due if sort == "reminder" else phrases.entry)(entry, local, understood)
    if sort == entry.title == "alarm":  # the list has just said what they are
        told = told.removeprefix("alarm ")
    return told + (phrases.repeating(plan) if plan else " (repeating)" * entry.repeats)


def _ahead(
    stretch: Stretch | None, context: Context, synced: list[Entry]
) -> list[tuple[str, Entry]]:
    """Each thing once, soonest first. With no stretch: every plan, and the calendar's week."""
    day, local = context.gate[DayBook], context.local
    sorts = {plan.id: sort_of(plan) for plan in day.plans}
    today, _ = outlook.span(local.date(), context.zone)
    if stretch:
        found = outlook.occasions(day.plans, synced, stretch.start, stretch.end)
        if stretch.start <= today < stretch.end and not stretch.called:
            found += outlook.outstanding(day.plans, synced, today)
    else:
        plans, entries = outlook.without_doubles(day.plans, synced)
        found = outlook.occasions((), entries, local, local + timedelta(days=WEEK_DAYS))
        found = [entry for entry in found if entry.kind == "event"]
        found += [
            entry
            for entry in entries
            if entry.kind == "reminder"
            and not (entry.repeats and outlook.begins(entry, today) < today)
        ]
        found += [
            outlook.entry_of(plan, plan.due)
            if plan.all_day and plan.due
            else Entry(
                uid=plan.id, kind=plan.kind, title=plan.title, start=next_ring(plan) or plan.due
            )
            for plan in plans
            if not plan.done
        ]
        found.sort(key=lambda entry: (entry.start is None, entry.start or local))
    return [(sorts.get(e.uid, e.kind), e) for e in outlook.first_of_each(found)]


def when(context: Context) -> Outcome | None:
    """For "when is the dentist", if something ahead has that name."""
    if (subject := asks_when(context.said)) is None:
        return None
    ahead = _ahead(None, context, context.gate[DayBook].entries)
    entries = [entry for _, entry in sorted(ahead, key=lambda each: each[0] != "event")]
    if grammar.whole("the_one_just_set", Line(subject)):
        ids = {plan.id for plan in just_set(context)}
        found = [entry for entry in entries if entry.start and entry.uid in ids]
    else:
        subjects = filter(None, map(asks_when, with_other_verbs(context.said)))
        keys = list(map(key_words, subjects))
        fits = ([e for e in entries if e.start and key <= stems(e.title)] for key in keys)
        found = next(filter(None, fits), []) or [
            e for e in entries if e.start and _is_short_for(key_words(subject), e.title)
        ]
    if not found:
        return None
    same = (found[0].title, found[0].kind)  # an event's reminder has its title
    alike = [entry for entry in found if (entry.title, entry.kind) == same][:_MOST_TIMES]
    rest = ", ".join(
        filter(None, [listed([_time_of(each, context.local) for each in alike]), found[0].location])
    )
    sources = tuple(Source(at=entry.start, text=entry.title) for entry in alike)
    return Outcome(sentence(f"“{found[0].title}” is", rest), sources=sources)


def _is_short_for(said: frozenset[str], title: str) -> bool:
    """As "the physio" is for "physiotherapist"."""
    whole = stems(title)
    return bool(said) and all(
        any(len(key) > 3 and len(each) > len(key) + 3 and each.startswith(key) for each in whole)
        for key in said - whole
    )


def _time_of(entry: Entry, now: datetime) -> str:
    start = entry.start or now
    return phrases.day_name(start.date(), now) if entry.all_day else phrases.when(start, now)


def sync(request: Sync, context: Context) -> Outcome:
    """The link carries it out, and the result is told when it comes."""
    gate = context.gate
    if gate.brain is None:
        return declined(f"{OutlookLine.NO_SYNC} {CoreLine.NO_BRAIN}")
    if not gate.keeps:
        return declined(OutlookLine.NO_SYNC_INCOGNITO)
    wanted = tuple(dict.fromkeys((*gate[DayBook].agenda.sync_wanted, *request.what)))
    gate[DayBook].keep(lambda agenda: agenda.changed(sync_wanted=wanted))
    return Outcome(f"Syncing your {listed(request.what)}.")
