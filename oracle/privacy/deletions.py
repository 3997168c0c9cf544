"""The keys of all that was forgotten, kept for good, so that no older copy can bring it back."""

import json
from collections.abc import Collection, Container, Iterator, Mapping
from datetime import datetime

from oracle.common.protocol.feed import MAX_ERASURES, Erasure
from oracle.common.protocol.replica import MAX_DELETIONS, Copy, Deletions
from oracle.common.storage.schema import Schema, is_filled, mark_filled
from oracle.privacy.guard import Guard
from oracle.privacy.items import Item, Selection, Target
from oracle.privacy.outbox import Outbox
from oracle.privacy.store import Change, Recovered, Store

SCHEMA = Schema(["CREATE TABLE deleted (position INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE)"])


class DeletionStore(Store):
    name, routes = "deletions", ("deletions",)

    def __init__(self, guard: Guard, outbox: Outbox) -> None:
        self._guard, self._outbox = guard, outbox
        self._run = guard.database("deleted.db", SCHEMA).run

    def note(self, keys: Collection[str], erasure: Erasure | None = None) -> None:
        """A hub that has never had a Brain has no feed to tell, though it may have a backup."""
        with self._guard.housekeeping():
            if keys:
                insert = "INSERT OR IGNORE INTO deleted (key) SELECT value FROM json_each(?)"
                self._run(lambda db: db.execute(insert, [json.dumps(list(keys))]))
            if erasure and not erasure.is_empty and self._outbox.has_been_paired:
                self._outbox.add_erasure(erasure)

    def keys(self) -> set[str]:
        return self._run(lambda db: {key for (key,) in db.execute("SELECT key FROM deleted")})

    def unknown(self, keys: Collection[str]) -> list[str]:
        query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT key FROM deleted)"
        return self._run(lambda db: [key for (key,) in db.execute(query, [json.dumps(list(keys))])])

    @property
    def are_owed(self) -> bool:
        return any(self.changes(self._outbox.cursors, None))

    def items(self, target: Target) -> tuple[Item, ...]:
        return ()

    def remove(self, selection: Selection) -> None:
        """A key holds no word, and is never selected."""

    def erase(self) -> None:
        """The keys stay, for a hub or a Brain that comes back from a backup."""

    def export(self) -> Mapping[str, object]:
        return {}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        after, erasures = (
            int(cursors.get("deletions", 0)),
            self._outbox.state.erasures[:MAX_ERASURES],
        )
        query = "SELECT position, key FROM deleted WHERE position > ? ORDER BY position LIMIT ?"
        rows = dict(self._run(lambda db: db.execute(query, [after, MAX_DELETIONS]).fetchall()))
        if rows or erasures:
            yield Change(
                "deletions",
                str(max(rows, default=after)),
                lambda: Deletions(keys=list(rows.values()), erasures=list(erasures)),
                answered=lambda _: self._outbox.drop_erasures(erasures),
            )

    @property
    def is_filled(self) -> bool:
        return self._run(is_filled)

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        """The Brain's own list is fetched in any case, since its feed adds to it."""
        self._run(mark_filled)
