"""A nudge about what the wearer promised to the person who is now speaking."""

from datetime import datetime, timedelta

from oracle.day.agenda import Agenda, Promise
from oracle.day.alerts import COOLDOWN, Alert, Told, is_cooling
from oracle.events import SOMEONE
from oracle.language.plans import is_pledge, is_promise
from oracle.language.words import stems, words
from oracle.link.day import Notice
from oracle.memory.vault import Kind, Memory
from oracle.privacy import PrivacyGate
from oracle.switches import Switch

_SAME_TALK = timedelta(minutes=2)  # "you" is whoever else spoke within this of the promise
_MOST_LINES = 40


def note(gate: PrivacyGate, at: datetime, text: str, *, taught: bool) -> None:
    """Call with what the wearer said, once it has been offered to the vault."""
    kept = taught or gate.switches[Switch.LEDGER]
    if kept and gate.keeps and (is_promise(text) or (not taught and is_pledge(text))):
        gate.day.keep(lambda agenda: agenda.with_promise(at))


def nudge(gate: PrivacyGate, speaker: str, now: datetime, *, arrived: bool, focused: bool) -> Told:
    """At most one. What was promised in talk waits until they have been away and `arrived`."""
    agenda = gate.day.agenda
    if is_cooling(agenda, "nudge", now, COOLDOWN):
        return agenda, []
    detail = f"You promised {speaker}"
    for promise in agenda.promises:
        memory = None if promise.held else recalled(gate, promise)
        if memory is None or not _is_to(speaker, memory, gate):
            continue
        if memory.kind is Kind.LINE and not (arrived and now - memory.at > _SAME_TALK):
            continue
        others = tuple(other for other in agenda.promises if other != promise)
        if focused:
            return agenda.changed(promises=(*others, Promise(at=promise.at, held=True))), []
        told = agenda.changed(promises=others).telling("nudge", now)
        return told, [Alert("nudge", memory.text, detail)]
    return _about_a_reminder(agenda, speaker, now, focused)


def _about_a_reminder(agenda: Agenda, speaker: str, now: datetime, focused: bool) -> Told:
    for plan in agenda.plans:
        key = f"{plan.id}.nudge"
        is_open = plan.kind == "reminder" and not plan.done and key not in agenda.told
        if is_open and _names(plan.title, speaker):
            agenda = agenda.telling(key, now)
            if focused:
                return agenda.with_missed(Notice(id=key, at=now, text=plan.title)), []
            return agenda.telling("nudge", now), [Alert("nudge", plan.title, f"{speaker} is here")]
    return agenda, []


def recalled(gate: PrivacyGate, promise: Promise) -> Memory | None:
    """None once it has been forgotten. A note is preferred to the line that taught it."""
    instant = timedelta(milliseconds=1)
    found = gate.memories_between(promise.at - instant, promise.at + instant, _MOST_LINES)
    own = [m for m in found if m.speaker is None and (is_promise(m.text) or is_pledge(m.text))]
    return min(own, key=lambda memory: memory.kind is Kind.LINE, default=None)


def _is_to(speaker: str, memory: Memory, gate: PrivacyGate) -> bool:
    if _names(memory.text, speaker):
        return True
    if not is_pledge(memory.text):
        return False
    talk = gate.memories_between(memory.at - _SAME_TALK, memory.at + _SAME_TALK, _MOST_LINES)
    others = [line for line in talk if line.speaker]
    nearest = min(others, key=lambda m: (m.at > memory.at, abs(m.at - memory.at)), default=None)
    return nearest is not None and nearest.speaker == speaker != SOMEONE


def _names(text: str, speaker: str) -> bool:
    """By first name. One that is also a word, as Will is, must have its capital."""
    first = next((word for word in speaker.split() if not word.endswith(".")), speaker)
    said = stems(first) <= stems(text)
    return said and (first in text or words(first)[0] not in ("will", "may", "bill", "mark"))
