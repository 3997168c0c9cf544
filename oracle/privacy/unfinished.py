"""A forgetting that is under way, noted in no words, so that a crash cannot leave it half done."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Self

from oracle.common.day.times import Span
from oracle.common.protocol.feed import Erasure
from oracle.common.storage.document import Versioned
from oracle.privacy.items import Item, Role, Selection, Target
from oracle.privacy.store import Store

_NOT_TALK = Target((Role.THING, Role.DRAWN))


class Unfinished(Versioned):
    """It is written and cleared under one lock, so whoever else finds one finds a crash."""

    everything: bool = False
    talk: dict[str, list[str]] = {}  # its deletion keys, by store
    others: dict[str, list[str]] = {}  # the key of each, or its place if that might hold a word
    span: tuple[datetime, datetime] | None = None
    keys: list[str] = []  # for the list of deletions, and likewise:
    erasure: Erasure | None = None

    def naming(self, selection: Selection, stores: Iterable[Store]) -> Self:
        talk, others = {}, {}
        for store in stores:
            items = selection.of(store.name)
            if lines := [item for item in items if item.role is Role.TALK]:
                talk[store.name] = list(store.deletion_keys(lines))
            if rest := [item for item in items if item.role is not Role.TALK]:
                worded = {(item.key, item.text) for item in rest if not item.copied}
                held = _by_place(store.select(_NOT_TALK)) if worded else ()
                others[store.name] = [
                    *(item.key for item in rest if item.copied),
                    *(place for place, item in held if (item.key, item.text) in worded),
                ]
        span = selection.span and (selection.span.start, selection.span.end)
        return self.changed(talk=talk, others=others, span=span)

    def left_in(self, stores: Iterable[Store]) -> Selection:
        found = list[Item]()
        for store in stores:
            if keys := frozenset(self.talk.get(store.name, ())):
                found += (item for item in store.deleted_by(keys) if item.role is Role.TALK)
            if names := set(self.others.get(store.name, ())):
                held = _by_place(store.select(_NOT_TALK))
                found += (item for place, item in held if place in names or item.key in names)
        return Selection(tuple(found), Span(*self.span) if self.span else None)


def _by_place(items: Iterable[Item]) -> Iterator[tuple[str, Item]]:
    """Each named by its place among those of its kind and time. Once any goes, no name fits."""
    alike = defaultdict[str, list[Item]](list)
    for item in items:
        alike[f"{item.noun} {item.at and item.at.timestamp()} {item.source}"].append(item)
    for kind, group in alike.items():
        yield from ((f"{kind} {place}/{len(group)}", item) for place, item in enumerate(group))
