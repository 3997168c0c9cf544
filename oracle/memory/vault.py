"""The vault: notes, reminders, timers and the ledger."""

import sqlite3
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from oracle.memory.database import Database

MIGRATIONS = (
    """
    CREATE TABLE memories (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        at TEXT NOT NULL,
        text TEXT NOT NULL,
        speaker TEXT,
        due TEXT,
        repeat TEXT
    );
    CREATE INDEX memories_by_kind ON memories (kind)
    """,
)
_COLUMNS = "kind, at, text, speaker, due, repeat"


class Kind(StrEnum):
    LINE = auto()  # in the ledger
    NOTE = auto()
    PREFERENCE = auto()  # a note of one that the user model had no room for
    REMINDER = auto()
    EVENT = auto()
    TIMER = auto()


NOTES = (Kind.NOTE, Kind.PREFERENCE)
AGENDA = (Kind.REMINDER, Kind.EVENT, Kind.TIMER)


@dataclass(frozen=True)
class Memory:
    kind: Kind
    at: datetime
    text: str
    speaker: str | None = None  # None is the wearer
    due: datetime | None = None
    repeat: str | None = None


class Vault:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, memory: Memory) -> None:
        due = memory.due and memory.due.isoformat()
        row = (memory.kind, memory.at.isoformat(), memory.text, memory.speaker, due, memory.repeat)
        insert = f"INSERT INTO memories ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        self._database.run(lambda connection: connection.execute(insert, row))

    def read(self, kinds: Collection[Kind]) -> list[Memory]:
        """Oldest first."""
        return self._database.run(lambda connection: list(_select(connection, kinds).values()))

    def count(self, kinds: Collection[Kind]) -> int:
        query = f"SELECT count(*) FROM memories WHERE {_of(kinds)}"
        return int(self._database.run(lambda db: db.execute(query, list(kinds)).fetchone()[0]))

    def remove(self, doomed: Callable[[Memory], bool], kinds: Collection[Kind]) -> int:
        def work(connection: sqlite3.Connection) -> int:
            ids = [(key,) for key, memory in _select(connection, kinds).items() if doomed(memory)]
            if ids:
                connection.executemany("DELETE FROM memories WHERE id = ?", ids)
                connection.commit()
                # Rebalancing can leave copies of a row in the slack of pages that are in use.
                connection.execute("VACUUM")
            return len(ids)

        return self._database.run(work)


def _of(kinds: Collection[Kind]) -> str:
    return f"kind IN ({', '.join('?' * len(kinds))})"


def _select(connection: sqlite3.Connection, kinds: Collection[Kind]) -> dict[int, Memory]:
    rows = connection.execute(
        f"SELECT id, {_COLUMNS} FROM memories WHERE {_of(kinds)} ORDER BY id",
        list(kinds),
    )
    when = datetime.fromisoformat
    return {
        key: Memory(Kind(kind), when(at), text, speaker, when(due) if due else None, repeat)
        for key, kind, at, text, speaker, due, repeat in rows
    }
