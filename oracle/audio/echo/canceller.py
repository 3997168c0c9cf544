"""Takes the Oracle's own sound out of the microphone's.

Positions count the samples that have been fed.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from oracle.audio.echo.delay import DelayFinder
from oracle.audio.echo.filters import Cleaned, EchoFilter
from oracle.audio.sound import FRAME, RATE, Samples
from oracle.audio.tts.playback import Run

_HISTORY = 24  # frames
_COMPARED = 16 * FRAME
_SOONEST_S, _LATEST_S = -0.15, 0.7  # an echo's delay, from the driver's estimate
_USUAL_DELAY = round(0.35 * RATE)  # allowed for, while none has been found
_HEAD_START = round(0.02 * RATE)  # the canceller must be given a sound before its echo
_DRIFT = round(0.002 * RATE)  # it follows this much by itself
_AGREES = round(0.03 * RATE)  # two matches this close are of one sound's first reflections
_CHECK_EVERY = 8
_SETTLES = 8 * FRAME
_SOUGHT_S = 0.5  # and the tail: an echo not found in this long is too faint to matter
_ENOUGH = round(0.2 * RATE)  # less of a sound than this matches anything
_STILL_SOUGHT = round(0.3 * RATE)  # after its end
_LINGERS_S = 0.5  # it runs on through the last of the reverberation


@dataclass
class _Echo:
    run: Run
    expected: int
    found: int | None = None
    matched: float = math.inf  # where the last match put it, clear or not
    settled: float = math.inf  # until then it is sought in every frame, as a first match can err


class Canceller:
    def __init__(self, tail_s: float) -> None:
        """Raises ImportError where the library has no build."""
        self._filter = EchoFilter()
        self._tail_s = tail_s
        reach = math.ceil((_LATEST_S + tail_s - _SOONEST_S) * RATE / 4096) * 4096
        self._searched = reach + _COMPARED
        self._finder = DelayFinder()
        self._position = 0
        self._sought = round((_SOUGHT_S + tail_s) * RATE)
        self._echoless = False  # as with an earpiece
        self.reset()

    def reset(self) -> None:
        """Drop the audio, and keep what is known of the room."""
        self._echoes: list[_Echo] = []
        self._heard: deque[Samples] = deque(maxlen=_HISTORY)
        self._filter.restart()

    def follow(self, runs: Sequence[Run], captured: float) -> bool:
        """Whether the frame that was captured at this time may hold an echo of these."""
        lingers_s = self._tail_s + _LINGERS_S
        known = [echo.run for echo in self._echoes]
        for run in runs:
            audible = run.start + _SOONEST_S <= captured < run.end + _USUAL_DELAY / RATE
            if audible and run.masks and run not in known:
                expected = self._position + FRAME + round((run.start - captured) * RATE)
                self._echoes.append(_Echo(run, expected))
        if self._echoes and self.quiet_s > lingers_s:
            self.reset()
        return bool(self._echoes)

    @property
    def quiet_s(self) -> float:
        """The time since the last echo ended, less its reverberation. Negative while it lasts."""
        ended = max(map(self._end, self._echoes), default=-math.inf)
        return (self._position - ended) / RATE

    @property
    def has_echo(self) -> bool:
        return any(echo.found is not None for echo in self._echoes)

    @property
    def is_echoless(self) -> bool:
        """Whether a reply has shown that the microphone does not hear the speaker."""
        return self._echoless

    @property
    def is_seeking(self) -> bool:
        """Whether the last frame may hold an echo that has yet to be found."""
        return not self._echoless and any(
            echo.found is None and self._position < self._end(echo) for echo in self._echoes
        )

    def clean(self, frame: Samples, *, recheck: bool = False) -> list[Cleaned]:
        """This frame with no echo. If one was just found, the frames before it come again too."""
        self._heard.append(frame)
        self._position += FRAME
        due = recheck or self._position // FRAME % _CHECK_EVERY == 0
        moved = [self._locate(e) for e in self._echoes if due or self._position < e.settled]
        self._echoless |= any(map(self._has_no_echo, self._echoes))
        if not any(moved):
            if not self.has_echo:
                return [Cleaned(frame, frame)]
            return [self._cancel(frame, self._position)]
        self._echoless = False
        self._filter.restart()
        first = self._position - len(self._heard) * FRAME
        return [self._cancel(old, first + n * FRAME) for n, old in enumerate(self._heard, 1)]

    def _end(self, echo: _Echo) -> int:
        guess = echo.expected + (0 if self._echoless else _USUAL_DELAY)
        return (guess if echo.found is None else echo.found) + len(echo.run.sound)

    def _has_no_echo(self, echo: _Echo) -> bool:
        """Whether it has just gone unfound for long enough. A short one proves nothing."""
        due = 0 <= self._position - echo.expected - self._sought < FRAME
        return due and echo.found is None and len(echo.run.sound) > self._sought

    def _locate(self, echo: _Echo) -> bool:
        """Whether it is somewhere new."""
        end = self._position - echo.expected - round(_SOONEST_S * RATE)
        played = _span(echo.run.sound, end - self._searched, end)
        if np.count_nonzero(played) < _ENOUGH or self._position > self._end(echo) + _STILL_SOUGHT:
            return False
        heard = np.concatenate([np.zeros(_COMPARED, np.float32), *self._heard])[-_COMPARED:]
        at, is_clear = self._finder.find(heard, played)
        found = self._position - len(heard) - (end - self._searched + at)
        before, echo.matched = echo.matched, found
        if not is_clear or (echo.found is None and abs(found - before) > _AGREES):
            return False  # one match is not enough: the first frame of a sound is like many others
        if echo.found is not None and abs(found - echo.found) <= _DRIFT:
            return False
        echo.found, echo.settled = found, min(echo.settled, self._position + _SETTLES)
        return True

    def _cancel(self, frame: Samples, end: int) -> Cleaned:
        played = np.zeros(FRAME, np.float32)
        for echo in self._echoes:
            if echo.found is not None:
                until = end - echo.found + _HEAD_START
                played += _span(echo.run.sound, until - FRAME, until)
        return self._filter.clean(frame, played)


def _span(sound: Samples, start: int, end: int) -> Samples:
    """A slice that is silent where it lies outside the sound."""
    span = np.zeros(end - start, np.float32)
    inside = sound[max(start, 0) : max(end, 0)]
    span[max(-start, 0) :][: len(inside)] = inside
    return span
