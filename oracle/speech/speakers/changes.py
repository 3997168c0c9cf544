"""Where in a stretch of speech another voice may have taken over."""

from itertools import pairwise

import numpy as np

from oracle.speech.sound import FRAME_S, RATE
from oracle.speech.speakers.encoder import VoiceEncoder, unit
from oracle.speech.stretch import Stretch

_PAUSE_S = 0.09
_SHORTEST_TURN_S = 0.7
_SECONDS = (0.7, 2.5)  # of the shorter of two neighbours
_ONE_VOICE = (0.56, 0.66)
_WAKE_PHRASE_S = 0.8
_SHORTEST_PART_S = 0.25


def split_by_voice(sound: Stretch, encoder: VoiceEncoder) -> list[Stretch]:
    """Cut at every pause, then join neighbours that sound alike, the most alike first."""
    cuts = _cuts(sound)
    if len(cuts) == 2:
        return [sound]
    pieces = [sound.part(start, stop).speech for start, stop in pairwise(cuts)]
    seconds = [len(piece) / RATE for piece in pieces]
    sums = [voice * weight for voice, weight in zip(encoder.encode(pieces), seconds, strict=True)]
    while len(sums) > 1:
        alike = np.array([unit(left) @ unit(right) for left, right in pairwise(sums)])
        margins = alike - np.interp([min(pair) for pair in pairwise(seconds)], _SECONDS, _ONE_VOICE)
        if margins.max() < 0:
            break
        n = int(margins.argmax())
        sums[n : n + 2], seconds[n : n + 2] = [sums[n] + sums[n + 1]], [sum(seconds[n : n + 2])]
        del cuts[n + 1]
    return [sound.part(start, stop) for start, stop in pairwise(cuts)]


def doubtful_parts(line: Stretch, *, woke: bool) -> list[Stretch]:
    """What a second speaker could have added to a request: all after its wake phrase, and all
    after its longest pause."""
    pauses = [
        pause for pause in line.pauses(_PAUSE_S) if line.part(0, pause).speech_s >= _SHORTEST_PART_S
    ]
    starts = set(pauses[:1])
    if woke:
        phrase_ends = int(np.searchsorted(np.cumsum(line.voiced), _WAKE_PHRASE_S / FRAME_S))
        near = [pause for pause in pauses if line.part(0, pause).speech_s < 1.5 * _WAKE_PHRASE_S]
        starts.add(near[0] if near else phrase_ends)
    parts = (line.part(start) for start in sorted(starts))
    return [part for part in parts if part.speech_s >= _SHORTEST_PART_S]


def _cuts(sound: Stretch) -> list[int]:
    cuts = [0, len(sound)]
    for pause in sound.pauses(_PAUSE_S):
        before, after = max(c for c in cuts if c < pause), min(c for c in cuts if c > pause)
        sides = (sound.part(before, pause), sound.part(pause, after))
        if min(side.speech_s for side in sides) >= _SHORTEST_TURN_S:
            cuts.append(pause)
    return sorted(cuts)
