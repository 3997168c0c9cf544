"""The core: events in, turns out. It has no clock, thread or file of its own."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from typing import assert_never

from hardware.cards import CaptionCard, ListeningCard, OracleReplyCard, PrivacyVeilCard
from oracle import persona
from oracle.effects import Earcon, Effect, HapticTick, Speak, Turn
from oracle.errors import StorageError
from oracle.events import SOMEONE, Event, Gesture, Motion, Tick, Utterance, WakePause
from oracle.interpreter import Interpreter
from oracle.language.requests import Request
from oracle.language.wake import WakeRule
from oracle.observer import observe
from oracle.persona import Line
from oracle.privacy import NotKeptError, PrivacyGate
from oracle.skills import perform
from oracle.skills.base import Context, Outcome
from oracle.switches import Switch
from oracle.window import Window

log = logging.getLogger(__name__)


class Orchestrator:
    def __init__(
        self, gate: PrivacyGate, wake_rule: Callable[[], WakeRule], zone: tzinfo, session_s: float
    ) -> None:
        self._gate, self._zone = gate, zone
        self._window = Window(session_s)
        self.interpreter = Interpreter(gate, self._window, wake_rule, zone)
        self._cued = False  # the wake feedback for the line under way has been given
        self._veiled = gate.switches[Switch.VEIL]
        self._keeping = gate.keeps

    @property
    def veiled(self) -> bool:
        return self._gate.switches[Switch.VEIL]

    @property
    def keeping(self) -> bool:
        return self._gate.keeps

    def close_window(self) -> None:
        self._window.close()

    def handle(self, event: Event) -> Turn:
        with self._gate.exclusive():
            noticed = self._notice_switches()
            turn = self._dispatch(event)
            return turn.preceded_by(noticed + self._notice_switches())

    def _dispatch(self, event: Event) -> Turn:
        match event:
            case Gesture(motion=Motion.LONG_PRESS):
                with _unconfirmed():
                    self._gate.set_switch(Switch.VEIL, not self._veiled)
                return Turn()
            case Utterance() if self._veiled:
                return Turn(event.text, event.speaker)
            case Utterance():
                return self._hear(event)
            case Gesture(at, motion):
                if self._veiled or not self._gate.switches[Switch(f"wake.{motion}")]:
                    return Turn()
                return Turn(wake_source=motion, effects=self._feedback(motion) + self._greet(at))
            case WakePause() if not self._veiled:
                self._cued = True
                return Turn(effects=self._feedback("voice"))
            case WakePause() | Tick():
                return Turn()
            case _:
                assert_never(event)

    def _notice_switches(self) -> tuple[Effect, ...]:
        """React to the Veil and incognito, whoever changed them."""
        switches = self._gate.switches
        if self._keeping != self._gate.keeps:
            self._keeping = self._gate.keeps
            self._window.awaited = None  # half a request must not cross into or out of privacy
        if self._veiled == switches[Switch.VEIL]:
            return ()
        self._veiled, self._cued = switches[Switch.VEIL], False
        self._window.close()
        earcon = Earcon.VEIL_DOWN if self._veiled else Earcon.VEIL_UP
        return (PrivacyVeilCard(self._veiled), *self._signals(earcon))

    def _hear(self, line: Utterance) -> Turn:
        reading = self.interpreter.read(line)
        cued, self._cued = self._cued, False
        if not reading.in_window:
            self._window.close()
        if reading.request is None and reading.body != "":
            return self._overhear(line, reading.text)
        source = "voice" if reading.woke else None
        # A wake that brings its request with it is acknowledged by the answer, not by a chime.
        feedback = self._feedback(source, not reading.request) if source and not cued else ()
        if reading.request is None:
            return Turn(line.text, None, None, "voice", feedback + self._greet(line.at))
        with _unconfirmed():
            observe(self._gate, line.at, reading.text, None, reading.request)
        reply = self._perform(reading.request, line.at, reading.woke)
        return Turn(line.text, None, reading.request, source, feedback + reply)

    def _overhear(self, line: Utterance, text: str) -> Turn:
        speaker = line.speaker or (SOMEONE if line.acoustics else None)
        if line.speaker is None and self._window.awaits_yes_or_no:
            self._window.awaited = None  # a later "yes" would be for whoever this was for
        if not (text and self._gate.overhears(line.at)):
            return Turn(line.text, speaker)
        with _unconfirmed():
            observe(self._gate, line.at, text, speaker, None)
        shown = self._gate.switches.shows_captions(line.at)
        return Turn(line.text, speaker, effects=(CaptionCard(speaker, text),) if shown else ())

    def _perform(self, request: Request, at: datetime, woke: bool) -> tuple[Effect, ...]:
        window = self._window
        now = datetime.fromisoformat(at.astimezone(self._zone).isoformat())  # a fixed offset
        try:
            outcome = perform(request, Context(self._gate, now, window.awaited, window.taught))
        except NotKeptError:
            outcome = Outcome(Line.NOT_KEPT)
        except StorageError as error:
            log.error("%s", error)
            outcome = Outcome(Line.NOT_SAVED)
        window.extend(at, unbidden_miss=outcome.missed and not woke)
        window.awaited, window.taught = outcome.awaits, outcome.kept
        if outcome.closes:
            window.close()
        card = OracleReplyCard("answer" if request.route == "intent" else "action", outcome.reply)
        return (card, Speak(outcome.reply))

    def _greet(self, at: datetime) -> tuple[Effect, ...]:
        self._window.extend(at)
        self._window.awaited = None
        greeting = persona.greeting(self._gate.user.name)
        return (OracleReplyCard("answer", greeting), Speak(greeting))

    def _feedback(self, source: str, chime: bool = True) -> tuple[Effect, ...]:
        ring = (ListeningCard(source),) if self._gate.switches[Switch.FEEDBACK_VISUAL] else ()
        return ring + self._signals(Earcon.WAKE if chime else None)

    def _signals(self, earcon: Earcon | None) -> tuple[Effect, ...]:
        switches = self._gate.switches
        sound = (earcon,) if earcon and switches[Switch.FEEDBACK_AUDIO] else ()
        return sound + ((HapticTick(),) if switches[Switch.FEEDBACK_HAPTIC] else ())


@contextmanager
def _unconfirmed() -> Iterator[None]:
    """For a write that no reply vouches for: its failure is logged, and the turn goes on."""
    try:
        yield
    except StorageError as error:
        log.error("%s", error)
