"""A document with frequent small changes, which wait in a spool so that it is seldom rewritten."""

from collections.abc import Callable
from typing import Any, Generic, Protocol

from oracle.common.storage.document import Document, FileDocument, MemoryDocument, T
from oracle.common.storage.folder import StateFolder, failure
from oracle.common.storage.spool import Spool, Spooled

_MOST_SPOOLED = 64

Replay = Callable[[T, Any], T]  # makes the change that a JSON value stands for


class Appendable(Document[T], Protocol[T]):
    def append(self, entry: object, *, sync: bool = True) -> None:
        """As durable as `write`. Without `sync`, a power cut can lose it until that is called."""

    def sync(self) -> None: ...

    def fold(self) -> None:
        """Leaves nothing on the disk but what `read` gives."""


class AppendableInMemory(MemoryDocument[T]):
    def __init__(self, value: T, replay: Replay[T]) -> None:
        super().__init__(value)
        self._replay = replay

    def append(self, entry: object, *, sync: bool = True) -> None:
        self.write(self._replay(self.read(), entry))

    def sync(self) -> None:
        return

    def fold(self) -> None:
        return


class SpooledDocument(Generic[T]):
    """Each entry names the content that it follows, so it is void once the file is replaced."""

    def __init__(self, folder: StateFolder, name: str, empty: T, replay: Replay[T]) -> None:
        self._folder, self._replay = folder, replay
        self._file, self._path = FileDocument(folder, name, empty), folder.path / f"{name}-recent"
        self._spool = Spool(folder, self._path.name)
        self._base: T | None = None
        self._value, self._applied = empty, list[Spooled]()
        self._seen: object = None  # the state of the spool

    def read(self) -> T:
        if self._file.read() is not self._base or self._state() != self._seen:
            self._attempt(self._load)
        return self._value

    def write(self, value: T) -> None:
        with self._folder.locked():
            self._file.write(value)
            self._attempt(lambda: self._spool.replace([]))

    def append(self, entry: object, *, sync: bool = True) -> None:
        with self._folder.locked():
            value, digest = self._replay(self.read(), entry), self._file.digest
            if digest is None or len(self._applied) >= _MOST_SPOOLED:
                self.write(value)
                return
            new = Spooled([digest, entry])
            self._attempt(lambda: self._spool.append(new, sync=sync))
            self._value, self._applied, self._seen = value, [*self._applied, new], self._state()

    def sync(self) -> None:
        self._attempt(self._spool.sync)

    def fold(self) -> None:
        with self._folder.locked():
            value = self.read()
            if self._applied:
                self.write(value)

    def _load(self) -> None:
        base, digest = self._file.read(), self._file.digest
        held = self._spool.entries(on_loss=lambda: None)
        entries = [entry for entry in held if entry.value[0] == digest]
        if not entries or entries != held:
            self._spool.replace(entries)
        value, done = self._value, len(self._applied)
        if base is not self._base or entries[:done] != self._applied:
            value, done = base, 0
        for entry in entries[done:]:
            value = self._replay(value, entry.value[1])
        self._base, self._value, self._applied, self._seen = base, value, entries, self._state()

    def _state(self) -> object:
        try:
            file = self._path.stat()
        except OSError:
            return None
        return file.st_ino, file.st_size, file.st_mtime_ns

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            with self._folder.locked():
                work()
        except OSError as error:
            raise failure(f"cannot use {self._path}", error) from error
