"""What lies ahead: the brief, lists of plans, and syncing."""

from datetime import date, timedelta

from hardware.cards import ListCard
from oracle import persona
from oracle.day import briefing, outlook
from oracle.day.agenda import next_ring, sort_of
from oracle.language.plans import asks_when
from oracle.language.requests import Agenda, Brief, Sync
from oracle.language.words import key_words, stems
from oracle.link.day import WEEK_DAYS, Entry
from oracle.link.wire import Source
from oracle.persona import Line, sentence
from oracle.persona import day as say
from oracle.persona.day import DayLine
from oracle.skills.base import Context, Outcome, declined

_MOST_LINES = 40  # on a card


def brief(request: Brief, context: Context) -> Outcome:
    day, which = context.gate.day, request.day or context.local.date()
    told = briefing.brief(
        day.plans,
        day.entries,
        which,
        context.local,
        missed=len(day.notices),
        drafts=sum(not draft.approved for draft in day.agenda.drafts),
        caveat=_caveat(which, context),
    )
    cards = (ListCard(told.title, told.lines[:_MOST_LINES]),) if told.lines else ()
    return Outcome(told.spoken, cards=cards, terse=told.terse)


def _caveat(which: date, context: Context) -> str:
    day = context.gate.day
    if context.gate.post.brain is None:
        return ""
    if day.first_day is None:
        return "I haven't had your calendar from the Brain yet"
    if not 0 <= (which - day.first_day).days < WEEK_DAYS:
        return "I don't have your calendar for that day"
    return "the last calendar sync failed" if "calendar" in day.news.stale else ""


def agenda(request: Agenda, context: Context) -> Outcome:
    local = context.local
    found = [(sort, entry) for sort, entry in _ahead(request.day, context) if sort in request.what]
    if request.named:
        found = [each for each in found if key_words(request.named) <= stems(each[1].title)]
    if request.soonest:
        found = [each for each in found if each[1].start and not each[1].all_day][:1]
    items = [
        f"{entry.title}, with {say.left(entry.start, local)} left"
        if sort == "timer" and entry.start
        else say.entry(entry, local, request.day or local.date()) + _repeats(entry, context)
        for sort, entry in found
    ]
    noun = request.what[0] if len(request.what) == 1 else "plan"
    on = f" {say.day_name(request.day, local)}" if request.day else ""
    caveat = _caveat(request.day or local.date(), context) if "event" in request.what else ""
    though = f", though {caveat}" if caveat else ""
    if not items:
        scope = on or (" in the coming week" if "event" in request.what else "")
        return Outcome(f"You have no {'such ' if request.named else ''}{noun}s{scope}{though}.")
    opening = "Next:" if request.soonest else f"You have {persona.counted(len(items), noun)}{on}:"
    card = ListCard(say.capital(f"{noun}s"), tuple(map(say.capital, items[:_MOST_LINES])))
    rest = f" and {len(items) - 1} more" if len(items) > 1 else ""
    terse = sentence("", say.capital(say.shortened(items[0])) + rest + though).strip()
    return Outcome(sentence(opening, say.some(items) + though), cards=(card,), terse=terse)


def _ahead(which: date | None, context: Context) -> list[tuple[str, Entry]]:
    """Each thing once, soonest first. With no day: every plan, and the calendar's week."""
    day, local = context.gate.day, context.local
    sorts = {plan.id: sort_of(plan) for plan in day.plans}
    if which:
        found = outlook.occasions(day.plans, day.entries, *outlook.span(which, context.zone))
    else:
        plans, entries = outlook.without_doubles(day.plans, day.entries)
        found = outlook.occasions((), entries, local, local + timedelta(days=WEEK_DAYS))
        found = [entry for entry in found if entry.kind == "event"]
        found += [entry for entry in entries if entry.kind == "reminder"]
        found += [
            Entry(uid=plan.id, kind=plan.kind, title=plan.title, start=next_ring(plan))
            for plan in plans
            if next_ring(plan) or not (plan.due or plan.done)
        ]
        found.sort(key=lambda entry: (entry.start is None, entry.start or local))
    return [(sorts.get(e.uid, e.kind), e) for e in outlook.first_of_each(found)]


def _repeats(entry: Entry, context: Context) -> str:
    repeating = any(plan.id == entry.uid and plan.rule for plan in context.gate.day.plans)
    return " (repeating)" if repeating else ""


def when(context: Context) -> Outcome | None:
    """For "when is the dentist", if something ahead has that name."""
    if (subject := asks_when(context.said)) is None:
        return None
    key = key_words(subject)
    for _, entry in _ahead(None, context):
        if entry.start and key <= stems(entry.title):
            local = context.local
            time = say.day_name(entry.start.date(), local)
            time = time if entry.all_day else say.when(entry.start, local)
            rest = ", ".join(filter(None, [time, entry.location]))
            source = Source(at=entry.start, text=entry.title)
            return Outcome(sentence(f"“{entry.title}” is", rest), sources=(source,))
    return None


def sync(request: Sync, context: Context) -> Outcome:
    """The link carries it out, and the result is told when it comes."""
    gate = context.gate
    if gate.post.brain is None:
        return declined(f"{DayLine.NO_SYNC} {Line.NO_BRAIN}")
    if not gate.keeps:
        return declined(DayLine.NO_SYNC_INCOGNITO)
    wanted = tuple(dict.fromkeys((*gate.day.agenda.sync_wanted, *request.what)))
    gate.day.keep(lambda agenda: agenda.changed(sync_wanted=wanted))
    return Outcome(f"Syncing your {persona.listed(request.what)}.")
