"""The switches on the disk. A spare copy tells a home that has lost them from a new one."""

import logging
from contextlib import suppress

from oracle.common.errors import StorageError
from oracle.common.protocol.switches import Switch, Switches
from oracle.common.storage.files import HomeFiles

log = logging.getLogger(__name__)

MAIN, SPARE = "switches.json", "switches.spare.json"

_NO_FILE = Switches()  # known by its identity
_DAMAGED = Switches(chosen={Switch.VEIL: True}, lost=True)
_THEN = "the Veil is down until `oracle set veil off`, and the other switches need a look"


class SwitchFiles:
    def __init__(self, files: HomeFiles) -> None:
        self._main = files.lasting(MAIN, _NO_FILE, (_DAMAGED, _THEN))
        self._spare = files.lasting(SPARE, _NO_FILE, (Switches(), "it is made again"))

    def read(self) -> Switches:
        held = self._main.read()
        lost = self._is_missing() if held is _NO_FILE else held == _DAMAGED
        return self._spare.read().after_a_loss() if lost else held

    def write(self, switches: Switches) -> None:
        """The spare comes second, so that it is never alone unless the other is lost."""
        self._main.write(switches)
        self._copy(switches)

    def repair(self) -> None:
        """Writes whichever of the two is lacking. Hold the folder's lock."""
        if self._is_missing():
            log.warning("%s is missing; %s", MAIN, _THEN)
        if (switches := self.read()) != self._main.read():
            with suppress(StorageError):  # `read` goes on giving the same
                self.write(switches)
        elif switches is not _NO_FILE:
            self._copy(switches)

    def _is_missing(self) -> bool:
        """The spare is read first, since another process may be writing both for the first time."""
        return self._spare.read() is not _NO_FILE and self._main.read() is _NO_FILE

    def _copy(self, switches: Switches) -> None:
        spare = switches.changed(focus_until=None, lost=False)
        with suppress(StorageError):  # the switches are saved, and the next start tries again
            if self._spare.read() is _NO_FILE or self._spare.read() != spare:
                self._spare.write(spare)
