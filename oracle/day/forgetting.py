"""Forgetting one plan, and no other that has its title."""

from datetime import datetime, timedelta

from oracle.language.words import key_words, stems
from oracle.link.feed import Erasure
from oracle.memory.vault import Kind, Memory, Scope
from oracle.privacy import PrivacyGate

_ASKING = timedelta(minutes=1)  # its words may have come before its time was asked for


def forget_plan(gate: PrivacyGate, plan_id: str, now: datetime) -> bool:
    """With the lines that set it and put it right."""
    plans = {plan.id: plan for plan in gate.day.plans}
    if (plan := plans.pop(plan_id, None)) is None:
        return False
    key = key_words(plan.title)
    others = [other.made for other in plans.values() if key <= stems(other.title)]

    def doomed(line: Memory) -> bool:
        about_it = line.at >= plan.made or (key <= stems(line.text) and line.at not in others)
        return line.addressed and about_it

    if not others:
        gate.journal.tell(Erasure.of([key]))
    gate.forget_within(Scope([Kind.LINE], start=plan.made - _ASKING, end=now), doomed)
    gate.day.update(lambda agenda: agenda.without_plans([plan_id]))
    return True
