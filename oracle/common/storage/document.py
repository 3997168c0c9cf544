"""Small state as one versioned JSON file, or in memory."""

import hashlib
from io import FileIO
from typing import Generic, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from oracle.common.errors import OracleError, StorageError, first_problem
from oracle.common.storage.folder import Stamp, StateFolder, stamp_of

_UNREAD = -1
_BLOCK = 4096  # bytes. A file that is no larger is as cheap to read as to ask about.


class Versioned(BaseModel):
    """The base of every stored document. A subclass's default `version` is the current one.

    It must be able to read every earlier version.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")
    version: int = 1

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)


class _Header(BaseModel):
    version: int


T = TypeVar("T", bound=Versioned)


class Document(Protocol[T]):
    def read(self) -> T: ...

    def write(self, value: T) -> None: ...


class MemoryDocument(Generic[T]):
    def __init__(self, value: T) -> None:
        self._value = value

    def read(self) -> T:
        return self._value

    def write(self, value: T) -> None:
        self._value = value


class FileDocument(Generic[T]):
    """Another process's change is seen at once. Under one lock the file is read only once."""

    def __init__(
        self,
        folder: StateFolder,
        name: str,
        empty: T,
        after_damage: tuple[T, str] | None = None,
    ) -> None:
        """`after_damage` is what replaces a damaged file, and how to tell the user so."""
        self._folder, self._name, self._empty = folder, name, empty
        self._path = folder.path / name
        self._after_damage = after_damage or (empty, "a new one starts empty")
        self._content: bytes | None = None  # None if there is no file
        self._stamp: Stamp | None = None  # while the file has it, it has that content
        self._value, self._epoch = empty, _UNREAD

    def read(self) -> T:
        if not self._is_current():
            with self._folder.locked():
                self._load()
        return self._value

    @property
    def digest(self) -> str | None:
        """Of the content that was last read. None if there was no file."""
        return None if self._content is None else hashlib.sha256(self._content).hexdigest()[:16]

    def _is_current(self) -> bool:
        """A file is only ever replaced whole, so it takes no lock to see that it is unchanged."""
        if self._folder.held:
            return self._epoch == self._folder.epoch
        return self._epoch != _UNREAD and self._on_disk() == self._content

    def _load(self) -> None:
        if self._epoch == _UNREAD:
            self._folder.drop_draft(self._name)
        if (content := self._on_disk()) != self._content:
            self._value = self._empty if content is None else self._parse(content)
            self._content = content
        self._epoch = self._folder.epoch

    def _on_disk(self) -> bytes | None:
        try:
            stamp = stamp_of(self._path.stat()) if len(self._content or b"") > _BLOCK else None
            if stamp is not None and stamp == self._stamp:
                return self._content
            with FileIO(self._path) as file:
                content = file.readall()
            self._stamp = stamp if content == self._content else None
            return content
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"cannot read {self._path}: {error.strerror}") from error

    def write(self, value: T) -> None:
        """It is laid out for reading only if that takes no further block."""
        content = value.model_dump_json().encode()
        if len(content) < _BLOCK and len(laid := value.model_dump_json(indent=2).encode()) < _BLOCK:
            content = laid
        self._folder.replace(self._name, content + b"\n")

    def _parse(self, content: bytes) -> T:
        try:
            text = content.decode("utf-8-sig")
            version = _Header.model_validate_json(text).version
            if version > self._empty.version:
                raise OracleError(
                    f"{self._path} has format version {version}, "
                    "from a newer Oracle; it was left as it is"
                )
            value = self._empty.model_validate_json(text)
            return value.model_copy(update={"version": self._empty.version})
        except ValidationError as error:
            return self._recover(first_problem(error))
        except UnicodeDecodeError:
            return self._recover("not UTF-8 text")

    def _recover(self, why: str) -> T:
        value, then = self._after_damage
        self._folder.set_aside(self._name, why, then)
        self.write(value)
        return value
