"""Keeps each source's last good copy, answers from the copies, and writes plans back."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from brain.sync.records import Person, SyncStatus
from brain.sync.settings import SyncSettings
from oracle.language.requests import Syncable
from oracle.link.day import DayMirror, Entry, SyncResult


class SyncService:
    def __init__(
        self, home: Path, settings: SyncSettings, on_change: Callable[[str | None], None]
    ) -> None:
        """`on_change` is called on the event loop, with a wearer or with None for everyone."""

    async def start(self) -> None: ...

    async def close(self) -> None: ...

    async def sync(self, wearer: str, what: Syncable) -> SyncResult:
        return SyncResult(what=what, sources=0)

    async def events(self, wearer: str, start: datetime, end: datetime) -> list[Entry]:
        return []

    async def reminders(self, wearer: str, now: datetime | None = None) -> list[Entry]:
        return []

    async def contacts(self, wearer: str) -> list[Person]:
        return []

    async def stale(self, wearer: str) -> list[Syncable]:
        return []

    async def status(self, wearer: str) -> SyncStatus:
        return SyncStatus(sources=[])

    async def write_back(self, wearer: str, mirror: DayMirror) -> None: ...

    async def export(self, wearer: str) -> dict[str, object]:
        return {}

    async def erase(self, wearer: str) -> None: ...
