"""Two stages that remove an echo, given the played sound lined up with it."""

import math
from dataclasses import dataclass

import numpy as np

from oracle.audio.echo.room_model import RoomModel, Subtraction
from oracle.audio.sound import FRAME, RATE, Samples

_DROWNS = 8  # times the echo's power: a sound this loud is left as it is, since AEC3 can mute it
_RINGS = 0.75
_FAINT = FRAME * 1e-5  # -50 dBFS
_GAIN_KEPT = 0.995
_STEP = RATE // 100  # WebRTC pads anything else with silence
_WEBRTC_LAG = 128
_SPARE = _STEP - math.gcd(_STEP, FRAME)  # the most of a frame that can be left over


@dataclass(frozen=True)
class Cleaned:
    samples: Samples
    unmuted: Samples  # the same without the second stage
    subtraction: Subtraction | None = None  # the first stage's work, if an echo has been found


class EchoFilter:
    """WebRTC's AEC3 models 50 ms of a room, and mutes whatever is mixed with the rest of the echo.

    Taking the long response out first leaves it less to mute, so the wearer's first word survives.
    """

    def __init__(self) -> None:
        """Raises ImportError where the library has no build."""
        from pywebrtc_audio import EchoCanceller

        self._webrtc = EchoCanceller(RATE)
        self._model = RoomModel()
        self._energies = np.zeros(2)  # heard and played, over the last few seconds of play
        self.restart()

    def restart(self) -> None:
        """The next frame does not follow the last. What is known of the room is kept."""
        self._model.restart()
        self._waiting = np.zeros((2, 0), np.float32)
        self._cleaned = np.zeros(_SPARE, np.float32)
        self._unmuted = np.zeros(_SPARE + _WEBRTC_LAG, np.float32)
        self._ringing = 0.0

    def clean(self, heard: Samples, played: Samples) -> Cleaned:
        """A frame for a frame, about 16 ms late. The subtraction is not late."""
        subtraction = self._model.subtract(heard, played)
        rest = subtraction.rest
        rest = rest if rest @ rest < 2 * (heard @ heard) else heard
        pair = np.array([rest, played], np.float32).clip(-1, 1)
        waiting = np.concatenate([self._waiting, pair], axis=1)
        now, self._waiting = np.hsplit(waiting, [waiting.shape[1] // _STEP * _STEP])
        cleaned = np.concatenate([self._cleaned, self._webrtc.process(now[0], now[1])])
        self._cleaned = cleaned[FRAME:]
        unmuted, self._unmuted = np.split(np.concatenate([self._unmuted, pair[0]]), [FRAME])
        drowned = unmuted @ unmuted > _DROWNS * self._echo_energy(heard, played)
        return Cleaned(unmuted if drowned else cleaned[:FRAME], unmuted, subtraction)

    def _echo_energy(self, heard: Samples, played: Samples) -> float:
        """A generous guess, from the room's gain alone, which is known from the first frames."""
        self._ringing = max(float(played @ played), _RINGS * self._ringing)
        if played.any():
            self._energies = _GAIN_KEPT * self._energies + (heard @ heard, played @ played)
        gain = self._energies[0] / (self._energies[1] + 1e-9)
        return float(gain * self._ringing) + _FAINT
