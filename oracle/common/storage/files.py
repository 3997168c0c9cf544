"""Opens the files of a home, each by its name."""

from typing import Any, cast

from oracle.common.storage.database import Database, FileDatabase, MemoryDatabase
from oracle.common.storage.document import Document, FileDocument, MemoryDocument, T
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import Schema
from oracle.common.storage.spooled_document import (
    Appendable,
    AppendableInMemory,
    Replay,
    SpooledDocument,
)

Volatile = dict[str, MemoryDocument[Any]]  # shared by all the threads of a process


class HomeFiles:
    def __init__(self, folder: StateFolder, volatile: Volatile, *, ephemeral: bool = False) -> None:
        """An ephemeral home starts empty and stays in memory, but for what is `lasting`."""
        self.folder, self._volatile, self.ephemeral = folder, volatile, ephemeral

    def document(
        self, name: str, empty: T, after_damage: tuple[T, str] | None = None
    ) -> Document[T]:
        return MemoryDocument(empty) if self.ephemeral else self.lasting(name, empty, after_damage)

    def lasting(
        self, name: str, empty: T, after_damage: tuple[T, str] | None = None
    ) -> Document[T]:
        return FileDocument(self.folder, name, empty, after_damage)

    def appendable(self, name: str, empty: T, replay: Replay[T]) -> Appendable[T]:
        if self.ephemeral:
            return AppendableInMemory(empty, replay)
        return SpooledDocument(self.folder, name, empty, replay)

    def volatile(self, name: str, empty: T) -> Document[T]:
        """It never reaches the disk, and ends with the process."""
        return cast(Document[T], self._volatile.setdefault(name, MemoryDocument(empty)))

    def database(self, name: str, schema: Schema) -> Database:
        return MemoryDatabase(schema) if self.ephemeral else FileDatabase(self.folder, name, schema)
