"""The format of a database, as the steps from each version to the next."""

import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from oracle.common.errors import OracleError

# The step that a database needs before it has a spool: the last entry that it has taken in.
SPOOLING = "CREATE TABLE folded (id INTEGER PRIMARY KEY, token TEXT NOT NULL)"


@dataclass(frozen=True)
class Schema:
    migrations: Sequence[str]  # the nth takes format version n to n + 1
    functions: Mapping[str, Callable[..., str | None]] = field(default_factory=dict)  # for those
    derived: Collection[str] = ()  # tables that triggers fill again from the others
    scrubbing: Collection[int] = ()  # versions whose migration removes words
    # Writes one appended entry, of this version or an earlier one, and alike each time.
    replay: Callable[[sqlite3.Connection, Any], None] | None = None
    swept: bool = False  # a deleted row leaves the file at once, with no need to compact it
    # Ends each transaction that writes, with work that can wait while the disk is full.
    tidy: Callable[[sqlite3.Connection], None] = lambda _: None

    def prepare(
        self, db: sqlite3.Connection, name: str, *, journal: bool = True, up_to: int | None = None
    ) -> None:
        """Brings it up to date. With no `journal` on the disk, a crash can damage the file."""
        # The default rollback journal is deleted at each commit. A write-ahead log would keep
        # forgotten rows, and so would temporary files.
        db.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
        version = version_of(db)
        if version > len(self.migrations):
            raise OracleError(
                f"{name} has format version {version}, from a newer Oracle; it was left as it is"
            )
        if was_retuned(db):
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA auto_vacuum = NONE; VACUUM")
        if not journal:
            db.execute("PRAGMA journal_mode = MEMORY")
        for reached, script in enumerate(self.migrations[version:up_to], version + 1):
            for known, function in self.functions.items():
                db.create_function(known, -1, function)
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")
            if version and reached in self.scrubbing:
                db.execute("VACUUM")  # rows that moved between pages can leave copies behind


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def was_retuned(db: sqlite3.Connection) -> bool:
    """Another tool can set either for good, and a sweep would then misread the pages."""
    logs = db.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
    return logs or bool(db.execute("PRAGMA auto_vacuum").fetchone()[0])


def is_filled(db: sqlite3.Connection) -> bool:
    """Whether `mark_filled` was called on this very file. One that replaces a lost file was not."""
    return bool(db.execute("PRAGMA application_id").fetchone()[0])


def mark_filled(db: sqlite3.Connection, filled: bool = True) -> None:
    db.execute(f"PRAGMA application_id = {filled:d}")
