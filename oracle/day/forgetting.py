"""Forgetting one plan, and no other that has its title."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from oracle.common.text.words import key_words, stems
from oracle.link.day import Plan
from oracle.link.feed import Erasure
from oracle.memory.vault import Kind, Memory, Scope
from oracle.privacy import PrivacyGate

_ASKING = timedelta(minutes=1)  # its words may have come before its time was asked for


def forget_plan(gate: PrivacyGate, plan_id: str, now: datetime) -> bool:
    """With the lines that set it and put it right."""
    plan = next((plan for plan in gate.day.plans if plan.id == plan_id), None)
    if plan is None:
        return False
    _forget_lines(gate, plan, now, just_set=True)
    gate.day.update(lambda agenda: agenda.without_plans([plan_id]))
    return True


def forget_cancelled(gate: PrivacyGate, plans: Sequence[Plan], now: datetime) -> bool:
    """Cancelling leaves the conversation. This takes what was said of them since they were set."""
    return sum(_forget_lines(gate, plan, now, just_set=False) for plan in plans) > 0


def _forget_lines(gate: PrivacyGate, plan: Plan, now: datetime, *, just_set: bool) -> int:
    """If it was `just_set`, all that has been said since is about it."""
    key = key_words(plan.title)
    others = [p.made for p in gate.day.plans if p.id != plan.id and key <= stems(p.title)]

    def doomed(line: Memory) -> bool:
        names_it = key <= stems(line.text) and line.at not in others
        return line.addressed and (names_it or (just_set and line.at >= plan.made))

    if not others:
        gate.journal.tell(Erasure.of([key]))
    return gate.forget_within(Scope([Kind.LINE], start=plan.made - _ASKING, end=now), doomed)
