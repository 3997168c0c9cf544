"""The small profile of the wearer that `usermodel.json` holds."""

from collections.abc import Iterable
from typing import Self

from pydantic import NonNegativeInt

from oracle.memory.document import Versioned

MAX_PREFERENCES = 40
MAX_PREFERENCE_CHARS = 120
MAX_COUNTED = 300
SNAPSHOT_ITEMS = 12
_PROBATION = 60  # the latest mentions are safe from pruning, so that a new topic can take root


class UserModel(Versioned):
    name: str | None = None
    preferences: tuple[str, ...] = ()  # oldest first
    topics: dict[str, int] = {}  # least recently mentioned first, and people likewise
    people: dict[str, int] = {}
    observations: NonNegativeInt = 0

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def observed(self, topics: Iterable[str] = (), people: Iterable[str] = ()) -> Self:
        return self.changed(
            topics=_counted(self.topics, topics),
            people=_counted(self.people, people),
            observations=self.observations + 1,
        )

    @property
    def interests(self) -> list[str]:
        return _leading(self.topics)

    def snapshot(self) -> dict[str, object]:
        return {
            "name": self.name,
            "interests": self.interests,
            "people": _leading(self.people),
            "preferences": list(self.preferences),
            "observations": self.observations,
        }


def shortened(preference: str) -> str:
    if len(preference) <= MAX_PREFERENCE_CHARS:
        return preference
    return preference[: MAX_PREFERENCE_CHARS - 1].rsplit(" ", 1)[0] + "…"


def _counted(counts: dict[str, int], mentions: Iterable[str]) -> dict[str, int]:
    counts = dict(counts)
    spellings = {key.casefold(): key for key in counts}
    for mention in mentions:
        known = spellings.setdefault(mention.casefold(), mention)
        key = known if mention.islower() else mention
        spellings[mention.casefold()] = key
        counts[key] = counts.pop(known, 0) + 1
    settled = list(counts)[:-_PROBATION]
    for key in sorted(settled, key=counts.__getitem__)[: max(len(counts) - MAX_COUNTED, 0)]:
        del counts[key]
    return counts


def _leading(counts: dict[str, int]) -> list[str]:
    """Most mentioned first, and of equals the most recent."""
    return sorted(counts, key=counts.__getitem__)[::-1][:SNAPSHOT_ITEMS]
