"""Forgetting: the thing itself, the ledger lines that hold it, and the topics drawn from it.

Each function says whether it found anything.
"""

from oracle.language.words import key_words, stem, stems, words
from oracle.memory.user_model import shortened
from oracle.memory.vault import AGENDA, NOTES, Kind, Memory
from oracle.privacy import PrivacyGate


def forget_name(gate: PrivacyGate) -> bool:
    name = gate.user.name
    if name is None:
        return False
    key = stems(name)
    gate.forget_memories(lambda line: key <= stems(line.text), [Kind.LINE])
    return gate.forget_from_profile(
        lambda field, text: field == "name" or (field == "topics" and stem(text) in key)
    )


def forget_statement(statement: str, gate: PrivacyGate) -> bool:
    """Remove what says just this or, failing that, the notes and preferences that contain it."""
    key = key_words(statement)
    taught = [*gate.user.preferences, *(memory.text for memory in gate.memories(NOTES))]
    planned = [memory.text for memory in gate.memories(AGENDA)]
    texts = (
        {text for text in taught + planned if words(statement) in _forms(text)}
        or {text for text in taught + planned if key_words(text) == key}
        or {text for text in taught if key <= stems(text)}
    )
    texts |= {shortened(text) for text in texts}

    def doomed(memory: Memory) -> bool:
        return key <= stems(memory.text) if memory.kind is Kind.LINE else memory.text in texts

    removed = gate.forget_memories(doomed)
    drawn = key.union(*map(key_words, texts))

    def doomed_entry(field: str, text: str) -> bool:
        if field == "topics":
            return stem(text) in drawn and bool(texts or removed or key <= topics)
        return text in texts if field == "preferences" else stems(text) == key

    topics = {stem(topic) for topic in gate.user.topics}
    return gate.forget_from_profile(doomed_entry) or bool(removed)


def forget_mentions(subject: str, gate: PrivacyGate) -> bool:
    """Remove all that mentions the subject."""
    key = key_words(subject)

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


def forget_observed(entry: str, gate: PrivacyGate) -> bool:
    """Remove an interest or a person, and the ledger's lines of them. What was taught stays."""
    key = stems(entry) or frozenset([entry])
    removed = gate.forget_memories(
        lambda line: key <= stems(line.text) or key == stems(line.speaker or ""), [Kind.LINE]
    )
    changed = gate.forget_from_profile(
        lambda field, text: field in ("topics", "people") and (text == entry or stems(text) == key)
    )
    return changed or bool(removed)


def _forms(text: str) -> tuple[list[str], list[str]]:
    return words(text), words(shortened(text))
