"""Questions: quoted from what the wearer taught, or else passed up the tiers."""

import re
from dataclasses import dataclass

from oracle import persona
from oracle.consult import Consult
from oracle.language.requests import Ask, Locate, Recall
from oracle.language.words import key_words, stems
from oracle.link.wire import Answer, Held, Question, Source
from oracle.llm.personal import is_personal
from oracle.memory.vault import AGENDA, NOTES, Kind
from oracle.persona import Line
from oracle.privacy import PrivacyGate
from oracle.skills.base import Context, Outcome

_MOST_CLOSEST = 2
_NAME = re.compile(r"\b[^\W\da-z][^\W\d]+")  # a word with a capital
_AGENDA_WORDS = stems("reminders timers alarms events list set running")
_WHY_NOT = {
    Held.INCOGNITO: Line.DEVICE_ALONE,
    Held.PERSONAL: Line.STAYS_HOME,
    Held.WEARER_SWITCH: Line.CLOUD_IS_OFF,
    Held.BRAIN_SWITCH: Line.CLOUD_IS_OFF_AT_BRAIN,
    Held.NOT_CONFIGURED: Line.CLOUD_NOT_SET_UP,
    Held.BUDGET: Line.BUDGET_SPENT,
    Held.FAILED: Line.CLOUD_FAILED,
}


@dataclass(frozen=True, kw_only=True)
class Unanswered(Ask):
    """A miss, awaiting the wearer's yes or no to looking further."""

    question: Question
    from_brain: Answer | None


def ask(request: Ask | Recall | Locate, context: Context) -> Outcome:
    if isinstance(request, Ask) and request.guarded:
        return Outcome(Line.NOT_FOLLOWED)
    gate, user, taught = context.gate, context.gate.user, _taught(context.gate)
    texts = [*(told.text for told in taught), *(plan.text for plan in gate.memories(AGENDA))]
    mentioned = [word for text in texts for word in _NAME.findall(text)]
    names = [*user.people, *filter(None, [user.name]), *mentioned]
    about_oneself = not isinstance(request, Ask) or is_personal(context.said, ())
    personal = about_oneself or is_personal(context.said, names)
    if about_oneself:
        key = key_words(request.subject if isinstance(request, Locate) else context.said)
        if found := next((told for told in taught if key <= stems(told.text)), None):
            return Outcome(persona.quoted(found.text), sources=(found,))
        if key <= _AGENDA_WORDS and gate.count(AGENDA):
            return Outcome(Line.NO_LISTING_YET)
    question = Question(query=context.said, consented=context.follows_wake, personal=personal)
    return Outcome(consult=Consult(question, brain=gate.reaches_brain))


def conclude(consult: Consult, answer: Answer | None, said: str, gate: PrivacyGate) -> Outcome:
    """`said` is what has been spoken of the answer already."""
    if answer and answer.text:
        ending = "" if answer.complete else f" {Line.BROKE_OFF}"
        return Outcome(answer.text + ending, sources=tuple(answer.sources))
    if said:
        return Outcome(f"{said} {Line.BROKE_OFF}")
    if consult.again:
        return Outcome(_why_not(answer, gate))
    question = consult.question
    awaits = Unanswered(query=question.query, question=question, from_brain=answer)
    return Outcome(Line.MISS, awaits=awaits, missed=True)


def look_further(miss: Unanswered, context: Context) -> Outcome:
    gate, answer = context.gate, miss.from_brain
    if answer and answer.held is Held.NEEDS_CONSENT:
        question = miss.question.model_copy(update={"consented": True})
        return Outcome(consult=Consult(question, brain=gate.reaches_brain, again=True))
    key = key_words(miss.query)
    near = [told for told in _taught(gate) if key & stems(told.text)]
    near.sort(key=lambda told: -len(key & stems(told.text)))
    if closest := (near + (answer.closest if answer else []))[:_MOST_CLOSEST]:
        quotes = [(source.text, source.file) for source in closest]
        return Outcome(persona.closest(quotes), sources=tuple(closest))
    if miss.question.personal and gate.count([Kind.LINE]):
        return Outcome(Line.NO_LEDGER_SEARCH_YET)
    return Outcome(_why_not(answer, gate))


def _taught(gate: PrivacyGate) -> list[Source]:
    """Newest first."""
    notes = [Source(at=note.at, text=note.text) for note in gate.memories(NOTES)]
    return [*notes, *(Source(text=text) for text in gate.user.preferences)][::-1]


def _why_not(answer: Answer | None, gate: PrivacyGate) -> str:
    if not gate.keeps:
        return Line.DEVICE_ALONE
    if gate.post.brain is None:
        return f"{Line.NO_FURTHER} {Line.NO_BRAIN}"
    if answer is None:
        return Line.BRAIN_AWAY
    return _WHY_NOT.get(answer.held, Line.NOTHING_FURTHER) if answer.held else Line.NOTHING_FURTHER
