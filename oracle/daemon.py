"""The live driver of the core. One thread runs the core; devices only queue for it."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from hardware.cards import PrivacyVeilCard
from oracle.ears import Ears
from oracle.effects import Earcon, Speak, Turn
from oracle.errors import OracleError
from oracle.events import Event, Tick
from oracle.orchestrator import Orchestrator
from oracle.script import to_event
from oracle.speech.mouth import Mouth

log = logging.getLogger(__name__)

TICK_S = 0.1  # how soon a switch that another process set takes effect
_MOST_TYPED = 64


class Daemon:
    def __init__(
        self,
        core: Orchestrator,
        present: Callable[[Turn], None],
        ears: Ears | None,
        mouth: Mouth | None,
    ) -> None:
        self._core, self._present, self._ears, self._mouth = core, present, ears, mouth
        self._typed: queue.Queue[Event | None] = queue.Queue(_MOST_TYPED)
        self._work = threading.Event()
        self._stopping = False
        self._follow_switches()

    def take_lines(self, lines: Iterable[tuple[str, str]]) -> None:
        """Read typed lines in the background. With no microphone, their end is the daemon's."""
        threading.Thread(target=self._read, args=(lines,), name="typed", daemon=True).start()

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True

    def run(self) -> None:
        next_tick = 0.0
        while not self._stopping:
            if self._typed.empty() and not (self._ears and self._ears.has_audio):
                self._work.wait(TICK_S)
                self._work.clear()
            if time.monotonic() >= next_tick:
                next_tick = time.monotonic() + TICK_S
                self._handle(Tick(datetime.now(UTC)))
                if self._ears:
                    self._ears.check_up(TICK_S)
            for heard in self._ears.hear() if self._ears else ():
                self._handle(heard)
            if not self._typed.empty():
                if typed := self._typed.get():
                    self._handle(typed)
                elif self._ears is None:
                    return
        if self._mouth:
            self._mouth.hush()

    def _handle(self, event: Event) -> None:
        turn = self._core.handle(event)
        self._follow_switches()  # first, so that the Veil's card is true when it shows
        if self._mouth:
            for effect in turn.effects:
                if effect == PrivacyVeilCard(on=True):
                    self._mouth.hush()
                elif isinstance(effect, Speak | Earcon):
                    self._mouth.play(effect)
        if turn.effects or turn.text:
            self._present(turn)

    def _follow_switches(self) -> None:
        if self._ears:
            self._ears.follow_switches(self._work.set)

    def _read(self, lines: Iterable[tuple[str, str]]) -> None:
        try:
            for place, line in lines:
                try:
                    self._queue(to_event(place, line))
                except OracleError as error:
                    log.error("%s", error)
        except (OracleError, OSError) as error:
            log.error("no more typed lines are read: %s", error)
        self._queue(None)

    def _queue(self, event: Event | None) -> None:
        self._typed.put(event)
        self._work.set()
