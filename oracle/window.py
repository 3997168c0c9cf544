"""The window after a wake, in which no wake phrase is needed."""

from datetime import datetime, timedelta

from oracle.language.requests import Ask, Forget, ForgetScope, Request

_DIRECTLY = timedelta(seconds=10)
_MOST_MISSES = 2  # in a row with no wake: beyond that, the questions are probably a television's


class Window:
    def __init__(self, seconds: float) -> None:
        self._length = timedelta(seconds=seconds)
        self.close()

    def close(self) -> None:
        self._since: datetime | None = None
        self._woken: datetime | None = None  # by a bare wake, with nothing said since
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

    def wake(self, at: datetime) -> None:
        self.extend(at)
        self._woken, self.awaited = at, None

    def just_woke(self, at: datetime) -> bool:
        return self._woken is not None and at - self._woken <= _DIRECTLY

    def pause(self) -> None:
        """A request was made, and whether it extends the window depends on its answer."""
        self._woken = self.awaited = self.taught = None

    def note_aside(self) -> None:
        """After talk with someone else, a question or a "yes" may well be for them too."""
        self._woken = None
        if self.awaits_yes_or_no:
            self.awaited = None

    def extend(self, at: datetime, *, unbidden_miss: bool = False) -> None:
        self._woken = None
        self._misses = self._misses + 1 if unbidden_miss else 0
        if self._misses <= _MOST_MISSES:
            self._since = at
