"""The vault: notes, sightings and the ledger."""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterator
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
    """
    ALTER TABLE memories ADD COLUMN moment REAL NOT NULL DEFAULT 0;
    ALTER TABLE memories ADD COLUMN addressed INTEGER NOT NULL DEFAULT 0;
    UPDATE memories SET
        moment = round((julianday(at) - 2440587.5) * 86400, 3),
        addressed = kind = 'line' AND speaker IS NULL
            AND (substr(text, 1, 12) LIKE '%oracle%' OR substr(text, 1, 17) LIKE '%dream%layer%');
    DROP INDEX IF EXISTS memories_by_kind;
    CREATE INDEX memories_by_kind ON memories (kind, moment);
    CREATE INDEX memories_by_moment ON memories (moment);
    CREATE INDEX memories_by_speaker ON memories (speaker, moment);

    CREATE VIEW evidence AS SELECT * FROM memories
        WHERE NOT addressed AND kind NOT IN ('reminder', 'event', 'timer');
    CREATE VIRTUAL TABLE words USING fts5 (
        text, content = evidence, content_rowid = id,
        tokenize = 'porter unicode61 remove_diacritics 2'
    );
    INSERT INTO words (words) VALUES ('rebuild');
    CREATE TABLE unembedded (id INTEGER PRIMARY KEY);
    INSERT INTO unembedded SELECT id FROM evidence;
    CREATE TABLE vectors (id INTEGER PRIMARY KEY, vector BLOB NOT NULL);
    CREATE TABLE sketches (id INTEGER PRIMARY KEY, sketch BLOB NOT NULL);

    CREATE TRIGGER kept AFTER INSERT ON memories BEGIN
        INSERT INTO words (rowid, text) SELECT id, text FROM evidence WHERE id = new.id;
        INSERT INTO unembedded SELECT id FROM evidence WHERE id = new.id;
    END;
    CREATE TRIGGER removed AFTER DELETE ON memories BEGIN
        DELETE FROM unembedded WHERE id = old.id;
        DELETE FROM vectors WHERE id = old.id;
        DELETE FROM sketches WHERE id = old.id;
    END
    """,
)
_COLUMNS = "kind, at, text, speaker, due, repeat, addressed"


class Kind(StrEnum):
    LINE = auto()  # in the ledger
    NOTE = auto()
    PREFERENCE = auto()  # a note of one that the user model had no room for
    SIGHTING = auto()
    # Only a vault of version 1 has these three.
    REMINDER = auto()
    EVENT = auto()
    TIMER = auto()


SEEN = " was seen "  # between the thing and the place in a sighting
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
    addressed: bool = False  # a line that was said to the Oracle, which is evidence of nothing


@dataclass(frozen=True)
class Scope:
    """A part of the vault. What is None does not narrow it, and both times are inside it."""

    kinds: Collection[Kind] | None = None
    speakers: Collection[str | None] | None = None
    start: datetime | None = None
    end: datetime | None = None

    def as_sql(self) -> tuple[str, list[object]]:
        tests = ["1"]
        values: list[object] = []
        if self.kinds is not None:
            # The plus keeps SQLite on the index of speakers, which narrows far more.
            unindexed = "" if self.speakers is None else "+"
            tests.append(f"{unindexed}kind IN ({', '.join('?' * len(self.kinds))})")
            values += self.kinds
        if self.speakers is not None:
            tests.append(f"({' OR '.join(['speaker IS ?'] * len(self.speakers)) or 0})")
            values += self.speakers
        for test, time in (("moment >= ?", self.start), ("moment <= ?", self.end)):
            if time:
                tests.append(test)
                values.append(time.timestamp())
        return " AND ".join(tests), values


class Vault:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, memory: Memory) -> None:
        due = memory.due and memory.due.isoformat()
        said = (memory.kind, memory.at.isoformat(), memory.text, memory.speaker)
        row = (*said, due, memory.repeat, memory.addressed, memory.at.timestamp())
        insert = f"INSERT INTO memories ({_COLUMNS}, moment) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self.database.run(lambda db: db.execute(insert, row))

    def renew(self, memory: Memory, at: datetime) -> None:
        """Give a memory the time at which it was said again."""
        update = "UPDATE memories SET at = ?, moment = ? WHERE kind = ? AND text = ?"
        values = (at.isoformat(), at.timestamp(), memory.kind, memory.text)
        self.database.run(lambda db: db.execute(update, values))

    def read(self, kinds: Collection[Kind]) -> list[Memory]:
        """In the order in which they were kept."""
        test, values = Scope(kinds).as_sql()
        query = f"memories WHERE {test} ORDER BY id"
        return self.database.run(lambda db: [memory for _, memory in select(db, query, values)])

    def newest(self, scope: Scope, limit: int) -> list[Memory]:
        test, values = scope.as_sql()
        query = f"memories WHERE {test} ORDER BY moment DESC, id DESC LIMIT {limit:d}"
        return self.database.run(lambda db: [memory for _, memory in select(db, query, values)])

    def count(self, scope: Scope) -> int:
        test, values = scope.as_sql()
        query = f"SELECT count(*) FROM memories WHERE {test}"
        return int(self.database.run(lambda db: db.execute(query, values).fetchone()[0]))

    def remove(self, doomed: Callable[[Memory], bool], scope: Scope) -> int:
        test, values = scope.as_sql()

        def work(db: sqlite3.Connection) -> int:
            rows = select(db, f"memories WHERE {test}", values)
            ids = [key for key, memory in rows if doomed(memory)]
            if ids:
                db.execute(f"DELETE FROM memories WHERE {AMONG}", [json.dumps(ids)])
                # FTS5 deletes by adding markers that spell the words, and merging may keep them.
                db.execute("INSERT INTO words (words) VALUES ('rebuild')")
            return len(ids)

        if removed := self.database.run(work):
            # Rebalancing can leave copies of a row in the slack of pages that are in use.
            self.database.compact()
        return removed


AMONG = "id IN (SELECT value FROM json_each(?))"


def select(
    db: sqlite3.Connection, source: str, values: list[object]
) -> Iterator[tuple[int, Memory]]:
    """`source` is the rest of the query, from the table's name on."""
    when = datetime.fromisoformat
    rows = db.execute(f"SELECT id, {_COLUMNS} FROM {source}", values)
    for key, kind, at, text, speaker, due, repeat, addressed in rows:
        due_at = when(due) if due else None
        yield key, Memory(Kind(kind), when(at), text, speaker, due_at, repeat, bool(addressed))
