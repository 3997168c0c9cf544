"""Which of two taught things is the newer, when the clock may have been wrong for either."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import TypeVar

T = TypeVar("T")


def never_earlier(
    taught: Iterable[tuple[datetime | None, T]], now: datetime | None = None
) -> Iterator[tuple[float, T]]:
    """Each, in the order in which they were taught, with a moment that is after the one before.

    A time after `now` was read from a clock that was ahead, and is not counted.
    """
    latest = 0.0
    for at, each in taught:
        moment = at.timestamp() if at and not (now and at > now) else 0
        latest = max(moment, latest + 0.001)
        yield latest, each
