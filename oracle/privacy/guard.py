"""The switches, and the files that they close.

A store gets its files from here, already guarded: under the Veil and in incognito a write raises
`NotKeptError`. So nothing is kept by forgetting to ask, and nothing unkept is confirmed. The one
way past is `housekeeping`, for a write that adds nothing of what the wearer said.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import datetime
from typing import Generic, TypeVar

from oracle.common.errors import NotKeptError
from oracle.common.protocol.switches import PRIVATE_POSITION, Switch, Switches
from oracle.common.storage.database import Database, Work
from oracle.common.storage.document import Document, MemoryDocument, T
from oracle.common.storage.files import HomeFiles
from oracle.common.storage.schema import Schema
from oracle.common.storage.spooled_document import Appendable, Replay
from oracle.privacy.switch_files import SwitchFiles

R = TypeVar("R")


class Guard:
    """Use one instance from one thread."""

    def __init__(self, files: HomeFiles) -> None:
        self._files = files
        self.exclusive = files.folder.locked  # while it is held, no other process changes a file
        self.volatile, self.stamps = files.volatile, files.folder.stamps
        self.give_way = files.folder.give_way
        self._switches = SwitchFiles(files)
        self._unsaved = files.volatile("switches", Switches())  # moves that the disk refused
        self.is_ephemeral = files.ephemeral
        self._housekeeping = False
        self._databases: list[Database] = []

    def document(
        self, name: str, empty: T, after_damage: tuple[T, str] | None = None
    ) -> Document[T]:
        return _GuardedDocument(self._files.document(name, empty, after_damage), self)

    def appendable(self, name: str, empty: T, replay: Replay[T]) -> Appendable[T]:
        return _GuardedAppendable(self._files.appendable(name, empty, replay), self)

    def known_document(self, name: str, empty: T) -> Document[T]:
        """One that even an ephemeral hub starts with, though it writes nothing back."""
        if self._files.ephemeral:
            return MemoryDocument(self._files.lasting(name, empty).read())
        return self.document(name, empty)

    def file_names(self, pattern: str) -> list[str]:
        return (
            [] if self._files.ephemeral else [p.name for p in self._files.folder.path.glob(pattern)]
        )

    def database(self, name: str, schema: Schema) -> Database:
        self._databases.append(database := self._files.database(name, schema))
        return _GuardedDatabase(database, lambda: self.may_write, self.exclusive)

    def sweep(self) -> None:
        for database in self._databases:
            self.insist(database.sweep)

    @contextmanager
    def one_event(self) -> Iterator[None]:
        """As `exclusive`, and each database is opened once at most."""
        with self.exclusive(), ExitStack() as connections:
            for database in self._databases:
                connections.enter_context(database.connected())
            yield

    @contextmanager
    def housekeeping(self) -> Iterator[None]:
        with self.exclusive():
            before, self._housekeeping = self._housekeeping, True
            try:
                yield
            finally:
                self._housekeeping = before

    def insist(self, work: Callable[[], R]) -> R:
        """Housekeeping that even a full disk must not stop. It may be done twice."""
        with self.housekeeping():
            return self._files.folder.even_if_full(work)

    @property
    def switches(self) -> Switches:
        unsaved, stored = self._unsaved.read().chosen, self._switches.read()
        return stored.setting(unsaved) if unsaved else stored

    def repair_switches(self) -> None:
        with self.exclusive():
            if not self._files.ephemeral:
                self._switches.repair()

    def set_switch(self, switch: Switch, on: bool, *, from_afar: bool = False) -> None:
        """A move toward privacy holds in this process even if it cannot be saved."""
        with self.exclusive():
            after = self.switches.setting({switch: on})
            if PRIVATE_POSITION.get(switch) is on:
                self._unsaved.write(self._unsaved.read().setting({switch: on}))
                after = after if from_afar else after.tightening(switch)
            self.insist(lambda: self._switches.write(after))
            self._unsaved.write(Switches())

    def set_focus(self, until: datetime | None) -> None:
        with self.exclusive():
            self._switches.write(self.switches.changed(focus_until=until))

    @property
    def keeps(self) -> bool:
        switches = self.switches
        return not (switches[Switch.VEIL] or switches[Switch.INCOGNITO])

    @property
    def learns(self) -> bool:
        """Whether conversations are kept, and learned from."""
        return self.keeps and self.switches[Switch.LEARNING]

    @property
    def may_write(self) -> bool:
        return self._housekeeping or self.keeps

    def require_keeping(self) -> None:
        if not self.keeps:
            raise NotKeptError


class _GuardedDocument(Generic[T]):
    def __init__(self, document: Document[T], guard: Guard) -> None:
        self._document, self._guard = document, guard

    def read(self) -> T:
        return self._document.read()

    def write(self, value: T) -> None:
        with self._guard.exclusive():
            if not self._guard.may_write:
                raise NotKeptError
            self._document.write(value)


class _GuardedAppendable(_GuardedDocument[T]):
    def __init__(self, document: Appendable[T], guard: Guard) -> None:
        super().__init__(document, guard)
        self._append, self.sync, self.fold = document.append, document.sync, document.fold

    def append(self, entry: object, *, sync: bool = True) -> None:
        with self._guard.exclusive():
            if not self._guard.may_write:
                raise NotKeptError
            self._append(entry, sync=sync)


class _GuardedDatabase:
    def __init__(
        self,
        database: Database,
        may_write: Callable[[], bool],
        exclusive: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self._database, self._may_write, self._exclusive = database, may_write, exclusive
        self.connected, self.compact = database.connected, database.compact
        self.sweep = database.sweep

    def read(self, work: Work[R]) -> R:
        with self._exclusive():
            return self._database.read(self._guarded(work))

    def append(self, entry: object) -> None:
        with self._exclusive():
            if not self._may_write():
                raise NotKeptError
            self._database.append(entry)

    def reset(self, work: Work[object]) -> None:
        with self._exclusive():
            if not self._may_write():
                raise NotKeptError
            self._database.reset(work)

    def run(self, work: Work[R]) -> R:
        with self._exclusive():
            return self._database.run(self._guarded(work))

    def _guarded(self, work: Work[R]) -> Work[R]:
        def reading(db: sqlite3.Connection) -> R:
            db.execute("PRAGMA query_only = ON")
            try:
                return work(db)
            except sqlite3.OperationalError as error:
                if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY:
                    raise NotKeptError from None
                raise
            finally:
                db.execute("PRAGMA query_only = OFF")

        return work if self._may_write() else reading

    def for_another_thread(self) -> Database:
        """It can only be read."""
        return _GuardedDatabase(self._database.for_another_thread(), lambda: False, ExitStack)
