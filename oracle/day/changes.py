"""Finishing and snoozing, as the voice and the phone both ask for them."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime

from oracle.day import repeats
from oracle.day.agenda import Agenda, key_of, latest
from oracle.link.day import Entry, Plan
from oracle.privacy import PrivacyGate

_SYNCED = datetime.fromtimestamp(0, UTC)  # as `made`, marks what the wearer never spoke


def new_id() -> str:
    return str(uuid.uuid4())


def open_plans(agenda: Agenda, entries: Sequence[Entry]) -> list[Plan]:
    """The hub's that are not over, and the synced reminders in the same shape."""
    ours = {plan.id for plan in agenda.plans}
    synced = [
        Plan(id=key_of(e.uid), kind="reminder", title=e.title, made=_SYNCED, due=e.start)
        for e in entries
        if e.kind == "reminder" and e.uid not in ours
    ]
    return [plan for plan in agenda.plans if not plan.done] + synced


def is_synced(plan: Plan) -> bool:
    return plan.made == _SYNCED


def finish(gate: PrivacyGate, plan: Plan, now: datetime) -> None:
    agenda = _finished(gate.day.agenda, plan, gate.day.entries, now)
    if plan.kind == "reminder" and not plan.done and gate.keeps:
        agenda = agenda.earning("reminder_completed")
    gate.day.update(lambda _: agenda)


def _finished(agenda: Agenda, plan: Plan, entries: Sequence[Entry], now: datetime) -> Agenda:
    """One that repeats is done for this time only, even if it has not rung for it yet."""
    zone = now.tzinfo or UTC
    if is_synced(plan):
        uids = [entry.uid for entry in entries if key_of(entry.uid) == plan.id]
        agenda = agenda.changed(completed=latest(agenda.completed, uids))
    elif plan.rule and plan.due:
        rang_today = plan.rung and plan.rung.astimezone(zone).date() == now.date()
        early = plan.due.astimezone(zone).date() == now.date() and not rang_today
        due = next(repeats.after(plan, plan.due, zone), None) if early else plan.due
        agenda = agenda.with_plan(plan.model_copy(update={"due": due, "snoozed": None}))
    else:
        done = repeats.fixed(now, zone)
        agenda = agenda.with_plan(plan.model_copy(update={"done": done, "snoozed": None}))
    return agenda.acknowledged([plan.id]).changed(ring=None)


def snoozed(agenda: Agenda, plan: Plan, now: datetime, until: datetime) -> Agenda:
    agenda = agenda.acknowledged([plan.id])
    if is_synced(plan):  # its calendar keeps its time, and an alarm stands in for it
        plan = Plan(id=new_id(), kind="timer", title=plan.title, made=now, due=until, first=until)
        return agenda.with_plan(plan).changed(ring=None)
    return agenda.with_plan(plan.model_copy(update={"snoozed": until, "done": None}))
