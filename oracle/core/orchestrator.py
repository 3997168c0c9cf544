"""Events in, turns out."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import assert_never

from hardware.cards import AlertCard, CaptionCard, PrivacyVeilCard
from hardware.gestures import Motion
from oracle.common.protocol.switches import Switch, Switches
from oracle.common.sources import SOMEONE, new_source
from oracle.common.text.words import tidy
from oracle.core import feedback
from oracle.core.actions import Action
from oracle.core.containment import checked
from oracle.core.dialogue import Dialogue
from oracle.core.effects import Earcon, Effect, Speak, Turn
from oracle.core.events import (
    ActionReport,
    Event,
    Fault,
    Gesture,
    Likeness,
    Overheard,
    Tick,
    Utterance,
    WakePause,
)
from oracle.core.interpreter import Interpreter
from oracle.core.late_talk import LateTalk
from oracle.core.listening import Reading
from oracle.core.outcomes import Clause
from oracle.core.own_requests import Toggle
from oracle.core.parser import Parser
from oracle.core.replies import CoreLine, greeting
from oracle.core.skill import Announcement, HeardLine, Skill
from oracle.core.skill_set import SkillSet, unconfirmed
from oracle.core.tap_confirmation import TapConfirmation
from oracle.core.window import Window
from oracle.language.wake import WakeRule
from oracle.privacy.gate import PrivacyGate

_TICK_EVERY = timedelta(seconds=1)  # for what another process or the link has added


class Orchestrator:
    def __init__(
        self, gate: PrivacyGate, wake_rule: Callable[[], WakeRule], session_s: float
    ) -> None:
        self.gate, self._skills = gate, gate[SkillSet]
        self._window, self._late = Window(session_s), LateTalk()
        self.interpreter = Interpreter(gate, self._window, wake_rule)
        self._dialogue = Dialogue(gate, self._window, self._late)
        self._taps = TapConfirmation(self._window)
        self._cued = False  # the wake feedback for the line under way has been given
        # If the last event was a tick: the switches then, and a span in which nothing is due.
        self._idle: tuple[Switches, datetime, datetime] | None = None
        # As of the last event:
        self.veiled = gate.switches[Switch.VEIL]
        self.keeping = gate.keeps

    def plausible(self, at: datetime) -> datetime:
        return self.gate.clock.plausible(at)

    def close_window(self) -> None:
        self._window.close()

    def awaits(self, action: Action) -> bool:
        """Whether its result is still wanted."""
        return self._dialogue.action is action

    def is_revocable(self, line: Utterance, *, familiar: bool) -> bool:
        """Whether it may be answered before its turn has ended. Asking changes nothing."""
        reading, heard = self.interpreter.read(line), line.acoustics
        if heard and heard.likeness is Likeness.UNSURE:
            return False
        return self._dialogue.is_revocable(reading, line, familiar=familiar)

    def interrupted(self) -> None:
        """The wearer has talked over the Oracle, so the rest of an answer is not wanted."""
        self._dialogue.drop_action()
        self._skills.each(lambda skill: skill.interrupted())

    def still_speaking(self, at: datetime) -> None:
        self._window.prolong(at)

    def reflect(self, at: datetime | None) -> None:
        """Record the last exchange, as the next event would. With no time, talk has ended."""
        with self.gate.one_event(), unconfirmed():
            self._skills.each(lambda skill: skill.reflect(at))

    def handle(self, event: Event) -> Turn:
        if isinstance(event, Tick) and self._is_idle(event.at):
            return Turn()
        with self.gate.one_event():
            at, skills = event.at, self._skills
            skills.follow_zone()
            self.reflect(at)
            self._late.note_ledger(self.gate.switches[Switch.LEDGER], at)
            noticed = self._notice_switches() + self._notice_time(event)
            turn = self._dispatch(event)
            if not (turn.effects or self._dialogue.action or self._window.is_open(at)):
                noticed += skills.tell(lambda s: s.lull(at.astimezone(skills.zone)))
            self._idle = None
            if isinstance(event, Tick):
                due = skills.each(lambda skill: skill.next_due(at))
                self._idle = self.gate.switches, at, min([at + _TICK_EVERY, *due])
            turn = turn.preceded_by(noticed + self._notice_switches())
            with unconfirmed():
                for skill in skills.built_in:
                    turn = skill.deliver(turn, at)
            self.gate[Parser].move_on()
            return turn

    def _is_idle(self, at: datetime) -> bool:
        """Nine ticks in ten end here, having taken no lock and read only the switches."""
        if self._idle is None:
            return False
        switches, since, until = self._idle
        return since <= at < until and self.gate.switches == switches

    def _notice_time(self, event: Event) -> tuple[Effect, ...]:
        """What came due before this event. A replay has no ticks, so its lines bring the time."""
        if self.gate.is_guest:  # their timers are rung by the wearer's core
            return ()
        if isinstance(event, Utterance | Gesture):
            tick = Tick((isinstance(event, Utterance) and event.now) or event.at)
        elif isinstance(event, Tick):
            tick = event
        else:
            return ()
        switches = self.gate.switches
        welcome = switches[Switch.PROACTIVE] and not (self.veiled or switches.focus_left(tick.at))

        def ticked(skill: Skill) -> Announcement | None:
            told = skill.tick(tick) if welcome or skill.always_ticks else None
            return told and checked(told, Announcement)

        told = self._skills.each(ticked)
        if any(each.takes_an_answer for each in told):
            self._window.alert(event.at)
        elif told:
            self._window.interrupt()
        return tuple(effect for each in told for effect in each.effects)

    def _dispatch(self, event: Event) -> Turn:
        match event:
            case Gesture(motion=Motion.LONG_PRESS):
                with unconfirmed():
                    self.gate.set_switch(Switch.VEIL, not self.veiled)
                return Turn()
            case Utterance():
                return Turn(event.text, event.speaker) if self.veiled else self._hear(event)
            case Overheard(at, text, speaker, may_be_wearer):
                dropped = self.veiled or self._late.is_stale(at)
                return Turn() if dropped else self._caption(at, text, speaker, may_be_wearer)
            case Gesture(at, motion):
                return Turn() if self.veiled else self._feel(motion, at)
            case WakePause() if not self.veiled:
                self._cued = True
                return Turn(effects=feedback.on_wake(self.gate.switches, "voice"), final=False)
            case ActionReport():
                return self._dialogue.take(event)
            case Fault(text=text):
                return Turn(effects=(AlertCard("notice", text), Speak(text)))
            case WakePause() | Tick():
                return Turn()
            case _:
                assert_never(event)

    def _feel(self, motion: Motion, at: datetime) -> Turn:
        switches, window = self.gate.switches, self._window
        if motion is Motion.TAP:
            if line := self._taps.tapped(at):
                return self._hear(line)
            if window.is_open(at) and window.awaited and (step := window.awaited.on_a_tap()):
                return self._perform(
                    Reading("", True, clauses=(Clause("", step),)), Utterance(at, "")
                )
        if not switches[Switch(f"wake.{motion}")]:
            return Turn()
        window.via = None
        return self._greet(Turn(wake_source=motion), at).preceded_by(
            feedback.on_wake(switches, motion)
        )

    def _notice_switches(self) -> tuple[Effect, ...]:
        """React to the Veil and incognito, whoever changed them."""
        switches = self.gate.switches
        if self.keeping != self.gate.keeps:
            self.keeping = self.gate.keeps
            # No half of a request crosses over.
            self._window.awaited = self._window.last = None
            self._dialogue.drop_action()
            self._taps.drop()
        if self.veiled == switches[Switch.VEIL]:
            return ()
        self.veiled, self._cued = switches[Switch.VEIL], False
        self._dialogue.drop_action()
        self._window.close()
        earcon = Earcon.VEIL_DOWN if self.veiled else Earcon.VEIL_UP
        return (PrivacyVeilCard(self.veiled), *feedback.signals(switches, earcon))

    def _hear(self, line: Utterance) -> Turn:
        if line.acoustics and line.acoustics.in_place_of:
            self._dialogue.take_back()
        reading = self.interpreter.read(line)
        cued, self._cued = self._cued, False
        if not reading.in_window:
            self._window.close()
        cues: tuple[Effect, ...] = ()
        if reading.woke and not (cued or line.via):
            # A wake that brings its request with it is acknowledged by the answer, not a chime.
            cues = feedback.on_wake(self.gate.switches, "voice", chime=not reading.request)
        if self._taps.doubts(line, reading):
            return self._ask_for_a_tap(line, reading).preceded_by(cues)
        if reading.request or reading.body == "":
            self._window.via = line.via
            if reading.request:
                turn = self._perform(reading, line)
            else:
                turn = self._greet(Turn(line.text, wake_source="voice"), line.at)
            if line.acoustics and line.acoustics.voice:
                self._window.voice = line.acoustics.voice
            return turn.preceded_by(cues)
        self._window.note_aside()
        unknown = line.acoustics and line.acoustics.likeness is not Likeness.WEARER
        speaker = line.speaker or (SOMEONE if unknown else None)
        return self._caption(line.at, line.text, speaker, line.speaker is None)

    def _ask_for_a_tap(self, line: Utterance, reading: Reading) -> Turn:
        """It does not speak to a voice that has not even woken it."""
        turn = Turn(line.text, SOMEONE)
        if asked := self._taps.grave_question(reading):
            how = CoreLine.TAP_TO_ERASE if asked.to_forget else CoreLine.TAP_TO_AGREE
            return Turn(line.text, request=reading.request).replying(how)
        if reading.woke:
            return replace(turn, wake_source="voice").replying(CoreLine.TAP_TO_VOUCH)
        signals = feedback.signals(self.gate.switches, Earcon.ALERT)
        return replace(turn, effects=(AlertCard("notice", CoreLine.TAP_TO_VOUCH), *signals))

    def _caption(self, at: datetime, heard: str, speaker: str | None, may_be_wearer: bool) -> Turn:
        text, gate = tidy(heard), self.gate
        heeded = (speaker is None or may_be_wearer) and gate.keeps and gate.overhears(at)
        if heeded and gate[Parser].goes_off_the_record(text, at.astimezone(self._skills.zone)):
            clauses = (Clause(text, Toggle("incognito", True)),)
            turn = self._perform(Reading(text, False, clauses=clauses), Utterance(at, heard))
            self._window.close()
            return turn
        effects = self._skills.tell(lambda skill: skill.met(speaker, at))
        if text and gate.overhears(at):
            self._dialogue.observe(HeardLine(at, text, speaker, None, new_source()))
            if gate.switches.shows_captions(at):
                effects = (CaptionCard(speaker, text), *effects)
        return Turn(heard, speaker, effects=effects)

    def _greet(self, turn: Turn, at: datetime) -> Turn:
        self._window.wake(at, tapped=turn.wake_source == Motion.TAP)
        self._dialogue.drop_action()
        return turn.replying(greeting(next(iter(self._skills.words("wearer")), None)))

    def _perform(self, reading: Reading, line: Utterance) -> Turn:
        self._taps.drop()
        return self._dialogue.perform(reading, line)
