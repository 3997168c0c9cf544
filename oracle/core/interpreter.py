"""Who a line is for, and what it asks, given the switches and the open window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from oracle.common.errors import StorageError
from oracle.common.protocol.switches import Switch
from oracle.common.text.line import Line
from oracle.common.text.words import tidy, words
from oracle.core import grammar
from oracle.core.events import Utterance
from oracle.core.follow_ups import FollowUps
from oracle.core.listening import Attention, NoRequest, Reading
from oracle.core.outcomes import Clause
from oracle.core.own_requests import Ask, Cancel, Confirm, Toggle, YesOrNo, is_refused
from oracle.core.parser import Parser
from oracle.core.replies import CoreLine
from oracle.core.requests import Ending, Request, Said
from oracle.core.skill_set import SkillSet
from oracle.core.voiceprints import Voiceprints
from oracle.core.window import Window
from oracle.language.wake import WakeRule
from oracle.privacy.gate import PrivacyGate

_PREDICATES = frozenset(["is", "was", "has", "had", "does", "did"])


class Interpreter:
    """Changes nothing, so the microphone path may ask about a line that is still under way."""

    def __init__(
        self, gate: PrivacyGate, window: Window, wake_rule: Callable[[], WakeRule]
    ) -> None:
        self._gate, self._window, self._wake_rule = gate, window, wake_rule
        self._skills, self._parser = gate[SkillSet], gate[Parser]
        self._follow_ups = FollowUps(gate, window)

    def attention(self, at: datetime, spoken_for_s: float = 0) -> Attention:
        switches = self._gate.switches
        if switches[Switch.VEIL]:
            return Attention()
        window = self._window
        is_open = window.is_open(at, spoken_for_s) and not window.via
        return Attention(
            switches[Switch.WAKE_VOICE],
            is_open or window.follows_alert(at),
            self._gate.overhears(at),
            is_open and window.awaited is not None and window.awaited.wants_a_voice_sample,
            window.voice if is_open else None,
        )

    def read(self, line: Utterance) -> Reading:
        text, heard, window = tidy(line.text), line.acoustics, self._window
        seconds, now = heard.seconds if heard else 0, line.at.astimezone(self._skills.zone)
        in_window = window.admits(line)
        rule = self._wake_rule()
        rest = rule.strip(text, by_ear=bool(heard and heard.wake_spotted))
        may_wake = self._gate.switches[Switch.WAKE_VOICE] and (heard is None or heard.wake_spotted)
        woke = line.via is not None or (rest is not None and may_wake)
        if line.speaker is not None or not text:
            return Reading(text, in_window)
        if not (woke or in_window):
            answer = window.follows_alert(line.at, seconds) and self._parser.parse(text, now)
            if answer and answer.answers_an_alert(text):
                return Reading(text, in_window, body=text, clauses=(Clause(text, answer),))
            return Reading(text, in_window)
        if rest == "":
            return Reading(text, in_window, woke, body="")
        said = Said(rest or text, now, rest is not None, heard)
        if line.via:
            return Reading(text, in_window, woke, said.text, self._clauses(said, in_window, True))
        clauses = self._clauses(said, in_window, said.woke or window.just_woke(line.began))
        request = clauses[0].request
        if heard and not in_window and not rule.greets(text) and _is_about_the_name(request):
            return Reading(text, in_window)
        owner = self._skills.owner(request) if rest is None else None
        aside = self._skills.call(owner, lambda skill: skill.is_aside(request, line, window))
        if aside and self._has_just_asked() and isinstance(request, Ask):
            unfollowed = Ask(request.query, guarded=True, refusal=CoreLine.NO_ANSWER)
            return Reading(text, in_window, woke, said.text, (Clause(said.text, unfollowed),))
        return Reading(text, in_window, woke, said.text, () if aside else clauses)

    def _has_just_asked(self) -> bool:
        """For what an order lacks. An offer, or a question after an answer, may be passed over."""
        awaited, last = self._window.awaited, self._window.last
        if not (awaited and last and last.is_direct and awaited.expects_an_answer):
            return False
        return awaited.route != "intent" and not (last.outcome.kept or is_refused(last.request))

    def preview(self, line: Utterance) -> Ending | NoRequest:
        """How finished the line would be if it ended here."""
        reading, awaited = self.read(line), self._window.awaited
        if not reading.body:
            return NoRequest.NOT_OURS if reading.body is None else NoRequest.BARE_WAKE
        request, said = reading.request, Said(reading.body, line.at.astimezone(self._skills.zone))
        if awaited and (settled := awaited.ending_of(request)):
            return settled
        if isinstance(request, Toggle) and request.on and request.lessens_privacy:
            return Ending.OPEN  # "on" is one sound from "off", so it is heard twice
        ending = self._parser.ending(said.text, said.now)
        if ending is Ending.OPEN and request:
            with suppress(StorageError):  # which the answer will report
                owner = self._skills.owner(request)
                if self._skills.call(owner, lambda skill: skill.is_familiar(request, said)):
                    return Ending.FAMILIAR
        return ending

    def as_remembered(self, line: Utterance) -> str:
        """Its text; for a question to memory, in another spelling if memory knows only that."""
        reading, skills = self.read(line), self._skills
        if (request := reading.request) and (body := reading.body):
            said = Said(body, line.at.astimezone(skills.zone))
            with suppress(StorageError):  # which the answer will report
                spelt = skills.call(skills.owner(request), lambda s: s.respell(request, said))
                other = replace(line, text=reading.text.replace(body, spelt or body))
                if spelt and spelt != body and self.preview(other) is Ending.FAMILIAR:
                    return other.text
        return line.text

    def split_wake(self, text: str) -> tuple[str, str]:
        """A line that a wake model passed, as its wake phrase (or "") and the rest."""
        opening = self._wake_rule().opening(tidy(text))
        return opening, tidy(text).removeprefix(opening)

    def words(self, kind: str) -> Sequence[str]:
        """What the recogniser may listen for: a "contact", "speaker", "kept" name or "command"."""
        with suppress(StorageError):  # which the answer will report
            return self._parser.commands if kind == "command" else self._skills.words(kind)
        return ()

    def voiceprints(self) -> Voiceprints:
        return self._skills.first(lambda skill: skill.voiceprints()) or Voiceprints()

    def _clauses(self, said: Said, in_window: bool, woken: bool) -> tuple[Clause, ...]:
        """An answer to what was asked, a change to what was just done, or requests of its own."""
        first, *rest = self._parser.clauses(said.text, said.now)
        awaited = self._window.awaited if in_window else None
        if awaited and awaited.is_verbatim and isinstance(first.request, Ask):  # it may be dictated
            first, rest = Clause(said.text, first.request), []
        if awaited and not is_refused(first.request):
            answer = self._answer_to(awaited, first, said, alone=not rest)
            if answer.request is not first.request:
                first, rest = answer, []
        heard = replace(said, text=first.said, woke=woken)
        return self._follow_ups.read(first, heard, in_window=in_window), *rest

    def _answer_to(self, awaited: Request, clause: Clause, said: Said, *, alone: bool) -> Clause:
        request = clause.request
        if isinstance(awaited, YesOrNo) and _is_a_go_ahead(said.line):
            return Clause(said.text, Confirm())
        if awaited.wants_yes_or_no:
            return Clause(said.text, Cancel()) if request.is_a_no else clause
        mended = alone and clause.reworded and not awaited.is_verbatim
        said = replace(said, text=clause.said) if mended else said
        filled = self._parser.fill(awaited, said)
        if filled is None and isinstance(request, Ask) and request.gist:
            filled = self._parser.fill(awaited, replace(said, text=request.gist.query))
        answer = awaited.answered_by(request, filled, said)
        return Clause(said.text, answer, mended)


def _is_a_go_ahead(line: Line) -> bool:
    """After "shall I forget all that?", "yes, forget it" is no change of mind."""
    return grammar.whole("go_ahead_with_it", grammar.trim(line)) is not None


def _is_about_the_name(request: Request) -> bool:
    """Whether what follows a bare name is talk, as in "Oracle is a big company"."""
    if not isinstance(request, Ask) or request.query.endswith("?"):
        return False
    return not request.directed or not _PREDICATES.isdisjoint(words(request.query)[:1])
