"""The hub's tie to its Brain. Nothing is imported or started until one is paired."""

import concurrent.futures
import logging
from collections.abc import Iterator
from typing import TYPE_CHECKING

from oracle.effects import Turn
from oracle.errors import OracleError
from oracle.events import Event
from oracle.home import Home
from oracle.link.wire import Answer, Question, Sentence
from oracle.orchestrator import Orchestrator

if TYPE_CHECKING:
    from oracle.link.connection import Connection

log = logging.getLogger(__name__)

_LAST_ROUND_S = 6
_BETWEEN_LINES_S = 0.3


class Tether:
    def __init__(self, home: Home, *, ephemeral: bool = False, live: bool = False) -> None:
        """A live one holds a WebSocket. Any other delivers between lines and when it closes."""
        self._home, self._live = home, live
        self._post = home.gate(ephemeral=ephemeral).post
        self._connection: Connection | None = None
        self._round: concurrent.futures.Future[None] | None = None
        self.keep_up()

    def keep_up(self, *, changed: bool = True) -> None:
        """Call after each event, so that what it put in the outbox leaves at once."""
        if self._connection is None:
            if self._post.brain is None:
                return
            from oracle.link.connection import Connection

            self._connection = Connection(self._home.for_another_thread().gate())
            if self._live:
                self._connection.stay_connected()
        if self._live:
            if changed:
                self._connection.nudge()
        elif self._round is None or (self._round.done() and not self._round.exception()):
            # Replayed lines come far faster than speech, so a Brain that is well gets a moment
            # before the next one can draw the Veil. One that is slow or away is not waited for.
            self._round = self._connection.deliver()
            concurrent.futures.wait([self._round], _BETWEEN_LINES_S)

    def accompany(self, core: Orchestrator, event: Event) -> Turn:
        return core.handle(event)

    def ask(self, question: Question) -> Iterator[Sentence | Answer]:
        return self._connection.ask(question) if self._connection else iter(())

    def close(self) -> None:
        """Deliver what is due, or leave it in the outbox for next time."""
        if self._connection is None:
            return
        try:
            self._connection.deliver(requests=True).result(1 if self._live else _LAST_ROUND_S)
        except (OracleError, TimeoutError) as error:
            if not self._live:
                cause = str(error) or "the Brain did not answer in time"
                log.warning("%s; anything due to it is kept for later", cause)
        finally:
            self._connection.close()
