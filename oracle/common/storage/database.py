"""A versioned SQLite file that leaves nothing of a deleted row behind."""

import logging
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol, TypeVar

from oracle.common.errors import DiskFullError, NotKeptError, StorageError
from oracle.common.storage.folder import StateFolder, failure
from oracle.common.storage.salvage import salvage, shows_damage
from oracle.common.storage.schema import Schema, mark_filled, version_of, was_retuned
from oracle.common.storage.spool import Spool, Spooled
from oracle.common.storage.sweeping import PageSweep

log = logging.getLogger(__name__)

R = TypeVar("R")
Work = Callable[[sqlite3.Connection], R]

_MOST_SPOOLED, _MOST_SPOOLED_BYTES = 128, 96 << 10
_ROOM_TO_SPOOL = 1 << 20  # with less free, there might be none to fold it in before a forgetting


class Database(Protocol):
    def run(self, work: Work[R]) -> R:
        """Do `work` in one transaction."""

    def read(self, work: Work[R]) -> R:
        """As `run`, for work that changes nothing. Unlike that, it never writes to the disk."""

    def append(self, entry: object) -> None:
        """Has the schema's `replay` write this JSON value. It is as durable as a transaction."""

    def reset(self, work: Work[object]) -> None:
        """Put an empty database in its place, once `work` has been done on that."""

    def sweep(self) -> None:
        """Do any sweeping that a crash, a failure or a migration has left undone."""

    def connected(self) -> AbstractContextManager[None]:
        """The transactions in this block share a connection. It locks nothing."""

    def compact(self) -> None:
        """Write the database afresh from the rows that it has now."""

    def for_another_thread(self) -> "Database": ...


class MemoryDatabase:
    def __init__(self, schema: Schema) -> None:
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._lock = threading.Lock()
        self._schema = schema
        schema.prepare(self._connection, "memory")

    def run(self, work: Work[R]) -> R:
        with self._lock, self._connection:
            result = work(self._connection)
            self._schema.tidy(self._connection)
            return result

    def read(self, work: Work[R]) -> R:
        with self._lock, self._connection:
            return work(self._connection)

    def append(self, entry: object) -> None:
        self.run(lambda db: _replay(self._schema, db, [Spooled(entry)]))

    def reset(self, work: Work[object]) -> None:
        with self._lock, closing(sqlite3.connect(":memory:")) as new:
            self._schema.prepare(new, "memory")
            with new:
                work(new)
            new.backup(self._connection)

    def sweep(self) -> None:
        return

    def connected(self) -> AbstractContextManager[None]:
        return nullcontext()

    def compact(self) -> None:
        self.run(lambda connection: connection.execute("VACUUM"))

    def for_another_thread(self) -> Database:
        return self

    def __del__(self) -> None:
        self._connection.close()


class FileDatabase:
    """Follows the file if it is replaced, and between uses holds neither it nor its pages.

    What is appended waits in a spool. A reader sees it through a transaction that stays in memory
    and is never committed. Any other transaction first folds it in, and then removes the spool.
    """

    def __init__(self, folder: StateFolder, name: str, schema: Schema) -> None:
        self._folder, self._schema = folder, schema
        self._path, self._draft = folder.path / name, folder.path / f"{name}.new"
        self._journal = folder.path / f"{name}-journal"
        self._unswept = folder.path / f"{name}-unswept"  # while any page may need sweeping
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, bool] | None = None  # its inode, and whether the disk was full
        self._users = 0
        self._spool = Spool(folder, f"{name}-recent")
        self._preview: sqlite3.Connection | None = None
        self._previewed: object = None  # the state of the two files that it shows

    @contextmanager
    def connected(self) -> Iterator[None]:
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                # Closing a preview drops any lock that another thread's connection has on the file.
                with self._folder.locked() if self._preview else nullcontext():
                    self._disconnect()

    def run(self, work: Work[R]) -> R:
        return self._attempt(lambda: self._run(work))

    def read(self, work: Work[R]) -> R:
        def reading() -> R:
            if self._spool.content():
                return work(self._with_spool())
            with self._connect() as connection:
                return work(connection)

        return self._attempt(reading)

    def append(self, entry: object) -> None:
        new = Spooled(entry)

        def appending() -> None:
            held = self._spool.content() + new.line
            fits = held.count(b"\n") <= _MOST_SPOOLED and len(held) <= _MOST_SPOOLED_BYTES
            if not fits or self._is_short_of_room:
                return self._run(lambda db: _replay(self._schema, db, [new]))
            preview, self._previewed = self._with_spool(), None
            self._show(preview, [new])  # first, so that one which cannot be written is never kept
            self._spool.append(new)
            self._previewed = self._state()
            return None

        self._attempt(appending)

    @property
    def _is_short_of_room(self) -> bool:
        return shutil.disk_usage(self._folder.path).free < _ROOM_TO_SPOOL

    def reset(self, work: Work[object]) -> None:
        self._attempt(lambda: self._create(work))

    def sweep(self) -> None:
        """The room of deleted rows is kept for new ones, unless the disk is full."""
        spare = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        if not (self._schema.swept and self._path.exists()):
            return
        with self._folder.locked(), self.connected():
            self._folder.drop_draft(self._path.name)
            free = self.read(lambda db: db.execute(spare).fetchone()[0])  # which also migrates it
            if free > _ROOM_TO_SPOOL and self._is_short_of_room:
                self.compact()
            if self._unswept.exists():
                self.run(lambda _: None)

    def _attempt(self, work: Callable[[], R]) -> R:
        with self._folder.locked(), self.connected():
            try:
                return self._do_or_recover(work)
            except sqlite3.DatabaseError as error:
                full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL
                kind = DiskFullError if full else StorageError
                raise kind(f"cannot use {self._path}: {error}") from error
            except OSError as error:
                raise failure(f"cannot use {self._path}", error) from error

    def compact(self) -> None:
        """A plain VACUUM holds a whole copy in memory, so it is only for a full disk."""

        def work() -> None:
            connection = self._connect()
            self._owe_a_sweep()
            if self._folder.cramped:
                connection.execute("VACUUM")
                return
            with self._replacement() as draft:
                connection.execute("VACUUM INTO ?", [str(draft)])

        with self._folder.locked():
            self.run(lambda _: None)  # a VACUUM cannot share the spool's transaction
            self._attempt(work)
        self._disconnect()

    def for_another_thread(self) -> Database:
        return FileDatabase(StateFolder(self._folder.path), self._path.name, self._schema)

    def _do_or_recover(self, work: Callable[[], R]) -> R:
        try:
            return work()
        except sqlite3.DatabaseError as error:
            if not shows_damage(error):
                raise
            self._disconnect()
            self._recover("its pages or its index cannot be read")
            return work()

    def _recover(self, why: str) -> None:
        """An index is made again from the rows. If any row is lost, the old file is kept too."""
        name = self._path.name
        self._owe_a_sweep()
        with self._replacement() as draft:
            rows, whole = salvage(self._path, draft, self._schema)
            if whole:
                log.warning("%s was damaged (%s), and was rebuilt with nothing lost", name, why)
            else:
                then = f"{rows:,} rows were saved from it" if rows else "a new one starts empty"
                self._folder.set_aside(name, why, then)

    def _run(self, work: Work[R]) -> R:
        connection = self._connect()
        with self._swept(connection) if self._schema.swept else connection:
            if waiting := self._unfolded(connection):
                _replay(self._schema, connection, waiting)
                connection.execute("REPLACE INTO folded VALUES (1, ?)", [waiting[-1].token])
            result = work(connection)
            if not self._folder.cramped:
                self._schema.tidy(connection)
        if waiting:
            self._folder.sync()  # the commit is durable only once its journal's removal is
            self._spool.replace([])
        return result

    @contextmanager
    def _swept(self, connection: sqlite3.Connection) -> Iterator[None]:
        """A transaction, and a sweep of what it wrote, or of all if an earlier one failed."""
        changes = connection.total_changes
        with self._path.open("r+b", buffering=0) as file:
            with connection:
                connection.execute("BEGIN")
                version_of(connection)  # a first read undoes what a crash left half done
                sweep, is_owed = PageSweep(file), self._unswept.exists()
                self._owe_a_sweep()  # SQLite syncs the folder before it changes the file
                try:
                    yield
                except NotKeptError:
                    if not is_owed and connection.total_changes == changes:
                        self._unswept.unlink()
                    raise
                if not is_owed:
                    sweep.read_journal(self._journal)
            if is_owed or sweep.was_written:
                self._folder.sync()
                with _keeping_writers_out(connection):
                    sweep.what_was_written()
                connection.execute("PRAGMA shrink_memory")  # it holds pages as they were before
        self._unswept.unlink()

    def _owe_a_sweep(self) -> None:
        if self._schema.swept:
            self._unswept.touch(0o600)

    def _unfolded(self, db: sqlite3.Connection) -> list[Spooled]:
        """A crash can leave the spool of a transaction that was committed."""
        entries = self._spool.entries(on_loss=lambda: mark_filled(db, False))
        tokens = [entry.token for entry in entries]
        for (last,) in db.execute("SELECT token FROM folded").fetchall() if entries else ():
            if last in tokens:
                self._spool.replace(entries := entries[tokens.index(last) + 1 :])
        return entries

    def _with_spool(self) -> sqlite3.Connection:
        if self._preview is None or not self._path.exists() or self._previewed != self._state():
            waiting = self._unfolded(connection := self._connect())
            self._end_preview()
            # It takes none of SQLite's locks, since it stays open when the folder's is given up.
            self._preview = sqlite3.connect(f"{self._path.absolute().as_uri()}?nolock=1", uri=True)
            with _keeping_writers_out(connection):  # or it could take their journal for a crash's
                self._preview.executescript(
                    "PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY;"
                    "PRAGMA cache_spill = OFF; BEGIN IMMEDIATE"
                )
            self._show(self._preview, waiting)
            self._previewed = self._state()
        return self._preview

    def _show(self, preview: sqlite3.Connection, entries: Sequence[Spooled]) -> None:
        preview.execute("PRAGMA query_only = OFF")
        _replay(self._schema, preview, entries)
        preview.execute("SAVEPOINT shown")  # at which a full-text index writes out what it holds
        preview.execute("PRAGMA query_only = ON")

    def _state(self) -> object:
        file = self._path.stat()
        return file.st_ino, file.st_size, file.st_mtime_ns, self._spool.content()

    def _end_preview(self) -> None:
        if self._preview:
            self._preview.close()
        self._preview = self._previewed = None

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._create(lambda _: None)  # whoever removed the database meant its spool too
        elif not self._path.stat().st_size:
            self._recover("it is empty")
        now = (self._path.stat().st_ino, self._folder.cramped)
        if self._connection is None or now != self._opened:
            self._disconnect()
            self._connection, self._opened = sqlite3.connect(self._path), None
            is_old = version_of(self._connection) < len(self._schema.migrations)
            if is_old or was_retuned(self._connection):
                self._owe_a_sweep()
            self._schema.prepare(self._connection, str(self._path), journal=not now[1])
            self._opened = now
        return self._connection

    def _create(self, work: Work[object]) -> None:
        with self._replacement() as draft, closing(sqlite3.connect(draft)) as new, new:
            self._schema.prepare(new, str(self._path), journal=False)
            work(new)
            self._spool.replace([])

    @contextmanager
    def _replacement(self) -> Iterator[Path]:
        """An empty file to write, which takes the database's place if the block ends well."""
        self._draft.unlink(missing_ok=True)
        self._draft.touch(0o600)  # SQLite gives its journal the same mode
        try:
            yield self._draft
            with self._draft.open("rb") as file:
                os.fsync(file.fileno())
            self._journal.unlink(missing_ok=True)
            self._draft.replace(self._path)
        finally:
            self._draft.unlink(missing_ok=True)
        self._folder.sync()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
        self._end_preview()


@contextmanager
def _keeping_writers_out(connection: sqlite3.Connection) -> Iterator[None]:
    """Those that know nothing of the folder's lock, such as the `sqlite3` shell."""
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
    finally:
        connection.rollback()


def _replay(schema: Schema, db: sqlite3.Connection, entries: Sequence[Spooled]) -> None:
    assert schema.replay
    for entry in entries:
        schema.replay(db, entry.value)
