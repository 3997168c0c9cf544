"""Answering a ring, and finishing and cancelling what is already set."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from oracle import persona
from oracle.day import changes, finding, outlook
from oracle.day.agenda import JUST_RANG, RANG_LATELY, Agenda, is_alarm, sort_of
from oracle.day.finding import Mention
from oracle.language.requests import Done, Drop, Manner, Move, Option, Remind, Snooze
from oracle.language.words import key_words, stems
from oracle.link.day import Plan
from oracle.persona import Line, sentence
from oracle.persona import day as say
from oracle.persona.day import DayLine
from oracle.persona.repeats import time_of_day
from oracle.skills.base import Context, Outcome, declined

_SNOOZE_S = 600


def acknowledge(context: Context) -> None:
    """Any answer to an alert shows that it was heard, so it is not a missed one."""
    if (ring := context.gate.day.agenda.ring) and ring.ids and has_just_rung(context):
        context.gate.day.clear_notices(list(ring.ids))


def just_rung(context: Context) -> list[Plan]:
    return rung(context, JUST_RANG)


def has_just_rung(context: Context) -> bool:
    ring = context.gate.day.agenda.ring
    return ring is not None and timedelta(0) <= context.now - ring.at <= JUST_RANG


def rung(context: Context, within: timedelta) -> list[Plan]:
    """What the latest alert told of, if it was that recent."""
    day = context.gate.day
    ring = day.agenda.ring
    if ring is None or not timedelta(0) <= context.now - ring.at <= within:
        return []
    known = {plan.id: plan for plan in (*open_plans(context), *day.plans)}
    return [known[key] for key in ring.ids if key in known]


def at_hand(context: Context) -> list[Plan]:
    """What "it" is: the plan that was just set or changed, or else what rang."""
    ids: list[str | None] = []
    match context.taught:
        case Remind(plan=plan):
            ids = [plan]
        case Move(among=among):
            ids = [option.id for option in among]
    plans = context.gate.day.plans
    lately = [p for p in plans if p.rule and p.rung and context.now - p.rung <= JUST_RANG]
    return [plan for plan in plans if plan.id in ids] or rung(context, RANG_LATELY) or lately


def open_plans(context: Context) -> list[Plan]:
    return changes.open_plans(context.gate.day.agenda, context.gate.day.entries)


def snooze(request: Snooze, context: Context) -> Outcome:
    found = rung(context, RANG_LATELY)
    if request.what:
        come = [p for p in open_plans(context) if p not in found and _has_come(p, context)]
        mention = Mention(request.what)
        found = finding.fitting(mention, found, context.local) or finding.fitting(
            mention, come, context.local
        )
    if not found:
        return declined(DayLine.NOTHING_TO_SNOOZE)
    until = context.now + timedelta(seconds=request.seconds or _SNOOZE_S)

    def change(agenda: Agenda) -> Agenda:
        for plan in found:
            agenda = changes.snoozed(agenda, plan, until)
        return agenda

    context.gate.day.update(change)
    local = context.local
    return Outcome(f"Snoozed. I'll tell you again {say.when(until, local, local.date())}.")


def _has_come(plan: Plan, context: Context) -> bool:
    return plan.rung is not None or (plan.due is not None and plan.due <= context.now)


def done(request: Done, context: Context) -> Outcome:
    reminders = [plan for plan in open_plans(context) if plan.kind == "reminder"]
    told, mention = rung(context, RANG_LATELY), finding.read(request.what, reminders, context.local)
    if request.what is None and not request.among:
        everything = request.every and "reminder" in stems(context.said)
        found = reminders if everything else [p for p in told if p.kind == "reminder"] or told
        if not found:
            return declined(DayLine.NOTHING_TO_SNOOZE)
    else:
        found = chosen(request, mention, reminders, context)
    if len(found) != 1 and not (found and request.every):
        return which(request, found, context)
    ringing = {plan.id for plan in told}
    for plan in found:
        changes.finish(context.gate, plan, context.local, just_rang=plan.id in ringing)
    reply = sentence(DayLine.DONE_OPENING, say.some([plan.title for plan in found]))
    return Outcome(reply + (_again(found[0], context) if len(found) == 1 else ""))


def _again(plan: Plan, context: Context) -> str:
    """A sentence on when it next comes, if it repeats."""
    now = next((each for each in open_plans(context) if each.id == plan.id), None)
    due = now and now.due
    return f" Next is {say.when(due, context.local)}." if due and due > context.now else ""


def drop(request: Drop, context: Context) -> Outcome:
    """What is ringing or snoozed is only silenced, and a day that is named is only skipped."""
    plans = [plan for plan in open_plans(context) if sort_of(plan) in request.sorts]
    if not plans and request.sorts == ("alarm",):  # "an alarm for ten minutes" set a timer
        plans = [plan for plan in open_plans(context) if plan.kind == "timer"]
    mention = finding.read(request.what, plans, context.local)
    if len(request.sorts) > 1 and not (mention.name or request.among):  # "skip it tomorrow"
        plans = [plan for plan in at_hand(context) if plan in plans] or (
            [plan for plan in plans if plan.rule] if request.manner == "skip" else []
        )
    elif not mention.is_one_time and (sounding := _sounding(request, mention, context)):
        return _silence(sounding, request.manner, context)
    found = chosen(request, mention, plans, context)
    if request.every and (ours := [plan for plan in found if not changes.is_synced(plan)]):
        found = ours
    elif len(found) != 1:
        elsewhere = not found and "event" in request.sorts and is_in_calendar(mention, context)
        return declined(DayLine.NOT_OURS) if elsewhere else which(request, found, context)
    if any(map(changes.is_synced, found)):
        return declined(DayLine.NOT_OURS)
    if mention.is_one_time or request.manner == "skip":
        outcome = _skip(found, mention, context)
    elif request.manner == "dismiss" and not request.every and found[0].rule:
        outcome = _silence(found, request.manner, context)
    else:
        outcome = cancel(found, context)
    if request.every and "event" in request.sorts and is_in_calendar(mention, context):
        return replace(outcome, reply=f"{outcome.reply} {DayLine.OTHERS_STAY}")
    return outcome


def call_off(told: Sequence[Plan], context: Context) -> Outcome:
    """For a bare "cancel" after a ring."""
    if len(told) > 1 or changes.is_synced(told[0]):
        acknowledge(context)
        return Outcome(Line.OKAY, closes=True)
    if told[0].rule or told[0].done:
        return _silence(told, "cancel", context)
    return cancel(told, context)


def _sounding(request: Drop, mention: Mention, context: Context) -> list[Plan]:
    """What "stop the alarm" is about, if it is not about something still to come."""
    if request.every or request.among or request.manner == "skip":
        return []
    soft = request.manner in ("silence", "dismiss")
    alike = {"timer", "alarm"} & set(request.sorts)
    sorts = {*request.sorts, *(["timer", "alarm"] if soft and alike else [])}
    just, known = (
        rung(context, JUST_RANG),
        {p.id: p for p in (*open_plans(context), *context.gate.day.plans)},
    )

    def sounds(plan: Plan) -> bool:
        if plan in just:
            return soft or bool(plan.done) or (bool(plan.rule) and request.manner != "end")
        if request.manner == "end":
            return False
        lately = plan.rule and plan.rung and context.now - plan.rung <= RANG_LATELY
        return bool(plan.snoozed and (soft or plan.rule)) or bool(soft and lately)

    found = [plan for plan in known.values() if sort_of(plan) in sorts and sounds(plan)]
    if request.manner == "silence" and alike and not found:  # a reminder's chime is an alarm too
        found = just
    return finding.fitting(
        mention, [plan for plan in found if plan in just] or found, context.local
    )


def _silence(plans: Sequence[Plan], manner: Manner, context: Context) -> Outcome:
    def change(agenda: Agenda) -> Agenda:
        for plan in plans:
            agenda = changes.unsnoozed(agenda, plan, context.local).acknowledged([plan.id])
        return agenda

    context.gate.day.update(change)
    plan = plans[0]
    hushed = manner == "silence" and plan in rung(context, JUST_RANG)
    if plan.rule and plan.due and not hushed:
        ends = f" {DayLine.HOW_TO_END}" if manner == "cancel" else ""
        return Outcome(f"Okay. It rings again {say.when(plan.due, context.local)}.{ends}")
    return Outcome(DayLine.SNOOZE_OFF if plan.snoozed else Line.OKAY, closes=True)


def _skip(plans: Sequence[Plan], mention: Mention, context: Context) -> Outcome:
    local, single, told = (
        context.local,
        [plan for plan in plans if not (plan.rule and plan.due)],
        [],
    )
    left = [changes.skipping(p, mention.stretch, context.zone) for p in plans if p not in single]
    for plan, times in left:
        if not times:
            return declined(DayLine.WHOLE_DAYS)
        days = mention.stretch if len(times) > 1 else None
        told.append(
            f"{plan.title} {say.stretch_name(days, local) if days else say.when(times[0], local)}"
        )
    for plan, _ in left:
        if plan.due:
            context.gate.day.revise(plan)
    over = {plan.id for plan in single} | {plan.id for plan, _ in left if not plan.due}
    context.gate.day.update(lambda agenda: agenda.without_plans(over))
    lines = [sentence(DayLine.SKIPPED_OPENING, say.some(told))] if told else []
    if len(left) == 1:
        lines[0] += _again(left[0][0], context)
    lines += [_cancelled(single)] if single else []
    return Outcome(" ".join(lines))


def cancel(plans: Sequence[Plan], context: Context) -> Outcome:
    context.gate.day.update(lambda agenda: agenda.without_plans({plan.id for plan in plans}))
    return Outcome(_cancelled(plans))


def _cancelled(plans: Sequence[Plan]) -> str:
    hours = {p.id: f" at {time_of_day(p.due.time())}" for p in plans if p.due and is_alarm(p)}
    titles = [plan.title + hours.get(plan.id, "") + say.repeating(plan) for plan in plans]
    sorts = {sort_of(plan) for plan in plans}
    many = persona.counted(len(plans), sorts.pop() if len(sorts) == 1 else "plan")
    return sentence(DayLine.CANCELLED_OPENING, say.some(titles) if len(plans) < 4 else many)


def chosen(
    request: Done | Drop | Move, mention: Mention, plans: Sequence[Plan], context: Context
) -> list[Plan]:
    if request.among:
        return [plan for plan in plans if plan.id in dict(request.among)]
    return finding.fitting(mention, plans, context.local)


def is_in_calendar(mention: Mention, context: Context) -> bool:
    """Whether it fits an event that the wearer did not speak."""
    day = context.gate.day
    ours, entries = {plan.id for plan in day.plans}, day.entries
    if mention.stretch:
        entries = outlook.occasions((), entries, *mention.stretch[:2])
    titles = (entry.title for entry in entries if entry.kind == "event" and entry.uid not in ours)
    return any(not mention.name or key_words(mention.name) <= stems(title) for title in titles)


def which(request: Done | Drop | Move, found: Sequence[Plan], context: Context) -> Outcome:
    if not found:
        return declined(DayLine.NO_SUCH_PLAN)
    among = tuple(Option(plan.id, finding.label(plan, context.local)) for plan in found)
    question = replace(request, among=among, every=False)
    return Outcome(say.which([each.label for each in among]), awaits=question)
