"""The preference vector: where in meaning the replies lie that the wearer takes up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from oracle.common.protocol.talk import Belief
from oracle.rapport.choosing import confidence
from oracle.rapport.record import Record
from oracle.rapport.signals import engagement, signals_of

Vector = NDArray[np.float32]

_SLOWEST = 0.05
_MOST_LIKED = 3


def as_bytes(vector: Vector) -> bytes:
    return vector.astype("<f2").tobytes()


def preference(engaged: Iterable[Vector]) -> Vector | None:
    """The nth moves it 1/n of the way, and none less than a twentieth."""
    vector = None
    for count, each in enumerate(engaged, 1):
        vector = each if vector is None else vector + max(1 / count, _SLOWEST) * (each - vector)
    return vector


def liked(embedded: Sequence[tuple[Record, bytes | None]]) -> tuple[Belief, ...]:
    """The replies that were taken up and are most like the rest of those."""
    taken_up = [
        (reply, np.frombuffer(vector, "<f2").astype(np.float32))
        for (reply, vector), (after, _) in pairwise(embedded)
        if vector
        and reply.style
        and reply.exchange.conversation == after.exchange.conversation
        and engagement(after, signals_of(after, reply))[0]
    ]
    if (taste := preference(vector for _, vector in taken_up)) is None:
        return ()
    taste = taste / np.linalg.norm(taste)
    nearness = {reply.exchange.said: float(vector @ taste) for reply, vector in taken_up}
    return tuple(
        Belief(
            value=f"answers like the one to “{said[:120]}”",
            confidence=min(max(nearness[said], 0), 1) * confidence(len(taken_up)),
            why="Closest in meaning to all that you have taken up",
        )
        for said in sorted(nearness, key=lambda said: -nearness[said])[:_MOST_LIKED]
    )
