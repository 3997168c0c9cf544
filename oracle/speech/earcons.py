"""Short pure tones, which voice activity detection does not take for speech."""

import numpy as np

from oracle.effects import Earcon
from oracle.speech.sound import Samples

_NOTES_HZ = {
    Earcon.WAKE: (1319, 1760),
    Earcon.VEIL_DOWN: (1319, 1047, 880),
    Earcon.VEIL_UP: (880, 1047, 1319),
    Earcon.ALERT: (1047, 1568),
    Earcon.ALARM: (1568, 2093, 1568, 2093, 0, 0) * 4,  # 0 is a rest
}
_NOTE_S = 0.07


def earcon_sound(earcon: Earcon, rate: int) -> Samples:
    time = np.arange(int(_NOTE_S * rate)) / rate
    envelope = 0.25 * np.sin(np.pi * np.sqrt(time / _NOTE_S)) ** 2
    notes = [envelope * np.sin(2 * np.pi * hertz * time) for hertz in _NOTES_HZ[earcon]]
    return np.concatenate(notes).astype(np.float32)
