"""Forgotten lines of the ledger, as a few keys: one for each run of consecutive numbers.

A key has the run's times too, since a vault that is restored or lost gives its numbers out again.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import groupby

from oracle.common.day.times import Span

_KEY = re.compile(r"lines\.(\d{1,19})\.(\d{1,19})\.(-?\d{1,10})\.(-?\d{1,10})")


def keys_of(times: Mapping[int, datetime]) -> Iterator[str]:
    """`times` are by the number of each line."""
    for _, run in groupby(enumerate(sorted(times)), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        seconds = [times[number].timestamp() for number in numbers]
        yield key_of(numbers[0], numbers[-1], min(seconds), max(seconds))


def key_of(first: int, last: int, start: float, end: float) -> str:
    return f"lines.{first}.{last}.{math.floor(start)}.{math.ceil(end)}"


def named_by(keys: Iterable[str]) -> Iterator[tuple[range, Span]]:
    for found in filter(None, map(_KEY.fullmatch, keys)):
        first, last, start, end = map(int, found.groups())
        span = Span(datetime.fromtimestamp(start, UTC), datetime.fromtimestamp(end, UTC))
        yield range(first, last + 1), span
