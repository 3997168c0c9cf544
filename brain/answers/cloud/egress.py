"""The record of everything that left for the cloud, which is also the budget's account."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from oracle.common.errors import OracleError, StorageError
from oracle.common.llm.call import INTERRUPTED
from oracle.common.llm.chat import Usage
from oracle.common.storage.database import FileDatabase, R, Work
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import Schema

log = logging.getLogger(__name__)

_SENDING = "sending"
_MIGRATIONS = [
    """
    CREATE TABLE attempts (
        id TEXT NOT NULL UNIQUE, month TEXT NOT NULL, priced INTEGER NOT NULL,
        counted_usd REAL NOT NULL,
        wearer TEXT, at TEXT, provider TEXT, destination TEXT, model TEXT, purpose TEXT, sent TEXT,
        outcome TEXT, input_tokens INTEGER, output_tokens INTEGER, cost_usd REAL
    );
    CREATE INDEX by_month ON attempts (month, counted_usd, priced);
    CREATE INDEX by_wearer ON attempts (wearer)
    """
]
_SCHEMA = Schema(_MIGRATIONS)
_SHOWN = (
    *("id", "at", "provider", "destination", "model", "purpose", "sent", "outcome"),
    *("input_tokens", "output_tokens", "cost_usd"),
)


@dataclass(frozen=True)
class CloudAttempt:
    id: str
    wearer: str
    at: datetime
    provider: str
    destination: str
    model: str
    purpose: str
    sent: str
    most_usd: float | None  # the most that it can cost; None if the model has no price


class Admission(Enum):
    ADMITTED = auto()
    WITHDRAWN = auto()
    OVER_BUDGET = auto()


@dataclass
class Settlement:
    """How an attempt ended. One that went to no model sets only the outcome."""

    outcome: str = INTERRUPTED
    usage: Usage = field(default_factory=Usage)
    cost_usd: float | None = 0
    free: bool = True


class EgressLog:
    """Work is done in the order asked for, and is finished even if the asker is cancelled."""

    def __init__(self, path: Path) -> None:
        self._folder = StateFolder(path)
        self._database = FileDatabase(self._folder, "egress.db", _SCHEMA)
        self._thread = ThreadPoolExecutor(1, "egress")

    async def recover(self) -> None:
        """Marks what was under way when the Brain last stopped."""
        update = "UPDATE attempts SET outcome = ? WHERE outcome = ?"
        if self._folder.path.exists():
            await self._run(lambda db: db.execute(update, (INTERRUPTED, _SENDING)).rowcount)

    async def affords(self, attempt: CloudAttempt, budget_usd: float | None) -> bool:
        return await self._run(lambda db: _affords(db, attempt, budget_usd))

    async def admit(
        self,
        attempt: CloudAttempt,
        still_allowed: Callable[[], bool | Awaitable[bool]],
        budget_usd: float | None = None,
    ) -> Admission:
        """Records the attempt, and keeps the record only if it is still allowed after that wait."""
        try:
            if not await self._record(attempt, budget_usd):
                return Admission.OVER_BUDGET
            allowed = still_allowed()
            if allowed if isinstance(allowed, bool) else await allowed:
                return Admission.ADMITTED
        except BaseException:
            with suppress(OracleError):
                await self._withdraw(attempt)
            raise
        await self._withdraw(attempt)
        return Admission.WITHDRAWN

    @asynccontextmanager
    async def sending(
        self, attempt: CloudAttempt, on_change: Callable[[str], None]
    ) -> AsyncIterator[Settlement]:
        """For one that was admitted. However it ends, what it has filled in is recorded."""
        settlement = Settlement()
        try:
            on_change(attempt.wearer)
            yield settlement
        finally:
            try:
                await self._settle(attempt, settlement)
            except OracleError as error:
                log.error("How a request to %s ended was not recorded: %s", attempt.provider, error)
            on_change(attempt.wearer)

    async def _record(self, attempt: CloudAttempt, budget_usd: float | None) -> bool:
        """Writes it down and counts the most it can cost, unless that would break the budget."""
        # Counted before the call is made, so that calls made at once cannot overspend.
        row = asdict(attempt) | {
            "at": attempt.at.isoformat(timespec="seconds"),
            "month": _month(attempt.at),
            "outcome": _SENDING,
        }

        def work(db: sqlite3.Connection) -> bool:
            if not _affords(db, attempt, budget_usd):
                return False
            db.execute(
                "INSERT INTO attempts VALUES (:id, :month, :most_usd IS NOT NULL,"
                " coalesce(:most_usd, 0), :wearer, :at, :provider, :destination, :model, :purpose,"
                " :sent, :outcome, NULL, NULL, NULL)",
                row,
            )
            return True

        return await self._run(work)

    async def _withdraw(self, attempt: CloudAttempt) -> None:
        delete = "DELETE FROM attempts WHERE id = ?"
        await self._run(lambda db: db.execute(delete, (attempt.id,)).rowcount)

    async def _settle(self, attempt: CloudAttempt, end: Settlement) -> None:
        """Where the cost is unknown, the most that it can be stays counted."""
        cost = (
            "UPDATE attempts SET cost_usd = ?, counted_usd = coalesce(?, counted_usd),"
            " priced = priced OR ? WHERE id = ?"
        )
        unless_erased = (
            "UPDATE attempts SET outcome = ?, input_tokens = ?, output_tokens = ?"
            " WHERE id = ? AND wearer NOT NULL"
        )

        def work(db: sqlite3.Connection) -> None:
            tokens = (end.usage.input_tokens, end.usage.output_tokens)
            db.execute(cost, (end.cost_usd, end.cost_usd, end.free, attempt.id))
            db.execute(unless_erased, (end.outcome, *tokens, attempt.id))

        await self._run(work)

    async def items(self, wearer: str, limit: int = -1) -> list[dict[str, object]]:
        """Newest first."""
        query = f"SELECT {', '.join(_SHOWN)} FROM attempts WHERE wearer = ? ORDER BY rowid DESC"
        rows = await self._run(
            lambda db: db.execute(f"{query} LIMIT ?", (wearer, limit)).fetchall()
        )
        return [dict(zip(_SHOWN, row, strict=True)) for row in rows]

    async def count(self, wearer: str) -> int:
        query = "SELECT count(*) FROM attempts WHERE wearer = ?"
        return await self._run(lambda db: int(db.execute(query, (wearer,)).fetchone()[0]))

    async def spending(self, now: datetime) -> tuple[float, int]:
        """The household's dollars this month, and its calls to models that have no price."""
        return await self._run(lambda db: _spending(db, now))

    async def erase(self, wearer: str) -> None:
        """Leaves only what each call cost, and in which month."""

        def work(db: sqlite3.Connection) -> None:
            db.execute(
                "UPDATE attempts SET wearer = NULL, at = NULL, sent = NULL, provider = NULL,"
                " destination = NULL, model = NULL, purpose = NULL, outcome = NULL,"
                " input_tokens = NULL, output_tokens = NULL WHERE wearer = ?",
                (wearer,),
            )
            db.commit()
            db.execute("VACUUM")  # rows that moved between pages can leave copies behind
            for copy in self._folder.damaged_files():
                try:
                    copy.unlink()
                except OSError as error:
                    raise StorageError(f"cannot delete {copy}: {error.strerror}") from error

        await self._run(work)

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)

    async def _run(self, work: Work[R]) -> R:
        loop = asyncio.get_running_loop()
        return await asyncio.shield(loop.run_in_executor(self._thread, self._database.run, work))


def _month(at: datetime) -> str:
    return f"{at:%Y-%m}"


def _spending(db: sqlite3.Connection, at: datetime) -> tuple[float, int]:
    query = "SELECT total(counted_usd), total(NOT priced) FROM attempts WHERE month = ?"
    spent, unpriced = db.execute(query, (_month(at),)).fetchone()
    return round(spent, 9), int(unpriced)


def _affords(db: sqlite3.Connection, attempt: CloudAttempt, budget_usd: float | None) -> bool:
    if budget_usd is None:
        return True
    spent, _ = _spending(db, attempt.at)
    return spent < budget_usd and spent + (attempt.most_usd or 0) <= budget_usd
