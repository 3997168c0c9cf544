"""What was forgotten lately, for a phone that was away to search its drafts by.

Its digests can be guessed, so they stay in memory, and for a day at most.
"""

import time
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from brain.state.history import deleted
from brain.state.history.store import HistoryStore
from oracle.common.protocol.feed import Erasure

MARK = r"^[0-9]{1,18}\.[0-9]{1,18}$"  # how many keys were deleted, and the last erasure's time

_KEPT_MS = 24 * 3_600_000
_MOST = 1_000


@dataclass
class _Log:
    first_count: int | None = None  # of deleted keys, when this process began to keep it
    latest: int = 0
    dropped: int = 0  # the time of the last that was let go
    held: deque[tuple[int, Erasure]] = field(default_factory=deque)


class RecentErasures:
    def __init__(self, history: HistoryStore) -> None:
        self._history = history
        self._logs: dict[str, _Log] = defaultdict(_Log)

    def mark(self, wearer: str) -> str:
        """Changes whenever anything is forgotten."""
        return f"{self._count(wearer)}.{self._log(wearer).latest}"

    def add(self, wearer: str, erasures: Sequence[Erasure]) -> None:
        """Call it before their keys are deleted."""
        log = self._log(wearer)
        for erasure in erasures:
            log.latest = max(log.latest + 1, _now_ms())
            log.held.append((log.latest, erasure))

    def since(self, wearer: str, mark: str) -> tuple[list[Erasure], bool]:
        """Those after the mark, and whether that is all of them."""
        log, (count, seen) = self._log(wearer), map(int, mark.split("."))
        whole = count >= (log.first_count or 0) and seen >= log.dropped
        return [erasure for at, erasure in log.held if at > seen], whole

    def erase(self, wearer: str) -> None:
        self._logs.pop(wearer, None)

    def _log(self, wearer: str) -> _Log:
        log = self._logs[wearer]
        if log.first_count is None:
            log.first_count = self._count(wearer)
        while log.held and (len(log.held) > _MOST or _now_ms() - log.held[0][0] > _KEPT_MS):
            log.dropped, _ = log.held.popleft()
        return log

    def _count(self, wearer: str) -> int:
        return self._history.run(wearer, deleted.count) if self._history.exists(wearer) else 0


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
