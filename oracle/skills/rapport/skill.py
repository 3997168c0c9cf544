"""Shapes an answer, perhaps asks something, and reflects afterwards."""

import uuid
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum

from oracle.common.facts.distilling import facts_in
from oracle.common.facts.statements import statements
from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.feed import Musing
from oracle.common.protocol.talk import WITHHELD, Exchange, Unknown
from oracle.common.protocol.wire import Source, Tier
from oracle.common.sources import new_id
from oracle.common.text.line import Line
from oracle.core.actions import Action, Consult
from oracle.core.outcomes import Context, Outcome
from oracle.core.own_requests import Ask, Cancel, Confirm, Stop, YesOrNo
from oracle.core.requests import Request, Said, Teach
from oracle.core.skill import Handled, Read, Skill
from oracle.privacy.gate import PrivacyGate
from oracle.rapport import discovery
from oracle.rapport.journal import Journal
from oracle.rapport.record import Record, Style
from oracle.rapport.settings import RapportSettings
from oracle.recall.store import Vault
from oracle.recall.vault import NOTES, Scope
from oracle.skills.agenda.book import DayBook
from oracle.skills.notes.history import outdated_facts
from oracle.skills.notes.requests import Note
from oracle.skills.profile import facts
from oracle.skills.profile.store import Profile
from oracle.skills.rapport import grammar, handlers, manner, observing
from oracle.skills.rapport.background import LOOKS_BACK, background
from oracle.skills.rapport.quoting import with_quotes
from oracle.skills.rapport.replies import ACKNOWLEDGEMENTS, QUESTIONS, RapportLine, without_name
from oracle.skills.rapport.requests import Feedback, Share
from oracle.skills.rapport.store import Talks
from oracle.skills.rapport.view import View, view
from oracle.skills.review.requests import Missed

IDLE = timedelta(minutes=10)  # ends a conversation
CAP = 12  # exchanges, after which a conversation is distilled though it goes on

_A_FOLLOW_UP = 6  # words
_NOTES_READ = 500  # the latest, before a question is asked that one might have answered


class RapportSkill(Skill):
    grammar = grammar
    builders = {"feedback": Feedback.read}
    handlers = {Feedback: handlers.feedback, Share: handlers.share}
    stores = (Talks,)
    lines = (*RapportLine, *ACKNOWLEDGEMENTS.values(), *QUESTIONS.values())

    def __init__(self, gate: PrivacyGate, zone: tzinfo) -> None:
        super().__init__(gate, zone)
        self._style: Style | None = None  # of the answer that is being looked up
        self._interrupted = False
        self._unrecorded: Record | None = None
        self._quoted: tuple[Source, ...] | None = None  # by its reply; None for a fixed line
        self._undistilled: list[datetime] = []

    def interrupted(self) -> None:
        self._interrupted = True

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        if not isinstance(pending, Share) or _follows_up(said.words):
            return None
        declined = grammar.whole("rather_not", said.words, polite=True)
        return pending if declined else replace(pending, text=said.text)

    def claim(self, ask: Ask, context: Context) -> Share | None:
        """The line as a reply to the open question, though the window has closed or moved on.

        It must then plainly be one: a refusal, or a statement about oneself.
        """
        if not self.gate.learns:
            return None
        declines = grammar.whole("rather_not", Line(ask.query), polite=True)
        if not declines and (ask.directed or not statements(ask.query)):
            return None
        about = discovery.open_question(self.gate[Journal].standing(context.now), context.now)
        return Share(about, None if declines else ask.query) if about else None

    def prepare(self, action: Action, request: Request, context: Context) -> Action:
        """The question with all that a generator may know of the wearer."""
        if not isinstance(action, Consult) or isinstance(action.question, Musing):
            return action
        gate, seen = self.gate, self._view(context)
        self._style = seen.taste.style(may_try=gate.learns)
        casual = isinstance(request, Ask) and not request.directed
        told: dict[str, object] = {
            "sentences": manner.SENTENCES[self._style.length],
            "casual": casual,
        }
        if gate.learns:
            stale = outdated_facts(gate)
            known = [fact.text for fact in facts.current(gate) if fact.text not in stale]
            told["background"] = background(
                gate[Profile].user, known, seen.brief, gate[Journal].latest(LOOKS_BACK)
            )
        return replace(action, question=action.question.model_copy(update=told))

    def restyle(self, handled: Handled) -> Outcome:
        """The reply as it is to be said. Nothing is written until `reflect`."""
        request, context, outcome, tier = (
            handled.request,
            handled.context,
            handled.outcome,
            handled.tier,
        )
        chosen, self._style = self._style, None
        style = asks = arm = None
        if outcome.missed and self._is_news(request):
            outcome = Outcome(RapportLine.TOLD, served=False)
        elif manner.is_answer(request, outcome):
            seen = self._view(context)
            style, arm = self._style_for(outcome, chosen, tier, seen), seen.arm
            turn, name = seen.taste.standing.answers, self.gate[Profile].user.name
            reply = manner.styled(request, outcome, style, context.local, name, turn)
            outcome = replace(outcome, reply=reply)
            secret = holds_a_secret(f"{context.said}. {reply}")
            if not secret and (asks := self._curious(seen, context)):
                outcome = replace(outcome, reply=f"{reply} {QUESTIONS[asks]}", awaits=Share(asks))
        elif outcome.terse and self._view(context).taste.best("length")[0] == "short":
            outcome = replace(outcome, reply=outcome.terse)
        recorded = _is_recorded(request, context) and not outcome.unrecorded
        if self.gate.learns and context.keeping and recorded:
            record = self._record(request, context, outcome, tier)
            self._quoted = None if isinstance(outcome.reply, StrEnum) else outcome.sources
            self._unrecorded = record.model_copy(update={"style": style, "asks": asks, "arm": arm})
        self._interrupted = False
        return outcome

    def reflect(self, now: datetime | None) -> None:
        """Call once the reply is on its way, and as time passes. With no time, talk has ended."""
        record, self._unrecorded = self._unrecorded, None
        if not (record or self._undistilled) or not self.gate.learns:
            return
        if record:
            if self._quoted is not None:
                record = with_quotes(self.gate, record, self._quoted)
            self.gate[Journal].add_latest(self._placed(record))
            self._undistilled.append(record.exchange.at)
        idle = now is None or abs(now - self._undistilled[-1]) > IDLE
        if idle or (record and record.closes) or len(self._undistilled) >= CAP:
            self._undistilled.clear()
            facts.distil(self.gate)

    def _view(self, context: Context) -> View:
        return view(self.gate, context.now)

    def _is_news(self, request: Request) -> bool:
        """A remark about oneself is no question, so it is not met with a miss."""
        remark = isinstance(request, Ask) and not request.directed and request.query
        return bool(remark and self.gate.learns and facts_in(remark))

    def _style_for(self, outcome: Outcome, chosen: Style | None, tier: Tier, seen: View) -> Style:
        """No quotation is left out for the sake of an experiment."""
        if tier == "device" and len(outcome.sources) > 1:
            return seen.taste.style(may_try=False)
        return chosen or seen.taste.style(may_try=self.gate.learns)

    def _curious(self, seen: View, context: Context) -> Unknown | None:
        gate, standing, now = self.gate, seen.taste.standing, context.now
        if not gate.learns or gate.switches.focus_left(now) or isinstance(context.awaited, Share):
            return None
        dial = (
            "active" if seen.dial != "off" and observing.is_pondering(context.said) else seen.dial
        )
        if not (seen.taste.welcomes(now.hour) and discovery.is_due(dial, standing, now)):
            return None
        known = [
            *gate[Profile].user.preferences,
            *(note.text for note in gate[Vault].index.newest(Scope(NOTES), _NOTES_READ)),
        ]
        known += [fact.text for fact in gate[Journal].facts()]
        known += [f for each in gate[Journal].latest(CAP) for f in facts_in(each.exchange.said)]
        return discovery.next_unknown(standing, known, now)

    def _record(self, request: Request, context: Context, outcome: Outcome, tier: Tier) -> Record:
        question = request if isinstance(request, Share) else context.awaited
        asked = question.about if isinstance(question, Share) else None
        told = isinstance(request, Teach) or (isinstance(request, Share) and request.text)
        refused = request in (Cancel(), Stop(thanked=False), Share(asked or "season"))
        quotes = any(source.file is None for source in outcome.sources)
        # It may name a timer that was set in incognito.
        private = self.gate[DayBook].holds_private and not isinstance(request, Teach | Ask)
        withheld = quotes or private or isinstance(request, Missed)
        exchange = Exchange(
            id=new_id(32),
            conversation=uuid.uuid4().hex,
            at=context.now,
            said=context.said,
            reply=WITHHELD
            if withheld
            else without_name(outcome.reply, self.gate[Profile].user.name)[:4_000],
            tier=tier,
            kind=request.kind,
            answers=asked if told else None,
            declined=asked if refused else None,
            source=context.source,
        )
        responds = isinstance(request, Stop | Confirm | Cancel)
        expects = outcome.awaits is not None and outcome.awaits.expects_an_answer
        observed = observing.observe(context.said, request)
        return Record(
            exchange=exchange,
            observed=observed,
            prompted=question is not None and (responds or bool(told) or refused),
            order=request.route != "intent" and not (responds or _is_about_oneself(request)),
            feedback=observing.is_feedback(request, observed),
            interrupted=self._interrupted and isinstance(request, Stop) and not request.thanked,
            pondering=observing.is_pondering(context.said),
            words=len(outcome.reply.split()),
            structure=manner.structure(request, outcome),
            answer_by=context.now + timedelta(seconds=self.gate[RapportSettings].silence_s)
            if expects
            else None,
            closes=outcome.closes,
            quotes=outcome.concerns,
        )

    def _placed(self, record: Record) -> Record:
        """In the conversation under way, if there is one."""
        for last in self.gate[Journal].latest(1):
            if not last.closes and timedelta(0) <= record.exchange.at - last.exchange.at <= IDLE:
                same = record.exchange.model_copy(
                    update={"conversation": last.exchange.conversation}
                )
                return record.model_copy(update={"exchange": same})
        return record


def _follows_up(words: Line) -> bool:
    """ "And Finn" goes on from the wearer's own question, and is no reply to the Oracle's."""
    return len(words) <= _A_FOLLOW_UP and grammar.opens_with("following_up", words)


def _is_about_oneself(request: Request) -> bool:
    """A note such as "I work as a vet" also tells who the wearer is, as any remark may."""
    return isinstance(request, Note) and request.unbidden and bool(facts_in(request.value or ""))


def _is_recorded(request: Request, context: Context) -> bool:
    awaited = context.awaited
    asked = awaited and (awaited.forgets or isinstance(awaited, YesOrNo))
    erasing = asked and isinstance(request, Confirm | Cancel | Stop)
    return bool(context.said) and not erasing and not request.leaves_no_trace
