"""The time, as the daemon reads it. A simulated room puts its own in place of this."""

import time
from datetime import UTC, datetime

_STEADY = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)


class Clock:
    def monotonic(self) -> float:
        return time.monotonic()

    def steady(self) -> float:
        """It is never set, and counts through sleep."""
        return time.clock_gettime(_STEADY)

    def now(self) -> datetime:
        return datetime.now(UTC)
