"""Mel spectrograms. Whisper takes 80 bands at 100 frames a second."""

import numpy as np

from oracle.audio.sound import RATE, Samples

_FFT = 400
_HOP = 160
_BANDS = 80
_FLOOR = -10.0


def mel_filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, np.newaxis]
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    shape = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(shape.clip(0) * 2 / (high - low), np.float32)


_FILTERS = mel_filters(_BANDS)
_WINDOW = np.hanning(_FFT + 1)[:-1].astype(np.float32)


def mel_power(samples: Samples, filters: Samples) -> Samples:
    """The energy in each band, by frame."""
    padded = np.pad(samples, (_FFT // 2, _FFT))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP]
    power = np.abs(np.fft.rfft(frames * _WINDOW)) ** 2
    # einsum keeps this small product off BLAS, whose idle threads would spin against the decoder's.
    return np.asarray(np.einsum("bf,tf->bt", filters, power), np.float32)


def log_mel(samples: Samples, frames: int) -> Samples:
    """The features of `samples` followed by silence, to a length of that many frames."""
    energy = mel_power(samples, _FILTERS)[:, :frames]
    bands = np.full((_BANDS, frames), _FLOOR, np.float32)
    bands[:, : energy.shape[1]] = np.log10(np.maximum(energy, 10**_FLOOR))
    return np.asarray((np.maximum(bands, bands.max() - 8) + 4) / 4, np.float32)
