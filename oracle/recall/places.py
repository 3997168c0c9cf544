"""Where a thing was last left or seen."""

from oracle.language.placements import likeness, names_for, things_placed
from oracle.language.words import words
from oracle.memory.vault import NOTES, SEEN, Kind, Memory, Scope
from oracle.privacy import PrivacyGate

_MOST_READ = 100  # of each kind, from the latest that name the thing


def whereabouts(gate: PrivacyGate, thing: str) -> list[Memory]:
    """The wearer's own words and the sightings that place it: the likeliest and newest first."""
    names = names_for(thing)
    if not names:
        return []
    found = [
        memory
        for kinds in ([Kind.LINE], [Kind.SIGHTING], NOTES)
        for memory in gate.index.newest(Scope(kinds, [None]), _MOST_READ, names)
    ]
    user = gate.user
    habits = ((user.last_said("preferences", text), text) for text in user.preferences)
    found += [
        Memory(Kind.PREFERENCE, at, text) for at, text in habits if at and names & set(words(text))
    ]
    fits = {memory: placing(thing, memory) for memory in found}
    return sorted(filter(fits.__getitem__, fits), key=lambda m: (fits[m], m.at), reverse=True)


def placing(thing: str, memory: Memory) -> int:
    """How like the thing is any that the memory places; 0 if none is."""
    seen = memory.kind is Kind.SIGHTING
    placed = memory.text.split(SEEN)[:1] if seen else things_placed(memory.text)
    return max((likeness(thing, each) for each in placed), default=0)
