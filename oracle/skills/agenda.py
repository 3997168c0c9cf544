"""Setting reminders, events, alarms and timers."""

from dataclasses import replace
from datetime import timedelta

from oracle import persona
from oracle.day.agenda import MAX_PLANS
from oracle.day.changes import new_id
from oracle.day.repeats import fixed
from oracle.language import repeats
from oracle.language.plans import holds_a_time
from oracle.language.requests import Remind, Timer
from oracle.language.words import words
from oracle.link.day import Plan
from oracle.persona import Line
from oracle.persona import day as say
from oracle.persona.day import DayLine
from oracle.skills.base import Context, Outcome, declined


def remind(request: Remind, context: Context) -> Outcome:
    if (title := request.title) is None:
        return Outcome(Line.ASK_EVENT if request.event else Line.ASK_REMINDER, awaits=request)
    due = request.due and fixed(request.due, context.zone)
    if due is None and request.alarm:
        return Outcome(DayLine.ASK_TIME, awaits=request)
    rule = repeats.rule(request.repeat, due) if request.repeat and due else None
    if request.repeat and due and rule is None:
        return declined(DayLine.TOO_OFTEN)
    plan = Plan(
        id=new_id(),
        kind="event" if request.event else "timer" if request.alarm else "reminder",
        title=title,
        made=context.now,
        due=due,
        rule=rule,
        first=due if rule or request.alarm else None,
    )
    if earlier := _superseded(plan, request, context):
        plan = plan.model_copy(update={"id": earlier.id})
    lines = [persona.noted(title)]
    if due:
        lines.append(say.read_back(due, context.local, request.repeat))
        if plan.kind == "reminder" and context.gate.switches.focus_left(due):
            lines.append(DayLine.FOCUS_HOLDS)
    elif request.event or holds_a_time(title):
        lines.append(DayLine.NO_TIME)
    return _keep(plan, " ".join(lines), replace(request, due=due), context)


def _superseded(new: Plan, request: Remind, context: Context) -> Plan | None:
    """The plan that this repeats, gives a time to, or corrects."""
    for old in context.gate.day.plans:
        alike = old.kind == new.kind and words(old.title) == words(new.title) and not old.done
        repeated = old.due is None or (old.due, old.rule) == (new.due, new.rule)
        if old.id == request.plan or (alike and repeated):
            return old
    return None


def timer(request: Timer, context: Context) -> Outcome:
    if not request.seconds:
        return Outcome(Line.ASK_DURATION, awaits=Timer(None, request.label))
    title = persona.timer_title(request.seconds, request.label)
    due = context.now + timedelta(seconds=request.seconds)
    plan = Plan(id=new_id(), kind="timer", title=title, made=context.now, due=due)
    return _keep(plan, persona.noted(title), Remind(title, due, timer=True), context)


def _keep(plan: Plan, reply: str, kept: Remind, context: Context) -> Outcome:
    day = context.gate.day
    if len(day.plans) >= MAX_PLANS:
        return declined(DayLine.TOO_MANY)
    day.keep(lambda agenda: agenda.with_plan(plan))
    return Outcome(reply, kept=replace(kept, plan=plan.id))
