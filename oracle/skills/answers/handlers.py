"""Questions: quoted from memory, or else passed up the tiers."""

import re
from dataclasses import dataclass, replace
from functools import partial

from oracle.common.llm.personal import is_personal
from oracle.common.protocol.wire import Answer, Held, Question, Source
from oracle.common.sources import SOMEONE
from oracle.common.text.line import Line
from oracle.common.text.words import content_words, key_words, stems, words
from oracle.core.actions import Consult, Consulted
from oracle.core.errands import is_an_errand
from oracle.core.outcomes import Confirmation, Context, Outcome
from oracle.core.own_requests import Ask
from oracle.core.parser import Parser
from oracle.core.replies import CoreLine
from oracle.core.skill_set import SkillSet
from oracle.language.placements import thing_sought, things_placed
from oracle.language.spans import take_span
from oracle.privacy.gate import PrivacyGate
from oracle.recall import quotations
from oracle.recall.inquiry import Recollection, asks_around, is_an_order, looks_ahead
from oracle.recall.notes.histories import Told
from oracle.recall.notes.statements import Arity, Form
from oracle.recall.notes.wording import keys_of
from oracle.recall.quotations import nearest, recalled
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Scope
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.requests import Remind
from oracle.skills.answers import grammar, taught, telling
from oracle.skills.answers.asking import gives_away, wants_an_answer
from oracle.skills.answers.deeds import deed_asked, from_the_log
from oracle.skills.answers.fitting import answering, inquire, is_its_neighbour
from oracle.skills.answers.places import whereabouts
from oracle.skills.answers.reckoning import reckoned
from oracle.skills.answers.replies import AnswerLine
from oracle.skills.answers.requests import Locate, Recall
from oracle.skills.answers.telling import source_of, with_when
from oracle.skills.notes.history import Notebook
from oracle.skills.profile.store import Profile

_MOST_CLOSEST = 2
_LINES_READ = 50
_NAME = re.compile(r"\b[^\W\da-z][^\W\d]+")  # a word with a capital
_WHY_NOT = {
    Held.INCOGNITO: AnswerLine.DEVICE_ALONE,
    Held.PERSONAL: AnswerLine.STAYS_HOME,
    Held.WEARER_SWITCH: AnswerLine.CLOUD_IS_OFF,
    Held.BRAIN_SWITCH: AnswerLine.CLOUD_IS_OFF_AT_BRAIN,
    Held.NOT_CONFIGURED: AnswerLine.CLOUD_NOT_SET_UP,
    Held.BUDGET: AnswerLine.BUDGET_SPENT,
    Held.FAILED: AnswerLine.CLOUD_FAILED,
}


@dataclass(frozen=True, kw_only=True)
class Unanswered(Ask):
    """A miss, awaiting the wearer's yes or no to looking further."""

    question: Question
    from_brain: Answer | None


def ask(request: Ask | Recall | Locate, context: Context) -> Outcome:
    if isinstance(request, Ask) and request.guarded:
        why = CoreLine.SECRET_STAYS if request.secret else AnswerLine.NOT_FOLLOWED
        if request.refusal == CoreLine.NO_ANSWER:  # a yes must come straight after its question
            lacking = (
                context.awaited if context.awaited and not context.awaited.wants_yes_or_no else None
            )
            return Outcome(request.refusal, awaits=lacking, missed=True, served=False)
        return Outcome(request.refusal or why)
    gate, said = context.gate, context.said
    if found := from_memory(request, context):
        return found
    about_oneself = not isinstance(request, Ask) or is_personal(said, ())
    personal = about_oneself or is_personal(said, _names(gate))
    stays_home = personal or (isinstance(request, Ask) and request.sounds_personal)
    question = Question(query=said, consented=context.follows_wake, personal=stays_home)
    consult = Consult(question, brain=gate.reaches_brain, secret=context.gives_a_secret)
    if isinstance(request, Locate) or is_an_order(said) or not wants_an_answer(said):
        return _consulting(consult, context)
    inquiry, tastes = inquire(said, context), taught.tastes(gate)
    if not (stays_home or inquiry.reported or asks_around(said)) or looks_ahead(said):
        return _consulting(consult, context)
    recollection = Recollection(inquiry, gate[Vault].index.for_another_thread(), tuple(tastes))
    return _consulting(replace(consult, recollection=recollection), context)


def from_memory(request: Ask | Recall | Locate, context: Context) -> Outcome | None:
    thing = request.subject if isinstance(request, Locate) else thing_sought(context.said)
    return (thing and _locate(thing, context)) or from_notes(context)


def from_notes(context: Context) -> Outcome | None:
    """What the wearer has taught or marked done, if that settles it."""
    if found := reckoned(context):
        return found
    if is_an_order(said := context.said) or not wants_an_answer(said):
        return None
    if deed := deed_asked(said, context.local):
        if logged := from_the_log(deed, context):
            return logged
        if deed.is_own and not deed.of_all:
            return None  # a standing fact does not show that it was done
    if tastes := taught.from_tastes(inquire(said, context), taught.tastes(context.gate)):
        return Outcome(
            reply := quotations.told(tastes), sources=tuple(tastes), terse=reply * (len(tastes) > 1)
        )
    held = [told for told in answering(said, context) if not gives_away(said, [told.says.text])]
    return telling.answer(held, context) if held else None


def is_for_memory(context: Context) -> bool:
    """Whether a question is so plainly for it that no guess should take it elsewhere."""
    if is_an_order(context.said):
        return reckoned(context) is not None  # "list my allergies"
    deed = deed_asked(context.said, context.local)
    done = deed is not None and deed.is_own and deed.of_the_time
    return done or inquire(context.said, context).of_company or from_notes(context) is not None


def _locate(thing: str, context: Context) -> Outcome | None:
    """Who has it, or that it came back, if that was said after it was last placed."""
    span, _ = take_span(Line(context.said), context.local)
    placed = whereabouts(context.gate, thing, context.now, span)[:1]
    sought = keys_of(Line(thing))
    for named in () if span else context.gate[Notebook].histories.having(sought)[::-1]:
        told = named.latest  # "the ladder is back" ends the loan of "the big ladder"
        unplaced = told.about != sought or not things_placed(told.says.text)
        lent = told.says.form is Form.PLACE and unplaced
        if lent and named.about == sought and all(told.at and told.at >= m.at for m in placed):
            return Outcome(with_when(told, context.local), sources=(source_of(told),))
    for memory in placed:
        source = Source(at=memory.at, text=memory.text)
        return Outcome(recalled([memory], words(thing), context.local), sources=(source,))
    return None


def _names(gate: PrivacyGate) -> list[str]:
    """Of everyone in the wearer's life, as far as the hub knows."""
    texts = [*(told.note for told in gate[Notebook].histories.all), *gate[DayBook].texts()]
    mentioned = set(_NAME.findall("\n".join(texts)))
    speakers = [name for name in gate[Vault].index.speakers() if name != SOMEONE]
    known = [*gate[Profile].user.people, *speakers, *gate[DayBook].contact_names]
    return [*known, *filter(None, [gate[Profile].user.name]), *mentioned]


def _consulting(consult: Consult, context: Context) -> Outcome:
    return Outcome(action=consult, then=lambda found: _conclude(found, context))


def _conclude(found: Consulted, context: Context) -> Outcome:
    consult, answer, said, gate = found.consult, found.answer, found.said, context.gate
    deed = deed_asked(consult.question.query, context.local)
    of_the_log = deed is not None and deed.is_own and not deed.of_all
    if answer and not said and gives_away(consult.question.query, [s.text for s in answer.sources]):
        answer = None
    if answer and answer.tier == "device" and (notes := _notes_in(answer, gate)):
        if of_the_log and any(told.says.arity is not Arity.DEED for told in notes):
            return Outcome(AnswerLine.NO_RECORD)
        if all(is_its_neighbour(consult.question.query, told) for told in notes):
            answer = None
        elif not all(told.holds and not (told.day and told.day.relative) for told in notes):
            return telling.answer([told.latest for told in notes], context)
    if answer and answer.text:
        ending = "" if answer.complete else f" {CoreLine.BROKE_OFF}"
        sources, asked = (
            tuple(answer.sources),
            consult.recollection and consult.recollection.inquiry,
        )
        # The first quotation alone may be a question, or a figure that the next one corrects.
        whole = bool(asked and (asked.terms or asked.minutes) and sources[1:])
        reply = answer.text + ending
        return Outcome(reply, sources=sources, served=answer.complete, terse=reply * whole)
    if said:
        return Outcome(f"{said} {CoreLine.BROKE_OFF}", served=False)
    if consult.secret:
        return Outcome(CoreLine.SECRET_STAYS, served=False, unrecorded=True)
    if consult.again:
        return Outcome(_why_not(answer, gate))
    question = consult.question
    if is_an_errand(question.query):
        return Outcome(AnswerLine.CANNOT, missed=True, served=False)
    if not wants_an_answer(question.query):
        return offer_to_do(context) or Outcome(AnswerLine.NOT_TAKEN, missed=True, served=False)
    awaits = Unanswered(query=question.query, question=question, from_brain=answer)
    miss = AnswerLine.NO_RECORD_YET if of_the_log else AnswerLine.MISS
    return Outcome(miss, awaits=awaits, missed=True)


def offer_to_do(context: Context) -> Outcome | None:
    """ "I need to renew my passport" may be a task, or only a thought."""
    found = grammar.whole("to_be_done", grammar.trim(Line(context.said)), polite=True)
    if found is None or not context.gate.keeps:
        return None
    task = context.gate[Parser].parse(f"remind me to {found.words('task').text()}", context.local)
    if not isinstance(task, Remind):
        return None
    perform = partial(context.gate[SkillSet].perform, task)
    pending = Confirmation(on_yes=perform, on_no=AnswerLine.LEFT_ALONE, continues=True)
    question = f"Shall I remind you to {task.title}?" if task.due else AnswerLine.ASK_TO_DO
    return Outcome(question, awaits=pending, served=False)


def _notes_in(answer: Answer, gate: PrivacyGate) -> list[Told]:
    """The search by meaning knows nothing of which notes still hold."""
    texts = {source.text for source in answer.sources if source.speaker is None}
    found = {told.says.text: told for told in gate[Notebook].histories.all if told.note in texts}
    return list(found.values())


def look_further(miss: Unanswered, context: Context) -> Outcome:
    gate, answer = context.gate, miss.from_brain
    if answer and answer.held is Held.NEEDS_CONSENT:
        question = miss.question.model_copy(update={"consented": True})
        return _consulting(Consult(question, brain=gate.reaches_brain, again=True), context)
    near = _near(miss.question, gate)
    near += answer.closest if answer else []
    if closest := [s for s in near if not gives_away(miss.query, [s.text])][:_MOST_CLOSEST]:
        return Outcome(nearest(closest), sources=tuple(closest))
    return Outcome(_why_not(answer, gate))


def _near(question: Question, gate: PrivacyGate) -> list[Source]:
    """What shares most words with it. The ledger has nothing to offer on general knowledge."""
    key, terms = key_words(question.query), content_words(question.query)
    searched = Scope([Kind.LINE, Kind.SIGHTING])
    lines = (
        gate[Vault].index.newest(searched, _LINES_READ, terms)
        if question.personal and terms
        else []
    )
    heard = (Source(at=line.at, speaker=line.speaker, text=line.text) for line in lines)
    near = [source for source in (*taught.notes(gate), *heard) if key & stems(source.text)]
    return sorted(near, key=lambda source: -len(key & stems(source.text)))


def _why_not(answer: Answer | None, gate: PrivacyGate) -> str:
    if not gate.keeps:
        return AnswerLine.DEVICE_ALONE
    if gate.brain is None:
        return f"{AnswerLine.NO_FURTHER} {CoreLine.NO_BRAIN}"
    if answer is None:
        return AnswerLine.BRAIN_AWAY
    if answer.needs_model:
        return AnswerLine.NEEDS_MODEL
    return (
        _WHY_NOT.get(answer.held, AnswerLine.NOTHING_FURTHER)
        if answer.held
        else AnswerLine.NOTHING_FURTHER
    )
