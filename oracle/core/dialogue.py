"""Carries each request of a line through its skill, waits for any action, and makes a turn."""

from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from oracle.common.day.repeats import fixed
from oracle.common.protocol.wire import Sentence, Tier
from oracle.common.sources import new_source
from oracle.common.text.words import tidy
from oracle.core.actions import (
    Action,
    Consult,
    Consulted,
    ErrandResult,
    Fetched,
    NotFetched,
    Relayed,
)
from oracle.core.breath import Breath
from oracle.core.effects import Speak, Turn
from oracle.core.events import ActionReport, Utterance
from oracle.core.follow_ups import FollowUps
from oracle.core.late_talk import LateTalk
from oracle.core.listening import Reading
from oracle.core.outcomes import Clause, Context, LastRequest, Outcome, declined
from oracle.core.own_requests import Ask, Cancel, Stop, is_a_remark
from oracle.core.replies import CoreLine
from oracle.core.requests import Said, Teach
from oracle.core.skill import Handled, HeardLine, Skill
from oracle.core.skill_set import SkillSet, forgets, unconfirmed
from oracle.core.window import Window
from oracle.privacy.gate import PrivacyGate

_NOT_FETCHED = {
    NotFetched.PRIVATE: CoreLine.NOT_SENT,
    NotFetched.CLOUD_OFF: CoreLine.NEEDS_CLOUD,
    NotFetched.NO_RESPONSE: CoreLine.NO_RESPONSE,
    NotFetched.TOO_LARGE: CoreLine.TOO_LARGE,
}


@dataclass
class _Exchange:
    """A request whose turn has not ended."""

    clause: Clause
    context: Context
    breath: Breath
    tier: Tier = "device"
    waiting: Outcome | None = None  # the one that asked for an action
    said: str = ""  # of an answer that is still coming


@dataclass(frozen=True)
class _Early:
    """A line that was answered before its turn had ended."""

    window: Window  # as it was before
    breath: Breath
    source: str


class Dialogue:
    def __init__(self, gate: PrivacyGate, window: Window, late: LateTalk) -> None:
        self._gate, self._skills, self._window, self._late = gate, gate[SkillSet], window, late
        self._follow_ups = FollowUps(gate, window)
        self._open: _Exchange | None = None
        self._early: _Early | None = None  # the last line, if it was

    @property
    def action(self) -> Action | None:
        """The one whose result is still wanted."""
        exchange = self._open  # another thread may ask
        return exchange.waiting.action if exchange and exchange.waiting else None

    def drop_action(self) -> None:
        self._open = None

    def observe(self, line: HeardLine) -> None:
        learned = self._gate.keeps and not self._gate.is_guest
        if learned and not (line.request and line.request.leaves_no_trace):
            self._skills.tell(lambda skill: skill.heard(line))

    def is_revocable(self, reading: Reading, line: Utterance, *, familiar: bool) -> bool:
        """Whether `take_back` could leave things as if the line had not been answered.

        A question that no sentence fits could go to the Brain, unless it is `familiar` to memory.
        """
        breath = self._breath(reading, line)
        if len(breath.to_do) != 1 or (clause := breath.to_do[0]).replaces or clause.amends:
            return False
        awaited = self._window.awaited
        if self._open or (awaited and (awaited.expects_an_answer or not reading.woke)):
            return False
        request = self._claimed(clause, self._context(breath, clause)).request
        if isinstance(request, Ask):
            return familiar and not request.guarded
        return request.is_revocable and not (request.lessens_privacy or request.stops_hearing)

    def perform(self, reading: Reading, line: Utterance) -> Turn:
        breath, self._early = self._breath(reading, line), None
        if line.acoustics and line.acoustics.is_early:
            self._early = _Early(copy(self._window), breath, new_source())
        return self._begin(breath, line.at)

    def take_back(self) -> None:
        """The line that was answered early has gone on, and is about to be heard whole."""
        early, self._early, self._open = self._early, None, None
        if early is None:
            return
        clause = early.breath.reading.clauses[0]
        context = self._context(early.breath, clause, early.source)
        unanswered = self._as_done(_Exchange(clause, context, early.breath), Outcome(), context.now)
        with unconfirmed():
            done = next(iter(early.breath.done), unanswered)
            self._skills.each(lambda skill: skill.retract(done, context))
        self._window.restore(early.window)

    def _breath(self, reading: Reading, line: Utterance) -> Breath:
        window = self._window
        vouched = line.via.vouches if line.via else window.vouches(line.began)
        return Breath(reading, line, window.just_woke(line.began), vouched)

    def _context(self, breath: Breath, clause: Clause, source: str = "") -> Context:
        window, zone = self._window, self._skills.zone
        continues = window.awaited and window.awaited.is_continued_by(clause.request)
        return Context(
            self._gate,
            now=fixed(breath.line.at, zone),
            said=clause.said,
            follows_wake=breath.follows_wake,
            awaited=window.awaited,
            taught=clause.replaces.taught if clause.replaces else window.taught,
            zone=zone,
            keeping=self._gate.keeps,
            source=source or (window.last.source if window.last and continues else new_source()),
            last=window.last,
            after_tap=breath.after_tap,
            by_voice=breath.line.acoustics is not None,
            reworded=clause.reworded,
            via=breath.line.via,
        )

    def _claimed(self, clause: Clause, context: Context) -> Clause:
        """As the skills read it in the light of what they have stored."""
        skills, ask = self._skills, clause.request
        if isinstance(ask, Ask) and ask.refusal in ("", CoreLine.PART_NOT_FOLLOWED):
            with unconfirmed():
                clause = skills.first(partial(self._claim, clause, ask, context)) or clause
                context = replace(context, said=clause.said)
        with unconfirmed():
            for skill in skills.built_in:
                if taken := skill.take_over(clause.request, context):
                    clause = replace(clause, request=taken)
        return clause

    def _claim(self, clause: Clause, ask: Ask, context: Context, skill: Skill) -> Clause | None:
        """The line or its gist. A remark before that may be its subject, and one after is not."""
        request, gist = skill.claim(ask, context), ask.gist
        whole = replace(clause, request=request) if request else None
        if gist is None or skill is self._skills.owner(ask):
            return whole
        if whole and not ask.query.startswith(gist.query):
            return whole
        request = skill.claim(gist, replace(context, said=gist.query))
        if request is None or request.interjects or isinstance(request, Teach):
            return whole
        return replace(clause, said=gist.query, request=request, reworded=True)

    def _begin(self, breath: Breath, at: datetime) -> Turn:
        skills, clause = self._skills, breath.to_do.pop(0)
        if breath.done:
            skills.tell(lambda skill: skill.reflect(at))
            said = Said(clause.said, breath.line.at.astimezone(skills.zone))
            clause = self._follow_ups.in_the_same_line(clause, said)
        context = self._context(breath, clause, self._early.source if self._early else "")
        clause = self._claimed(clause, context)
        context = replace(context, said=clause.said, reworded=clause.reworded)
        text = clause.said if clause.reworded else breath.reading.text
        if forgets(clause.request, context):
            self._late.cut_off(breath.line.at)
        elif text:
            self.observe(HeardLine(breath.line.at, text, None, clause.request, context.source))
        breath.began(clause)
        return self._follow(
            _Exchange(clause, context, breath), self._carry_out(clause, context), at
        )

    def _carry_out(self, clause: Clause, context: Context) -> Outcome:
        """If a correction cannot be done, the request that it was to replace is done again."""
        skills, old = self._skills, clause.replaces
        if old is None or old.request.is_a_question or not old.outcome.served:
            return skills.perform(clause.request, context)
        if clause.request.is_a_question:  # a skill claimed the old words, and none surely the new
            return declined(CoreLine.NOT_CORRECTED)

        def retract(_: Skill) -> Outcome:
            skills.each(lambda skill: skill.retract(old, context))
            return Outcome()

        if not (outcome := skills.attempt(clause.request, context, retract)).served:
            return outcome
        outcome = skills.perform(clause.request, context)
        if outcome.served or not (old.request.keeps or old.outcome.undo):
            return outcome
        again = old.again(context)
        return replace(again, reply=f"{outcome.reply} {again.reply}")

    def take(self, report: ActionReport) -> Turn:
        exchange, part = self._open, report.part
        if not (exchange and exchange.waiting and report.action is self.action):
            return Turn()
        if isinstance(part, Sentence):
            exchange.said, exchange.tier = tidy(f"{exchange.said} {part.sentence}"), part.tier
            return Turn(effects=(Speak(tidy(part.sentence)),), final=False)
        if isinstance(part, NotFetched):
            return self._follow(exchange, declined(_NOT_FETCHED[part]), report.at)
        result: object = part
        if isinstance(part, Fetched):
            exchange.tier = "cloud" if part.from_outside else "device"
        elif isinstance(part, Relayed):
            result, exchange.tier = part.reply, "brain"
        elif isinstance(part, ErrandResult):
            result = part.value
        elif isinstance(report.action, Consult):
            result = Consulted(report.action, part, exchange.said)
            if part and part.text and part.tier:
                exchange.tier = part.tier
        then = exchange.waiting.then
        assert then is not None
        request = exchange.clause.request
        outcome = self._skills.attempt(request, exchange.context, lambda _: then(result))
        return self._follow(exchange, outcome, report.at)

    def _follow(self, exchange: _Exchange, outcome: Outcome, at: datetime) -> Turn:
        if (action := outcome.action) is None:
            return self._conclude(exchange, outcome, at)
        request, context = exchange.clause.request, exchange.context
        self._window.pause()
        if context.follows_wake:
            self._window.extend(at)  # so that "never mind" is heard meanwhile
        with unconfirmed():
            for skill in self._skills.built_in:
                action = skill.prepare(action, request, context)
        self._open = replace(exchange, waiting=replace(outcome, action=action))
        return exchange.breath.so_far(action)

    def _conclude(self, exchange: _Exchange, outcome: Outcome, at: datetime) -> Turn:
        window, skills, self._open = self._window, self._skills, None
        request, context, breath = exchange.clause.request, exchange.context, exchange.breath
        handled = Handled(request, context, outcome, at, exchange.tier, bool(exchange.waiting))
        more = skills.tell(lambda skill: skill.after(handled))
        with unconfirmed():
            for skill in skills.built_in:
                outcome = skill.restyle(replace(handled, outcome=outcome))
        window.extend(at, unbidden_miss=outcome.missed and not breath.reading.woke)
        breath.add(self._as_done(exchange, outcome, at), exchange.said, exchange.tier, more)
        last = breath.done[-1] if breath.to_do else breath.at_hand
        window.awaited = None if breath.to_do else last.outcome.awaits
        window.taught = last.outcome.kept
        if not (request.is_in_passing or (isinstance(request, Stop) and request.thanked)):
            window.last = last
        if breath.to_do:
            return self._begin(breath, at)
        if outcome.closes:
            window.close()
        return breath.whole()

    def _as_done(self, exchange: _Exchange, outcome: Outcome, at: datetime) -> LastRequest:
        clause, context, last = exchange.clause, exchange.context, exchange.context.last
        said = clause.amends.said if clause.amends else clause.said
        if last and last.source == context.source:
            said = f"{last.said} {said}"  # with the answer to what it lacked
        return LastRequest(
            context.source,
            at,
            partial(self._skills.perform, clause.request),
            outcome,
            clause.request,
            said,
            context.taught,
            _still_at_hand(clause, context, outcome),
            clause.amends,
            clause.replaces and replace(clause.replaces, replaced=None),
        )


def _still_at_hand(clause: Clause, context: Context, outcome: Outcome) -> tuple[LastRequest, ...]:
    """The earlier requests that the next line may yet correct."""
    last, request = context.last, clause.request
    if last is None:
        return ()
    earlier = [replace(each, beside=()) for each in (last, *last.beside)]
    if changed := clause.replaces or clause.amends:
        return tuple(each for each in earlier if each.source != changed.source)
    bare_no = isinstance(request, Cancel) and not (request.undoes or context.awaited)
    objects = bare_no or request.is_a_no or (is_a_remark(request) and request.leaves_no_trace)
    quoted = [source.text.lower() for source in outcome.sources if request.is_a_question]
    return tuple(
        each
        for each in earlier
        if each.request.keeps and (objects or any(text in each.said.lower() for text in quoted))
    )
