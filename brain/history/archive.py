"""Each wearer's `history.db`."""

import secrets
import sqlite3
from typing import TypeVar

from brain.history import exchanges, mirror, studies
from brain.history.tables import DATABASE, MIGRATIONS, exchanges_where
from brain.state.wearer_files import folder_of
from oracle.memory.database import FileDatabase, Work
from oracle.memory.folder import StateFolder

R = TypeVar("R")


class Archive:
    def __init__(self, home: StateFolder) -> None:
        self._home = home
        self._revisions: dict[str, str] = {}

    def run(self, wearer: str, work: Work[R]) -> R:
        """For reading, and for bookkeeping that no screen shows."""
        return self._database(wearer).run(work)

    def change(self, wearer: str, work: Work[R]) -> R:
        self._revisions.pop(wearer, None)
        return self.run(wearer, work)

    def forget(self, wearer: str, work: Work[object]) -> None:
        """What `work` removes goes from the mirror too, and no copy of it is left."""

        def thoroughly(db: sqlite3.Connection) -> None:
            work(db)
            mirror.write(db, mirror.read(db))

        self.change(wearer, thoroughly)
        self._database(wearer).compact()  # rows that moved between pages can leave copies behind
        for damaged in folder_of(self._home, wearer).path.glob(f"{DATABASE}.damaged-*"):
            damaged.unlink()

    def erase(self, wearer: str) -> None:
        """Ids and sequence numbers stay, so that a late push brings nothing back."""

        def work(db: sqlite3.Connection) -> None:
            exchanges.forget_all(db)
            mirror.write(db, mirror.Learned())

        self.forget(wearer, work)

    def export(self, wearer: str) -> dict[str, object]:
        def work(db: sqlite3.Connection) -> dict[str, object]:
            return {
                "history": exchanges_where(db, "1 ORDER BY micros, position"),
                "rapport": mirror.read(db),
                "studies": [request.action for request in studies.waiting(db)],
            }

        return self.run(wearer, work)

    def revision(self, wearer: str) -> str:
        """Changes whenever the history or the mirror may have."""
        return self._revisions.setdefault(wearer, secrets.token_hex(8))

    def _database(self, wearer: str) -> FileDatabase:
        return FileDatabase(folder_of(self._home, wearer), DATABASE, MIGRATIONS)
