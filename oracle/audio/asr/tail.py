"""Whisper was made to hear thirty seconds, which for a request are nearly all silence.

The tail is a few places of silence, with offsets that were learned to stand in for all the rest.
So a sound costs only its own length to encode. See models/tail/README.md.
"""

from importlib.resources import files
from pathlib import Path

import numpy as np

from oracle.audio.log_mel import log_mel
from oracle.audio.sound import RATE, Samples

TAIL = Path(str(files("models"))) / "tail" / "tail.npy"
TAIL_PLACES = 16
PLACES_PER_S = 50
MOST_PLACES = 30 * PLACES_PER_S

_PLACE = RATE // PLACES_PER_S  # samples
_FRAMES = 2  # of features, in each place


def load_tail() -> Samples:
    return np.asarray(np.load(TAIL), np.float32)


def places_of(samples: Samples) -> int:
    return -(-len(samples) // _PLACE)


def features(samples: Samples, silence: int = TAIL_PLACES) -> Samples:
    """With that many places of silence after the sound, if they fit."""
    return log_mel(samples, _FRAMES * min(places_of(samples) + silence, MOST_PLACES))
