"""`talks.db`: the wearer's exchanges with the Oracle, as rows of JSON."""

import json
import math
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntFlag, auto
from typing import TypeVar

from oracle.common.storage.database import Database
from oracle.common.storage.schema import SPOOLING, is_filled, mark_filled

R = TypeVar("R")

MIGRATIONS = (
    """
    CREATE TABLE exchanges (
        position INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        stamp REAL NOT NULL,
        record TEXT NOT NULL,
        owed INTEGER NOT NULL,
        has_facts INTEGER NOT NULL,
        vector BLOB
    );
    CREATE INDEX exchanges_by_time ON exchanges (stamp);
    CREATE INDEX exchanges_owed ON exchanges (position) WHERE owed;
    CREATE INDEX exchanges_with_facts ON exchanges (position) WHERE has_facts;
    CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)
    """,
    # The rest needs the other stores, and is done by `oracle.upgrade`.
    """
    UPDATE exchanges SET owed = owed & ~1;
    INSERT INTO notes SELECT 'upgrading', '' FROM notes WHERE name = 'notes'
    """,
    SPOOLING,
    "SELECT 1",  # the file is swept from this version on, which no earlier program would keep up
)
_ROW = "SELECT position, record FROM exchanges"


class Chore(IntFlag):
    """What is still to be done with an exchange."""

    DISTIL = 2
    EMBED = auto()
    OBSERVE = auto()  # by the hub's own model, if it has one, and likewise:
    STUDY = auto()


@dataclass(frozen=True)
class Row:
    position: int
    record: str


class TalkTable:
    """For the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self.first_changed = math.inf  # the least position that was rewritten or removed

    def add(self, key: str, stamp: float, record: str, owed: Chore) -> None:
        self._db.execute(
            "INSERT OR IGNORE INTO exchanges (id, stamp, record, owed, has_facts)"
            " VALUES (?, ?, ?, ?, 0)",
            (key, stamp, record, int(owed)),
        )

    def rewrite(self, key: str, record: str, *, has_facts: bool) -> None:
        update = "UPDATE exchanges SET record = ?, has_facts = ? WHERE id = ?"
        self._changing(key)
        self._db.execute(update, (record, has_facts, key))

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._changing(key)
            self._db.execute("DELETE FROM exchanges WHERE id = ?", [key])

    def _changing(self, key: str) -> None:
        if row := self.named(key):
            self.first_changed = min(self.first_changed, row.position)

    def after(self, position: int) -> list[Row]:
        return self._rows("WHERE position > ? ORDER BY position", position)

    def page(self, after: int, most: int) -> list[Row]:
        return self._rows("WHERE position > ? ORDER BY position LIMIT ?", after, most)

    def linked(self, ids: Collection[str]) -> list[Row]:
        """Those that any of the ids may name, or that may be linked to one."""
        clause = """
            WHERE json_valid(record) AND (
                id IN ids OR json_extract(record, '$.exchange.source') IN ids
                OR json_extract(record, '$.exchange.conversation') IN ids
                OR has_facts OR json_extract(record, '$.exchange.kind') = 'thread'
                OR EXISTS (SELECT 1 FROM json_each(record, '$.quotes') WHERE value IN ids)
            )
        """
        query = f"WITH ids AS (SELECT value FROM json_each(?)) {_ROW} {clause}"
        return [Row(*row) for row in self._db.execute(query, [json.dumps(list(ids))])]

    def clear(self) -> None:
        self._db.execute("DELETE FROM exchanges")
        self._db.execute("DELETE FROM notes")

    @property
    def is_filled(self) -> bool:
        return is_filled(self._db)

    def mark_filled(self, filled: bool = True) -> None:
        mark_filled(self._db, filled)

    @property
    def last_position(self) -> int:
        """That was ever given out."""
        query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'exchanges'"
        return int(self._db.execute(query).fetchone()[0])

    def between(self, start: float, end: float) -> list[Row]:
        return self._rows("WHERE stamp BETWEEN ? AND ? ORDER BY position", start, end)

    def named(self, key: str) -> Row | None:
        return next(iter(self._rows("WHERE id = ?", key)), None)

    def latest(self, count: int) -> list[Row]:
        return self._rows("ORDER BY position DESC LIMIT ?", count)[::-1]

    def with_facts(self) -> list[Row]:
        return self._rows("WHERE has_facts ORDER BY position")

    def owing(self, chore: Chore, most: int) -> list[Row]:
        return self._rows("WHERE owed AND owed & ? ORDER BY position LIMIT ?", int(chore), most)

    def owing_ids(self, chore: Chore) -> set[str]:
        found = self._db.execute("SELECT id FROM exchanges WHERE owed AND owed & ?", [int(chore)])
        return {key for (key,) in found}

    def settle(self, chore: Chore, keys: Collection[str]) -> None:
        update = "UPDATE exchanges SET owed = owed & ~? WHERE id = ?"
        self._db.executemany(update, [(int(chore), key) for key in keys])

    def store_vectors(self, vectors: Sequence[tuple[str, bytes]]) -> None:
        update = "UPDATE exchanges SET vector = ?, owed = owed & ~? WHERE id = ?"
        self._db.executemany(update, [(vector, int(Chore.EMBED), key) for key, vector in vectors])

    def embedded(self, after: int, most: int) -> list[tuple[str, bytes | None]]:
        """The latest records, oldest first, each with any vector that it has."""
        query = (
            "SELECT record, vector FROM exchanges WHERE position > ? AND json_valid(record)"
            " AND NOT owed & ? ORDER BY position DESC LIMIT ?"
        )
        return self._db.execute(query, (after, int(Chore.EMBED), most)).fetchall()[::-1]

    def note(self, name: str) -> str | None:
        row = self._db.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
        return str(row[0]) if row else None

    def set_note(self, name: str, value: str | None) -> None:
        self._db.execute("DELETE FROM notes WHERE name = ?", [name])
        if value is not None:
            self._db.execute("INSERT INTO notes VALUES (?, ?)", (name, value))

    def patch_note(self, name: str, fields: Mapping[str, object]) -> None:
        """Sets those fields of a JSON object. One that is missing or damaged starts empty."""
        self._db.execute(
            "INSERT INTO notes VALUES (?1, ?2) ON CONFLICT (name)"
            " DO UPDATE SET value = iif(json_valid(value), json_patch(value, ?2), ?2)",
            (name, json.dumps(fields)),
        )

    def _rows(self, clause: str, *values: object) -> list[Row]:
        return [Row(*row) for row in self._db.execute(f"{_ROW} {clause}", values)]


class TalkDatabase:
    def __init__(self, database: Database) -> None:
        self._database, self.append = database, database.append

    def read(self, work: Callable[[TalkTable], R]) -> R:
        return self._database.read(lambda connection: work(TalkTable(connection)))

    def run(self, work: Callable[[TalkTable], R]) -> R:
        return self._database.run(lambda connection: work(TalkTable(connection)))
