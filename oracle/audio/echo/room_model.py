"""Learns what the speaker and the room make of a played sound, and subtracts it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from oracle.audio.sound import FRAME, Samples, level_db

Powers = NDArray[np.float64]
_Spectrum = NDArray[np.complex128]

_TAPS = 12  # frames of the room's response
_FIRST_DOUBT = 0.3 * 0.4 ** np.arange(_TAPS) + 0.015 * 0.7 ** np.arange(_TAPS)  # its likely power
_USUAL_GAIN = 0.2  # the power of an echo, over that of its sound, for which that is enough
_GAUGED = 12  # frames of sound, over which a louder room adds to the first doubt
_SOUND_DB = -35.0  # a quieter frame is not one of them
_CHANGE = 0.002  # how much of the response is expected to change in a frame
_PASSES = 2  # over each frame
_RADIANS = np.linspace(0, np.pi, FRAME + 1)  # that each bin turns through in a sample
# An error is seen through half of a transform, which spreads it over the bins nearby.
_SPREAD = np.sinc(np.arange(-7, 8) / 2) ** 2 / 2
_EVERYWHERE = 0.03  # and this much of it over all of them
_DRIFT_STEP, _CLIPPING_STEP = 0.1, 0.3
_MOST_DRIFT = FRAME * 0.002  # samples in a frame


@dataclass(frozen=True)
class Subtraction:
    rest: Samples
    echo: Samples
    doubt: Powers  # in each bin, how wrong the echo is likely to be
    misfit: float  # the share of the echo in the rest: near -1 if it never came


class RoomModel:
    """A partitioned Kalman filter in frequency. A second voice only slows its learning.

    It also follows the two things that no fixed response can: a speaker's clock that drifts from
    the microphone's, and a speaker that squeezes its peaks.
    """

    def __init__(self) -> None:
        self._response = np.zeros((_TAPS, FRAME + 1), complex)
        self._doubt = np.outer(_FIRST_DOUBT, np.ones(FRAME + 1))
        self._drift = self._clipping = 0.0
        self._gauged: list[tuple[float, float]] = []  # the energies heard and played
        self._gain = _USUAL_GAIN
        self.restart()

    def restart(self) -> None:
        """The played sound has been lined up afresh."""
        self._played = np.zeros((2, _TAPS, FRAME + 1), complex)  # as it is, and its peaks
        self._last_played = np.zeros(FRAME, np.float32)
        self._error_power = np.zeros(FRAME + 1)
        self._misfit = 0.0
        self._early = 0.0  # how many samples sooner than that the echo now comes

    def subtract(self, heard: Samples, played: Samples) -> Subtraction:
        self._gauge(heard, played)
        window, self._last_played = np.concatenate([self._last_played, played]), played
        self._played = np.roll(self._played, 1, axis=1)
        self._played[:, 0] = np.fft.rfft([window, window * np.abs(window)])
        plain, peaks = self._played * np.exp(1j * _RADIANS * self._early)
        sound = plain - self._clipping * peaks
        power = np.abs(sound) ** 2

        echo = self._through(sound)
        error = _spectrum(heard - echo)
        self._error_power = (self._error_power + np.abs(error) ** 2) / 2
        trust = 1 / (self._error_power + self._doubt_of(power) / 4 + 1e-6)
        self._follow(error, _spectrum(echo), _spectrum(self._through(peaks)), trust)
        self._doubt += (_CHANGE + self._misfit**2 / 2) * np.abs(self._response) ** 2
        doubt = self._doubt_of(power)

        gain = self._doubt / (doubt / 1.5 + self._error_power / 2 + 1e-6)
        for done in range(_PASSES):
            error = _spectrum(heard - self._through(sound)) if done else error
            step = np.fft.irfft(gain * sound.conj() * error)[:, :FRAME]
            self._response += np.fft.rfft(step, 2 * FRAME)
        self._doubt *= (1 - _CHANGE) * np.maximum(1 - gain * _unsmeared(sound, power) / 3, 0.2)
        return Subtraction(heard - echo, echo, doubt, self._misfit)

    def _doubt_of(self, power: Powers) -> Powers:
        doubt = (self._doubt * power).sum(axis=0)
        return np.asarray(np.convolve(doubt, _SPREAD, "same") + _EVERYWHERE * doubt.mean())

    def _gauge(self, heard: Samples, played: Samples) -> None:
        if len(self._gauged) < _GAUGED and level_db(played) > _SOUND_DB:
            self._gauged.append((float(heard @ heard), float(played @ played)))
            gain = max(float(np.divide(*np.sum(self._gauged, axis=0))), _USUAL_GAIN)
            self._doubt *= gain / self._gain
            self._gain = gain

    def _through(self, sound: _Spectrum) -> Samples:
        return np.fft.irfft((sound * self._response).sum(axis=0))[FRAME:].astype(np.float32)

    def _follow(self, error: _Spectrum, echo: _Spectrum, peaks: _Spectrum, trust: Powers) -> None:
        """Move the drift, the clipping and the misfit by what each explains of the error."""

        def share(part: _Spectrum, whole: _Spectrum, caution: float) -> float:
            """How many times the part is in the whole, by weighted least squares."""
            weighted = part * trust
            return float(np.vdot(weighted, whole).real / (np.vdot(weighted, part).real + caution))

        self._misfit = (self._misfit + min(max(share(echo, error, 30), -1), 1)) / 2
        early = share(1j * _RADIANS * echo, error, 300)
        self._drift = min(max(self._drift + _DRIFT_STEP * early, -_MOST_DRIFT), _MOST_DRIFT)
        self._early += early + self._drift
        squeezed = share(share(echo, peaks, 1e-9) * echo - peaks, error, 30)
        self._clipping = min(max(self._clipping + _CLIPPING_STEP * squeezed, 0), 1)


def _unsmeared(sound: _Spectrum, power: Powers) -> Powers:
    """A bell's notes smear over bins of which they teach nothing. A tapered window's do not."""
    tapered = sound - (np.roll(sound, 1, axis=1) + np.roll(sound, -1, axis=1)) / 2
    return np.asarray(np.minimum(power, np.abs(tapered) ** 2))


def _spectrum(frame: Samples) -> _Spectrum:
    return np.fft.rfft(np.concatenate([np.zeros(FRAME), frame]))
