"""Takes what a listener hears that is not for the Oracle to the scribe, now or by the backlog."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from oracle.events import Overheard
from oracle.interpreter import Interpreter
from oracle.speech.line import Heard
from oracle.speech.scribe import Backlog, Passage, Scribe
from oracle.speech.sound import FRAME_S, Samples
from oracle.speech.stretch import Stretch
from oracle.speech.talk import Talk

_GIVES_WAY = round(0.5 / FRAME_S)  # after a request, while the reply's first words are rendered


class Overhearing:
    """With no backlog, talk is written down at once, and returned."""

    def __init__(self, interpreter: Interpreter, scribe: Scribe, backlog: Backlog | None) -> None:
        self._interpreter, self._scribe, self._backlog = interpreter, scribe, backlog
        self.start_stream()

    def start_stream(self) -> None:
        self._talk, self._position, self._resumes = Talk(), 0, 0
        self._hold(False)

    def add(self, frame: Samples, voiced: bool) -> None:
        self._position += 1
        self._talk.add(frame, voiced)
        if self._position == self._resumes:
            self._hold(False)

    def give_way(self) -> None:
        self._resumes = self._position + _GIVES_WAY
        self._hold(True)

    def drop(self) -> None:
        self._talk.drop()
        if self._backlog:
            self._backlog.drop()

    def finished(self, at: datetime) -> list[Heard]:
        busy = self._backlog and self._backlog.is_busy
        if busy and not self._interpreter.attention(at).overhearing:
            self.drop()
        return self._write(self._talk.finished(), at)

    def end(self, at: datetime, position: int | None = None) -> list[Heard]:
        """The talk is over. What came after `position` in the stream was not talk."""
        return self._write(self._talk.end(position), at)

    @property
    def has_written(self) -> bool:
        return bool(self._backlog and self._backlog.has_written)

    def take(self) -> list[Overheard]:
        return self._backlog.take() if self._backlog else []

    def _hold(self, held: bool) -> None:
        if self._backlog:
            self._backlog.hold(held)

    def _write(self, stretches: Iterable[Stretch], at: datetime) -> list[Heard]:
        lines: list[Heard] = []
        for stretch in stretches:
            if self._interpreter.attention(at).overhearing:
                began = at - timedelta(seconds=self._position * FRAME_S)
                passage = Passage(stretch, began, self._interpreter.gate.voices.prints)
                if self._backlog:
                    self._backlog.add(passage)
                else:
                    lines += self._scribe.write(passage)
        return lines
