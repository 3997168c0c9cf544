"""The voice detector holds on a little after a word. In a quiet room, the level tells sooner."""

import math
from collections.abc import Iterable

import numpy as np

from oracle.audio.sound import Samples, level_db

_BELOW_PEAK_DB = 29.0
# An "f" is fainter than that, but unlike a word's dying ring it lies in the high notes.
_HISS_BELOW_PEAK_DB, _HISS_ABOVE_ROOM_DB = 39.0, 8.0
_PEAK_FALLS_DB = 0.1  # each frame
_HELD_ON = 8  # frames; a voice that lasts longer at such a level has only become soft


class Hush:
    """Follows one line."""

    def __init__(self, before: Iterable[Samples]) -> None:
        self._peak_db = -math.inf
        self._room_hiss_db = min(map(_hiss_db, before), default=math.inf)

    def is_broken_by(self, frame: Samples, level: float, lasted: int) -> bool:
        """For a frame in which the detector hears a voice, after that many of hush."""
        self._peak_db = max(self._peak_db - _PEAK_FALLS_DB, level)
        if self._sounds(frame, level):
            return True
        if lasted > _HELD_ON:
            self._peak_db = level
        return lasted > _HELD_ON

    def begins_in(self, frame: Samples) -> bool:
        """Whether a frame that broke the hush is all but silent in its second half."""
        half = frame[len(frame) // 2 :]
        return not self._sounds(half, level_db(half))

    def _sounds(self, samples: Samples, level: float) -> bool:
        least = max(self._peak_db - _HISS_BELOW_PEAK_DB, self._room_hiss_db + _HISS_ABOVE_ROOM_DB)
        return level > self._peak_db - _BELOW_PEAK_DB or _hiss_db(samples) > least


def _hiss_db(frame: Samples) -> float:
    return level_db(np.diff(frame))
