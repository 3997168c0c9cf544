"""Finds, to the sample, where a played sound is in the microphone's stream.

Drivers know this only to within a block, and differently for each reply. WebRTC's canceller takes
such a shift for a new room, and lets the echo through while it learns the room again.
"""

from typing import NamedTuple

import numpy as np

from oracle.audio.sound import RATE, Samples

_BAND_HZ = (150, 6_500)
_EDGE = np.hanning(256).astype(np.float32)  # or the cut ends of the two sounds would match
_EARLY, _LATE = round(0.03 * RATE), round(0.05 * RATE)  # a room's first reflections
_CLEAR = 2.0  # times the best match elsewhere; unrelated speech reaches 1.6
_KEPT = 0.8


class Alignment(NamedTuple):
    at: int
    is_clear: bool


class DelayFinder:
    """Correlates by phase alone (GCC-PHAT), against the reflections that it has met before."""

    def __init__(self) -> None:
        self._reflections: Samples | None = None

    def find(self, heard: Samples, played: Samples) -> Alignment:
        """Where in `played`, which is longer, `heard` begins, if it holds its echo."""
        response, latest = _response(heard, played), len(played) - len(heard)
        if self._reflections is not None:
            shape = np.roll(np.pad(self._reflections, (0, len(response) - _LATE - _EARLY)), -_LATE)
            matched = np.fft.irfft(np.fft.rfft(response) * np.fft.rfft(shape).conj())
            if (match := _peak(matched.astype(np.float32), latest)).is_clear:
                self._reflections = _KEPT * self._reflections + _around(response, match.at)
                return match
        if (match := _peak(np.abs(response), latest)).is_clear:
            self._reflections = _around(response, match.at)
        return match


def _response(heard: Samples, played: Samples) -> Samples:
    """The room's response, backwards in time."""
    size = len(played)
    cross = np.fft.rfft(_tapered(played)) * np.fft.rfft(_tapered(heard), size).conj()
    low, high = (hertz * size // RATE for hertz in _BAND_HZ)
    cross[:low] = cross[high:] = 0
    return np.fft.irfft(cross / (np.abs(cross) + 1e-12)).astype(np.float32)


def _tapered(sound: Samples) -> Samples:
    half, sound = len(_EDGE) // 2, sound.copy()
    sound[:half] *= _EDGE[:half]
    sound[-half:] *= _EDGE[half:]
    return sound


def _peak(match: Samples, latest: int) -> Alignment:
    at = int(match[:latest].argmax())
    elsewhere = np.roll(match, -at)[_EARLY:-_LATE]
    return Alignment(at, bool(match[at] > _CLEAR * max(elsewhere.max(), 0)))


def _around(response: Samples, at: int) -> Samples:
    return response.take(np.arange(at - _LATE, at + _EARLY), mode="wrap")
