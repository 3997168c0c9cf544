"""Decides which sound reaches the listener while the Oracle speaks, and pauses it for a voice.

A pause can be taken back, so it comes on the first sign of a voice. The listener is given nothing
until the echo has died away and the voice has proved to be someone's. All timing counts frames.
The thresholds were tuned on simulated rooms (see scripts/bench/echo.py), and on no real one.
"""

from collections import deque
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from oracle.audio.echo.canceller import Canceller
from oracle.audio.echo.filters import Cleaned
from oracle.audio.echo.onset import OnsetDetector
from oracle.audio.room_level import QUIETEST_DB, RoomLevel
from oracle.audio.sound import FRAME, FRAME_S, Samples, level_db
from oracle.audio.tts.playback import Playback
from oracle.audio.vad import VoiceActivity

_SILENCE: Samples = np.zeros(FRAME, np.float32)
_HELD = 20  # frames kept back, for the start of a first word
_MAY_BE_VOICE, _VOICE = 0.3, 0.5
_TO_CONFIRM = _TO_OUTLAST = 3  # frames of voice
_TO_STAND_OUT = 5  # frames of a voice that the room model cannot account for
_LEAD_IN = 5  # frames up to a pause, in which its voice began
_LASTING = 10  # frames, by when an echo would have been found: such a voice needs no other sign
_RESIDUE_DB = 14.0  # what the canceller leaves is this far below the echo's peaks
_PLAINLY_DB = 4.0  # so far above the bar, one frame is enough
_BELOW_WEARER_DB = 18.0
_ONSET_BELOW_WEARER_DB, _ONSET_ABOVE_BAR_DB = 23.0, 4.0
_ECHO_MEMORY = round(2 / FRAME_S)
_REVERBERATION_S = _UNSURE_END_S = 0.1
_LULL = round(0.25 / FRAME_S)
_LONGEST_DOUBT_S = 2.5
_MOST_FALSE_PAUSES = 3


class _State(Enum):
    CLEAR = auto()
    GUARDING = auto()
    DOUBTING = auto()  # paused, and waiting for the echo to end
    YIELDED = auto()  # paused, and the listener has the voice


@dataclass(frozen=True)
class _Frame:
    samples: Samples
    unmuted: Samples
    level: float = QUIETEST_DB
    margin: float = 0  # in dB, above what the room and the echo could account for
    voice: float = 0

    @property
    def is_voice(self) -> bool:
        return self.margin > 0 and self.voice >= _VOICE


class EchoGate:
    def __init__(self, playback: Playback, vad: VoiceActivity, tail_s: float) -> None:
        """Raises ImportError where there is no canceller."""
        self._canceller = Canceller(tail_s)
        self._playback, self._vad, self._tail_s = playback, vad, tail_s
        self._onset = OnsetDetector(copy(vad))  # one model, with a memory for each stream
        self.room = RoomLevel()
        self._state = _State.CLEAR
        self._held: list[_Frame] = []
        self._echo_levels = deque([QUIETEST_DB], maxlen=_ECHO_MEMORY)
        self._bar_db = self._peak_db = QUIETEST_DB
        self._false_pauses = self._after_echo = self._distinct = self._before_voice = 0
        self.is_trusted = False  # whether the echo had been found, and so cancelled, at the pause

    @property
    def is_engaged(self) -> bool:
        return self._state is not _State.CLEAR

    @property
    def has_yielded(self) -> bool:
        """If so, the pause lasts until `resume` or `give_way`."""
        return self._state is _State.YIELDED

    @property
    def is_echoless(self) -> bool:
        return self._canceller.is_echoless

    @property
    def outlasted_echo(self) -> bool:
        """Whether the voice that it paused for went on after the echo had ended."""
        return self._after_echo >= _TO_OUTLAST

    @property
    def stood_out(self) -> bool:
        """Whether the voice that it paused for was plain to see beside the echo."""
        return self._distinct >= _TO_STAND_OUT

    def feed(self, frame: Samples, captured: float) -> list[Samples]:
        """The frames that are now due to the listener. Silence stands in for the Oracle's voice."""
        canceller = self._canceller
        if not canceller.follow(self._playback.runs, captured) and not self.is_engaged:
            self.room.add(frame)
            return [frame]
        cleaned = canceller.clean(frame, recheck=self._state is _State.DOUBTING)
        if self._state is _State.CLEAR:
            if canceller.quiet_s >= self._tail_s:
                self.room.add(cleaned[-1].samples)
                return [cleaned[-1].samples]
            self._state, self._bar_db, self._false_pauses = _State.GUARDING, self.room.bar_db(), 0
            self._vad.reset()
        self._hold(cleaned)
        match self._state:
            case _State.GUARDING:
                self._echo_levels.append(level_db(frame))
                self._watch(cleaned)
                return self._guard(captured)
            case _State.DOUBTING:
                self._watch(cleaned)
                return self._doubt()
            case _:
                return self._release()

    def resume(self) -> None:
        """The pause was not for the wearer. After a few, the same sound causes no more."""
        self._false_pauses += 1
        if self._false_pauses >= _MOST_FALSE_PAUSES:
            self._bar_db = max(self._bar_db, self._peak_db + 1)
        self._state = _State.GUARDING
        self._held = [_Frame(_SILENCE, _SILENCE)] * min(len(self._held), _HELD)
        self._onset.restart()
        self._playback.resume()

    def pause_for_the_listener(self) -> None:
        """It has heard a voice before any echo could have come, so there is nothing to prove."""
        if self._state is _State.CLEAR:
            self._playback.pause()
            self._state, self._after_echo, self.is_trusted = _State.YIELDED, _TO_OUTLAST, True
            self._distinct = 0

    def give_way(self) -> None:
        """The pause was for the wearer, and the reply has been dropped."""
        self._state, self._held = _State.CLEAR, []

    def reset(self) -> None:
        """Drop all audio, and end any pause."""
        self._state, self._held = _State.CLEAR, []
        self._canceller.reset()
        self._onset.restart()
        self._playback.resume()

    def _hold(self, cleaned: list[Cleaned]) -> None:
        again = min(len(cleaned) - 1, len(self._held))
        if again:
            del self._held[-again:]
            self._vad.reset()
        bar = max(self._bar_db, self._residue_db())
        for frame in cleaned[-again - 1 :]:
            level, voice = level_db(frame.samples), self._vad.probability(frame.samples)
            self._held.append(_Frame(frame.samples, frame.unmuted, level, level - bar, voice))
        self._peak_db = max(self._peak_db, self._held[-1].level)
        if self._canceller.quiet_s > _REVERBERATION_S:
            self._after_echo += self._held[-1].is_voice

    def _watch(self, cleaned: list[Cleaned]) -> None:
        if len(cleaned) > 1 or not cleaned[0].subtraction:
            self._onset.restart()
            self._distinct = 0
        is_cut = self._state is _State.DOUBTING and self._canceller.quiet_s > -_UNSURE_END_S
        for frame in cleaned:
            if frame.subtraction:
                self._onset.feed(frame.subtraction, is_cut=is_cut)

    def _residue_db(self) -> float:
        """As a reply starts, its echo's peaks are yet to come, so the wearer's level stands in."""
        if not self._canceller.has_echo or self._canceller.quiet_s > self._tail_s:
            return QUIETEST_DB
        peak = max(self._echo_levels)
        return max(peak - _RESIDUE_DB, min(peak + 3, self.room.wearer_db - _BELOW_WEARER_DB))

    def _guard(self, captured: float) -> list[Samples]:
        self._distinct = 0
        if self._hears_a_voice():
            self._playback.pause()
            self._state, self._after_echo = _State.DOUBTING, 0
            self._before_voice = max(len(self._held) - _LEAD_IN, 0)
            self._peak_db = max(self._held[-1].level, self._onset.level)
            return []
        if self._canceller.quiet_s >= self._tail_s and captured > self._playback.ends:
            self._state = _State.CLEAR
            return self._silence(keeping=_TO_CONFIRM) + self._release()
        return self._silence(keeping=_HELD)

    def _hears_a_voice(self) -> bool:
        """The more that is known of the echo, the less of a voice it takes."""
        last, latest = self._held[-1], self._held[-_LASTING:]
        if last.is_voice and sum(frame.is_voice for frame in latest) >= _LASTING - 2:
            return True
        if self._canceller.is_seeking:
            return False
        twice = sum(frame.margin > 0 for frame in self._held[-2:]) == 2
        plain = last.voice >= _MAY_BE_VOICE and (twice or last.margin > _PLAINLY_DB)
        if not self._canceller.has_echo:
            return plain
        return self._stands_out() or (plain and self._onset.hears_anything)

    def _stands_out(self) -> bool:
        faintest = self.room.wearer_db - _ONSET_BELOW_WEARER_DB
        return self._onset.hears_a_voice(max(self._bar_db + _ONSET_ABOVE_BAR_DB, faintest))

    def _doubt(self) -> list[Samples]:
        self._distinct += self._stands_out() and not self._canceller.is_seeking
        if self._canceller.quiet_s < self._tail_s:
            return []
        if self.stood_out or sum(frame.is_voice for frame in self._held) >= _TO_CONFIRM:
            self._state, self.is_trusted = _State.YIELDED, self._canceller.has_echo
            return self._release()
        lull = all(frame.margin <= 0 for frame in self._held[-_LULL:])
        if lull or len(self._held) * FRAME_S > _LONGEST_DOUBT_S + self._tail_s:
            self.resume()
        return []

    def _silence(self, keeping: int) -> list[Samples]:
        dropped, self._held = self._held[:-keeping], self._held[-keeping:]
        return [_SILENCE] * len(dropped)

    def _release(self) -> list[Samples]:
        """AEC3 mutes part of a voice along with the echo, so one that stood out is spared it."""
        muted = self._before_voice if self.stood_out else len(self._held)
        released = [frame.samples for frame in self._held[:muted]]
        released += [frame.unmuted for frame in self._held[muted:]]
        self._held, self._before_voice = [], 0
        for samples in released:
            self.room.add(samples)
        return released
