"""Puts speech into generated surroundings: another throat, pace, room, noise and microphone."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from oracle.audio.sound import RATE, Samples, resample
from oracle.audio.wake.features import MELS_PER_STEP, STEP, FeatureModels, Floats
from oracle.audio.wake.voices import Take

_HOP = STEP // MELS_PER_STEP


class Stage:
    """`crowd` is the speech that babble is made of."""

    def __init__(self, models: FeatureModels, crowd: Sequence[Samples], rng: Generator) -> None:
        self._models = models
        self._rng = rng
        self._crowd = np.concatenate([unit(voice) for voice in crowd])

    def perform(
        self, take: Take, before: Samples | None = None, tail_s: float = 0.32
    ) -> tuple[Floats, float, float]:
        """Embeddings of the take from a cold start, and the steps where its text starts and ends.

        `before` is speech that leads up to the take. The scene stops `tail_s` after the text.
        """
        rng = self._rng
        quiet = rng.uniform(0.15, 0.45) if rng.random() < 0.8 else rng.uniform(0, 1.2)
        parts = [_silence(quiet)]
        if before is not None:
            parts += [unit(before) * rng.uniform(0.4, 1.1), _silence(rng.uniform(0, 0.4))]
        size = float(np.exp(rng.uniform(-0.2, 0.2)))  # moves pitch and formants together
        start = sum(map(len, parts)) / size
        end = start + take.end / size
        speech = resample(np.concatenate([*parts, unit(take.samples)]), RATE * size)
        length = int(end + 1.5 * tail_s * RATE) + 2 * STEP
        mels = self._models.mels(self.record(np.pad(speech, (0, length))[:length]))
        times = _wander(len(mels), rng)
        first, last = np.searchsorted(times, [start / _HOP, end / _HOP]) / MELS_PER_STEP
        steps = min(int(last + tail_s * RATE / STEP) + 1, len(times) // MELS_PER_STEP)
        paced = mels[times[: steps * MELS_PER_STEP].round().astype(int)]
        return self._models.embed(paced, self._models.cold)[0], float(first), float(last)

    def babble(self, length: int) -> Samples:
        starts = self._rng.integers(len(self._crowd), size=self._rng.integers(3, 9))
        voices = [self._crowd.take(np.arange(at, at + length), mode="wrap") for at in starts]
        return unit(np.sum(voices, axis=0))

    def noise(self, length: int) -> Samples:
        """Steady or surging noise of any colour, sometimes with hum or clatter."""
        rng = self._rng
        size = _fft_size(length)
        tilt = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 60) ** -rng.uniform(0, 1.1)
        white = np.fft.rfft(rng.standard_normal(size, np.float32))
        sound = unit(np.fft.irfft(white * tilt * _equaliser(size, 6, rng))[:length])
        time = np.arange(length, dtype=np.float32) / RATE
        if rng.random() < 0.4:
            knots = np.linspace(0, time[-1], rng.integers(3, 20))
            sound *= np.exp(np.interp(time, knots, rng.normal(0, 0.6, len(knots))))
        if rng.random() < 0.15:
            sound += np.sign(np.sin(2 * np.pi * rng.uniform(50, 300) * time)) * rng.random()
        for at in rng.integers(length, size=rng.integers(1, 8) * (rng.random() < 0.3)):
            since = time[: min(length - at, RATE // 4)]
            ring = np.sin(2 * np.pi * rng.uniform(400, 6000) * since)
            ring += rng.normal(0, rng.random(), len(since))
            sound[at : at + len(since)] += 8 * ring * np.exp(-since * rng.uniform(20, 150))
        return unit(sound)

    def record(self, speech: Samples) -> Samples:
        """The speech as some microphone, in some room and noise, would give it."""
        rng = self._rng
        room = _room(rng) if rng.random() < 0.6 else np.ones(1, np.float32)
        size = _fft_size(len(speech) + len(room))
        response = np.fft.rfft(room, size) * _microphone(size, rng)
        sound = unit(np.fft.irfft(np.fft.rfft(speech, size) * response)[: len(speech)])
        if rng.random() < 0.9:
            snr = rng.uniform(2, 20) if rng.random() < 0.6 else rng.uniform(20, 50)
            talk = rng.random() < 0.3
            din = self.babble(len(sound)) if talk else self.noise(len(sound))
            sound += din * 10 ** (-(snr + 3 * talk) / 20)
        level = 10 ** (rng.uniform(-55, -8) / 20)
        recorded: Samples = np.round(np.clip(sound * level, -1, 1) * 32767) / 32767
        return recorded


def unit(sound: NDArray[np.floating[Any]]) -> Samples:
    """Scale a sound so that its level is 1, not counting its silences."""
    power = np.square(sound[: len(sound) // _HOP * _HOP]).reshape(-1, _HOP).mean(axis=1)
    level = np.sqrt(power[power >= 0.01 * power.max()].mean())
    return np.asarray(sound / max(level, 1e-12), np.float32)


def _silence(seconds: float) -> Samples:
    return np.zeros(int(seconds * RATE), np.float32)


def _fft_size(length: int) -> int:
    return length + -length % 4096


def _equaliser(size: int, spread_db: float, rng: Generator) -> Floats:
    position = np.sqrt(np.linspace(0, 1, size // 2 + 1))
    decibels = np.interp(position, np.linspace(0, 1, 10), rng.normal(0, spread_db, 10))
    return np.asarray(10 ** (decibels / 20), np.float32)


def _microphone(size: int, rng: Generator) -> Floats:
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    low, high = rng.uniform(30, 300), rng.uniform(3400, 7500) if rng.random() < 0.3 else RATE
    band = hertz**2 / (hertz**2 + low**2) / (1 + np.square(np.square((hertz / high) ** 4)))
    return np.asarray(band * _equaliser(size, 4, rng), np.float32)


def _room(rng: Generator) -> Samples:
    """The direct sound, a few early reflections, and a diffuse tail."""
    decay_s = rng.uniform(0.1, 0.8)
    time = np.arange(int(decay_s * RATE * 0.7)) / RATE
    response = rng.standard_normal(len(time)) * 10 ** (-3 * time / decay_s)
    response[rng.integers(30, 700, 6)] *= 6
    response *= 10 ** (rng.uniform(-18, 3) / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(response, np.float32)


def _wander(frames: int, rng: Generator) -> Floats:
    """Frame times for a pace that differs from scene to scene and from syllable to syllable."""
    knots = np.arange(0, 3 * frames, 15)
    pace = rng.uniform(-0.3, 0.25) + rng.normal(0, 0.2, len(knots))
    times = np.cumsum(np.exp(np.interp(np.arange(3 * frames), knots, pace)))
    return np.asarray(times[times <= frames - 1], np.float32)
