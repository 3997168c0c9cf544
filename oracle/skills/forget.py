"""Forgetting: the thing itself, the ledger lines that hold it, and the topics drawn from it."""

from oracle.language.requests import Forget, ForgetScope, Name, Remind, Teach
from oracle.language.words import gist, stem, stems
from oracle.memory.user_model import shortened
from oracle.memory.vault import AGENDA, NOTES, Kind, Memory
from oracle.persona import Line
from oracle.privacy import PrivacyGate
from oracle.skills.base import Context, Outcome

# Words that point at a memory without being in it: "forget my locker number".
_LABELS = gist("number note reminder preference fact detail information event")


def forget(request: Forget, context: Context) -> Outcome:
    gate, value = context.gate, request.value
    match request.scope, context.taught:
        case ForgetScope.EVERYTHING, _:
            return Outcome(Line.ASK_FORGET_EVERYTHING, awaits=request)
        case ForgetScope.CONVERSATION, _:
            return Outcome(Line.NO_FORGETTING_BY_TIME_YET)
        case ForgetScope.NAME, _ if value and value != "my name":
            current = gate.user.name
            if current and stems(value) <= stems(current):
                _forget_name(gate)
            return Outcome(Line.NOT_YOUR_NAME)
        case (ForgetScope.NAME, _) | (ForgetScope.LAST, Name()):
            found = _forget_name(gate)
        case ForgetScope.LAST, Teach(value=str(text)) | Remind(title=str(text)):
            found = _forget_statement(text, gate)
        case ForgetScope.STATEMENT, _ if value:
            found = _forget_statement(value, gate)
        case ForgetScope.MENTIONS, _ if value:
            found = _forget_mentions(_key(value), gate)
        case _:
            return Outcome(Line.ASK_FORGET, awaits=Forget(None))
    reply = Line.FORGOTTEN if found else Line.NOTHING_TO_FORGET
    return Outcome(f"{reply} {Line.DAMAGED_COPY}" if gate.has_damaged_files else reply)


def _forget_name(gate: PrivacyGate) -> bool:
    name = gate.user.name
    if name is None:
        return False
    key = stems(name)
    gate.forget_memories(lambda memory: key <= stems(memory.text), [Kind.LINE])
    return gate.forget_from_profile(
        lambda field, text: field == "name" or (field == "topics" and stem(text) in key)
    )


def _forget_statement(statement: str, gate: PrivacyGate) -> bool:
    """Remove what says just this or, failing that, the notes and preferences that contain it."""
    key = _key(statement)
    taught = [*gate.user.preferences, *(memory.text for memory in gate.memories(NOTES))]
    planned = [memory.text for memory in gate.memories(AGENDA)]
    texts = {text for text in taught + planned if _key(text) == key}
    texts = texts or {text for text in taught if key <= stems(text)}
    texts |= {shortened(text) for text in texts}
    drawn = key.union(*map(gist, texts))

    def doomed(memory: Memory) -> bool:
        return key <= stems(memory.text) if memory.kind is Kind.LINE else memory.text in texts

    def doomed_entry(field: str, text: str) -> bool:
        if field == "topics":
            return stem(text) in (drawn if texts or removed or len(key) == 1 else ())
        return text in texts if field == "preferences" else stems(text) == key

    removed = gate.forget_memories(doomed)
    return gate.forget_from_profile(doomed_entry) or bool(removed)


def _forget_mentions(key: frozenset[str], gate: PrivacyGate) -> bool:
    def mentions(text: str) -> bool:
        return key <= stems(text)

    cut_short = {shortened(note.text) for note in gate.memories(NOTES) if mentions(note.text)}
    removed = gate.forget_memories(lambda old: mentions(old.text) or mentions(old.speaker or ""))
    changed = gate.forget_from_profile(
        lambda field, text: (
            stem(text) in key if field == "topics" else mentions(text) or text in cut_short
        )
    )
    return changed or bool(removed)


def _key(text: str) -> frozenset[str]:
    """The stems that a text must have to count as a match. Never empty, which would match all."""
    key = gist(text)
    return (key - _LABELS) or key or frozenset([text])
