"""Requests that need a Brain or recall. Each reply says what was not done, and why."""

from oracle.language.requests import (
    Ask,
    Brief,
    Locate,
    Missed,
    Recall,
    Reply,
    Request,
    Rewind,
    Saga,
    Sync,
)
from oracle.language.words import gist, stems, words
from oracle.memory.vault import AGENDA, NOTES, Kind
from oracle.persona import Line
from oracle.skills.base import Context, Outcome

UNAVAILABLE: dict[type[Request], str] = {
    Rewind: Line.NO_REWIND_YET,
    Saga: f"{Line.SAGA} {Line.NO_BRAIN_FOR_SAGA}",
    Sync: Line.NO_BRAIN_FOR_SYNC,
    Brief: Line.NO_BRIEF_YET,
    Missed: Line.NO_MISSED_YET,
}


def unavailable(request: Request, context: Context) -> Outcome:
    return Outcome(UNAVAILABLE[type(request)])


def reply(request: Reply, context: Context) -> Outcome:
    if request.to is None:
        return Outcome(Line.ASK_RECIPIENT, awaits=request)
    if request.text is None:
        return Outcome(Line.ASK_MESSAGE, awaits=request)
    return Outcome(Line.NO_BRAIN_TO_SEND)


def locate(request: Locate, context: Context) -> Outcome:
    return _miss(request.subject, context, personal=True)


def ask(request: Ask | Recall, context: Context) -> Outcome:
    personal = isinstance(request, Recall) or not {"i", "my"}.isdisjoint(words(request.query))
    return _miss(request.query, context, personal)


def _miss(query: str, context: Context, personal: bool) -> Outcome:
    """The Oracle does not claim to have nothing when it has only failed to look."""
    if personal:
        gate, key = context.gate, gist(query)
        taught = [*gate.user.preferences, *(kept.text for kept in gate.memories(NOTES + AGENDA))]
        if gate.count([Kind.LINE]) > 1 or any(key & stems(text) for text in taught):
            return Outcome(Line.NO_RECALL_YET)
    return Outcome(Line.MISS, awaits=Ask(query), missed=True)
