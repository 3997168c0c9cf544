"""Rapport's slow half, off the core's thread: vectors, and the hub's own model if it has one."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from oracle.common.errors import NotKeptError
from oracle.common.protocol.talk import WITHHELD
from oracle.privacy.gate import PrivacyGate
from oracle.rapport.journal import Journal, records
from oracle.rapport.record import Record
from oracle.rapport.tables import Chore, TalkTable
from oracle.skills.profile.facts import take_study

if TYPE_CHECKING:
    from oracle.common.llm.general import GeneralKnowledge
    from oracle.recall.embedder import Embedder

_BATCH = 16
_MOST_STUDIED = 12
_MOST_COMPARED = 500


def embed(gate: PrivacyGate, load: Callable[[], "Embedder | None"], *, fewest: int = _BATCH) -> int:
    """Says how many replies got a vector. For fewer than `fewest`, no model is loaded."""
    journal = gate[Journal]
    waiting = records(journal.read(lambda table: table.owing(Chore.EMBED, _BATCH)))
    if len(waiting) < max(fewest, 1) or not gate.learns or (embedder := load()) is None:
        return 0
    from oracle.rapport.preference import as_bytes

    vectors = [(each.exchange.id, as_bytes(embedder.vector(_gist(each)))) for each in waiting]
    with suppress(NotKeptError):
        with gate.exclusive():  # the vector of one that was forgotten meanwhile must not be kept
            waits = journal.read(lambda table: table.owing_ids(Chore.EMBED))
            journal.keep_vectors(each for each in vectors if each[0] in waits)
        rank(gate, embedder)
        return len(waiting)
    return 0


def rank(gate: PrivacyGate, embedder: "Embedder") -> None:
    """Find the replies nearest the wearer's taste, and the observations nearest the latest talk."""
    from oracle.rapport.preference import liked

    journal = gate[Journal]
    with gate.exclusive():
        notes, latest = journal.notes, journal.latest(3)
        embedded = journal.read(lambda table: table.embedded(notes.since, _MOST_COMPARED))
        observations = journal.standing(datetime.now(UTC)).observations
    talk = " ".join(record.exchange.said for record in latest)
    relevant = nearest({key: each.text for key, each in observations.items()}, talk, embedder)
    best = liked([(Record.model_validate_json(record), vector) for record, vector in embedded])
    with gate.exclusive():
        if journal.notes.revision == notes.revision:  # or something may have been forgotten
            journal.keep_ranking(relevant, best)


def nearest(texts: dict[str, str], topic: str, embedder: "Embedder") -> tuple[str, ...]:
    closeness = dict(zip(texts, embedder.closeness(topic, list(texts.values())), strict=True))
    return tuple(sorted(texts, key=lambda key: -closeness[key]))


def study(gate: PrivacyGate, model: "GeneralKnowledge") -> None:
    """Have the latest exchanges observed, and the closed conversations distilled."""
    journal = gate[Journal]
    if not gate.learns:
        return
    with gate.exclusive():
        latest = journal.latest(_MOST_STUDIED + 1)
        unobserved, unstudied = journal.read(_chores)
        if unobserved or unstudied:
            journal.tidy(_take_chores)
    before = {after.exchange.id: one.exchange.reply for one, after in pairwise(latest)}
    talk = [record.exchange for record in latest if not (record.order or record.feedback)]
    closed = [each for each in talk if each.id in unstudied]
    with suppress(NotKeptError):
        for each in talk:
            if each.id in unobserved and (seen := model.observe(each, before.get(each.id, ""))):
                take_study(gate, seen)
        for _, conversation in groupby(closed, lambda each: each.conversation):
            for studied in model.distil(list(conversation)):
                take_study(gate, studied)


def _chores(table: TalkTable) -> tuple[set[str], set[str]]:
    closed = table.owing_ids(Chore.STUDY) - table.owing_ids(Chore.DISTIL)
    return table.owing_ids(Chore.OBSERVE), closed


def _take_chores(table: TalkTable) -> None:
    """Each is tried once, so a model that fails is not asked again and again."""
    for chore, keys in zip((Chore.OBSERVE, Chore.STUDY), _chores(table), strict=True):
        table.settle(chore, keys)


def _gist(record: Record) -> str:
    reply = record.exchange.reply
    return record.exchange.said if reply == WITHHELD else reply
