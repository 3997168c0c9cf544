"""Notices a voice under the echo from its first sound, even one as faint as an "s" or an "h".

Such a sound is quieter than what is left of the echo, and AEC3 mutes it. But it stands out in some
part of the spectrum, so each band is compared with what the echo could have left there.
"""

import numpy as np

from oracle.audio.echo.room_model import Powers, Subtraction
from oracle.audio.room_level import QUIETEST_DB
from oracle.audio.sound import FRAME, RATE, Samples, level_db
from oracle.audio.vad import VoiceActivity

_EDGES_HZ = (90, 220, 350, 500, 660, 840, 1050, 1300, 1600, 1950, 2350, 2800, 3300, 3900, 4600,
             5400, 6300, 7400)  # fmt: skip
_EDGES = np.array([round(hertz * 2 * FRAME / RATE) for hertz in _EDGES_HZ])
_WIDTHS, _MIDDLES = np.diff(_EDGES), (_EDGES[:-1] + _EDGES[1:]) / 2
_TAPER = np.insert(np.hanning(128), 64, np.ones(FRAME - 128))  # short, to keep the newest sound

_DOUBT = 1.5  # times the room model's own
_DISTORTED = 0.04  # the share of the echo that may turn up in any band
_RINGS = 0.55  # of an echo's power, a frame later
_LEAST_LEAK, _UNTRIED_LEAK, _LEAK_KEPT = 0.06, 0.4, 0.95  # what is left, over what was foreseen
_MOST_SHIFTED = 0.5
_LOST, _MISFIT_KEPT = 0.3, 0.95  # past this the echo has moved, as when a driver drops a block
_NOISE_RISE, _NOISE_KEPT, _LEAST_NOISE = 1.02, 0.6, 1e-4  # the room's floor in each band
_STANDS_OUT, _MOST_COUNTED = 5.0, 30.0  # times the power that is expected in a band
_ENOUGH = 2.4  # the logarithms of how far the bands stand out, summed over two frames
_MASKED, _LEAST_GAIN = 4.0, 0.02  # the voice model is spared the bands that stand out less
_BELOW_ECHO_DB = 18.0  # any fainter may be an overloaded microphone
_VOICE = 0.4
_FAINT = FRAME * 1e-5  # -50 dBFS


class OnsetDetector:
    def __init__(self, vad: VoiceActivity) -> None:
        self._vad = vad
        self._noise = self._smoothed = _WIDTHS * 1e-3
        self.level = QUIETEST_DB  # of what stood out in the last frame
        self._echo_db, self._voice = QUIETEST_DB, 0.0
        self.restart()

    def restart(self) -> None:
        """The next frame does not follow the last."""
        self._vad.reset()
        self._echo = np.zeros(len(_WIDTHS))
        self._left = self._foreseen = self._noise
        self._evidence = self._earlier = self._misfit = 0.0

    @property
    def hears_anything(self) -> bool:
        """Whether any band of the last two frames stood out."""
        return self._evidence + self._earlier > 0

    def hears_a_voice(self, bar_db: float) -> bool:
        """Whether the last frame held one, and louder than this."""
        stood_out = self._evidence + self._earlier > _ENOUGH
        loud = self.level > max(bar_db, self._echo_db - _BELOW_ECHO_DB)
        return stood_out and loud and self._voice >= _VOICE

    def feed(self, frame: Subtraction, *, is_cut: bool) -> None:
        """An echo that `is_cut` short is bound to misfit, as nobody knows just where it ends."""
        # A turn of the speaker's knob leaves a copy of the echo.
        copied = frame.rest @ frame.echo / (frame.echo @ frame.echo + _FAINT)
        rest = frame.rest - copied * frame.echo
        left = _bands(_power(rest))
        excess = left / self._expected(frame, left)
        counted = np.log(np.clip(excess / _STANDS_OUT, 1, _MOST_COUNTED))
        self._earlier, self._evidence = self._evidence, float(counted.sum())
        self._misfit = max(0 if is_cut else -frame.misfit, _MISFIT_KEPT * self._misfit)
        if self._misfit > _LOST:
            self._earlier = self._evidence = 0.0

        gains = 1 - _MASKED / np.maximum(excess, _MASKED / (1 - _LEAST_GAIN))
        spectrum = np.fft.rfft(rest, 2 * FRAME) * np.interp(range(FRAME + 1), _MIDDLES, gains)
        unexplained = np.fft.irfft(spectrum)[:FRAME].astype(np.float32)
        self._echo_db = level_db(frame.echo)
        self.level, self._voice = level_db(unexplained), self._vad.probability(unexplained)

    def _expected(self, frame: Subtraction, left: Powers) -> Powers:
        """What the echo and the room would leave in each band. Then it learns from what is left."""
        echo = self._echo = np.maximum(_bands(_power(frame.echo)), _RINGS * self._echo)
        distortion = _DISTORTED * echo.sum() * _WIDTHS / _WIDTHS.sum()
        foreseen = _DOUBT * _bands(frame.doubt) + distortion
        # The leak of a quieter sound says little about that of a louder one.
        leak = (self._left + 2 * _UNTRIED_LEAK * foreseen) / (self._foreseen + 2 * foreseen)
        leak = np.maximum(leak, _LEAST_LEAK)
        noise = 2 * self._noise
        expected = np.maximum(leak * foreseen + noise, self._shifted(left) * echo)

        self._left = _LEAK_KEPT * self._left + np.minimum(left, _STANDS_OUT * expected)
        self._foreseen = _LEAK_KEPT * self._foreseen + foreseen + noise / leak
        self._smoothed = _NOISE_KEPT * self._smoothed + (1 - _NOISE_KEPT) * left
        lowest = np.minimum(_NOISE_RISE * self._noise, self._smoothed)
        self._noise = np.maximum(lowest, _LEAST_NOISE * _WIDTHS)
        return np.asarray(expected)

    def _shifted(self, left: Powers) -> float:
        """When something in the room moves, a like share of the echo is left in most bands."""
        audible = self._echo > 10 * self._noise
        shares = np.where(audible, left / (self._echo + 1e-9), _MOST_SHIFTED)
        return min(float(np.median(shares)), _MOST_SHIFTED)


def _power(samples: Samples) -> Powers:
    return np.abs(np.fft.rfft(samples * _TAPER, 2 * FRAME)) ** 2


def _bands(powers: Powers) -> Powers:
    return np.add.reduceat(powers[: _EDGES[-1]], _EDGES[:-1])
