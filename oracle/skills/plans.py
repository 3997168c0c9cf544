"""Snoozing, finishing and cancelling what is already set."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from oracle import persona
from oracle.day import changes
from oracle.day.agenda import Agenda, next_ring, sort_of
from oracle.language.quantities import with_digits
from oracle.language.requests import Done, Drop, Option, Snooze
from oracle.language.words import key_words, stems, words
from oracle.link.day import Plan
from oracle.persona import Line, sentence
from oracle.persona import day as say
from oracle.persona.day import DayLine
from oracle.skills.base import Context, Outcome, declined

_SNOOZE_S = 600
_JUST_RANG = timedelta(minutes=2)
_RANG_LATELY = timedelta(hours=1)


def acknowledge(context: Context) -> None:
    """Any answer to a ring shows that it was heard, so it is not a missed one."""
    if ids := [plan.id for plan in _rung(context, _JUST_RANG)]:
        context.gate.day.update(lambda agenda: agenda.acknowledged(ids))


def snooze(request: Snooze, context: Context) -> Outcome:
    if not (rung := _rung(context, _RANG_LATELY)):
        return declined(DayLine.NOTHING_TO_SNOOZE)
    until = context.now + timedelta(seconds=request.seconds or _SNOOZE_S)

    def change(agenda: Agenda) -> Agenda:
        for plan in rung:
            agenda = changes.snoozed(agenda, plan, context.now, until)
        return agenda

    context.gate.day.update(change)
    local = context.local
    return Outcome(f"Snoozed. I'll tell you again {say.when(until, local, local.date())}.")


def done(request: Done, context: Context) -> Outcome:
    if request.what is None and not request.among:
        if not (found := _rung(context, _RANG_LATELY)):
            return declined(DayLine.NOTHING_TO_SNOOZE)
    else:
        reminders = [plan for plan in _open(context) if plan.kind == "reminder"]
        found = _fitting(request, reminders, context)
        if len(found) != 1:
            return _which(request, found, context)
    for plan in found:
        changes.finish(context.gate, plan, context.local)
    return Outcome(sentence(DayLine.DONE_OPENING, say.some([plan.title for plan in found])))


def drop(request: Drop, context: Context) -> Outcome:
    """A timer that is ringing is the one meant, and a repeating alarm is only silenced."""
    sorts = {*request.sorts, *(["timer"] if request.silences else [])}
    ringing = [plan for plan in _rung(context, _JUST_RANG) if sort_of(plan) in sorts]
    ringing = [plan for plan in ringing if request.silences or plan.done]
    if not (request.every or request.among) and _fitting(request, ringing, context):
        acknowledge(context)
        return Outcome(Line.OKAY, closes=True)
    plans = _open(context)
    named = [plan for plan in plans if sort_of(plan) in request.sorts]
    if not named and request.sorts == ("alarm",):  # "an alarm for ten minutes" set a timer
        named = [plan for plan in plans if plan.kind == "timer"]
    found = _fitting(request, named, context)
    if request.every and (ours := [plan for plan in found if not changes.is_synced(plan)]):
        return _cancel(ours, context)
    if len(found) == 1:
        return _cancel(found, context)
    if not found and "event" in request.sorts and _is_in_calendar(request.what, context):
        return declined(DayLine.NOT_OURS)
    return _which(request, found, context)


def drop_by_title(context: Context) -> Outcome | None:
    """For "cancel lunch with Ana", which is an order only if there is such a plan."""
    verb, _, what = context.said.partition(" ")
    if words(verb) != ["cancel"] or not words(what):
        return None
    request = Drop(what, ("reminder", "timer", "alarm", "event"))
    known = _fitting(request, _open(context), context) or _is_in_calendar(what, context)
    return drop(request, context) if known else None


def undo(plan_id: str, context: Context) -> Outcome:
    found = [plan for plan in context.gate.day.plans if plan.id == plan_id]
    return _cancel(found, context) if found else declined(DayLine.NO_SUCH_PLAN)


def _cancel(plans: Sequence[Plan], context: Context) -> Outcome:
    if any(map(changes.is_synced, plans)):
        return declined(DayLine.NOT_OURS)
    context.gate.day.update(lambda agenda: agenda.without_plans({plan.id for plan in plans}))
    titles = [plan.title for plan in plans]
    what = say.some(titles) if len(plans) < 4 else persona.counted(len(plans), sort_of(plans[0]))
    return Outcome(sentence(DayLine.CANCELLED_OPENING, what))


def _open(context: Context) -> list[Plan]:
    return changes.open_plans(context.gate.day.agenda, context.gate.day.entries)


def _rung(context: Context, within: timedelta) -> list[Plan]:
    day = context.gate.day
    ring = day.agenda.ring
    if ring is None or not timedelta(0) <= context.now - ring.at <= within:
        return []
    known = {plan.id: plan for plan in (*_open(context), *day.plans)}
    return [known[key] for key in ring.ids if key in known]


def _fitting(request: Done | Drop, plans: Sequence[Plan], context: Context) -> list[Plan]:
    if request.among:
        return [plan for plan in plans if plan.id in dict(request.among)]
    if request.what is None:
        return list(plans)
    key = key_words(with_digits(request.what))
    exact = [plan for plan in plans if key_words(with_digits(plan.title)) == key]
    return exact or [p for p in plans if key <= stems(with_digits(_label(p, context)))]


def _is_in_calendar(what: str | None, context: Context) -> bool:
    titles = (entry.title for entry in context.gate.day.entries if entry.kind == "event")
    return any(what is None or key_words(what) <= stems(title) for title in titles)


def _label(plan: Plan, context: Context) -> str:
    due, local = next_ring(plan) or plan.due, context.local
    if due is None or sort_of(plan) == "timer":
        return plan.title
    return f"{plan.title} {say.when(due, local)}"


def _which(request: Done | Drop, found: Sequence[Plan], context: Context) -> Outcome:
    if not found:
        return declined(DayLine.NO_SUCH_PLAN)
    among = tuple(Option(plan.id, _label(plan, context)) for plan in found)
    return Outcome(say.which([each.label for each in among]), awaits=replace(request, among=among))
