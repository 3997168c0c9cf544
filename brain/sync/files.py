"""A source that is a file on the Brain."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

from brain.sync.items import MAX_BYTES, refuse_past_limits
from brain.sync.records import SyncError

EMPTY_CALENDAR = (
    b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Oracle//Brain//EN\r\nEND:VCALENDAR\r\n"
)


def read_file(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise SyncError("it is not a file")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise SyncError("there is no such file") from None
    except OSError as error:
        raise SyncError(f"it cannot be read: {error.strerror}") from None
    refuse_past_limits(size=len(content))
    return content


def start_calendar(path: Path) -> None:
    """Unless there is something there already."""
    try:
        if not path.exists():
            _write_new(path, EMPTY_CALENDAR, 0o600)
    except OSError as error:
        raise SyncError(f"it cannot be made: {error.strerror}") from None


def edit_file(path: Path, edit: Callable[[bytes], bytes]) -> None:
    """Atomically, keeping its permissions, and not over a change that another program made."""
    before = read_file(path)
    after = edit(before)
    if after == before:
        return
    draft = path.with_name(f".{path.name}.oracle-new")
    try:
        if not os.access(path, os.W_OK):
            raise SyncError("the file is read-only")
        try:
            draft.unlink(missing_ok=True)
            _write_new(draft, after, stat.S_IMODE(path.stat().st_mode))
            if read_file(path) != before:
                raise SyncError("another program was changing the file")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SyncError(f"it cannot be written: {error.strerror}") from None


def _write_new(path: Path, content: bytes, mode: int) -> None:
    with path.open("xb") as file:
        os.fchmod(file.fileno(), mode)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
