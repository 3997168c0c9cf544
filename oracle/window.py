"""The window after a wake, in which no wake phrase is needed."""

from datetime import datetime, timedelta

from oracle.language.requests import Ask, Forget, ForgetScope, Request

_MOST_MISSES = 2  # in a row with no wake: beyond that, the questions are probably a television's


class Window:
    def __init__(self, seconds: float) -> None:
        self._length = timedelta(seconds=seconds)
        self.close()

    def close(self) -> None:
        self._since: datetime | None = None
        self._misses = 0
        self.awaited: Request | None = None  # the request that the Oracle has asked about
        self.taught: Request | None = None  # what "forget that" means

    @property
    def awaits_yes_or_no(self) -> bool:
        if isinstance(self.awaited, Forget):
            return self.awaited.scope is ForgetScope.EVERYTHING
        return isinstance(self.awaited, Ask)

    def is_open(self, at: datetime, spoken_for_s: float = 0) -> bool:
        """A line that began inside the window counts. A clock set back closes it."""
        if self._since is None or at < self._since:
            return False
        return at - self._since <= self._length + timedelta(seconds=spoken_for_s)

    def extend(self, at: datetime, *, unbidden_miss: bool = False) -> None:
        self._misses = self._misses + 1 if unbidden_miss else 0
        if self._misses <= _MOST_MISSES:
            self._since = at
