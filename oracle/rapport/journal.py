"""Rapport's side of the privacy gate: the exchanges, and what they add up to.

What is learned is a function of the exchanges that are kept, so removing one removes all that came
of it. A checkpoint holds the sum of all but the latest, and is worked out afresh if one of its
exchanges goes.
"""

import base64
import logging
import math
import sqlite3
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any, TypeVar

from pydantic import AwareDatetime, BaseModel, ValidationError

from oracle.common.errors import NotKeptError
from oracle.common.protocol.talk import Belief, Dial, Fact, Prior
from oracle.common.protocol.wire import Message
from oracle.common.storage.schema import Schema
from oracle.privacy.guard import Guard
from oracle.rapport.record import Record
from oracle.rapport.standing import Standing
from oracle.rapport.tables import MIGRATIONS, Chore, Row, TalkDatabase, TalkTable

log = logging.getLogger(__name__)

R = TypeVar("R")

_UNSETTLED = 20  # exchanges after the checkpoint, which a model may yet observe


class Notes(Message):
    """What is kept beside the exchanges."""

    revision: str = ""  # changes with anything that the brief rests on
    salt: str = ""
    wishes: dict[str, tuple[str, AwareDatetime]] = {}  # "length": what was asked for, and when
    dial: Dial | None = None  # as asked for by voice, which outranks the setting
    since: int = 0  # exchanges up to this position are history only, and teach nothing
    dismissed: dict[str, int] = {}  # an observation counts only from exchanges after this position
    priors: tuple[Prior, ...] = ()
    relevant: tuple[str, ...] = ()  # observations, nearest in meaning to the latest talk first
    liked: tuple[Belief, ...] = ()  # replies nearest to the preference vector
    unlearned_at: AwareDatetime | None = None  # the time of the exchange at `since`
    has_feed: bool = False  # the wearer is known to use it
    opener: tuple[str, AwareDatetime] | None = None  # to show on the glasses, and when it came
    prompted_on: date | None = None

    def changed(self, **fields: object) -> "Notes":
        return self.model_copy(update=fields)


class _Checkpoint(BaseModel):
    position: int = 0
    standing: Standing = Standing()


class Journal:
    def __init__(self, guard: Guard) -> None:
        self._guard, self._exclusive = guard, guard.exclusive
        schema = Schema(MIGRATIONS, replay=_replay, swept=True)
        self._talks = TalkDatabase(guard.database("talks.db", schema))
        self._cached: tuple[str, Standing] | None = None

    def read(self, work: Callable[[TalkTable], R]) -> R:
        return self._talks.read(work)

    def tidy(self, work: Callable[[TalkTable], R]) -> R:
        """For bookkeeping, which adds nothing of the wearer's."""
        with self._guard.housekeeping():
            return self._talks.run(work)

    def keep(self, work: Callable[[TalkTable], None]) -> None:
        """For whatever adds to what is known. It is refused unless the Oracle may learn."""

        def revised(table: TalkTable) -> None:
            work(table)
            _change_notes(table, _revised)

        with self._exclusive():
            if not self._guard.learns:
                raise NotKeptError
            self._talks.run(revised)

    def settle(self, chore: Chore, keys: Sequence[str]) -> None:
        """As `keep`, for a chore that found nothing to change."""
        with self._exclusive():
            cached, before = self._cached, self.notes.revision
            self._append(settle=[int(chore), list(keys)])
            if cached and cached[0] == before:
                self._cached = self.notes.revision, cached[1]

    def keep_vectors(self, vectors: Iterable[tuple[str, bytes]]) -> None:
        self._append(vectors=[(key, base64.b64encode(each).decode()) for key, each in vectors])

    def keep_ranking(self, relevant: tuple[str, ...], liked: tuple[Belief, ...]) -> None:
        ranked = Notes(relevant=relevant, liked=liked)
        self._append(ranking=ranked.model_dump(mode="json", exclude_unset=True))

    def _append(self, **change: object) -> None:
        with self._exclusive():
            if not self._guard.learns:
                raise NotKeptError
            if not (notes := self.notes).revision:  # they are new, or cannot be read
                self.keep(lambda _: None)
                notes = self.notes
            revised = _revised(notes).model_dump(include={"revision", "salt"})
            self._talks.append(change | {"notes": revised})

    @property
    def notes(self) -> Notes:
        return self.read(notes_in)

    def change_notes(self, change: Callable[[Notes], Notes]) -> None:
        with self._exclusive():
            if (after := change(before := self.notes)) != before:
                self.tidy(lambda table: _change_notes(table, lambda _: after))

    def keep_notes(self, change: Callable[[Notes], Notes]) -> None:
        self.keep(lambda table: _change_notes(table, change))

    def add(self, records: Sequence[Record], owed: Chore) -> None:
        def work(table: TalkTable) -> None:
            for record in records:
                table.add(record.exchange.id, record.stamp, record.model_dump_json(), owed)

        self.keep(work)

    def add_latest(self, record: Record) -> None:
        """As `add`, for an exchange that has just ended: the standing need only take it in."""
        with self._exclusive():
            standing, self._cached = self._current(), None
            owed = ~Chore(0)
            if record.is_routine:  # with no chore, the end of its conversation costs no write
                owed = Chore.DISTIL if record.found_facts else Chore(0)
            brief = record.model_dump_json(exclude_defaults=True)
            self._append(add=(record.exchange.id, record.stamp, brief, int(owed)))
            standing.take(record)
            self._cached = self.notes.revision, standing

    def latest(self, count: int) -> list[Record]:
        return records(self.read(lambda table: table.latest(count)))

    def facts(self) -> list[Fact]:
        """Oldest first."""
        found = records(self.read(TalkTable.with_facts))
        return [fact for record in found for fact in record.facts]

    def standing(self, now: datetime, *, past: bool = False) -> Standing:
        """With `past`, later exchanges are left out. Do not change it."""
        standing = self._current()
        last = standing.last
        if past and last and now < last.exchange.at:
            standing = self.read(lambda table: _as_of(table, now))
            standing.lapse(now)
        elif last and last.answer_by and last.answer_by <= now:
            standing = standing.model_copy(deep=True)
            standing.lapse(now)
        return standing

    def _current(self) -> Standing:
        with self._exclusive():
            notes = self.notes
            if self._cached is None or self._cached[0] != notes.revision:
                self._cached = notes.revision, self._from_checkpoint(notes)
            return self._cached[1]

    def _from_checkpoint(self, notes: Notes) -> Standing:
        start = self.read(_checkpoint_in)
        standing = start.standing
        rows = self.read(lambda table: table.after(max(start.position, notes.since)))
        if len(rows) >= 2 * _UNSETTLED:
            settled, rows = rows[:-_UNSETTLED], rows[-_UNSETTLED:]
            _add_up(standing, settled, notes)
            checkpoint = _Checkpoint(position=settled[-1].position, standing=standing)
            with self._guard.housekeeping():
                self._talks.append({"checkpoint": checkpoint.model_dump_json(), "notes": {}})
        return _add_up(standing, rows, notes)

    def rework(self, work: Callable[[TalkTable], dict[str, object]]) -> None:
        """`work` changes exchanges that were added up, and gives any changes to the notes."""
        self.tidy(lambda table: _start_afresh(table, **work(table)))


def records(rows: Iterable[Row]) -> list[Record]:
    return [record for _, record in readable(rows)]


def readable(rows: Iterable[Row]) -> Iterator[tuple[int, Record]]:
    """Each with its position. One that is damaged costs only itself."""
    for row in rows:
        try:
            yield row.position, Record.model_validate_json(row.record)
        except ValidationError:
            _report_damage("an exchange")


@cache
def _report_damage(what: str) -> None:
    log.warning("talks.db is damaged: %s cannot be read, and is passed over", what)


def rewrite(table: TalkTable, record: Record) -> None:
    table.rewrite(record.exchange.id, record.model_dump_json(), has_facts=bool(record.facts))


def notes_in(table: TalkTable) -> Notes:
    try:
        return Notes.model_validate_json(table.note("notes") or "{}")
    except ValidationError:
        _report_damage("the style that was asked for")
        return Notes()


def _checkpoint_in(table: TalkTable) -> _Checkpoint:
    with suppress(ValidationError):  # it is only a shortcut
        return _Checkpoint.model_validate_json(table.note("checkpoint") or "{}")
    return _Checkpoint()


def _change_notes(table: TalkTable, change: Callable[[Notes], Notes]) -> None:
    before = notes_in(table)
    if (after := change(before)) != before:
        table.set_note("notes", after.model_dump_json())


def _replay(db: sqlite3.Connection, entry: Any) -> None:
    table = TalkTable(db)
    if "add" in entry:
        table.add(*entry["add"])
    elif "checkpoint" in entry:
        table.set_note("checkpoint", entry["checkpoint"])
    elif "vectors" in entry:
        table.store_vectors([(key, base64.b64decode(each)) for key, each in entry["vectors"]])
    elif "ranking" in entry:
        table.patch_note("notes", entry["ranking"])
    else:
        table.settle(*entry["settle"])
    table.patch_note("notes", entry["notes"])


def _revised(notes: Notes) -> Notes:
    return notes.changed(revision=uuid.uuid4().hex, salt=notes.salt or uuid.uuid4().hex)


def _start_afresh(table: TalkTable, **changes: object) -> None:
    """The checkpoint stays if it rests on nothing that has changed."""
    summed = _checkpoint_in(table).position or math.inf  # one that is damaged may hold anything
    if changes.keys() - {"wishes"} or table.first_changed <= summed:
        table.set_note("checkpoint", None)
    derived: dict[str, object] = {"relevant": (), "liked": ()}
    _change_notes(table, lambda notes: _revised(notes.changed(**derived | changes)))


def _as_of(table: TalkTable, now: datetime) -> Standing:
    notes = notes_in(table)
    rows = [row for row in table.between(-math.inf, now.timestamp()) if row.position > notes.since]
    return _add_up(Standing(), rows, notes)


def _add_up(standing: Standing, rows: Sequence[Row], notes: Notes) -> Standing:
    for place, record in readable(rows):
        standing.take(record)
        for key, position in notes.dismissed.items():
            if place <= position:
                standing.observations.pop(key, None)
    return standing
