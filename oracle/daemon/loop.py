"""The live driver of the core. One thread runs the core; devices only queue for it."""

import logging
import math
import queue
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from hardware.cards import AlertCard, PrivacyVeilCard
from hardware.errors import DeviceError
from oracle.audio.capture import AudioInput
from oracle.audio.clock import Clock
from oracle.audio.tts.output import SpeechOutput
from oracle.common.errors import OracleError
from oracle.common.protocol.wire import Sentence
from oracle.core.actions import Action, Result, Toil
from oracle.core.effects import Earcon, Effect, Speak, SpeakAt, Turn
from oracle.core.events import ActionReport, Event, Fault, Tick, Utterance
from oracle.core.orchestrator import Orchestrator
from oracle.core.replies import CoreLine
from oracle.daemon.script import to_event
from oracle.daemon.tiers import Tiers
from oracle.devices.edge import Edge

log = logging.getLogger(__name__)

TICK_S = 0.1  # how soon a switch that another process set takes effect
_MOST_TYPED = 64
_AT_ONCE_S = 0.25  # a line that is read so soon after another was sent with it
_ENDED = "the hub is stopping"

_Typed = tuple[str, str]  # its place, and the line
_Read = tuple[float, _Typed | None]  # when it was read, and None for the end
_Errand = tuple[Future[Any], Callable[[], None]]
# Who waits for a remote line's turn, the turn so far, and the core whose it is.
_Caller = tuple[Future[Turn], Turn, Orchestrator]

T = TypeVar("T")


class Daemon:
    def __init__(
        self,
        core: Orchestrator,
        tiers: Tiers,
        present: Callable[[Turn], None],
        audio_in: AudioInput | None,
        speech_out: SpeechOutput | None,
        edge: Edge | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._clock = clock or Clock(core.plausible)
        self._core, self._present, self._speech_out = core, present, speech_out
        self._audio_in: AudioInput | None = None
        self._typed: queue.Queue[_Read] = queue.Queue(_MOST_TYPED)
        self._work = threading.Event()
        self._stopping = False
        self._tiers = tiers
        self._answers: queue.SimpleQueue[ActionReport] = queue.SimpleQueue()
        self._unloaded: list[Callable[[], object]] | None = None  # until someone has spoken to it
        self._unsent = False  # something may have changed that the link has not been told of
        self._actions: dict[int, float] = {}  # by id: lines read before this time wait for it
        self._errands: queue.SimpleQueue[_Errand] = queue.SimpleQueue()
        self._sending, self._has_ended = threading.Lock(), False
        self._callers: dict[int, _Caller] = {}  # by the id of the action that each waits on
        self.stays = False  # something other than typing may yet bring a line
        self.on_unasked: list[Callable[[Turn], None]] = []  # each gets what time alone brought
        self.on_action: list[Callable[[Turn, threading.Event], None]] = []  # an action, and its end
        self._edge = edge or Edge(core)
        self._edge.on_gesture = self._work.set
        self.unwatched = False  # nobody reads what it prints, so a fault must be said aloud
        if audio_in:
            self.listen_to(audio_in)

    def listen_to(self, audio_in: AudioInput) -> None:
        self._audio_in = audio_in
        audio_in.on_audio, audio_in.on_silence = self._work.set, self._tell_of_silence

    def speak_through(self, speech_out: SpeechOutput) -> None:
        self._speech_out = speech_out
        if self._audio_in:
            self._audio_in.listen_past(speech_out)

    def take_lines(self, lines: Iterable[_Typed]) -> None:
        """Read typed lines in the background. With no other input, their end is the daemon's."""
        arguments = (lines, self._typed, self._work)
        threading.Thread(target=_read, args=arguments, name="typed", daemon=True).start()

    def call(self, work: Callable[[datetime], T]) -> Future[T]:
        """From any thread: `work` is done on the core's, and is given the time."""
        done: Future[T] = Future()

        def errand() -> None:
            try:
                done.set_result(work(self._clock.now()))
            except (OracleError, DeviceError) as error:
                done.set_exception(error)

        self._send(done, errand)
        return done

    def converse(self, line: Utterance, core: Orchestrator) -> Future[Turn]:
        """From any thread: a remote line's whole turn, which is neither spoken nor shown here."""
        done: Future[Turn] = Future()
        self._send(done, partial(self._take_remote, line, (done, Turn(), core)))
        return done

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True

    def run(self) -> None:
        try:
            self._serve()
        finally:
            self._turn_away()
            self._core.reflect(None)

    def _turn_away(self) -> None:
        """Whoever still waited would keep the process from ending."""
        with self._sending:
            self._has_ended = True
        waiting: list[Future[Any]] = [done for done, *_ in self._callers.values()]
        while not self._errands.empty():
            done, _ = self._errands.get()
            waiting += [done] * done.set_running_or_notify_cancel()
        for done in waiting:
            done.set_exception(OracleError(_ENDED))

    def _serve(self) -> None:
        next_tick = 0.0
        while not self._stopping:
            if time.monotonic() >= next_tick:
                next_tick = time.monotonic() + TICK_S
                self._handle(Tick(self._clock.now(), self._clock.steady()))
                if self._audio_in:
                    self._audio_in.tick(TICK_S)
            if not self._edge.gestures.empty():
                self._handle(self._edge.gestures.get())
            elif not self._answers.empty():
                part = self._answers.get()
                if not isinstance(part.part, Sentence):
                    del self._actions[id(part.action)]
                self._handle(part, self._callers.pop(id(part.action), None))
            elif not self._errands.empty():
                done, errand = self._errands.get()
                if done.set_running_or_notify_cancel():  # unless its caller has given up
                    errand()
            elif self._may_take_typed:
                if typed := self._typed.get()[1]:
                    self._take_typed(*typed)
                elif not (self._audio_in or self._edge.has_devices or self.stays):
                    return
            elif self._audio_in and self._audio_in.has_audio:
                for heard in self._audio_in.hear():
                    self._handle(heard)
                    if self._unloaded is None and isinstance(heard, Utterance):
                        self._unloaded = self._tiers.loaders[::-1]
            elif (
                self._unloaded
                and self._audio_in
                and self._audio_in.is_at_rest
                and not self._actions
            ):
                self._load(self._unloaded.pop())
            else:
                self._work.wait(TICK_S)
                self._work.clear()
        if self._speech_out:
            self._speech_out.hush()

    @property
    def _may_take_typed(self) -> bool:
        """With no microphone a line waits for the answer before it, but a new one for no toil."""
        if self._typed.empty():
            return False
        read_at, _ = self._typed.queue[0]
        return bool(self._audio_in) or all(read_at > until for until in self._actions.values())

    @staticmethod
    def _load(loader: Callable[[], object]) -> None:
        """Not on another thread, where it would make the speaker stutter."""
        with suppress(OracleError):  # which the request that needs it will report
            loader()

    def _tell_of_silence(self) -> None:
        if self.unwatched:
            self._handle(Fault(self._clock.now(), CoreLine.ONLY_SILENCE))

    def _take_typed(self, place: str, line: str) -> None:
        try:
            event = to_event(place, line)
        except OracleError as error:
            log.error("%s", error)
        else:
            self._handle(replace(event, at=self._core.plausible(event.at)))

    def _send(self, done: Future[T], errand: Callable[[], None]) -> None:
        with self._sending:
            if self._has_ended:
                raise OracleError(_ENDED)
            self._errands.put((done, errand))
        self._work.set()

    def _take_remote(self, line: Utterance, caller: _Caller) -> None:
        now = self._clock.now()
        self._handle(Tick(now, self._clock.steady()))  # what is due rings here, and not there
        self._handle(replace(line, at=now), caller)

    def _pass_back(self, event: Event, turn: Turn, caller: _Caller) -> Turn:
        """Gives the part of the turn that concerns the hub's own devices."""
        done, so_far, core = caller
        if isinstance(event, ActionReport) and isinstance(event.part, Sentence):
            effects = so_far.effects + turn.effects
            self._callers[id(event.action)] = done, replace(so_far, effects=effects), core
        elif turn.action:
            self._callers[id(turn.action)] = done, turn.preceded_by(so_far.effects), core
        else:  # with no text, the wearer moved on before an action's result came
            done.set_result(turn.preceded_by(so_far.effects) if turn.text else so_far)
        veil = tuple(effect for effect in turn.effects if isinstance(effect, PrivacyVeilCard))
        own = core is self._core
        return Turn(effects=veil if own else (), action=turn.action, voicing=turn.voicing)

    def _handle(self, event: Event, caller: _Caller | None = None) -> None:
        began = time.monotonic()
        turn = whole = (caller[2] if caller else self._core).handle(event)
        if caller:
            turn = self._pass_back(event, turn, caller)
        elif unasked := _unasked(event, turn):
            for listener in self.on_unasked:
                listener(replace(turn, effects=unasked))
        if self._audio_in:
            self._audio_in.follow_switches()  # first, so that the Veil's card is true when it shows
        if self._speech_out and turn.effects:
            self._speech_out.voicing = turn.voicing
            for effect in turn.effects:
                if effect == PrivacyVeilCard(on=True):
                    self._speech_out.hush()
                elif isinstance(effect, Speak | Earcon):
                    self._speech_out.play(effect)
        self._edge.follow(turn)
        if turn.action:
            wait_s = _AT_ONCE_S if isinstance(turn.action, Toil) else math.inf
            self._actions[id(turn.action)] = began + wait_s
            ended = threading.Event()
            for watcher in self.on_action:
                watcher(whole, ended)
            threading.Thread(target=self._act, args=(turn.action, ended), daemon=True).start()
        if turn.effects or turn.text:
            self._present(turn)
        self._unsent |= bool(turn.effects) or not isinstance(event, Tick)
        if not (self._audio_in and self._audio_in.may_go_on):  # "…, off the record" may follow
            self._tiers.link.keep_up(changed=self._unsent)
            self._unsent = False

    def _act(self, action: Action, ended: threading.Event) -> None:
        last: Result = None
        try:
            for part in self._tiers.carry_out(action):
                if not isinstance(part, Sentence):
                    last = part
                elif self._core.awaits(action):
                    self._answered(action, part)
                else:
                    break
        finally:
            ended.set()
            self._answered(action, last)

    def _answered(self, action: Action, part: Sentence | Result) -> None:
        self._answers.put(ActionReport(self._clock.now(), action, part))
        self._work.set()


def _unasked(event: Event, turn: Turn) -> tuple[Effect, ...]:
    """A reminder may also fall due with a line, and is then told with its reply."""
    if isinstance(event, Tick):
        return turn.effects
    return tuple(
        effect
        for effect in turn.effects
        if isinstance(effect, SpeakAt)
        or (isinstance(effect, AlertCard) and effect.kind != "notice")
    )


def _read(lines: Iterable[_Typed], inbox: queue.Queue[_Read], work: threading.Event) -> None:
    """This thread can outlive the daemon, so it holds no model."""
    try:
        for line in lines:
            inbox.put((time.monotonic(), line))
            work.set()
    except (OracleError, OSError) as error:
        log.error("no more typed lines are read: %s", error)
    inbox.put((-math.inf, None))
