"""A document with frequent small changes, which wait in a spool so that it is seldom rewritten."""

from collections.abc import Callable
from typing import Any, Generic, Protocol

from oracle.common.storage.document import Document, FileDocument, MemoryDocument, T
from oracle.common.storage.folder import StateFolder, failure
from oracle.common.storage.spool import Spool, Spooled

_SPOOL = "documents-recent"  # one for them all, so that a turn's changes to several share a block
_MOST_SPOOLED = 128  # of each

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
    """Each entry names the file and the content that it follows, and is void once that changes."""

    def __init__(self, folder: StateFolder, name: str, empty: T, replay: Replay[T]) -> None:
        self._folder, self._name, self._replay = folder, name, replay
        self._file, self._path = FileDocument(folder, name, empty), folder.path / _SPOOL
        self._spool = Spool(folder, _SPOOL)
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
            self._attempt(lambda: self._keep_entries(None))

    def append(self, entry: object, *, sync: bool = True) -> None:
        with self._folder.locked():
            value, digest = self._replay(self.read(), entry), self._file.digest
            if digest is None or len(self._applied) >= _MOST_SPOOLED:
                self.write(value)
                return
            new = Spooled([self._name, digest, entry])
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
        base = self._file.read()
        entries = self._keep_entries(self._file.digest)
        value, done = self._value, len(self._applied)
        if base is not self._base or entries[:done] != self._applied:
            value, done = base, 0
        for entry in entries[done:]:
            value = self._replay(value, entry.value[2])
        self._base, self._value, self._applied, self._seen = base, value, entries, self._state()

    def _keep_entries(self, digest: str | None) -> list[Spooled]:
        """Of its own, only those that follow this content. Gives them."""
        held, own = self._spool.entries(on_loss=lambda: None), [self._name, digest]
        kept = [each for each in held if each.value[0] != self._name or each.value[:2] == own]
        if kept != held:
            self._folder.even_if_full(lambda: self._spool.replace(kept))
        return [each for each in kept if each.value[:2] == own]

    def _state(self) -> object:
        try:
            file = self._path.stat()
        except OSError:
            return None
        return file.st_ino, file.st_size, file.st_mtime_ns

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            with self._folder.locked():
                work()
        except OSError as error:
            raise failure(f"cannot use {self._path}", error) from error
