"""Whether and when something was done, from what was said or marked done, and from nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from oracle.common.day import outlook
from oracle.common.day.times import Span
from oracle.common.protocol.wire import Source
from oracle.common.text.line import Line
from oracle.common.text.phrases import capital, counted
from oracle.common.text.synonyms import root, roots, with_other_verbs
from oracle.common.text.vocabulary import listed
from oracle.core.outcomes import Context, Outcome
from oracle.language.spans import take_span
from oracle.recall.notes.histories import Told
from oracle.recall.notes.statements import Arity, Form, statements_in
from oracle.recall.notes.structure import structure_of
from oracle.recall.notes.wording import Roots, is_a_drug, is_past, keys_of, rooted, spelt_out
from oracle.recall.quotations import when
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Scope
from oracle.skills.agenda.book import DayBook
from oracle.skills.answers import grammar
from oracle.skills.answers.fitting import linked
from oracle.skills.answers.replies import AnswerLine
from oracle.skills.answers.telling import quoted, source_of
from oracle.skills.notes.history import Notebook

_LINES_READ, _MOST_TOLD = 40, 4
_TAKING = "take have had has use do done did eat drink swallow"
_FRAME = "remember forget last already yet ever many much time"


@dataclass(frozen=True)
class DeedQuestion:
    words: Line  # from the doer on, without the time
    span: Span | None
    of_the_time: bool  # it asks when, and not whether
    of_all: bool  # it asks what, or how many times

    @property
    def is_own(self) -> bool:
        return self.words.key(0) in ("i", "we")

    @property
    def is_of_a_dose(self) -> bool:
        return any(is_a_drug(key) or key in ("dose", "meds") for key in self.words.keys)

    @property
    def needs_a_record(self) -> bool:
        """Whether a near thing could pass for proof, so that only the log may answer."""
        return self.is_of_a_dose or (self.is_own and self.span is not None and not self.of_all)


class _Entry(NamedTuple):
    at: datetime
    told: str  # "you told me “…”"
    source: Source
    is_proof: bool
    said: Told | None = None


def deed_asked(said: str, now: datetime) -> DeedQuestion | None:
    span, line = take_span(grammar.trim(Line(spelt_out(said, asks=True)), "softener"), now)
    match = grammar.whole("asks_deed", line, polite=True)
    if match is None or grammar.contains("no_deed", deed := match.words("deed")):
        return None
    if line.key(0) in ("was", "were") and not any(map(is_past, deed.keys)):
        return None
    words = Line(" ".join(part.text() for part in (deed, *match.each("thing"))))
    of_the_time = match.has("asks_when")
    return DeedQuestion(words, span, of_the_time, not (of_the_time or match.has("whether_done")))


def from_the_log(question: DeedQuestion, context: Context) -> Outcome | None:
    """None if the log has nothing, and other memory may still be asked."""
    now, span = context.local, question.span
    verbs = with_other_verbs(question.words.text())
    wordings = [Line(text) for each in verbs for text in linked(each, context)]
    found = {e.told + e.at.isoformat(): e for w in wordings for e in _entries(question, w, context)}
    entries = sorted(found.values(), key=_order, reverse=True)
    if not entries:
        return _of_someone_unnamed(question, context) or (
            Outcome(AnswerLine.NO_RECORD, terse=AnswerLine.NO_RECORD)
            if question.needs_a_record
            else None
        )
    today = span is None and question.is_of_a_dose and not question.of_the_time
    if today:
        span = Span(outlook.span(now.date(), context.zone)[0], now)
    within = [entry for entry in entries if span is None or _is_within(entry, span)]
    shown = (within or entries)[: _MOST_TOLD if within and (question.of_all or span) else 1]
    told = " ".join(capital(f"{when(entry.at, now)} {entry.told}.") for entry in shown)
    if not within:
        then = (
            "today"
            if span and span.start.date() == now.date() and span.start.hour == 0 and span.end >= now
            else "then"
        )
        told = f"I have no record of that {then}. The latest I have: {told}"
    elif len(within) > len(shown) and (question.of_all or span):
        told += f" I have {counted(len(within), 'record')} in all."
    elif not (question.of_all or question.of_the_time) and shown[0].is_proof:
        told = f"Yes. {told}"
    return Outcome(told, sources=tuple(entry.source for entry in shown), terse=told)


def _of_someone_unnamed(question: DeedQuestion, context: Context) -> Outcome | None:
    """ "The dog" may be the Rex of a note. A flat denial would invite a second dose."""
    if (match := grammar.whole("of_a_creature", question.words)) is None:
        return None
    entries = sorted(_entries(question, match.words("deed"), context), key=_order)
    for entry in entries[-1:]:
        closest = capital(f"{when(entry.at, context.local)} {entry.told}.")
        reply = f"I don't know if this is {question.words[:2].text()}. {closest}"
        return Outcome(reply, sources=(entry.source,), terse=reply)
    return None


def _order(entry: _Entry) -> tuple[object, ...]:
    day = entry.said and entry.said.day
    return day.first if day else entry.at.date(), entry.at


def _is_within(entry: _Entry, span: Span) -> bool:
    """ "I took it yesterday" is no record for the day on which it was said."""
    said = entry.said
    if not (said and said.day):
        return entry.at in span
    whole_days = span.start.hour == 0 and span.end - span.start > timedelta(hours=13)
    if said.day.first == entry.at.date() and not whole_days:
        own, _ = take_span(Line(said.says.text), entry.at)
        return own.start <= span.end and span.start <= own.end if own else entry.at in span
    return said.day.falls_in(
        span.start.date(), max(span.start, span.end - timedelta(hours=6)).date()
    )


def _entries(question: DeedQuestion, words: Line, context: Context) -> Iterator[_Entry]:
    gate, now = context.gate, context.local
    verb = (
        next(
            (
                key
                for key in words.keys[1:]
                if not keys_of(Line(key)) & rooted(_FRAME)
                and key not in ("last", "just", "ever", "already", "to", "remember")
            ),
            "",
        )
        if question.is_own
        else ""
    )
    wanted = keys_of(words) - rooted(_FRAME) - rooted(_TAKING)
    if not wanted and verb not in ("take", "taken"):
        return
    wanted = wanted or rooted("medicine")

    def fits(told: Told) -> bool:
        says = told.says
        moved = (
            says.changes
            or says.arity is Arity.ENDING
            or says.form is Form.PLACE
            or "moved" in says.text
        )
        happened = says.arity is Arity.DEED or (
            moved and not question.is_of_a_dose and root(verb) in roots(says.text)
        )
        return happened and wanted <= says.found_by and _is_by_them(question, verb, told)

    for told in filter(fits, gate[Notebook].histories.having(wanted)):
        if told.at:
            proof = _is_proof(told, wanted)
            yield _Entry(told.at, f"you told me {quoted(told, now)}", source_of(told), proof, told)
    searched = [word for word in words.keys if root(word) in wanted]
    for line in (
        gate[Vault].index.newest(Scope([Kind.LINE], [None]), _LINES_READ, searched)
        if searched
        else ()
    ):
        for says, day in () if line.text.endswith("?") else structure_of(line.text, line.at):
            if fits(told := Told(says, line.text, line.at, day=day)):
                yield _Entry(line.at, f"you said {quoted(told, now)}", source_of(told), False, told)
    for plan in gate[DayBook].plans:
        times = plan.marked or filter(None, [None if plan.rule else plan.done])
        if plan.kind == "reminder" and wanted <= (says := statements_in(plan.title)[0]).found_by:
            told = Told(replace(says, who=frozenset()), plan.title, None)
            for at in times if _is_by_them(question, verb, told) else ():
                source = Source(at=at, text=plan.title)
                yield _Entry(at, f"you marked “{plan.title}” done", source, _is_proof(told, wanted))


def _is_proof(told: Told, wanted: Roots) -> bool:
    """An aspirin may not be the pill that is meant."""
    return not told.says.denies and wanted <= frozenset(roots(told.says.text))


def _is_by_them(question: DeedQuestion, verb: str, told: Told) -> bool:
    """A dose that was bought, or given to a child, is not one that the wearer took."""
    said = frozenset(roots(told.says.text))
    taken = not said.isdisjoint(rooted(_TAKING))
    if not question.is_own:
        return (
            not question.is_of_a_dose
            or taken
            or bool(said & rooted("give get"))
            or told.says.denies
        )
    if told.says.who and question.is_of_a_dose:
        return False
    if root(verb) in rooted(_TAKING):
        return not question.is_of_a_dose or ((taken or told.says.denies) and "give" not in said)
    return root(verb) in said or verb in listed("function_words") or not question.is_of_a_dose
