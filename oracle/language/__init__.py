"""What skills read their sentences with: times, numbers, names, places and the wake phrase."""

from functools import partial

from oracle.common.grammar import Grammar, stances
from oracle.common.grammar.matching import Reader, Typed
from oracle.language import clock_words, names, quantities, zones

_READERS: dict[str, Reader] = {
    "number": quantities.number,
    "ordinal": quantities.ordinal,
    "clock": clock_words.clock,
    "written_clock": clock_words.written_clock,
    "hour": clock_words.hour,
    "misheard_to": clock_words.misheard_to,
    "zone": zones.zone,
    "duration": quantities.duration,
    "past_the_hour": quantities.past_the_hour,
    "minutes": quantities.minutes,
    "name": names.name,
    "known_name": names.known_name,
    "person": names.person,
}


def _typed(kind: str, slot: str) -> Typed:
    if kind == "hour":
        return Typed(
            _READERS[kind], slot, quantities.openings()["number"].union(clock_words.MISHEARD)
        )
    return Typed(_READERS[kind], slot, quantities.openings().get(kind))


grammar = Grammar(
    __name__,
    stances.grammar,
    files=["times", "sentences"],
    slots={kind: partial(_typed, kind) for kind in _READERS},
)
