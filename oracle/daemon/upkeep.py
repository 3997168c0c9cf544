"""What the daemon does for the vault in the background: retention, and vectors for new lines."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache

from oracle.common.errors import OracleError
from oracle.privacy.forgetting import finish_after_a_crash, finish_removing
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.retention import Retention
from oracle.recall.retriever import BATCH, Retriever
from oracle.recall.store import Vault

log = logging.getLogger(__name__)

_ROUND_S = 15
_REST = 3  # times as long as a batch took, which leaves the cores to the recogniser
_LAST_BATCH_S = 5


class Upkeep:
    def __init__(
        self,
        retriever: Retriever,
        open_gate: Callable[[], PrivacyGate],
        retention: Retention,
        also: Callable[[PrivacyGate], None] = lambda _: None,
    ) -> None:
        """`also` is other slow work, to be done in each round."""
        self._also = also
        self._retriever, self._open_gate, self._retention = retriever, open_gate, retention
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="upkeep", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_LAST_BATCH_S)

    def _run(self) -> None:
        gate, reported = self._open_gate(), ""
        fetch_model = cache(self._retriever.fetch_model)  # once, and after what cannot wait
        while not self._closing.is_set():
            try:
                finish_after_a_crash(gate)  # of another process
                finish_removing(gate)
                self._retention.expire(gate, datetime.now(UTC))
                fetch_model()
                embed_backlog(self._retriever, gate, self._closing.wait)
                self._also(gate)
            except OracleError as error:
                if str(error) != reported:
                    log.error("%s", reported := str(error))
            self._closing.wait(_ROUND_S)


def embed_backlog(retriever: Retriever, gate: PrivacyGate, rest: Callable[[float], bool]) -> None:
    """It stops if `rest` says so. A question embeds a few by itself, so those load no model."""
    if gate[Vault].index.backlog() < BATCH:
        return
    began = time.thread_time()
    while retriever.embed_some() and not rest(_REST * (time.thread_time() - began)):
        began = time.thread_time()
