"""Moves plans out of a vault of format version 1, which held them itself."""

from oracle.day.agenda import Agenda, key_of
from oracle.language import repeats
from oracle.link.day import Plan
from oracle.memory.vault import AGENDA, Memory, Scope
from oracle.privacy.gate import PrivacyGate


def adopt_plans(gate: PrivacyGate) -> None:
    """They are copied before they are removed, under ids that a second try would repeat."""
    with gate.housekeeping():
        if old := gate.memories(AGENDA):
            gate.day.adopt(lambda agenda: _adopting(agenda, old))
            gate.vault.rows.remove(*Scope(AGENDA).as_sql())


def _adopting(agenda: Agenda, old: list[Memory]) -> Agenda:
    for memory in old:
        repeat = memory.repeat and memory.due and repeats.of_words(memory.repeat, memory.due)
        rule = repeat.rule if repeat else None
        fields = {
            "id": key_of(f"{memory.at}{memory.text}{memory.due}"),
            "kind": memory.kind.value,
            "title": memory.text,
            "made": memory.at,
            "due": memory.due,
            "rule": rule,
            "first": memory.due if rule else None,
        }
        agenda = agenda.with_plan(Plan.model_validate(fields))
    return agenda
