"""The version of the wire, and the one rule for whether a hub and a Brain can work together."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

VERSION_HEADER = "X-DreamLayer-Version"
OLDEST_HEADER = "X-DreamLayer-Oldest-Version"


class WireVersion(NamedTuple):
    current: int
    oldest: int  # of the other side's that this one works with

    @classmethod
    def stated_in(cls, headers: Mapping[str, str]) -> Self:
        """The first release sent neither header. Raises ValueError for one that is malformed."""
        stated = [headers.get(name, "1") for name in (VERSION_HEADER, OLDEST_HEADER)]
        if not all(re.fullmatch(r"[1-9][0-9]{0,8}", text) for text in stated):
            raise ValueError(f"{VERSION_HEADER} and {OLDEST_HEADER} take a whole number from 1")
        return cls(*map(int, stated))

    @property
    def headers(self) -> dict[str, str]:
        return {VERSION_HEADER: str(self.current), OLDEST_HEADER: str(self.oldest)}


# Raise both `current`s with any route, request or value that the other side may not know. Raise an
# `oldest` when that side can no longer do without it.
#
# 2 added the `replica` routes, deletions, sealed copies, and the requests `count` and `words`.
# 3 added a plan's `all_day` and `tie`, `minutes` beyond a day, lists, and requests for notes.
#   It also added a request's `occurrence`, talk through the phone, alerts, and `sealed` words.
HUB = WireVersion(current=3, oldest=3)
BRAIN = WireVersion(current=3, oldest=1)


def to_upgrade(hub: WireVersion, brain: WireVersion) -> Literal["hub", "Brain"] | None:
    """None if the two work together."""
    if hub.current < brain.oldest:
        return "hub"
    return "Brain" if brain.current < hub.oldest else None
