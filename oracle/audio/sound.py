"""The one audio format of the hearing path: mono float32 at 16 kHz, in frames of 32 ms."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soxr
from numpy.typing import NDArray

from oracle.common.errors import OracleError

Samples = NDArray[np.float32]

RATE = 16_000
FRAME = 512
FRAME_S = FRAME / RATE
FILTER_DELAY_S = 0.001  # of sound that comes at a higher rate

_CUTOFF_HZ = 7_400
_PHASE_MEMORY_S = 2.0
_OPPOSED = -0.5  # how much of the first channel another would cancel
_QUIET_PEAK, _USUAL_PEAK = 0.03, 0.3  # -30 and -10 dBFS
_SILENT_PEAK = 0.0001  # three steps of 16-bit sound


class Mixer:
    """Many channels as one. One that is wired backwards is turned over, or it would cancel."""

    def __init__(self, rate: float) -> None:
        self._memory = rate * _PHASE_MEMORY_S
        self._with_first: Samples = np.zeros(1, np.float32)  # each channel's recent product with it

    def mix(self, block: Samples) -> Samples:
        block = np.fmin(np.fmax(block, -1), 1)  # unlike clip, this also removes NaN
        if block.ndim == 1:
            return block
        # Channel by channel, which is several times faster than a mean across so short an axis.
        products = np.array([block[:, 0] @ channel for channel in block.T])
        products += self._with_first * math.exp(-len(block) / self._memory)
        self._with_first, opposed = products, products < _OPPOSED * products[0]
        channels = (-c if turned else c for c, turned in zip(block.T, opposed, strict=True))
        return np.asarray(reduce(np.add, channels) / len(products), np.float32)


class Framer:
    """Turns blocks of any size, rate and channel count into frames, holding none back.

    soxr's filters give their sound in bursts, which makes every frame a block late. So a faster
    stream goes through a short filter here, and soxr only interpolates.
    """

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="QQ" if rate > RATE else "LQ")
        reach = round(rate * FILTER_DELAY_S) if rate > RATE else 0
        taps = np.sinc(np.arange(-reach, reach + 1) * 2 * _CUTOFF_HZ / rate)
        taps *= np.kaiser(len(taps), 6)
        self._filter = (taps / taps.sum()).astype(np.float32)
        self._before: Samples = np.zeros(2 * reach, np.float32)
        self._mixer = Mixer(rate)
        self._rest: Samples = np.zeros(0, np.float32)

    def feed(self, block: Samples, *, last: bool = False) -> list[Samples]:
        mono = self._filtered(self._mixer.mix(block))
        samples = np.concatenate([self._rest, self._resampler.resample_chunk(mono, last)])
        if last:
            samples = np.pad(samples, (0, -len(samples) % FRAME))
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, FRAME))

    def _filtered(self, block: Samples) -> Samples:
        if not len(block):
            return block
        joined = np.concatenate([self._before, block])
        self._before = joined[len(block) :]
        return np.asarray(np.convolve(joined, self._filter, "valid"), np.float32)


def frames_of(blocks: Iterable[Samples], rate: float = RATE) -> Iterator[Samples]:
    framer = Framer(rate)
    for block in blocks:
        yield from framer.feed(block)
    yield from framer.feed(np.zeros(0, np.float32), last=True)


def read_frames(path: Path) -> Iterator[Samples]:
    """Stream an audio file, so that its length does not matter."""
    try:
        with path.open("rb") as handle:
            yield from decode_frames(handle, str(path))
    except OSError as error:
        raise OracleError(f"cannot read {path}: {error.strerror}") from error


def decode_frames(handle: BinaryIO, name: str) -> Iterator[Samples]:
    # FFmpeg, since libsndfile reads no phone's voice memo and stops part-way through some Opus.
    import av

    local_only = {"protocol_whitelist": "none"}  # a playlist could name an address
    try:
        with av.open(handle, "r", options=local_only) as file:
            if not file.streams.audio:
                raise OracleError(f"cannot read {name} as audio: it holds no sound")
            stream, planar = file.streams.audio[0], av.AudioResampler("fltp", frame_size=16_384)
            decoded = chain(file.decode(stream), [None])  # None flushes
            blocks = (block for frame in decoded for block in planar.resample(frame))
            samples = (np.asarray(block.to_ndarray(), np.float32).T for block in blocks)
            yield from frames_of(samples, stream.rate or RATE)
    except (av.FFmpegError, ValueError) as error:
        raise OracleError(f"cannot read {name} as audio: it is damaged, or not audio") from error


def gain_for(frames: Iterable[Samples]) -> float | None:
    """What lifts a recording that is quiet throughout to a talker's level. None if it is silent."""
    peak = 0.0
    for frame in frames:
        if (peak := max(peak, float(np.abs(frame).max()))) >= _QUIET_PEAK:
            return 1
    return _USUAL_PEAK / peak if peak > _SILENT_PEAK else None


def read_audio(path: Path) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *read_frames(path)])


def resample(samples: Samples, source: float, target: float = RATE) -> Samples:
    return np.asarray(soxr.resample(samples, source, target), np.float32)


def level_db(frame: Samples) -> float:
    return 10 * math.log10(float(frame @ frame) / len(frame) + 1e-12)
