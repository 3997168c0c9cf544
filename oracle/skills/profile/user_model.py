"""The small profile of the wearer that `usermodel.json` holds."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Self

from pydantic import NonNegativeInt

from oracle.common.sources import source_at
from oracle.common.storage.document import Versioned

MAX_PREFERENCES = 40
MAX_PREFERENCE_CHARS = 120
MAX_COUNTED = 300
SNAPSHOT_ITEMS = 12
_PROBATION = 60  # the latest mentions are safe from pruning, so that a new topic can take root


Ends = tuple[float, float]


class UserModel(Versioned):
    version: int = 3
    name: str | None = None
    preferences: tuple[str, ...] = ()  # oldest first
    topics: dict[str, int] = {}  # least recently mentioned first, and people likewise
    people: dict[str, int] = {}
    observations: NonNegativeInt = 0
    # When each entry was first and last said, in Unix time, so that forgetting a span can find it.
    times: dict[str, Ends] = {}
    sources: dict[str, str] = {}  # by which a copy of an entry is known without its words
    revision: int = 0  # rises with each change that the Brain should have at once
    filled: bool = False

    def changed(self, **fields: object) -> Self:
        new = self.model_copy(update=fields)
        held = {_key(*entry) for entry in new.entries()}
        # An entry with no time is known by its place, which this change may shift.
        undated = (text for text in self.preferences if not any(self.ends_of("preferences", text)))
        pinned = {
            _key("preferences", text): self.source_of("preferences", text) for text in undated
        }
        times, sources = (
            {k: v for k, v in d.items() if k in held} for d in (new.times, pinned | new.sources)
        )
        return new.model_copy(update={"times": times, "sources": sources})

    def dated(self, before: Self, at: datetime, **entries: Iterable[str]) -> Self:
        """Note when these entries were said. One that `before` had with no time is of old."""
        times, sources, moment = dict(self.times), dict(self.sources), at.timestamp()
        old = {_key(*entry) for entry in before.entries()}
        for field, texts in entries.items():
            for place, key in enumerate(_key(field, text) for text in texts):
                if place and key not in old:  # the first is known by its time alone
                    sources[key] = f"{source_at(moment)}.{place}"
                first, last = times.get(key, (0, 0) if key in old else (moment, moment))
                times[key] = (min(first, moment), max(last, moment))
        return self.changed(times=times, sources=sources)

    def traced(self, field: str, text: str, source: str, ends: Ends | None = None) -> Self:
        """With where an entry came from and, if they are given, when it was first and last said."""
        key = _key(field, text)
        times = self.times | ({key: ends} if ends else {})
        return self.changed(sources=self.sources | {key: source}, times=times)

    def source_of(self, field: str, text: str) -> str:
        key = _key(field, text)
        first, last = self.ends_of(field, text)
        place = self.preferences.index(text) if text in self.preferences else MAX_PREFERENCES
        return self.sources.get(key) or source_at(first or last or place)

    def ends_of(self, field: str, text: str) -> Ends:
        """Zero for a time that is not known."""
        return self.times.get(_key(field, text), (0, 0))

    def last_said(self, field: str, text: str) -> datetime | None:
        times = self.times.get(_key(field, text))
        return datetime.fromtimestamp(times[1], UTC) if times else None

    def without(self, doomed: Callable[[str, str], bool]) -> Self:
        return self.changed(
            name=None if self.name and doomed("name", self.name) else self.name,
            preferences=tuple(p for p in self.preferences if not doomed("preferences", p)),
            topics={key: n for key, n in self.topics.items() if not doomed("topics", key)},
            people={key: n for key, n in self.people.items() if not doomed("people", key)},
        )

    def recounted(self, field: str, text: str, count: int, ends: Ends) -> Self:
        counts = getattr(self, field) | {text: count}
        return self.changed(**{field: counts}).traced(
            field, text, self.source_of(field, text), ends
        )

    def entries(self) -> Iterator[tuple[str, str]]:
        if self.name:
            yield "name", self.name
        for field in ("preferences", "topics", "people"):
            yield from ((field, text) for text in getattr(self, field))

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


def _key(field: str, text: str) -> str:
    return f"{field}:{text.casefold()}"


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
