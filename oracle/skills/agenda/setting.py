"""Setting reminders, events, alarms and timers."""

from dataclasses import replace
from datetime import timedelta

from oracle.common.day import phrases
from oracle.common.day.repeats import fixed
from oracle.common.protocol.day import Plan
from oracle.common.text.phrases import duration
from oracle.common.text.words import stems, words
from oracle.core.outcomes import Context, Outcome, declined
from oracle.language.quantities import DAY
from oracle.skills.agenda import plans, ties
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.changes import new_id
from oracle.skills.agenda.reading_changes import (
    holds_a_repeat,
    holds_a_time,
    holds_an_hour,
    is_only_a_lead,
)
from oracle.skills.agenda.replies import AgendaLine, noted, or_the_other, timer_title
from oracle.skills.agenda.requests import Remind, Snooze, Timer
from oracle.skills.agenda.state import MAX_PLANS


def remind(request: Remind, context: Context) -> Outcome:
    if (title := request.title) is None:
        if snooze := _as_a_snooze(request, context):
            return plans.snooze(snooze, context)
        return Outcome(
            AgendaLine.ASK_EVENT if request.event else AgendaLine.ASK_REMINDER, awaits=request
        )
    due, repeat = request.due, request.repeat
    tie = None
    if due is None and not (request.event or holds_a_repeat(title)):
        title, due, tie = ties.ahead_of_an_event(title, context) or (title, None, None)
    due = due and fixed(due, context.zone)
    if request.alarm and (due is None or request.hourless):
        return Outcome(AgendaLine.ASK_TIME, awaits=request)
    if due is None and is_only_a_lead(title):
        return declined(AgendaLine.BEFORE_NOTHING)
    if repeat and repeat.unit == "SECONDLY":
        return declined(AgendaLine.TOO_OFTEN)
    if due is None and holds_a_repeat(title):
        return declined(AgendaLine.NO_SUCH_REPEAT)
    plan = Plan(
        id=new_id(),
        kind="event" if request.event else "timer" if request.alarm else "reminder",
        title=title,
        made=context.now,
        due=due,
        minutes=request.minutes,
        all_day=request.all_day,
        tie=tie,
        rung=context.now if request.event and due and due <= context.now else None,
        rule=repeat.rule if repeat and due else None,
        first=due if repeat or request.alarm else None,
        source=context.source,
        place=context.via.place if context.via and request.alarm else None,
    )
    if earlier := _superseded(plan, request, context):
        plan = plan.model_copy(update=earlier.model_dump(include={"id", "made", "source"}))
    question, kept = _question(plan, request), replace(request, title=title, due=due)
    outcome = _keep(plan, " ".join([noted(title), *_read_back(plan, context)]), kept, context)
    if question and outcome.kept:
        return replace(outcome, reply=f"{outcome.reply} {question}", awaits=outcome.kept)
    return outcome


def _question(plan: Plan, request: Remind) -> str:
    """It is kept before it is asked about, so that nothing is lost if no answer comes."""
    if plan.due is None and (plan.kind == "event" or holds_a_time(plan.title)):
        return f"{AgendaLine.NO_TIME} {AgendaLine.ASK_WHEN}"
    if request.due and request.rival:
        return or_the_other(request.due, request.rival)
    return AgendaLine.ASK_HOUR if request.dated and holds_an_hour(plan.title) else ""


def _read_back(plan: Plan, context: Context) -> list[str]:
    if plan.due is None:
        return []
    lines = [phrases.read_back(plan, plan.due, context.local)]
    if plan.minutes and not plan.all_day and (plan.rule or 60 * plan.minutes <= DAY):
        lines.append(f"It lasts {duration(60 * plan.minutes)}.")
    if plan.kind == "reminder" and context.gate.switches.focus_left(plan.due):
        lines.append(AgendaLine.FOCUS_HOLDS)
    return lines


def _as_a_snooze(request: Remind, context: Context) -> Snooze | None:
    """Just after a ring, "remind me later" and "remind me in ten minutes" are about that."""
    if request.event or request.repeat or not plans.just_rung(context):
        return None
    if request.due:
        return Snooze(round((request.due - context.now).total_seconds()))
    return Snooze(None) if {"later", "bit", "while", "again"} & stems(context.said) else None


def _superseded(new: Plan, request: Remind, context: Context) -> Plan | None:
    """The plan that this repeats, gives a time to, or corrects."""
    for old in context.gate[DayBook].plans:
        alike = old.kind == new.kind and words(old.title) == words(new.title) and not old.done
        repeated = old.due is None or (old.due, old.rule) == (new.due, new.rule)
        if old.id == request.plan or (alike and repeated):
            return old
    return None


def timer(request: Timer, context: Context) -> Outcome:
    if not request.seconds:
        return Outcome(AgendaLine.ASK_DURATION, awaits=Timer(None, request.label))
    title = timer_title(request.seconds, request.label)
    due = context.now + timedelta(seconds=request.seconds)
    plan = Plan(
        id=new_id(),
        kind="timer",
        title=title,
        made=context.now,
        due=due,
        source=context.source,
        place=context.via.place if context.via else None,
        guest=context.gate.is_guest,
    )
    return _keep(plan, noted(title), Remind(title, due, timer=True), context)


def _keep(plan: Plan, reply: str, kept: Remind, context: Context) -> Outcome:
    day = context.gate[DayBook]
    if len(day.plans) >= (MAX_PLANS // 2 if plan.guest else MAX_PLANS):  # the wearer keeps room
        return declined(AgendaLine.TOO_MANY)
    day.keep_plan(plan)
    if kept.alarm and not context.gate.keeps:
        reply = f"{reply} {AgendaLine.UNTIL_RESTART}"
    at_a_satellite = context.via and not context.via.vouches
    if plan.kind == "timer" and at_a_satellite and not (plan.place and context.gate.keeps):
        reply = f"{reply} {AgendaLine.NOT_HERE}"
    return Outcome(reply, kept=replace(kept, plan=plan.id))
