"""Forgetting: the thing itself, the ledger lines that hold it, and the topics drawn from it.

Each function says whether it found anything.
"""

from oracle.common.text.words import key_words, stem, stems, words
from oracle.events import SOMEONE
from oracle.language.line import Line
from oracle.language.mentions import is_named_in, word_meant_as_name
from oracle.language.parser import parse
from oracle.language.placements import likeness, names_for, things_placed
from oracle.language.preferences import stance
from oracle.language.requests import Name
from oracle.language.vocabulary import listed
from oracle.language.wake import WakeRule
from oracle.link.feed import Erasure
from oracle.memory.user_model import shortened
from oracle.memory.vault import NOTES, Kind, Memory
from oracle.privacy import PrivacyGate
from oracle.recall.places import placing


def forget_name(gate: PrivacyGate) -> bool:
    name = gate.user.name
    if name is None:
        return False
    key = stems(name)
    gate.journal.tell(Erasure.of([key]))
    gate.forget_memories(lambda line: _has(key, line.text) or _gives_a_name(line), [Kind.LINE])
    return gate.forget_from_profile(
        lambda field, text: field == "name" or (field == "topics" and stem(text) in key)
    )


def forget_statement(statement: str, gate: PrivacyGate) -> bool:
    """Remove what says just this or, failing that, the notes and preferences that contain it."""
    key = key_words(statement)
    taught = [*gate.user.preferences, *(memory.text for memory in gate.memories(NOTES))]
    planned = gate.day.texts()
    taste = stance(statement)

    def alike(text: str) -> bool:
        """A taste can only mean a taste of the same sign, and no note that shares its word."""
        other = stance(text)
        return taste.manner == "other" or (other.manner != "other" and other.liked == taste.liked)

    texts = (
        {text for text in taught + planned if words(statement) in _forms(text)}
        or {text for text in taught + planned if key_words(text) == key and alike(text)}
        or {text for text in taught if key <= stems(text) and alike(text)}
    )
    texts |= {shortened(text) for text in texts}

    drawn = key.union(*map(key_words, texts))
    codes = {word for word in drawn if len(word) > 3 and not word.isalpha()}  # a PIN, a plate
    # With no match, the lines that taught something else in these words stay with what they taught.
    spared = [] if texts else [key_words(text) for text in taught + planned if _has(key, text)]

    own = Line(statement).key(0) in ("i", "my") and key.isdisjoint(listed("relations"))
    you = stems(f"you your yours {gate.user.name or ''}")

    def doomed(memory: Memory) -> bool:
        if memory.kind not in (Kind.LINE, Kind.SIGHTING):
            return memory.text in texts
        if memory.addressed and any(_has(other, memory.text) for other in spared):
            return False
        coded = any(_has(frozenset([code]), memory.text) for code in codes)
        if own and memory.speaker not in (None, SOMEONE):  # Priya's locker is not mine
            to_me = not you.isdisjoint(stems(memory.text.replace("'", " ").replace("’", " ")))
            return coded or (to_me and _has(key, memory.text))
        return coded or _has(key, memory.text) or _is_called(key, memory.speaker)

    gate.journal.tell(Erasure.of([key, *([code] for code in codes)]))
    removed = gate.forget_memories(doomed) + gate.day.forget(lambda _, text: text in texts)

    def doomed_entry(field: str, text: str) -> bool:
        if field == "topics":
            return stem(text) in drawn and bool(texts or removed or key <= topics)
        return text in texts if field == "preferences" else stems(text) == key

    topics = {stem(topic) for topic in gate.user.topics}
    return gate.forget_from_profile(doomed_entry) or bool(removed)


def forget_mentions(subject: str, gate: PrivacyGate) -> bool:
    """Remove all that mentions the subject."""
    key, name = key_words(subject), word_meant_as_name(subject)
    gate.journal.tell(Erasure.of([key], name=name))

    def mentions(text: str) -> bool:
        return _has(key, text) and (name is None or is_named_in(name, text))

    cut_short = {shortened(note.text) for note in gate.memories(NOTES) if mentions(note.text)}
    removed = gate.forget_memories(lambda old: mentions(old.text) or mentions(old.speaker or ""))
    removed += gate.day.forget(lambda _, text: mentions(text))
    changed = gate.forget_from_profile(
        lambda field, text: (
            stem(text) in key if field == "topics" else mentions(text) or text in cut_short
        )
    )
    return changed or bool(removed)


def forget_observed(entry: str, gate: PrivacyGate) -> bool:
    """Remove an interest or a person, and the ledger's lines of them. What was taught stays."""
    key = stems(entry) or frozenset([entry])
    gate.journal.tell(Erasure.of([key]))
    removed = gate.forget_memories(
        lambda line: _has(key, line.text) or _is_called(key, line.speaker), [Kind.LINE]
    )
    changed = gate.forget_from_profile(
        lambda field, text: field in ("topics", "people") and (text == entry or stems(text) == key)
    )
    return changed or bool(removed)


def forget_whereabouts(thing: str, gate: PrivacyGate) -> bool:
    """Remove all that says where the thing is, and nothing else about it."""
    names = [frozenset([stem(name)]) for name in names_for(thing)]
    gate.journal.tell(Erasure.of(names))
    texts = {
        text
        for text in gate.user.preferences
        if any(likeness(thing, each) for each in things_placed(text))
    }

    def doomed(memory: Memory) -> bool:
        if memory.speaker or not any(_has(name, memory.text) for name in names):
            return False
        if found := memory.addressed or bool(placing(thing, memory)):
            texts.add(memory.text)
        return found

    removed = gate.forget_memories(doomed)
    drawn = frozenset().union(*map(stems, texts))
    changed = gate.forget_from_profile(
        lambda field, text: stem(text) in drawn if field == "topics" else text in texts
    )
    return changed or bool(removed)


def _has(key: frozenset[str], text: str) -> bool:
    """The first test only saves time: a ledger is long, and few of its lines come near."""
    lower = text.lower()
    if text.isascii() and not all(word.removesuffix("i") in lower for word in key):
        return False
    return key <= stems(text)


def _is_called(key: frozenset[str], speaker: str | None) -> bool:
    return speaker is not None and _has(key, speaker) and key == stems(speaker)


def _gives_a_name(line: Memory) -> bool:
    """Earlier names are in the ledger too."""
    if line.speaker or {"call", "called", "name"}.isdisjoint(words(line.text)):
        return False
    return isinstance(parse(WakeRule().strip(line.text, by_ear=True) or line.text, line.at), Name)


def _forms(text: str) -> tuple[list[str], list[str]]:
    return words(text), words(shortened(text))
