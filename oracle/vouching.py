"""A voice that may not be the wearer's asks for nothing until a tap vouches for it."""

from dataclasses import replace
from datetime import datetime, timedelta

from oracle.events import Likeness, Utterance
from oracle.interpreter import Reading
from oracle.language.requests import About, Cancel, Status, Stop
from oracle.window import Window

_TAP_WITHIN = timedelta(seconds=10)


class Vouching:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._held: Utterance | None = None

    def doubts(self, line: Utterance, reading: Reading) -> bool:
        """If so, the line is held for a tap. What changes and reveals nothing needs none."""
        if line.acoustics is None or line.acoustics.likeness is not Likeness.UNSURE:
            return False
        match reading.request:
            case None | Stop() | Status(about=About.TIME | About.DATE):
                return False
            case Cancel() if self._window.awaited:
                return False
        if self._window.vouches(line.began):
            return False
        self._held = line
        return True

    def tapped(self, at: datetime) -> Utterance | None:
        """The held line, now as the wearer's."""
        line, self._held = self._held, None
        if not (line and line.acoustics and timedelta(0) <= at - line.at <= _TAP_WITHIN):
            return None
        return replace(line, acoustics=replace(line.acoustics, likeness=Likeness.WEARER))

    def drop(self) -> None:
        self._held = None
