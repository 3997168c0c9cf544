"""Forgetting in the feed. A thread goes whole, and takes with it all that was made from it."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache

from brain.feed import shelf
from brain.feed.records import Insight, Source, Thread
from brain.feed.shelf import Owed
from brain.history import exchanges, keeping, mirror
from brain.state.requests import QueueFullError
from brain.state.store import Store
from oracle.common.text.words import stems, words
from oracle.language.mentions import is_named_in
from oracle.link.feed import Erasure, thread_of
from oracle.link.wire import ForgetLearned, HubRequest


class _Search:
    """Finds what one erasure means, by its digests."""

    def __init__(self, erasure: Erasure) -> None:
        self.erasure, self._digest = erasure, cache(erasure.digest)

    def covers(self, at: datetime | None, *texts: str) -> bool:
        """A mention may be spread over the texts."""
        mentions, span = self.erasure.mentions, self.erasure.span
        if span and not (at and span[0] <= at <= span[1]):
            return False
        if not mentions:
            return span is not None
        held = set(map(self._digest, stems(" ".join(texts))))
        mentioned = any(held.issuperset(mention) for mention in mentions)
        return mentioned and (self.erasure.name is None or any(map(self._names, texts)))

    def takes_source(self, source: Source) -> bool:
        listed = self._digest(source.text) in self.erasure.sources
        return listed or self.covers(source.at, source.text, source.topic or "")

    def takes_thread(self, thread: Thread) -> bool:
        """A model had the whole profile before it, so what it wrote unasked goes in any case."""
        lines = (line for line in thread.lines if not line.notice)
        return (
            thread.id in self.erasure.threads
            or (thread.by == "model" and thread.status in ("spare", "pending") and not thread.thumb)
            or any(map(self.takes_source, thread.sources))
            or any(self.covers(line.at, line.text) for line in lines)
            or self.covers(thread.active_at, thread.topic, thread.summary)
        )

    def takes_insight(self, insight: Insight) -> bool:
        return any(self.covers(insight.at, text) for text in (insight.text, insight.original))

    def _names(self, text: str) -> bool:
        found = (word for word in words(text) if self._digest(word) == self.erasure.name)
        return any(is_named_in(word, text) for word in found)


class _Sweep:
    """All that some erasures take from one feed. `muted` threads stay, but only as history."""

    def __init__(
        self, held: Iterable[Thread], erasures: Iterable[Erasure], muted: Collection[str]
    ) -> None:
        """`held` is oldest first, so that a source comes before what was made from it."""
        self._searches, self._lost = list(map(_Search, erasures)), set(muted)
        self._muting: list[Thread] = []
        self.gone: list[Thread] = []
        for thread in held:
            orphaned = any(source.thread in self._lost for source in thread.sources)
            if orphaned or any(search.takes_thread(thread) for search in self._searches):
                self._lost.add(thread.id)
                self.gone.append(thread)
            elif thread.id in muted:
                self._muting.append(thread)

    def clear(self, db: sqlite3.Connection) -> None:
        shelf.remove(db, [thread.id for thread in self.gone])
        for thread in self._muting:
            _mute(db, thread)
        for insight in shelf.insights(db):
            named = any(search.takes_insight(insight) for search in self._searches)
            if named or not all(map(self._stays, insight.evidence)):
                shelf.remove_insight(db, insight.id)
            else:
                snapshot = tuple(filter(self._stays, insight.snapshot))
                shelf.save_insight(db, insight.changed(snapshot=snapshot))
        for search in self._searches:
            if search.erasure.span and not search.erasure.mentions:
                shelf.unlog(db, *search.erasure.span)

    def _stays(self, source: Source) -> bool:
        taken = any(search.takes_source(source) for search in self._searches)
        return not (taken or source.thread in self._lost)


def apply(store: Store, wearer: str, erasures: Sequence[Erasure]) -> None:
    """From the hub, which has dealt with the threads that it names."""
    _forget(store, wearer, erasures, told={key for erasure in erasures for key in erasure.threads})


def delete(store: Store, wearer: str, thread: str) -> None:
    _forget(store, wearer, [Erasure.of(threads=[thread])])


def unlearn(store: Store, wearer: str, order: ForgetLearned) -> HubRequest:
    """A phone's order to forget, carried into the feed at once."""
    facts = store.history.run(wearer, mirror.read).facts
    request = keeping.unlearn(store, wearer, order)
    left = {fact.id for fact in store.history.run(wearer, mirror.read).facts}
    gone = [fact for fact in facts if fact.id not in left]
    if order.what == "rapport":
        store.feeds.forget(wearer, _unlearn_all)
    elif order.what != "observation":
        threads = [order.id] if order.id and order.what == "conversation" else []
        erasure = Erasure.of(sources=[fact.text for fact in gone], threads=threads)
        muted = {thread for fact in gone if (thread := thread_of(fact.exchange))}
        _forget(store, wearer, [erasure], muted=muted)
    return request


def _forget(
    store: Store,
    wearer: str,
    erasures: Iterable[Erasure],
    *,
    told: Collection[str] = (),
    muted: Collection[str] = (),
) -> None:
    """The hub and the history go first, so that a crash loses no order."""
    held = store.feeds.run(wearer, shelf.every) if store.feeds.exists(wearer) else []
    sweep = _Sweep(held, erasures, muted)
    elsewhere = [thread for thread in sweep.gone if thread.said or thread.reports]

    def bury(db: sqlite3.Connection) -> None:
        for thread in elsewhere:
            exchanges.forget_conversation(db, thread.id)

    if store.devices.has_hub(wearer):
        with suppress(QueueFullError):  # its next push of the portrait finds them again
            for thread in elsewhere:
                if thread.reports and thread.id not in told:
                    store.requests.add(wearer, ForgetLearned(what="conversation", id=thread.id))
    if elsewhere:
        store.history.forget(wearer, bury)
    store.feeds.forget(wearer, sweep.clear)


def _mute(db: sqlite3.Connection, thread: Thread) -> None:
    """Nothing is owed on it any more, since a review or a report would draw on it again."""
    shelf.save(db, thread.changed(muted=True, lessons=None), Owed.NOTHING)


def _unlearn_all(db: sqlite3.Connection) -> None:
    """What the wearer said stays, as their history does, and is drawn on no more."""
    for thread in shelf.every(db):
        if thread.said:
            _mute(db, thread.changed(thumb=None))
        else:
            shelf.remove(db, [thread.id])
    for insight in shelf.insights(db):
        shelf.remove_insight(db, insight.id)
