"""Who has the floor: whether a line is the Oracle's own echo, or the wearer talking over it."""

import logging
from collections import deque
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from oracle.audio.early_answers import Audibility
from oracle.audio.echo.gate import EchoGate
from oracle.audio.sound import Samples
from oracle.audio.tts.output import SpeechOutput
from oracle.audio.vad import VoiceActivity
from oracle.common.assets.store import ModelStore
from oracle.common.text.words import words
from oracle.core.effects import Earcon, Speak
from oracle.core.events import Likeness, Overheard, Utterance
from oracle.core.listening import Reading

log = logging.getLogger(__name__)

_LONGEST_PAUSE_S = 20
_MARGIN = timedelta(seconds=1.5)


@dataclass(frozen=True)
class _Doubt:
    """A pause for a voice that may have been the Oracle's own."""

    start: datetime
    end: datetime
    outlasted_echo: bool


class BargeIn:
    """Where there is no canceller, the Oracle is deaf while it speaks."""

    def __init__(self, speech_out: SpeechOutput) -> None:
        self._speech_out = speech_out
        self._doubts: deque[_Doubt] = deque(maxlen=64)
        self._paused_s = self._captured = 0.0
        self._gate: EchoGate | None = None
        try:
            self._gate = EchoGate(
                speech_out.playback, VoiceActivity(ModelStore()), speech_out.tail_s
            )
        except ImportError as error:
            log.warning("No echo canceller, so the Oracle cannot hear while it speaks: %s", error)

    @property
    def is_contested(self) -> bool:
        """Whether each block is wanted as soon as it comes."""
        return bool(self._gate and self._gate.is_engaged)

    @property
    def audibility(self) -> Audibility:
        """Of the rest of a line under its reply. One that may be an echo gets no early reply."""
        if self._gate is None or not self.may_cue:
            return Audibility.NONE
        return Audibility.CLEAR if self.is_echoless else Audibility.UNDER_ECHO

    @property
    def is_echoless(self) -> bool:
        return bool(self._gate and self._gate.is_echoless)

    @property
    def may_cue(self) -> bool:
        """Whether a wake phrase that was just heard is surely someone's."""
        return not (gate := self._yielded) or (gate.outlasted_echo and gate.is_trusted)

    def admit(
        self, frame: Samples, captured: float, *, may_go_on: bool = False
    ) -> list[Samples] | None:
        """The frames that are now due to the listener, or None if the stream is broken.

        Where there is no echo, a line that `may_go_on` is heard to its end as if nothing played.
        """
        self._paused_s = self._paused_s + captured - self._captured if self._yielded else 0
        self._captured = captured
        if may_go_on and self.is_echoless and not self.is_contested:
            return [frame]
        if self._gate:
            return self._gate.feed(frame, captured)
        return None if self._speech_out.is_audible(captured) else [frame]

    def is_echo(self, line: Utterance, reading: Reading) -> bool:
        speech_out, began = self._speech_out, self._began(line)
        if line.acoustics and (answered := words(line.acoustics.in_place_of)):
            if self.is_echoless:
                return False
            line = replace(line, text=" ".join(words(line.text)[len(answered) :]))
        if not (gate := self._yielded):
            addressed = reading.woke or reading.request
            return speech_out.may_echo(began) and (
                speech_out.ended_with(line.text) or not addressed
            )
        hushes = bool(reading.request and reading.request.hushes)
        if gate.outlasted_echo and (gate.is_trusted or hushes):
            return False
        repeats = (
            speech_out.was_saying if began < speech_out.playback.ends else speech_out.ended_with
        )
        return repeats(line.text) or not (gate.outlasted_echo or gate.stood_out or hushes)

    def is_echoed_talk(self, talk: Overheard) -> bool:
        return any(
            not doubt.outlasted_echo or self._speech_out.was_saying(talk.text)
            for doubt in self._doubts
            if doubt.start <= talk.at <= doubt.end
        )

    def give_way(self, line: Utterance, reading: Reading) -> list[Speak | Earcon] | None:
        """Drop the reply if this line interrupts it. Returns what must still be played, if so."""
        gate, heard = self._gate, line.acoustics
        doubtful = line.speaker is not None or (heard and heard.likeness is Likeness.UNSURE)
        wearers = reading.woke or reading.request or (reading.in_window and not doubtful)
        if not (gate and heard and wearers):
            return None
        gate.room.note_wearer(heard.seconds)
        hushes = bool(reading.request and reading.request.hushes)
        if not (gate.has_yielded or hushes or heard.in_place_of):
            return None
        unheard = self._speech_out.interrupt(self._began(line))
        gate.give_way()
        return unheard

    def hold_back(self) -> None:
        """A line that was answered early has gone on."""
        if self._gate:
            self._gate.pause_for_the_listener()

    def take_back(self, at: datetime, *, talking: bool) -> None:
        """Go on with a paused reply, once the talk that paused it has proved to be no request."""
        gate = self._yielded
        if gate and (not talking or self._paused_s > _LONGEST_PAUSE_S):
            if not (gate.outlasted_echo and gate.is_trusted):
                start = at - timedelta(seconds=self._paused_s) - _MARGIN
                self._doubts.append(_Doubt(start, at + _MARGIN, gate.outlasted_echo))
            gate.resume()

    def reset(self) -> None:
        if self._gate:
            self._gate.reset()

    @property
    def _yielded(self) -> EchoGate | None:
        return self._gate if self._gate and self._gate.has_yielded else None

    def _began(self, line: Utterance) -> float:
        return self._captured - (line.acoustics.seconds if line.acoustics else 0)
