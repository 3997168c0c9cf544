"""A room with a loudspeaker and a microphone in it.

It keeps its own time, so it runs as fast as it can and gives the same result under any load.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from hardware.protocols import Block
from oracle.audio.clock import Clock
from oracle.audio.sound import FRAME, FRAME_S, RATE, Samples

TALKER_RMS = 0.05
_VOICE_RMS = 0.13  # of the Oracle's speech, as it is sent to the speaker
_HISS_RMS = 0.001
_BUFFER = FRAME  # of the microphone, and again of the speaker, as on a sound card
_LONGEST_S = 120
_PADDED, _MARGIN = 4096, 128  # the margin is for a delay of part of a sample, which rings
_PART = _PADDED - FRAME - 2 * _MARGIN


def generated_response(seed: int, reverberation_s: float, direct_db: float) -> Samples:
    """A direct sound, `direct_db` above a diffuse tail that falls by 60 dB in the time given."""
    time = np.arange(int(reverberation_s * RATE)) / RATE
    tail = np.random.default_rng(seed).normal(size=len(time)) * 10 ** (-3 * time / reverberation_s)
    tail[: RATE // 250] = 0
    tail[0] = np.linalg.norm(tail) * 10 ** (direct_db / 20)
    return tail.astype(np.float32)


def at_talker_level(sound: Samples) -> Samples:
    return np.asarray(sound * TALKER_RMS / sound.std(), np.float32)


@dataclass(frozen=True)
class Echo:
    response: Samples
    level_db: float  # at the microphone, against a talker
    delay_s: float  # on top of the buffers that the drivers know of
    drive: float = 1.5  # of the speaker's soft clipping; 1.5 takes 40% off a full-scale peak
    drift_ppm: float = 0  # of the speaker's clock against the microphone's

    @cached_property
    def spectra(self) -> NDArray[np.complex64]:
        """The response at its level, in parts, since short transforms are the quicker."""
        gain = TALKER_RMS / _VOICE_RMS * 10 ** (self.level_db / 20) / np.linalg.norm(self.response)
        parts = np.pad(self.response * gain, (0, -len(self.response) % _PART)).reshape(-1, _PART)
        return np.fft.rfft(parts, _PADDED).astype(np.complex64)


def generated_echo(seed: int, level_db: float) -> Echo:
    """Any room, with a small speaker in it: no bass, one resonance, and a clock of its own."""
    draw = np.random.default_rng(seed).uniform
    room = generated_response(seed, draw(0.2, 0.8), draw(-6, 10))
    hertz = np.fft.rfftfreq(2 * RATE, 1 / RATE)
    bass, resonance = 1j * hertz / draw(150, 500), 1j * hertz / draw(800, 4_000)
    speaker = (bass / (1 + bass)) ** 2 * (1 + resonance / (1 + resonance / 2 + resonance**2))
    response = np.fft.irfft(np.fft.rfft(room, 2 * RATE) * speaker)[: len(room)].astype(np.float32)
    return Echo(response, level_db, draw(0.02, 0.3), draw(0.5, 2.5), draw(-100, 100))


@dataclass
class Room(Clock):
    """It is also the clock, the microphone and the speaker."""

    echo: Echo | None
    seed: int = 0
    rate: int = RATE
    is_open: bool = False
    is_unplugged: bool = False
    stops: list[float] = field(default_factory=list)  # when sound was cut short

    def __post_init__(self) -> None:
        self._random = np.random.default_rng(self.seed)
        self.played = np.zeros(_LONGEST_S * RATE, np.float32)
        self._air = np.zeros_like(self.played)
        self._position = self._queued_to = self._sounded_to = _BUFFER
        self._deliver: Callable[[Block], None] = lambda _: None

    def monotonic(self) -> float:
        return self._position / RATE

    def now(self) -> datetime:
        return datetime(2027, 3, 2, 9, tzinfo=UTC) + timedelta(seconds=self.monotonic())

    def open(self, deliver: Callable[[Block], None]) -> None:
        self._deliver, self.is_open = deliver, True

    def close(self) -> None:
        self.is_open = False

    def play(self, samples: Block) -> float:
        """Like a driver, it starts at its next block, and does not know when that is."""
        waiting = max(self._queued_to - self._position - _BUFFER, 0)
        start = self._queued_to if waiting else self._next_block()
        self._queued_to = start + len(samples)
        self.played[start : self._queued_to] = samples
        return (self._position + waiting + len(samples) + _BUFFER) / RATE + FRAME_S

    def clear(self) -> None:
        if (cut := self._next_block()) < self._queued_to:
            self.played[cut : self._queued_to] = 0
            self._queued_to = cut
            self.stops.append(cut / RATE)

    @property
    def is_playing(self) -> bool:
        return self._position < self._queued_to

    def say(self, sound: Samples, after_s: float = 0) -> float:
        """Start a sound at the microphone, and return the time at which it does."""
        start = self._position + round(after_s * RATE)
        self._air[start : start + len(sound)] += sound
        return start / RATE

    def step(self) -> None:
        self._position += FRAME
        self._sound_to(self._position)
        end = self._position - _BUFFER
        block = self._air[end - FRAME : end] + self._random.normal(0, _HISS_RMS, FRAME)
        if self.is_open and not self.is_unplugged:
            self._deliver(block.clip(-1, 1).astype(np.float32)[:, np.newaxis])

    def _next_block(self) -> int:
        return self._position + _BUFFER + int(self._random.integers(FRAME))

    def _sound_to(self, end: int) -> None:
        start, self._sounded_to = self._sounded_to, end
        if (echo := self.echo) and self.played[start:end].any():
            sound = np.tanh(echo.drive * self.played[start:end]) / echo.drive
            delay = echo.delay_s * RATE + start * echo.drift_ppm / 1e6
            late = np.exp(-2j * np.pi * np.fft.rfftfreq(_PADDED) * (delay % 1 + _MARGIN))
            parts = np.fft.irfft(echo.spectra * (np.fft.rfft(sound, _PADDED) * late))
            for place, part in enumerate(parts):
                at = start + int(delay // 1) - _MARGIN + place * _PART
                self._air[at : at + _PADDED] += part
