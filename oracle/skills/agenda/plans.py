"""Which plans are meant, and snoozing and finishing them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from oracle.common.day import outlook, phrases
from oracle.common.protocol.day import Plan
from oracle.common.text.phrases import sentence, some, which
from oracle.common.text.words import key_words, stem, stems
from oracle.core.outcomes import Context, Outcome, declined
from oracle.core.requests import Option
from oracle.skills.agenda import changes, finding
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.finding import Mention
from oracle.skills.agenda.replies import AgendaLine
from oracle.skills.agenda.requests import Done, Drop, Move, Remind, Snooze
from oracle.skills.agenda.state import JUST_RANG, RANG_LATELY, Agenda

_SNOOZE_S = 600
_AT_HAND = timedelta(minutes=10)  # unless another request has come between


def undoable(handler: Callable[[Any, Context], Outcome]) -> Callable[[Any, Context], Outcome]:
    """Whatever the handler does to plans that were there before, "undo" puts back."""

    def handle(request: Any, context: Context) -> Outcome:
        before = context.gate[DayBook].plans
        outcome = handler(request, context)
        after = {plan.id: plan for plan in context.gate[DayBook].plans}
        if changed := [plan for plan in before if after.get(plan.id) != plan]:
            return replace(outcome, undo=lambda context: put_back(changed, context))
        return outcome

    return handle


def put_back(plans: Sequence[Plan], context: Context) -> str:
    """One that has been forgotten since stays so."""
    held = {plan.id for plan in context.gate[DayBook].plans}
    if not (restored := changes.restore(context.gate, plans)):
        return AgendaLine.NO_SUCH_PLAN
    labels = [finding.label(plan, context.local) for plan in restored]
    was_gone = any(plan.id not in held for plan in restored)
    return sentence(
        AgendaLine.RESTORED_OPENING if was_gone else AgendaLine.UNDONE_OPENING, some(labels)
    )


def acknowledge(context: Context) -> None:
    """Any answer to an alert shows that it was heard, so it is not a missed one."""
    if (ring := context.gate[DayBook].agenda.ring) and ring.ids and has_just_rung(context):
        context.gate[DayBook].clear_notices(list(ring.ids))


def just_rung(context: Context) -> list[Plan]:
    return rung(context, JUST_RANG)


def has_just_rung(context: Context) -> bool:
    ring = context.gate[DayBook].agenda.ring
    return ring is not None and timedelta(0) <= context.now - ring.at <= JUST_RANG


def rung(context: Context, within: timedelta) -> list[Plan]:
    """What the latest alert told of, if it was that recent."""
    ring = context.gate[DayBook].agenda.ring
    if ring is None or not timedelta(0) <= context.now - ring.at <= within:
        return []
    known = known_plans(context)
    return [known[key] for key in ring.ids if key in known]


def just_set(context: Context) -> list[Plan]:
    """Or just changed, or just asked about."""
    last, ids = context.last, list[str | None]()
    lately = last.outcome.kept if last and context.now - last.at <= _AT_HAND else None
    match context.taught or lately:
        case Remind(plan=plan):
            ids = [plan]
        case Move(among=among):
            ids = [option.id for option in among]
        case None if last and last.request.is_a_question and context.now - last.at <= _AT_HAND:
            told = {each.id for each in last.outcome.read_out}
            quoted = set() if told else just_quoted(context)
            open_ones = (plan for plan in context.gate[DayBook].plans if not plan.done)
            alike = [plan.id for plan in open_ones if plan.id in told or plan.title in quoted]
            ids = [*alike] if len(alike) == len(told or quoted) == 1 else []
    return [plan for plan in context.gate[DayBook].plans if plan.id in ids]


def just_quoted(context: Context) -> set[str]:
    """What an answer has just spoken of, or the note that was just read back."""
    last = context.last
    fresh = last and context.now - last.at <= _AT_HAND
    return {each.text for each in last.outcome.sources} if last and fresh else set()


def at_hand(context: Context) -> list[Plan]:
    """What "it" is: the plan that was just set or changed, or else what rang."""
    plans = context.gate[DayBook].plans
    lately = [p for p in plans if p.rule and p.rung and context.now - p.rung <= JUST_RANG]
    return just_set(context) or rung(context, RANG_LATELY) or lately


def open_plans(context: Context) -> list[Plan]:
    return changes.open_plans(context.gate[DayBook].agenda, context.gate[DayBook].entries)


def known_plans(context: Context) -> dict[str, Plan]:
    """By id: the open ones, and those that are over."""
    return {plan.id: plan for plan in (*open_plans(context), *context.gate[DayBook].plans)}


def snooze(request: Snooze, context: Context) -> Outcome:
    found = rung(context, RANG_LATELY)
    if request.what:
        come = [p for p in open_plans(context) if p not in found and _has_come(p, context)]
        mention = Mention(request.what)
        found = finding.fitting(mention, found, context.local) or finding.fitting(
            mention, come, context.local
        )
    if not found:
        return declined(AgendaLine.NOTHING_TO_SNOOZE)
    until = context.now + timedelta(seconds=request.seconds or _SNOOZE_S)

    def change(agenda: Agenda) -> Agenda:
        for plan in found:
            agenda = changes.snoozed(agenda, plan, until)
        return agenda

    context.gate[DayBook].update(change)
    local = context.local
    return Outcome(f"Snoozed. I'll tell you again {phrases.when(until, local, local.date())}.")


def _has_come(plan: Plan, context: Context) -> bool:
    return plan.rung is not None or (plan.due is not None and plan.due <= context.now)


def done(request: Done, context: Context) -> Outcome:
    reminders = [plan for plan in open_plans(context) if plan.kind == "reminder"]
    told, mention = rung(context, RANG_LATELY), finding.read(request.what, reminders, context.local)
    if request.what is None and not request.among:
        everything = request.every and stem("reminder") in stems(context.said)
        found = reminders if everything else [p for p in told if p.kind == "reminder"] or told
        if not (found := found or [plan for plan in just_set(context) if plan in reminders]):
            return declined(AgendaLine.NOTHING_TO_SNOOZE)
    else:
        found = chosen(request, mention, reminders, context)
    if len(found) != 1 and not (found and request.every):
        return which_plan(request, found, context)
    ringing = {plan.id for plan in told}
    for plan in found:
        changes.finish(context.gate, plan, context.local, just_rang=plan.id in ringing)
    reply = sentence(AgendaLine.DONE_OPENING, some([plan.title for plan in found]))
    return Outcome(reply + (comes_again(found[0], context) if len(found) == 1 else ""))


def comes_again(plan: Plan, context: Context) -> str:
    """A sentence on when it next comes, if it repeats."""
    now = next((each for each in open_plans(context) if each.id == plan.id), None)
    due = now and now.due
    return f" Next is {phrases.when(due, context.local)}." if due and due > context.now else ""


def chosen(
    request: Done | Drop | Move, mention: Mention, plans: Sequence[Plan], context: Context
) -> list[Plan]:
    if request.among:
        return [plan for plan in plans if plan.id in dict(request.among)]
    return finding.fitting(mention, plans, context.local)


def is_in_calendar(mention: Mention, context: Context) -> bool:
    """Whether it fits an event that the wearer did not speak."""
    day = context.gate[DayBook]
    ours, entries = {plan.id for plan in day.plans}, day.entries
    if mention.stretch:
        entries = outlook.occasions((), entries, *mention.stretch[:2])
    titles = (entry.title for entry in entries if entry.kind == "event" and entry.uid not in ours)
    return any(not mention.name or key_words(mention.name) <= stems(title) for title in titles)


def which_plan(request: Done | Drop | Move, found: Sequence[Plan], context: Context) -> Outcome:
    if not found:
        return declined(AgendaLine.NO_SUCH_PLAN)
    among = tuple(Option(plan.id, finding.label(plan, context.local)) for plan in found)
    question = replace(request, among=among, every=False)
    return Outcome(which([each.label for each in among]), awaits=question)
