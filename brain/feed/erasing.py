"""Forgetting in the feed. A thread goes whole, and takes with it all that was made from it."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from functools import cache

from brain.feed import shelf
from brain.feed.records import Insight, Source, Thread
from brain.feed.shelf import Owed
from brain.history import exchanges, keeping, mirror
from brain.state.requests import QueueFullError
from brain.state.store import Store
from oracle.language.words import stems
from oracle.link.feed import Erasure, thread_of
from oracle.link.wire import ForgetLearned, HubRequest


class _Doom:
    def __init__(self, erasure: Erasure) -> None:
        self.erasure, self._digest = erasure, cache(erasure.digest)

    def covers(self, text: str, at: datetime | None) -> bool:
        mentions, span = self.erasure.mentions, self.erasure.span
        if span and not (at and span[0] <= at <= span[1]):
            return False
        if not mentions:
            return span is not None
        held = set(map(self._digest, stems(text)))
        return any(held.issuperset(mention) for mention in mentions)

    def takes(self, source: Source) -> bool:
        return self._digest(source.text) in self.erasure.sources or self.covers(
            f"{source.text} {source.topic or ''}", source.at
        )

    def takes_thread(self, thread: Thread) -> bool:
        """A model had the whole profile before it, so what it wrote unasked goes in any case."""
        lines = (line for line in thread.lines if not line.notice)
        return (
            thread.id in self.erasure.threads
            or (thread.by == "model" and thread.status in ("spare", "pending") and not thread.thumb)
            or any(map(self.takes, thread.sources))
            or any(self.covers(line.text, line.at) for line in lines)
            or self.covers(f"{thread.topic} {thread.summary}", thread.active_at)
        )


def apply(store: Store, wearer: str, erasures: Iterable[Erasure]) -> None:
    """From the hub, which has dealt with the threads that it names."""
    dooms = [_Doom(erasure) for erasure in erasures]
    _forget(store, wearer, dooms, told={key for doom in dooms for key in doom.erasure.threads})


def delete(store: Store, wearer: str, thread: str) -> None:
    _forget(store, wearer, [_Doom(Erasure.of(threads=[thread]))])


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
        doom = _Doom(Erasure.of(sources=[fact.text for fact in gone], threads=threads))
        _forget(store, wearer, [doom], muted={thread_of(fact.exchange) for fact in gone})
    return request


def _forget(
    store: Store,
    wearer: str,
    dooms: list[_Doom],
    *,
    told: Collection[str] = (),
    muted: Collection[str | None] = (),
) -> None:
    """The hub and the history go first, so that a crash loses no order."""
    held = store.feeds.run(wearer, shelf.every) if store.feeds.exists(wearer) else []
    gone: dict[str | None, Thread] = {}
    for thread in held:  # oldest first, so that a source comes before what was made from it
        orphaned = any(s.thread in gone or (s.thread and s.thread in muted) for s in thread.sources)
        if orphaned or any(doom.takes_thread(thread) for doom in dooms):
            gone[thread.id] = thread

    def stays(source: Source) -> bool:
        lost = source.thread and (source.thread in gone or source.thread in muted)
        return not (lost or any(doom.takes(source) for doom in dooms))

    def keeps(insight: Insight) -> bool:
        texts = (insight.text, insight.original)
        named = any(doom.covers(text, insight.at) for doom in dooms for text in texts)
        return not named and all(map(stays, insight.evidence))

    def work(db: sqlite3.Connection) -> None:
        shelf.remove(db, [thread.id for thread in gone.values()])
        for thread in held:
            if thread.id in muted and thread.id not in gone:
                shelf.save(db, thread.changed(muted=True, lessons=None))
        for insight in shelf.insights(db):
            if keeps(insight):
                snapshot = tuple(filter(stays, insight.snapshot))
                shelf.save_insight(db, insight.changed(snapshot=snapshot))
            else:
                shelf.remove_insight(db, insight.id)
        for doom in dooms:
            if doom.erasure.span and not doom.erasure.mentions:
                shelf.unlog(db, *doom.erasure.span)

    def bury(db: sqlite3.Connection) -> None:
        for thread in known:
            exchanges.forget_conversation(db, thread.id)

    known = [thread for thread in gone.values() if thread.said or thread.reports]
    if any(device.role == "hub" for device in store.devices.of(wearer)):
        with suppress(QueueFullError):  # its next push of the portrait finds them again
            for thread in known:
                if thread.reports and thread.id not in told:
                    store.requests.add(wearer, ForgetLearned(what="conversation", id=thread.id))
    if known:
        store.history.forget(wearer, bury)
    store.feeds.forget(wearer, work)


def _unlearn_all(db: sqlite3.Connection) -> None:
    """What the wearer said stays, as their history does, and is drawn on no more."""
    for thread in shelf.every(db):
        if thread.said:
            shelf.save(db, thread.changed(muted=True, thumb=None, lessons=None), Owed.NOTHING)
        else:
            shelf.remove(db, [thread.id])
    for insight in shelf.insights(db):
        shelf.remove_insight(db, insight.id)
