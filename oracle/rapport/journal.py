"""Rapport's side of the privacy gate: the exchanges, and what they add up to.

What is learned is a function of the exchanges that are kept, so removing one removes all that came
of it. A checkpoint holds the sum of all but the latest, and is worked out afresh if one of its
exchanges goes.
"""

import math
import uuid
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from datetime import date, datetime
from typing import TypeVar

from pydantic import AwareDatetime, BaseModel

from oracle.language.requests import Dial
from oracle.link.feed import Erasure
from oracle.link.talk import Belief, Fact, Prior
from oracle.link.wire import Message
from oracle.memory.talks import Chore, Row, Talks, TalkTable
from oracle.rapport.record import THREAD, Record
from oracle.rapport.standing import Standing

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
    closed: tuple[str, ...] = ()  # conversations, and forgotten exchanges, to tell the Brain of
    forgotten: tuple[str, ...] = ()
    erasures: tuple[Erasure, ...] = ()  # for the feed, likewise
    has_feed: bool = False  # the wearer is known to use it
    opener: tuple[str, AwareDatetime] | None = None  # to show on the glasses, and when it came
    prompted_on: date | None = None

    def changed(self, **fields: object) -> "Notes":
        return self.model_copy(update=fields)


class _Checkpoint(BaseModel):
    position: int = 0
    standing: Standing = Standing()


class Journal:
    def __init__(
        self,
        talks: Talks,
        exclusive: Callable[[], AbstractContextManager[None]],
        require_learning: Callable[[], None],
        is_paired: Callable[[], bool],
    ) -> None:
        self._is_paired = is_paired
        self._talks, self._exclusive, self._require = talks, exclusive, require_learning
        self._cached: tuple[str, Standing] | None = None

    def read(self, work: Callable[[TalkTable], R]) -> R:
        """Also for bookkeeping, which adds nothing of the wearer's."""
        return self._talks.run(work)

    def keep(self, work: Callable[[TalkTable], None]) -> None:
        """For whatever adds to what is known. It is refused unless the Oracle may learn."""

        def revised(table: TalkTable) -> None:
            work(table)
            _change_notes(table, _revised)

        with self._exclusive():
            self._require()
            self.read(revised)

    @property
    def notes(self) -> Notes:
        return self.read(notes_in)

    def change_notes(self, change: Callable[[Notes], Notes]) -> None:
        self.read(lambda table: _change_notes(table, change))

    def keep_notes(self, change: Callable[[Notes], Notes]) -> None:
        self.keep(lambda table: _change_notes(table, change))

    def tell(self, erasure: Erasure) -> None:
        """The Brain's feed may hold what the hub has never seen, so it is told what to look for."""
        if self._is_paired() and not erasure.is_empty:
            self.change_notes(lambda n: n.changed(erasures=(*n.erasures, erasure), opener=None))

    def told(self, erasures: Sequence[Erasure]) -> None:
        def rest(notes: Notes) -> Notes:
            return notes.changed(erasures=tuple(e for e in notes.erasures if e not in erasures))

        self.change_notes(rest)

    def add(self, records: Sequence[Record], owed: Chore) -> None:
        def work(table: TalkTable) -> None:
            for record in records:
                table.add(record.exchange.id, record.stamp, record.model_dump_json(), owed)

        self.keep(work)

    def add_latest(self, record: Record) -> None:
        """As `add`, for an exchange that has just ended: the standing need only take it in."""
        with self._exclusive():
            standing, self._cached = self.read(self._current), None
            self.add([record], ~Chore(0))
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
        standing = self.read(self._current)
        last = standing.last
        if past and last and now < last.exchange.at:
            standing = self.read(lambda table: _as_of(table, now))
            standing.lapse(now)
        elif last and last.answer_by and last.answer_by <= now:
            standing = standing.model_copy(deep=True)
            standing.lapse(now)
        return standing

    def _current(self, table: TalkTable) -> Standing:
        notes = notes_in(table)
        if self._cached is None or self._cached[0] != notes.revision:
            stored = table.note("checkpoint")
            start = _Checkpoint.model_validate_json(stored) if stored else _Checkpoint()
            standing, rows = start.standing, table.after(max(start.position, notes.since))
            if len(rows) >= 2 * _UNSETTLED:
                settled, rows = rows[:-_UNSETTLED], rows[-_UNSETTLED:]
                _add_up(standing, settled, notes)
                checkpoint = _Checkpoint(position=settled[-1].position, standing=standing)
                table.set_note("checkpoint", checkpoint.model_dump_json())
            self._cached = notes.revision, _add_up(standing, rows, notes)
        return self._cached[1]

    def forget(
        self,
        doomed: Callable[[Record], bool],
        start: datetime | None = None,
        end: datetime | None = None,
    ) -> list[Record]:
        """Gives what went. A thread goes whole. The Brain is told, in case it has a copy."""
        first, last = (
            start.timestamp() if start else -math.inf,
            end.timestamp() if end else math.inf,
        )

        def work(table: TalkTable) -> list[Record]:
            gone = list(filter(doomed, records(table.between(first, last))))
            if threads := _threads(gone):
                whole = (r for r in records(table.after(0)) if r.exchange.conversation in threads)
                gone = [*(r for r in gone if r.exchange.kind != THREAD), *whole]
            if gone:
                ids, times = [r.exchange.id for r in gone], {r.exchange.at for r in gone}
                table.remove(ids)
                notes = notes_in(table)
                wishes = {key: wish for key, wish in notes.wishes.items() if wish[1] not in times}
                _start_afresh(table, wishes=wishes, forgotten=(*notes.forgotten, *ids))
            return gone

        with self._exclusive():
            if gone := self.read(work):
                sources = (fact.text for record in gone for fact in record.facts)
                self.tell(Erasure.of(sources=sources, threads=_threads(gone)))
                self._talks.compact()
            return gone

    def unlearn(self, work: Callable[[TalkTable], dict[str, object]]) -> None:
        """`work` removes something, and gives any changes to the notes."""
        with self._exclusive():
            self.read(lambda table: _start_afresh(table, **work(table)))
            self._talks.compact()

    def leave_brain(self) -> None:
        """The next one is owed all of the history, and none of the last one's business."""

        def work(table: TalkTable) -> None:
            table.owe_again(Chore.SEND)
            table.settle(Chore.SEND, [r.exchange.id for r in records(table.after(0)) if r.verdict])

        self.read(work)
        self.change_notes(
            lambda notes: notes.changed(
                priors=(), closed=(), forgotten=(), erasures=(), opener=None
            )
        )

    def erase(self) -> None:
        """The Brain is ordered to erase too, so it needs no list."""

        def work(table: TalkTable) -> dict[str, object]:
            table.remove([record.exchange.id for record in records(table.after(0))])
            return dict(Notes(dial=notes_in(table).dial))

        self.unlearn(work)


def records(rows: Iterable[Row]) -> list[Record]:
    return [Record.model_validate_json(row.record) for row in rows]


def rewrite(table: TalkTable, record: Record) -> None:
    table.rewrite(record.exchange.id, record.model_dump_json(), has_facts=bool(record.facts))


def notes_in(table: TalkTable) -> Notes:
    return Notes.model_validate_json(table.note("notes") or "{}")


def _threads(found: Iterable[Record]) -> set[str]:
    return {record.exchange.conversation for record in found if record.exchange.kind == THREAD}


def _change_notes(table: TalkTable, change: Callable[[Notes], Notes]) -> None:
    before = notes_in(table)
    if (after := change(before)) != before:
        table.set_note("notes", after.model_dump_json())


def _revised(notes: Notes) -> Notes:
    return notes.changed(revision=uuid.uuid4().hex, salt=notes.salt or uuid.uuid4().hex)


def _start_afresh(table: TalkTable, **changes: object) -> None:
    table.set_note("checkpoint", None)
    derived: dict[str, object] = {"relevant": (), "liked": ()}
    _change_notes(table, lambda notes: _revised(notes.changed(**derived | changes)))


def _as_of(table: TalkTable, now: datetime) -> Standing:
    notes = notes_in(table)
    rows = [row for row in table.between(-math.inf, now.timestamp()) if row.position > notes.since]
    return _add_up(Standing(), rows, notes)


def _add_up(standing: Standing, rows: Sequence[Row], notes: Notes) -> Standing:
    for row, record in zip(rows, records(rows), strict=True):
        standing.take(record)
        for key, position in notes.dismissed.items():
            if row.position <= position:
                standing.observations.pop(key, None)
    return standing
