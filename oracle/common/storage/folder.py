"""The folder that holds the state files, which several processes share."""

import errno
import fcntl
import itertools
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from oracle.common.errors import DiskFullError, StorageError

log = logging.getLogger(__name__)

R = TypeVar("R")

RESERVE = "reserve"  # room that is given up when the disk is full, so that forgetting has some
_RESERVE_BYTES = 256 << 10
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_LULL_S, _MOST_GIVEN_S = 0.03, 1
SETTLED_NS = 3 * 10**9  # longer than the coarsest file system's step in time

Stamp = tuple[int, ...]


class StateFolder:
    """Use one instance from one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held = False
        self.cramped = False  # the disk is full, so files are written where they lie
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

    def give_way(self) -> None:
        """Waits for a lull in others' use of the lock. A reply takes it many times in a row."""
        began = busy = time.monotonic()
        with self._opened() as descriptor:
            while (now := time.monotonic()) - busy < _LULL_S and now - began < _MOST_GIVEN_S:
                time.sleep(_LULL_S / 20)
                try:
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    fcntl.flock(descriptor, fcntl.LOCK_UN)
                except BlockingIOError:
                    busy = time.monotonic()

    def replace(self, name: str, content: bytes) -> None:
        """Write a file atomically and durably, readable by its owner only."""
        # A fixed name, so that what a crash leaves here is overwritten by the next write.
        draft = self.path / f"{name}.new"
        self.epoch += 1
        try:
            with self.locked():
                with open(draft, "wb", opener=owner_only) as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self.path / name)
                self.sync()
        except OSError as error:
            self.drop_draft(name)
            if not (error.errno in _NO_ROOM and self.cramped and self._overwrite(name, content)):
                raise failure(f"cannot write {self.path / name}", error) from error

    def _overwrite(self, name: str, content: bytes) -> bool:
        """Not atomic, so only a last resort. The file first grows, or is left as it is."""
        try:
            with self.locked(), (self.path / name).open("r+b", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                padding = b" " * max(len(content) - size, 0)
                if file.write(padding) < len(padding):
                    return False
                os.pwrite(file.fileno(), content.ljust(size), 0)
                file.truncate(len(content))
                os.fsync(file.fileno())
        except OSError:
            return False
        return True

    def stamps(self) -> list[Stamp] | None:
        """While these stay the same, no file has changed. None if that cannot be told."""
        try:
            with os.scandir(self.path) as entries:
                found = [stamp_of(entry.stat()) for entry in entries if entry.is_file()]
        except OSError:
            return None
        return None if None in found else list(filter(None, found))

    def keep_reserve(self) -> None:
        path = self.path / RESERVE
        with self.locked(), suppress(OSError, StorageError):
            if not path.exists() and shutil.disk_usage(self.path).free > 2 * _RESERVE_BYTES:
                self.replace(RESERVE, bytes(_RESERVE_BYTES))

    def even_if_full(self, work: Callable[[], R]) -> R:
        """Does `work`, which must be safe to repeat. A full disk gets the reserve and a retry."""
        with self.locked():
            try:
                return work()
            except DiskFullError:
                if self.cramped:
                    raise
            (self.path / RESERVE).unlink(missing_ok=True)
            self.cramped = True
            try:
                return work()
            finally:
                self.cramped = False
                self.keep_reserve()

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


def stamp_of(file: os.stat_result) -> Stamp | None:
    """None while the file is so new that its next version could be given the same times."""
    if abs(time.time_ns() - file.st_ctime_ns) < SETTLED_NS:
        return None
    return file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns


def failure(what: str, error: OSError) -> StorageError:
    kind = DiskFullError if error.errno in _NO_ROOM else StorageError
    return kind(f"{what}: {error.strerror}")


def owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
