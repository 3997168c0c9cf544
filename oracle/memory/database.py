"""A versioned SQLite file that leaves nothing of a deleted row behind."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol, TypeVar

from oracle.errors import OracleError, StorageError
from oracle.memory.folder import StateFolder

R = TypeVar("R")
Work = Callable[[sqlite3.Connection], R]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database(Protocol):
    def run(self, work: Work[R]) -> R:
        """Do `work` in one transaction."""

    def connected(self) -> AbstractContextManager[None]:
        """The transactions in this block share a connection. It locks nothing."""

    def compact(self) -> None:
        """Write the database afresh from the rows that it has now."""

    def for_another_thread(self) -> "Database": ...


class MemoryDatabase:
    def __init__(self, migrations: Sequence[str]) -> None:
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._lock = threading.Lock()
        _prepare(self._connection, migrations, "memory")

    def run(self, work: Work[R]) -> R:
        with self._lock, self._connection:
            return work(self._connection)

    def connected(self) -> AbstractContextManager[None]:
        return nullcontext()

    def compact(self) -> None:
        self.run(lambda connection: connection.execute("VACUUM"))

    def for_another_thread(self) -> Database:
        return self

    def __del__(self) -> None:
        self._connection.close()


class FileDatabase:
    """Follows the file if it is replaced, and between uses holds neither it nor its pages."""

    def __init__(self, folder: StateFolder, name: str, migrations: Sequence[str]) -> None:
        """`migrations[n]` is the script that takes format version n to n + 1."""
        self._folder, self._migrations = folder, migrations
        self._path = folder.path / name
        self._connection: sqlite3.Connection | None = None
        self._inode = 0  # of the file that the connection has open, once that is prepared
        self._users = 0

    @contextmanager
    def connected(self) -> Iterator[None]:
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                self._disconnect()

    def run(self, work: Work[R]) -> R:
        with self._folder.locked(), self.connected():
            try:
                return self._run_or_recover(work)
            except (sqlite3.DatabaseError, OSError) as error:
                raise StorageError(f"cannot use {self._path}: {error}") from error

    def compact(self) -> None:
        """A plain VACUUM would hold a whole copy in memory."""
        draft = self._path.with_name(f"{self._path.name}.new")

        def copy(connection: sqlite3.Connection) -> None:
            draft.unlink(missing_ok=True)
            draft.touch(0o600)
            try:
                connection.execute("VACUUM INTO ?", [str(draft)])
                with draft.open("rb") as file:
                    os.fsync(file.fileno())
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
            self._folder.sync()

        self.run(copy)
        self._disconnect()

    def for_another_thread(self) -> Database:
        return FileDatabase(StateFolder(self._folder.path), self._path.name, self._migrations)

    def _run_or_recover(self, work: Work[R]) -> R:
        try:
            return self._run(work)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                raise
            self._folder.set_aside(self._path.name, str(error), "a new one starts empty")
            return self._run(work)

    def _run(self, work: Work[R]) -> R:
        with self._connect() as connection:
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._path.touch(0o600)  # SQLite gives its journal the same mode
        inode = self._path.stat().st_ino
        if self._connection is None or inode != self._inode:
            self._disconnect()
            self._connection, self._inode = sqlite3.connect(self._path), 0
            _prepare(self._connection, self._migrations, str(self._path))
            self._inode = inode
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _prepare(connection: sqlite3.Connection, migrations: Sequence[str], name: str) -> None:
    # The default rollback journal is deleted at each commit. A write-ahead log would keep
    # forgotten rows, and so would temporary files.
    connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise OracleError(
            f"{name} has format version {version}, from a newer Oracle; it was left as it is"
        )
    for reached, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")
