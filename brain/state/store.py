"""The Brain's state files, opened together."""

from pathlib import Path

from brain.state.days import Days
from brain.state.devices import Devices
from brain.state.feed.store import FeedStore
from brain.state.history import deleted
from brain.state.history.cohorts import CohortShares
from brain.state.history.store import HistoryStore
from brain.state.lists import ListMirrors
from brain.state.mirror import ProfileMirrors
from brain.state.options import OptionTable
from brain.state.outbox import OutboxStore
from brain.state.push import PushSubscriptions
from brain.state.recent_erasures import RecentErasures
from brain.state.requests import Requests
from brain.state.sealed import SealedCopies
from brain.state.switches import SwitchMirrors
from brain.state.wearer_files import remove_damaged
from oracle.common.storage.database import FileDatabase
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import Schema

DATABASE = "brain.db"

_RESTORED = "This waited in a backup of the Brain, and may have been done since. Check it."

MIGRATIONS = (
    """
    CREATE TABLE wearers (folded TEXT PRIMARY KEY, name TEXT NOT NULL);
    CREATE TABLE devices (
        id TEXT PRIMARY KEY, token_hash BLOB NOT NULL UNIQUE, wearer TEXT NOT NULL,
        role TEXT NOT NULL, name TEXT NOT NULL, paired_at REAL NOT NULL, last_seen REAL,
        switch_sequence INTEGER
    );
    CREATE TABLE codes (
        secret_hash BLOB PRIMARY KEY, wearer TEXT NOT NULL, role TEXT, expires_at REAL NOT NULL
    );
    CREATE TABLE switches (wearer TEXT PRIMARY KEY, state TEXT NOT NULL);
    CREATE TABLE requests (
        position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, wearer TEXT NOT NULL,
        subject TEXT NOT NULL, action TEXT NOT NULL, failure TEXT
    );
    CREATE TABLE options (
        wearer TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (wearer, name)
    )
    """,
    # A hub reports its switches as it pairs, so a hub's token that never has is a script's.
    """
    ALTER TABLE devices ADD COLUMN script INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE devices ADD COLUMN doubted INTEGER NOT NULL DEFAULT 0;
    UPDATE devices SET script = role = 'hub' AND switch_sequence IS NULL;
    CREATE TABLE revoked (token_hash BLOB PRIMARY KEY, id TEXT NOT NULL);
    CREATE TABLE erasures (
        position INTEGER PRIMARY KEY, wearer TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (wearer, id)
    )
    """,
)
SCHEMA = Schema(MIGRATIONS)


class BrainStore:
    """Use one instance from one thread. Several processes may each have one."""

    def __init__(self, home: Path) -> None:
        self.folder = StateFolder(home)
        self._database = database = FileDatabase(self.folder, DATABASE, SCHEMA)
        self.devices = Devices(database)
        self.mirrors = ProfileMirrors(self.folder)
        self.sealed = SealedCopies(self.folder)
        self.days = Days(self.folder)
        self.lists = ListMirrors(self.folder)
        self.outboxes = OutboxStore(self.folder)
        self.history = HistoryStore(self.folder)
        self.feeds = FeedStore(self.folder)
        self.recent_erasures = RecentErasures(self.history)
        self.shares = CohortShares(self.folder)
        self.push = PushSubscriptions(self.folder)
        self.switches = SwitchMirrors(database)
        self.requests = Requests(database)
        self.options = OptionTable(database)

    def erase(self, wearer: str) -> None:
        """Everything here that holds the wearer's words. Devices, switches and options stay."""
        self.requests.drop_words(wearer)
        self.mirrors.erase(wearer)
        self.sealed.erase(wearer)
        self.lists.erase(wearer)
        self.shares.withdraw(wearer)
        self.history.erase(wearer)
        self.feeds.erase(wearer)
        self.recent_erasures.erase(wearer)
        self.erase_day(wearer)
        remove_damaged(self.folder, DATABASE)

    def erasures(self, wearer: str) -> list[str]:
        """The ids of the hub's orders to erase that have been carried out, oldest first.

        They are in two files, since losing them would have a hub repeat an order of long ago.
        """
        query = "SELECT id FROM erasures WHERE wearer = ? ORDER BY position"
        here = self._database.run(lambda db: [key for (key,) in db.execute(query, [wearer])])
        return list(dict.fromkeys([*self.history.run(wearer, deleted.orders), *here]))

    def note_erasure(self, wearer: str, order: str) -> None:
        insert = "INSERT OR IGNORE INTO erasures (wearer, id) VALUES (?, ?)"
        self._database.run(lambda db: db.execute(insert, [wearer, order]))
        self.history.run(wearer, lambda db: deleted.add(db, [deleted.ORDER + order]))

    def check(self) -> None:
        """Opens every database now, so that damage is reported and a migration is not put off."""
        for wearer in self.devices.wearers():
            self.history.check(wearer)
            self.feeds.check(wearer)

    def doubt_unfinished(self) -> None:
        """After a restore. What waited in the backup may have been done since, so none is done."""
        for wearer in self.devices.wearers():
            self.outboxes.doubt(wearer)
            for request in self.requests.pending(wearer):
                self.requests.fail(wearer, request.id, _RESTORED)

    def erase_day(self, wearer: str) -> None:
        self.outboxes.erase(wearer)
        self.days.erase(wearer)
