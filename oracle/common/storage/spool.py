"""The latest additions to a database or a document, a line each, in a file that only grows.

A transaction rewrites a page of every table and index that it touches, twice. A line here costs one
block, and many of them then share a transaction.
"""

import json
import os
import secrets
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from oracle.common.storage.folder import StateFolder, owner_only


@dataclass(frozen=True)
class Spooled:
    value: Any  # JSON
    token: str = field(default_factory=lambda: secrets.token_hex(6))

    @property
    def line(self) -> bytes:
        text = json.dumps([self.token, self.value], ensure_ascii=False).encode()
        return b"%08x %b\n" % (zlib.crc32(text), text)


class Spool:
    """Use it under the folder's lock. It raises OSError as well as StorageError."""

    def __init__(self, folder: StateFolder, name: str) -> None:
        self._folder, self._name, self._path = folder, name, folder.path / name

    def content(self) -> bytes:
        """A last line that was cut short was never confirmed, and goes."""
        try:
            content = self._path.read_bytes()
        except FileNotFoundError:
            return b""
        if (whole := content.rfind(b"\n") + 1) < len(content):
            os.truncate(self._path, whole)
        return content[:whole]

    def entries(self, on_loss: Callable[[], None]) -> list[Spooled]:
        lines = self.content().splitlines()
        sound = [line[9:] for line in lines if line[:9] == b"%08x " % zlib.crc32(line[9:])]
        entries = [Spooled(value, token) for token, value in map(json.loads, sound)]
        if len(sound) < len(lines):
            on_loss()
            saved = f"{len(sound)} of its {len(lines)} lines were saved from it"
            self._folder.set_aside(self._name, "a line cannot be read", saved)
            self.replace(entries)
        return entries

    def append(self, entry: Spooled, *, sync: bool = True) -> None:
        """Durable once it returns. Without `sync` it outlasts a crash, but not a power cut."""
        with open(self._path, "ab", buffering=0, opener=owner_only) as file:
            size, rest = file.tell(), entry.line
            try:
                while rest:
                    rest = rest[file.write(rest) :]
                if sync:
                    os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise
        if not size:
            self._folder.sync()

    def sync(self) -> None:
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            os.fsync(file.fileno())

    def replace(self, entries: Sequence[Spooled]) -> None:
        if entries:
            self._folder.replace(self._name, b"".join(entry.line for entry in entries))
        elif self._path.exists():
            self._folder.drop_draft(self._name)
            self._path.unlink()
            self._folder.sync()
