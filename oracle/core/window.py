"""The window after a wake, in which no wake phrase is needed."""

from dataclasses import replace
from datetime import datetime, timedelta

from oracle.core.events import Remote, Utterance, VoiceSample
from oracle.core.outcomes import LastRequest
from oracle.core.requests import Request

_DIRECTLY = timedelta(seconds=10)
_REMOTELY = timedelta(minutes=2)  # time to hear a question out, and type the answer
_MOST_MISSES = 2  # in a row with no wake: beyond that, the questions are probably a television's


class Window:
    def __init__(self, seconds: float) -> None:
        self._length = timedelta(seconds=seconds)
        self._alerted: datetime | None = None
        self.last: LastRequest | None = None  # it outlasts the window, for "hey oracle, undo"
        self.close()

    def close(self) -> None:
        self._moved_on()
        self.voice: VoiceSample | None = None  # that opened it, or spoke first after a gesture
        self.via: Remote | None = None  # that opened it, if the hub's own senses did not
        self._since: datetime | None = None
        self._woken: datetime | None = None  # by a bare wake, with nothing said since
        self._tapped = False
        self._misses = 0
        self.was_interrupted = False  # a question lost its turn to an alert
        self.awaited: Request | None = None  # the request that the Oracle has asked about
        self.taught: Request | None = None  # what "it" means

    def restore(self, earlier: "Window") -> None:
        """Go back to a copy, unless an alert has rung since."""
        if self._alerted is None or self._alerted == earlier._alerted:
            vars(self).update(vars(earlier))

    @property
    def awaits_yes_or_no(self) -> bool:
        return self.awaited is not None and self.awaited.wants_yes_or_no

    def is_open(self, at: datetime, spoken_for_s: float = 0) -> bool:
        """A line that began inside the window counts. A clock set back closes it."""
        longer = max(_REMOTELY - self._length, timedelta(0)) if self.via else timedelta(0)
        return self._within(self._since, at, spoken_for_s + longer.total_seconds())

    def admits(self, line: Utterance) -> bool:
        """It is open only where it was opened, though the wearer may go on from their phone."""
        here = line.via == self.via or (line.via is not None and line.via.vouches and not self.via)
        return here and self.is_open(line.at, (line.at - line.began).total_seconds())

    def alert(self, at: datetime) -> None:
        """Something rang. For as long as a window lasts, "stop", "snooze" and "done" are heard."""
        self._alerted = at
        self.interrupt()
        self.awaited = self.taught = self.last = None

    def interrupt(self) -> None:
        """Something else was told or shown, which a "yes" might be the answer to."""
        if self.awaits_yes_or_no:
            self.awaited, self.was_interrupted = None, True

    def follows_alert(self, at: datetime, spoken_for_s: float = 0) -> bool:
        return self._within(self._alerted, at, spoken_for_s)

    def _within(self, since: datetime | None, at: datetime, spoken_for_s: float) -> bool:
        if since is None or at < since:
            return False
        return at - since <= self._length + timedelta(seconds=spoken_for_s)

    def prolong(self, at: datetime) -> None:
        """The time that the Oracle spends speaking does not count."""
        self._since = at if self.is_open(at) else self._since
        self._alerted = at if self.follows_alert(at) else self._alerted

    def wake(self, at: datetime, *, tapped: bool = False) -> None:
        self.extend(at)
        self._woken, self._tapped, self.awaited, self.voice = at, tapped, None, None

    def vouches(self, at: datetime) -> bool:
        """Only the wearer can tap, so the line that follows a tap is theirs."""
        return self._tapped and self.just_woke(at)

    def just_woke(self, at: datetime) -> bool:
        return self._woken is not None and at - self._woken <= _DIRECTLY

    def pause(self) -> None:
        """A request was made, and whether it extends the window depends on its answer."""
        self._woken = self.awaited = self.taught = None

    def note_aside(self) -> None:
        """After talk with someone else, a question or a "yes" may well be for them too."""
        self._woken = None
        self._moved_on()
        self.interrupt()
        self.was_interrupted = False

    def _moved_on(self) -> None:
        self.last = self.last and replace(self.last, is_direct=False)

    def extend(self, at: datetime, *, unbidden_miss: bool = False) -> None:
        self._woken = self._alerted = None
        self.was_interrupted = False
        self._misses = self._misses + 1 if unbidden_miss else 0
        if self._misses <= _MOST_MISSES:
            self._since = at
