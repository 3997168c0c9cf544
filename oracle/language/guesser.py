"""Loads the learned reader when it is first wanted. Without its model, templates read alone."""

import logging

from oracle.common.assets.store import ModelStore
from oracle.common.errors import OracleError
from oracle.common.text.line import Line
from oracle.language.guesses import Guess, Guesser

log = logging.getLogger(__name__)

MODEL = "minilm"


class LazyGuesser:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._read: Guesser | None = None
        self.may_download = True  # a live hub leaves that to another thread

    def __call__(self, line: Line) -> Guess | None:
        self.load(download=self.may_download)
        return self._read(line) if self._read else None

    def load(self, *, download: bool) -> None:
        if self._read or not self._enabled:
            return
        store = ModelStore()
        if download or store.is_cached(MODEL):
            from oracle.language.learned_reader import shipped_reader  # numpy is slow to import

            try:
                self._read = shipped_reader(store.folder(MODEL)).guess
            except (OracleError, OSError) as error:
                log.warning("%s; only the usual wordings are understood", error)
                self._enabled = False
