"""Tones that voice activity detection does not take for speech."""

import numpy as np

from oracle.effects import Earcon
from oracle.speech.sound import Samples

_BLIPS_HZ = {
    Earcon.WAKE: (1319, 1760),
    Earcon.VEIL_DOWN: (1319, 1047, 880),
    Earcon.VEIL_UP: (880, 1047, 1319),
}
_BLIP_S = 0.07

# Each strike is its time in seconds, its pitch and its loudness.
_Strike = tuple[float, int, float]
_ALERT: list[_Strike] = [(0, 1047, 0.4), (0.16, 1568, 0.4)]
_ALARM: list[_Strike] = [
    (0.8 * peal + 0.11 * place, hertz, loudness)
    for peal, loudness in enumerate((0.6, 0.75, 0.9, 0.9))
    for place, hertz in enumerate((1047, 1319, 1568, 2093))
]
_PARTIALS = ((1, 1.0), (2, 0.25), (2.76, 0.12))  # of a small bell: ratio and strength
_RINGS_S = 0.45
_KNOCK, _KNOCK_S = 0.12, 0.02  # the mallet; from pure tones an echo canceller learns the room badly


def earcon_sound(earcon: Earcon, rate: int) -> Samples:
    if earcon in _BLIPS_HZ:
        return _blips(_BLIPS_HZ[earcon], rate)
    return _bells(_ALARM if earcon is Earcon.ALARM else _ALERT, rate)


def _blips(pitches: tuple[int, ...], rate: int) -> Samples:
    time = np.arange(int(_BLIP_S * rate)) / rate
    envelope = 0.25 * np.sin(np.pi * np.sqrt(time / _BLIP_S)) ** 2
    notes = [envelope * np.sin(2 * np.pi * hertz * time) for hertz in pitches]
    return np.concatenate(notes).astype(np.float32)


def _bells(strikes: list[_Strike], rate: int) -> Samples:
    time = np.arange(int(_RINGS_S * rate)) / rate
    envelope = np.minimum(time / 0.002, 1) * (1 - time / _RINGS_S) ** 4
    sound = np.zeros(int(strikes[-1][0] * rate) + len(time), np.float32)
    knocks = np.random.default_rng(0).normal(0, _KNOCK, (len(strikes), len(time)))
    for (at, hertz, loudness), noise in zip(strikes, knocks, strict=True):
        partials = [(hertz * ratio, size) for ratio, size in _PARTIALS if hertz * ratio < rate / 2]
        bell = sum(size * np.sin(2 * np.pi * pitch * time) for pitch, size in partials)
        knock = np.convolve(noise, np.hanning(rate // 1600), "same") / np.sqrt(rate / 4000)
        knock *= np.exp(-time / _KNOCK_S)
        sound[int(at * rate) :][: len(time)] += loudness * envelope * (bell + knock)
    sound *= max(loudness for *_, loudness in strikes) / np.abs(sound).max()
    return sound
