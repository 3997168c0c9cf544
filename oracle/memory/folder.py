"""The folder that holds the state files, which several processes share."""

import fcntl
import itertools
import logging
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from oracle.errors import StorageError

log = logging.getLogger(__name__)


class StateFolder:
    """Use one instance from one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held = False
        self.epoch = 0  # while the lock is held and this stays the same, no document has changed

    def locked(self) -> AbstractContextManager[None]:
        """Keep other processes out, for a read and the write that follows from it. Reentrant."""
        return nullcontext() if self.held else self._lock()

    @contextmanager
    def _lock(self) -> Iterator[None]:
        with self._opened() as descriptor:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            self.held = True
            self.epoch += 1
            try:
                yield
            finally:
                self.held = False

    def replace(self, name: str, content: bytes) -> None:
        """Write a file atomically and durably, readable by its owner only."""
        # A fixed name, so that what a crash leaves here is overwritten by the next write.
        draft = self.path / f"{name}.new"
        self.epoch += 1
        try:
            with self.locked():
                with open(draft, "wb", opener=_owner_only) as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self.path / name)
                self.sync()
        except OSError as error:
            self.drop_draft(name)
            raise StorageError(f"cannot write {self.path / name}: {error.strerror}") from error

    def drop_draft(self, name: str) -> None:
        """What a failed or killed write left holds words that forgetting would not find."""
        with self.locked(), suppress(OSError):
            (self.path / f"{name}.new").unlink()

    def sync(self) -> None:
        """Make a renaming durable."""
        with self._opened() as descriptor:
            os.fsync(descriptor)

    def set_aside(self, name: str, why: str, then: str) -> None:
        """Move a damaged file out of the way, to a name that nothing else has."""
        names = (self.path / f"{name}.damaged-{number}" for number in itertools.count(1))
        target = next(path for path in names if not path.exists())
        try:
            (self.path / name).rename(target)
        except OSError as error:
            raise StorageError(f"cannot move the damaged {name}: {error.strerror}") from error
        log.warning("%s is damaged (%s) and was set aside as %s; %s", name, why, target, then)

    def damaged_files(self) -> list[Path]:
        return sorted(self.path.glob("*.damaged-*"))

    @contextmanager
    def _opened(self) -> Iterator[int]:
        try:
            if not self.path.is_dir():
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(self.path, os.O_RDONLY)
        except OSError as error:
            raise StorageError(f"cannot use {self.path} as a folder: {error.strerror}") from error
        try:
            yield descriptor
        finally:
            os.close(descriptor)


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
