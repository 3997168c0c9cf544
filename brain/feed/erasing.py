"""Forgetting in the history and the feed, whether the hub or a phone asks for it."""

import sqlite3
from collections.abc import Collection, Sequence
from contextlib import suppress

from brain.feed import refusals
from brain.feed.sweeping import Sweep
from brain.history import keeping
from brain.state.feed import tables
from brain.state.feed.records import Citation, Thread
from brain.state.feed.tables import NextStep
from brain.state.history import deleted, exchanges, mirror
from brain.state.requests import QueueFullError
from brain.state.store import BrainStore
from oracle.common.protocol.feed import Erasure, thread_of
from oracle.common.protocol.wire import ForgetLearned, HubRequest
from oracle.common.text.synonyms import key_roots

_MUTED = ".muted"  # after a thread's id, a key that deletes only the leave to draw on it


def apply(
    store: BrainStore,
    wearer: str,
    keys: Collection[str],
    erasures: Sequence[Erasure] = (),
    muted: Collection[str] = (),
) -> None:
    """All that goes is added to the list of deletions, which the hub follows.

    The history goes first, so that a crash loses no order.
    """
    exists = store.feeds.exists(wearer)
    held = store.feeds.run(wearer, tables.every) if exists else []
    insights = store.feeds.run(wearer, tables.insights) if exists else []
    muted = {*muted, *(key.removesuffix(_MUTED) for key in keys if key.endswith(_MUTED))}
    keys = [*keys, *(thread + _MUTED for thread in muted)]
    sweep = Sweep(held, keys, erasures, muted)
    left = {insight.id: sweep.insight_now(insight) for insight in insights}
    gone = [*(thread.id for thread in sweep.gone), *(key for key in left if left[key] is None)]

    def bury(db: sqlite3.Connection) -> None:
        deleted.add(db, [*keys, *gone])
        exchanges.forget(db, list(keys))
        for thread in sweep.gone:
            if thread.said or thread.reports:
                exchanges.forget_conversation(db, thread.id)
        for thread in sweep.remainders:
            exchanges.add(db, thread.exchanges(), "brain")

    def clear(db: sqlite3.Connection) -> None:
        tables.remove(db, [thread.id for thread in sweep.gone])
        for thread in sweep.relinked:
            tables.save(db, thread)
        for thread in sweep.muted:
            _mute(db, thread)
        for thread in sweep.remainders:
            tables.save(db, thread, NextStep.REVIEW if thread.ending and not thread.muted else None)
        for key, insight in left.items():
            tables.save_insight(db, insight) if insight else tables.remove_insight(db, key)
        for unwanted in (each for each in insights if each.id in keys):
            tables.refuse(db, refusals.marks(unwanted))
        for erasure in erasures:
            if erasure.span and not erasure.mentions:
                tables.unlog(db, *erasure.span)

    store.recent_erasures.add(wearer, erasures)
    if keys or gone:
        store.history.forget(wearer, bury)
    store.sealed.drop(wearer, keys)
    store.lists.drop(wearer, keys)
    store.feeds.forget(wearer, clear)


def delete(store: BrainStore, wearer: str, thread: str) -> None:
    """The phone waits for the hub's receipt, if the hub has heard of the thread."""
    held = store.feeds.run(wearer, lambda db: tables.named(db, thread))
    if held and held.reports and store.devices.has_hub(wearer):
        with suppress(QueueFullError):  # the list of deletions has it too
            store.requests.add(wearer, ForgetLearned(what="conversation", id=thread))
    apply(store, wearer, [thread])


def unlearn(store: BrainStore, wearer: str, order: ForgetLearned) -> HubRequest:
    """A phone's order to forget, carried into the feed at once."""
    facts = store.history.run(wearer, mirror.read).facts
    request = keeping.unlearn(store, wearer, order)
    left = {fact.id for fact in store.history.run(wearer, mirror.read).facts}
    gone = [fact for fact in facts if fact.id not in left]
    texts = [fact.text for fact in gone]
    if order.what == "rapport":
        _unlearn_all(store, wearer)
    elif order.what == "conversation" and order.id:
        apply(store, wearer, [order.id], [Erasure.of(sources=texts)])
    elif order.what == "fact":
        copies = [key for key in map(key_roots, texts) if len(key) > 1]
        muted = {thread for fact in gone if (thread := thread_of(fact.exchange))}
        apply(store, wearer, (), [Erasure.of(copies, texts, spares_said=True)], muted)
    return request


def drop_outdated(store: BrainStore, wearer: str) -> None:
    """For a Brain that was behind, and has caught up: what memory no longer holds is not quoted."""
    profile, facts = store.mirrors.read(wearer), store.history.run(wearer, mirror.read).facts
    held = {profile.name, *profile.preferences, *profile.interests, *(f.text for f in facts)}

    def is_held(source: Citation) -> bool:
        return source.thread is not None or source.text in held

    def work(db: sqlite3.Connection) -> None:
        unanswered = (thread for thread in tables.every(db) if not thread.said)
        tables.remove(db, [t.id for t in unanswered if not all(map(is_held, t.sources))])
        for insight in tables.insights(db):
            snapshot = tuple(filter(is_held, insight.snapshot))
            tables.save_insight(db, insight.changed(snapshot=snapshot))

    store.feeds.forget(wearer, work)


def _mute(db: sqlite3.Connection, thread: Thread) -> None:
    """Nothing is owed on it any more, since a review or a report would draw on it again."""
    tables.save(db, thread.changed(muted=True, lessons=None), NextStep.NOTHING)


def _unlearn_all(store: BrainStore, wearer: str) -> None:
    """What the wearer said stays, as their history does, and is drawn on no more."""

    def work(db: sqlite3.Connection) -> None:
        for thread in tables.every(db):
            _mute(db, thread.changed(thumb=None))
        tables.clear_refused(db)

    if store.feeds.exists(wearer):
        held = store.feeds.run(wearer, tables.every)
        insights = store.feeds.run(wearer, tables.insights)
        cards = [thread.id for thread in held if not thread.said]
        answered = [thread.id for thread in held if thread.said]
        apply(store, wearer, [*cards, *(insight.id for insight in insights)], muted=answered)
    store.feeds.forget(wearer, work)
