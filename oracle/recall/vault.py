"""The vault: notes, sightings and the ledger."""

import base64
import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from pydantic import TypeAdapter

from oracle.common.errors import StorageError
from oracle.common.sources import new_source, source_at
from oracle.common.storage.database import Database
from oracle.common.storage.schema import SPOOLING, Schema
from oracle.common.text.words import stem, words
from oracle.recall import postings
from oracle.recall.notes import structure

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
    # `stems` is what the index holds, so that it compares words as the rest of the hub does. `rank`
    # rises with each note whatever the clock says. `revision` counts changes to all but lines.
    # A vault that no hub has run on since version 1 still has plans, whose words stay as notes.
    """
    UPDATE memories SET kind = 'note' WHERE kind IN ('reminder', 'event', 'timer');
    ALTER TABLE memories ADD COLUMN source TEXT;
    ALTER TABLE memories ADD COLUMN key TEXT;
    ALTER TABLE memories ADD COLUMN first TEXT;
    ALTER TABLE memories ADD COLUMN rank REAL;
    ALTER TABLE memories ADD COLUMN stems TEXT NOT NULL DEFAULT '';
    UPDATE memories SET
        stems = stems(text),
        source = iif(addressed OR kind IN ('note', 'preference'), source_at(moment), NULL),
        key = CASE kind
            WHEN 'line' THEN NULL
            WHEN 'preference' THEN source_at(moment) || '.preference'
            ELSE source_at(moment) || '.' || id
        END,
        rank = iif(kind = 'line', NULL, moment);
    CREATE INDEX memories_by_source ON memories (source) WHERE addressed;
    CREATE INDEX memories_by_rank ON memories (rank) WHERE rank NOTNULL;

    DROP TRIGGER kept;
    DROP TABLE words;
    CREATE VIRTUAL TABLE words USING fts5 (
        stems, content = evidence, content_rowid = id, tokenize = "ascii tokenchars ''''"
    );
    INSERT INTO words (words) VALUES ('rebuild');
    CREATE TRIGGER kept AFTER INSERT ON memories BEGIN
        INSERT INTO words (rowid, stems) SELECT id, stems FROM evidence WHERE id = new.id;
        INSERT INTO unembedded SELECT id FROM evidence WHERE id = new.id;
    END;

    CREATE TABLE revision (id INTEGER PRIMARY KEY, number INTEGER NOT NULL)
    """,
    # What a note says, as recall/notes reads it from its words. Those stay as they were.
    """
    ALTER TABLE memories ADD COLUMN structure TEXT;
    UPDATE memories SET structure = structure(text, at) WHERE kind IN ('note', 'preference')
    """,
    SPOOLING,
    # recall/postings.py fills its two tables. `doomed` are rows that are yet to be removed.
    """
    DROP TRIGGER kept;
    DROP TABLE words;
    CREATE TABLE segments (segment INTEGER PRIMARY KEY, rows INTEGER, words INTEGER);
    CREATE TABLE postings (
        segment INTEGER, stem TEXT, addressed INTEGER, list BLOB NOT NULL,
        PRIMARY KEY (segment, stem, addressed)
    ) WITHOUT ROWID;
    CREATE TABLE doomed (id INTEGER PRIMARY KEY);
    CREATE TRIGGER kept AFTER INSERT ON memories BEGIN
        INSERT INTO unembedded SELECT id FROM evidence WHERE id = new.id;
    END
    """,
    """
    DROP VIEW evidence;
    CREATE VIEW evidence AS SELECT * FROM memories WHERE NOT addressed AND id NOT IN doomed
    """,
)


def stemmed(text: str) -> str:
    return " ".join(map(stem, words(text)))


SCHEMA = Schema(
    MIGRATIONS,
    {"stems": stemmed, "source_at": source_at, "structure": structure.written},
    derived=("unembedded", "vectors", "sketches", "segments", "postings"),
    replay=lambda db, entry: _replay(db, entry),
    swept=True,
    tidy=postings.seal,
)

_COLUMNS = "kind, at, text, speaker, addressed, source, key, first, rank"
_SPARED = "id NOT IN doomed"  # only a forgetting may still see the others
_NEXT_RANK = "max(?, coalesce((SELECT max(rank) FROM memories WHERE rank NOTNULL), 0) + 0.001)"
_REVISED = "REPLACE INTO revision VALUES (1, 1 + coalesce((SELECT number FROM revision), 0))"
# So many rows are removed under the lock at once. Each segment that is touched counts as some more.
_BATCH, _A_SEGMENT = 2_000, 100


class Kind(StrEnum):
    LINE = auto()  # in the ledger
    NOTE = auto()
    PREFERENCE = auto()  # a note of one that the user model had no room for
    SIGHTING = auto()


SEEN = " was seen "  # between the thing and the place in a sighting
NOTES = (Kind.NOTE, Kind.PREFERENCE)


@dataclass(frozen=True)
class Memory:
    kind: Kind
    at: datetime
    text: str
    speaker: str | None = None  # None is the wearer
    addressed: bool = False  # a line that was said to the Oracle, which is evidence of nothing
    source: str | None = field(default=None, compare=False)
    key: str | None = field(default=None, compare=False)  # of all but a line, in every copy too
    first: datetime | None = field(default=None, compare=False)  # if it was said again since
    rank: float | None = field(default=None, compare=False)


_MEMORY = TypeAdapter(Memory)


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


class VaultRows:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, memories: Iterable[Memory]) -> None:
        def work(db: sqlite3.Connection) -> None:
            for memory in memories:
                _insert(db, memory)

        self.database.run(work)

    def append(self, memory: Memory) -> None:
        """As `add`, with far fewer writes. Hold the folder's lock."""
        if memory.kind is not Kind.LINE:
            memory = self.database.read(lambda db: _placed(db, memory))
        self.database.append(_MEMORY.dump_python(memory, mode="json", exclude_defaults=True))

    def renew(self, memory: Memory, at: datetime) -> None:
        """Give a memory the time at which it was said again."""
        update = (
            "UPDATE memories SET first = coalesce(first, at), at = ?, moment = ?,"
            f" rank = {_NEXT_RANK} WHERE rank NOTNULL AND key = ?"
        )

        def work(db: sqlite3.Connection) -> None:
            db.execute(update, (at.isoformat(), at.timestamp(), at.timestamp(), memory.key))
            db.execute(_REVISED)

        self.database.run(work)

    def read(self, kinds: Collection[Kind]) -> list[Memory]:
        """In the order in which they were kept."""
        test, values = Scope(kinds).as_sql()
        return list(self.where(f"{test} AND {_SPARED}", values).values())

    def where(self, test: str, values: Sequence[object]) -> dict[int, Memory]:
        query = f"memories WHERE {test} ORDER BY rank, id"
        return self.database.read(lambda db: dict(select(db, query, list(values))))

    def ids(self, test: str, values: Sequence[object] = ()) -> list[int]:
        query = f"SELECT json_group_array(id) FROM memories WHERE {test}"
        (listed,) = self.database.read(lambda db: db.execute(query, values).fetchone())
        return sorted(json.loads(listed))

    def extent(self) -> list[tuple[int, int, float, float]]:
        """The least and the greatest id and moment, unless it is empty."""
        ends = (f"{end}({column})" for column in ("id", "moment") for end in ("min", "max"))
        query = f"SELECT {', '.join(f'(SELECT {end} FROM memories)' for end in ends)}"
        found = self.database.read(lambda db: db.execute(query).fetchone())
        return [] if None in found else [found]

    def has_more(self, test: str, values: Sequence[object], *, than: int) -> bool:
        query = f"SELECT 1 FROM memories WHERE {test} LIMIT 1 OFFSET {than:d}"
        return bool(self.database.read(lambda db: db.execute(query, values).fetchone()))

    def among(self, ids: Sequence[int], test: str, values: Sequence[object]) -> dict[int, Memory]:
        """As `where`, with no other row looked at."""
        query = f"memories NOT INDEXED WHERE {AMONG} AND {test} ORDER BY rank, id"
        return self.database.read(lambda db: dict(select(db, query, [json.dumps(ids), *values])))

    def structures(self) -> list[tuple[float, str, str, str, str]]:
        """Of each note: its rank, text, time, key and structure."""
        query = "SELECT rank, text, at, key, structure FROM memories WHERE kind IN (?, ?)"
        return self.database.read(lambda db: db.execute(query, NOTES).fetchall())

    @property
    def stamp(self) -> tuple[object, ...]:
        """Changes with the notes, even if the file is swapped for another of the same revision."""
        query = "SELECT count(*), max(rank) FROM memories WHERE rank NOTNULL"
        return self.revision, *self.database.read(lambda db: db.execute(query).fetchone())

    @property
    def revision(self) -> int:
        query = "SELECT coalesce(max(number), 0) FROM revision"
        return int(self.database.read(lambda db: db.execute(query).fetchone()[0]))

    def newest(self, scope: Scope, limit: int) -> list[Memory]:
        test, values = scope.as_sql()
        query = f"memories WHERE {test} AND {_SPARED} ORDER BY moment DESC, id DESC LIMIT {limit:d}"
        return self.database.read(lambda db: [memory for _, memory in select(db, query, values)])

    def count(self, scope: Scope) -> int:
        test, values = scope.as_sql()
        query = f"SELECT count(*) FROM memories WHERE {test} AND {_SPARED}"
        return int(self.database.read(lambda db: db.execute(query, values).fetchone()[0]))

    def remove(self, test: str, values: Sequence[object] = ()) -> None:
        """Hold the folder's lock."""
        self.remove_ids(self.ids(test, values))

    def remove_ids(self, ids: Collection[int], doomed: Collection[int] = ()) -> None:
        """Of the `doomed` only a first batch goes now, and `remove_more` takes the hidden rest."""

        def work(db: sqlite3.Connection) -> None:
            _delete(db, ids)
            if doomed:
                doom = "INSERT OR IGNORE INTO doomed SELECT value FROM json_each(?)"
                db.execute(doom, [json.dumps(sorted(doomed))])
                _delete(db, _next_batch(db))

        self.database.run(work)

    @property
    def has_doomed(self) -> bool:
        return bool(self.database.read(lambda db: db.execute("SELECT 1 FROM doomed").fetchone()))

    def remove_more(self) -> None:
        self.database.run(lambda db: _delete(db, _next_batch(db)))

    def clear(self) -> None:
        """No id or revision is used again. Hold the folder's lock."""
        revision = self.revision + bool(self.ids("rank NOTNULL"))
        query = "SELECT name, seq FROM sqlite_sequence"
        used = self.database.read(lambda db: db.execute(query).fetchall())

        def work(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO revision VALUES (1, ?)", [revision])
            db.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", used)

        self.database.reset(work)


def _next_batch(db: sqlite3.Connection) -> list[int]:
    batch, segments = list[int](), set()
    for (key,) in db.execute("SELECT id FROM doomed ORDER BY id LIMIT ?", [_BATCH]).fetchall():
        segments.add(key // postings.SEGMENT)
        if len(batch) + _A_SEGMENT * len(segments) > _BATCH:
            break
        batch.append(key)
    return batch


def _delete(db: sqlite3.Connection, ids: Collection[int]) -> None:
    among = [json.dumps(list(ids))]
    if db.execute(f"SELECT 1 FROM memories WHERE {AMONG} AND +rank NOTNULL", among).fetchone():
        db.execute(_REVISED)
    postings.drop(db, ids)
    for table in ("memories", "doomed"):
        db.execute(f"DELETE FROM {table} WHERE {AMONG}", among)


def _replay(db: sqlite3.Connection, entry: Any) -> None:
    if "vectors" in entry:
        for key, vector, sketch in entry["vectors"]:
            if db.execute("DELETE FROM unembedded WHERE id = ?", [key]).rowcount:
                db.execute("INSERT INTO vectors VALUES (?, ?)", (key, base64.b64decode(vector)))
                db.execute("INSERT INTO sketches VALUES (?, ?)", (key, base64.b64decode(sketch)))
    elif "gone" in entry:
        _skip(db, was_taught=entry["gone"])
    else:
        _insert(db, _MEMORY.validate_python(entry))


def _skip(db: sqlite3.Connection, *, was_taught: bool) -> None:
    """A spool of version 5 has a blank for each row that was forgotten while it waited."""
    blank = db.execute("INSERT INTO memories (kind, at, text, addressed) VALUES ('', '', '', 1)")
    db.execute("DELETE FROM memories WHERE id = ?", [blank.lastrowid])
    for _ in ("kept", "removed") if was_taught else ():
        db.execute(_REVISED)


def _placed(db: sqlite3.Connection, memory: Memory) -> Memory:
    """With the key and the rank that all but a line have."""
    rank = memory.rank or db.execute(f"SELECT {_NEXT_RANK}", [memory.at.timestamp()]).fetchone()[0]
    return replace(memory, key=memory.key or new_source(), rank=rank)


def _insert(db: sqlite3.Connection, memory: Memory) -> None:
    if memory.kind is not Kind.LINE:
        memory = _placed(db, memory)
        db.execute(_REVISED)
    key, rank, moment = memory.key, memory.rank, memory.at.timestamp()
    first = memory.first and memory.first.isoformat()
    said = (memory.kind, memory.at.isoformat(), memory.text, memory.speaker)
    row = (*said, memory.addressed, memory.source, key, first, rank, moment, stemmed(memory.text))
    shape = structure.written(memory.text, said[1]) if memory.kind in NOTES else None
    columns, marks = f"{_COLUMNS}, moment, stems, structure", ", ".join("?" * (len(row) + 1))
    db.execute(f"INSERT INTO memories ({columns}) VALUES ({marks})", (*row, shape))


AMONG = "id IN (SELECT value FROM json_each(?))"


def select(
    db: sqlite3.Connection, source: str, values: list[object]
) -> Iterator[tuple[int, Memory]]:
    """`source` is the rest of the query, from the table's name on."""
    when = datetime.fromisoformat
    rows = db.execute(f"SELECT id, {_COLUMNS} FROM {source}", values)
    for number, kind, at, text, speaker, addressed, origin, key, first, rank in rows:
        try:
            said = (Kind(kind), when(at), str(text), speaker)
            began = when(first) if first else None
        except (TypeError, ValueError):
            raise StorageError(f"row {number} of the vault is damaged") from None
        yield number, Memory(*said, bool(addressed), origin, key, began, rank)
