"""The live microphone: open only while the Veil is up, and deaf to the Oracle's own voice."""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from hardware.errors import DeviceError
from hardware.protocols import Block, Microphone
from oracle.audio.clock import Clock
from oracle.audio.early_answers import Audibility
from oracle.audio.echo.barge_in import BargeIn
from oracle.audio.hearing import Hearing
from oracle.audio.listener import Listener
from oracle.audio.silence import SilenceWatch
from oracle.audio.sound import Framer, Samples
from oracle.audio.tts.output import SpeechOutput
from oracle.common.errors import OracleError
from oracle.core.events import Overheard, Utterance, WakePause
from oracle.core.listening import Core

log = logging.getLogger(__name__)

_MOST_BLOCKS = 1_000  # about half a minute; past it, a board that cannot keep up drops the oldest
_GAP_S = 2.0
_JOINED_S = 0.12
_LOOK_EVERY_S = 1.0


class AudioInput:
    def __init__(
        self,
        microphone: Microphone,
        hearing: Hearing,
        core: Core,
        speech_out: SpeechOutput | None,
        clock: Clock | None = None,
    ) -> None:
        self._microphone, self._hearing, self._core = microphone, hearing, core
        self._clock = clock or Clock(core.plausible)
        self._listener = self._new_listener()
        self.listen_past(speech_out)
        self._blocks: deque[tuple[float, Block]] = deque(maxlen=_MOST_BLOCKS)
        self._frames: deque[Samples] = deque()  # due to the listener
        self._framer = Framer(microphone.rate)
        self._silence = SilenceWatch(microphone.rate)
        self._keeping = core.keeping
        self._deaf = False
        self._next_look = 0.0  # for new wake phrases
        self._captured = math.inf  # when the last block was, if the stream is unbroken
        self.on_audio: Callable[[], None] = lambda: None
        self.on_silence: Callable[[], None] = lambda: None
        if not core.veiled:
            microphone.open(self._capture)

    def listen_past(self, speech_out: SpeechOutput | None) -> None:
        """Be deaf to this voice."""
        self._speech_out = speech_out
        self._barge_in = BargeIn(speech_out) if speech_out else None

    def follow_switches(self) -> None:
        """Open or close the microphone as the Veil says."""
        if self._core.veiled:
            self._close_microphone()
        elif not self._microphone.is_open:
            try:
                self._microphone.open(self._capture)
            except DeviceError as error:  # the next try will wait for it
                log.error("%s", error)
        if self._keeping != self._core.keeping:
            self._keeping = self._core.keeping
            self._drop_audio()  # a line begun in incognito must not be kept when it ends

    def tick(self, interval_s: float) -> None:
        """Called at that interval: take up new wake phrases, and notice a gap in the sound."""
        now = self._clock.monotonic()
        if now >= self._next_look:
            self._next_look = now + _LOOK_EVERY_S
            self._follow_wake_phrases()
        if not self._blocks and now - self._captured > _GAP_S + interval_s:
            self._break_off()
        if self._speech_out and self._listener.may_be_addressed:
            self._speech_out.get_ready()
        if self._speech_out and self._speech_out.playback.ends > now:
            self._core.still_speaking(self._clock.now())
        if self._silence.warns():
            self.on_silence()

    @property
    def may_go_on(self) -> bool:
        """Whether the last line was answered early, and could still be taken back."""
        return self._listener.may_go_on

    @property
    def is_at_rest(self) -> bool:
        """Whether neither a person nor the Oracle is speaking."""
        speech_out, now = self._speech_out, self._clock.monotonic()
        return not (self._listener.hears_speech or (speech_out and speech_out.is_audible(now)))

    @property
    def has_audio(self) -> bool:
        return bool(self._blocks) or self._listener.has_overheard

    def hear(self) -> Iterator[Utterance | WakePause | Overheard]:
        """Take in a little sound. Handle each event before asking for the next."""
        floor, keeping = self._barge_in, self._keeping
        for talk in self._listener.overheard():
            if keeping == self._keeping and not (floor and floor.is_echoed_talk(talk)):
                yield talk
        if not self._blocks:
            return
        self._admit(*self._next_sound())
        while self._frames:
            event = self._listener.feed(self._frames.popleft(), self._clock.now())
            if isinstance(event, WakePause):
                if not floor or floor.may_cue:
                    yield event
            elif event:
                yield from self._take(event.utterance)
        if floor and self._listener.has_gone_on:
            floor.hold_back()
        if not self._blocks:
            audibility = floor.audibility if floor else Audibility.CLEAR
            early = self._listener.hurry(self._clock.now(), audibility, lambda: not self._blocks)
            yield from self._take(early.utterance) if early else ()
        if floor:
            floor.take_back(self._clock.now(), talking=self._listener.hears_speech)

    def close(self) -> None:
        self._close_microphone()
        self._hearing.close()

    def _new_listener(self) -> Listener:
        return self._hearing.listener(self._core.interpreter, self._core, live=True)

    def _follow_wake_phrases(self) -> None:
        if self._hearing.outdated:
            try:
                self._listener = self._new_listener()
            except OracleError as error:
                log.error("the wake phrases stay as they were: %s", error)

    def _capture(self, block: Block) -> None:
        self._blocks.append((self._clock.monotonic(), block))
        # Silence can wait for the next tick, and costs less so.
        if self._listener.hears_speech or (self._barge_in and self._barge_in.is_contested):
            self.on_audio()

    def _next_sound(self) -> tuple[float, Block]:
        """One block or, since they cost less so, the few of a tick in which nobody was speaking."""
        captured, block = self._blocks.popleft()
        if self._listener.hears_speech or (
            self._speech_out and self._speech_out.may_echo(captured)
        ):
            return captured, block
        blocks, until = [block], captured + _JOINED_S
        while self._blocks and self._blocks[0][0] < until:
            captured, block = self._blocks.popleft()
            blocks.append(block)
        return captured, np.concatenate(blocks)

    def _admit(self, captured: float, block: Block) -> None:
        if captured - self._captured > _GAP_S:
            self._break_off()
        self._captured = captured
        self._silence.note(block)
        for frame in self._framer.feed(block):
            floor = self._barge_in
            admitted = floor.admit(frame, captured, may_go_on=self.may_go_on) if floor else [frame]
            if admitted is None and not self._deaf:
                self._listener.break_off(self._clock.now())
            self._deaf = admitted is None
            self._frames += admitted or []

    def _take(self, line: Utterance) -> Iterator[Utterance]:
        if not (self._barge_in and self._speech_out):
            yield line
            return
        reading = self._core.interpreter.read(line)
        if self._barge_in.is_echo(line, reading):
            return
        unheard = self._barge_in.give_way(line, reading)
        if unheard is not None:
            self._core.interrupted()
        yield line
        if unheard and not self._core.veiled:
            for sound in unheard:
                self._speech_out.play(sound)

    def _close_microphone(self) -> None:
        if self._microphone.is_open:
            self._microphone.close()
            self._drop_audio()

    def _break_off(self) -> None:
        self._listener.break_off(self._clock.now())
        self._start_stream()

    def _drop_audio(self) -> None:
        self._blocks.clear()
        self._listener.reset()
        self._start_stream()

    def _start_stream(self) -> None:
        self._captured, self._framer = math.inf, Framer(self._microphone.rate)
        self._frames.clear()
        if self._barge_in:
            self._barge_in.reset()
