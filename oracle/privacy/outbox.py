"""Which Brain the hub has, and the one record of how far that Brain's copy has got."""

import hashlib
import time
from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from pydantic import model_validator

from oracle.common.protocol.addresses import is_loopback
from oracle.common.protocol.feed import Erasure
from oracle.common.protocol.wire import Message, Receipt
from oracle.common.sources import new_source
from oracle.common.storage.document import Versioned
from oracle.privacy.guard import Guard


class Pairing(Message):
    url: str
    identity: str
    pin: str  # the SHA-256 of the Brain's certificate, in hex
    token: str

    @property
    def is_local(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def token_hash(self) -> str:
        return hashlib.sha256(self.token.encode()).hexdigest()


class PairedBrain(Versioned):
    brain: Pairing | None = None


_LOST_PAIRING = (PairedBrain(), "no Brain is paired until `oracle pair`")


class Peer(Message):
    identity: str
    wearer: str
    device: str


class Mark(Message):
    """The last push on one route that the Brain took."""

    cursor: str
    sequence: int


class OwedReceipt(Message):
    receipt: Receipt
    after_profile: bool  # the phone is told "done" only once the Brain's copy shows it


class OutboxState(Versioned):
    """It holds no words. What is to be sent is in the stores, which work it out from the marks."""

    version: int = 2
    peer: Peer | None = None  # whom the marks are about
    sequence: int = 0  # the last that was given out
    marks: dict[str, Mark] = {}
    stale: tuple[str, ...] = ()  # stores of which the Brain may know more than the hub
    behind: bool = False  # the Brain has lost pushes, and is being sent everything
    pulled: int = 0  # how many of the Brain's deletions have been taken
    erase: str | None = None  # the id of the last order to erase everything
    erase_owed: bool = False
    erasures: tuple[Erasure, ...] = ()
    receipts: dict[str, OwedReceipt] = {}
    devices: tuple[str, ...] = ()  # the wearer's, as last known, to vouch for to a restored Brain
    lock: str = ""  # the id of the recovery key that the wearer was last shown, or gave
    sealed_away: bool = False  # the Brain has notes under a key that this hub lacks
    last_token: str = ""  # its hash, by which the Brain knows this hub if it pairs again
    revoked: str = ""  # the hash of a token that the Brain has said it revoked
    upgrading: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_version_one(cls, held: Any) -> Any:
        """That had a copy of the profile, which the store now gives for itself."""
        if not (isinstance(held, dict) and held.get("version") == 1):
            return held
        erase = held.get("erase")
        return {key: held[key] for key in ("sequence", "receipts") if key in held} | {
            "erase": erase and str(erase),
            "erase_owed": erase is not None,
            "upgrading": True,
        }


def _pushed(state: OutboxState, entry: Any) -> OutboxState:
    """A number that was given out, or with a route and a cursor one that the Brain took."""
    sequence, *taken = entry
    if not taken:
        return state.changed(sequence=sequence)
    route, cursor = taken
    return state.changed(marks=state.marks | {route: Mark(cursor=cursor, sequence=sequence)})


class Outbox:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._paired = guard.document("brain.json", PairedBrain(), _LOST_PAIRING)
        self._state = guard.appendable("outbox.json", OutboxState(), _pushed)

    @property
    def brain(self) -> Pairing | None:
        return self._paired.read().brain

    @property
    def state(self) -> OutboxState:
        return self._state.read()

    @property
    def has_been_paired(self) -> bool:
        return self.brain is not None or self.state.peer is not None

    @property
    def cursors(self) -> dict[str, str]:
        return {route: mark.cursor for route, mark in self.state.marks.items()}

    def update(self, **fields: object) -> None:
        with self._guard.exclusive():
            if (after := self.state.changed(**fields)) != self.state:
                self._guard.insist(lambda: self._state.write(after))

    def pair(self, brain: Pairing | None) -> None:
        with self._guard.housekeeping():
            if last := brain or self.brain:
                self.update(last_token=last.token_hash)
            self._paired.write(PairedBrain(brain=brain))

    def next_sequence(self) -> int:
        """Rises with the clock, so that two histories that have parted never share a number."""
        with self._guard.exclusive():
            self._note_push(max(self.state.sequence + 1, time.time_ns() // 1_000_000))
            return self.state.sequence

    def delivered(self, route: str, cursor: str, sequence: int) -> None:
        with self._guard.exclusive():
            marks = self.state.marks
            if route not in marks or marks[route].sequence < sequence:
                self._note_push(sequence, route, cursor)

    def _note_push(self, *entry: object) -> None:
        self._guard.insist(lambda: self._state.append(entry, sync=False))

    def end_of_pushes(self) -> None:
        """Makes them durable. After a power cut before this, the two sides compare all again."""
        self._state.sync()

    def start_again(self, routes: Collection[str]) -> None:
        """Their stores are to send all that they hold."""
        with self._guard.exclusive():
            marks = self.state.marks
            self.update(marks={route: mark for route, mark in marks.items() if route not in routes})

    def order_erase(self) -> None:
        if self.has_been_paired:
            self.update(erase=new_source(), erase_owed=True, erasures=(), sealed_away=False)

    def add_erasure(self, erasure: Erasure) -> None:
        with self._guard.exclusive():
            if erasure not in self.state.erasures:
                self.update(erasures=(*self.state.erasures, erasure))

    def drop_erasures(self, told: Collection[Erasure]) -> None:
        with self._guard.exclusive():
            self.update(erasures=tuple(each for each in self.state.erasures if each not in told))

    def owe_receipt(self, request: str, receipt: Receipt, *, after_profile: bool) -> None:
        owed = {request: OwedReceipt(receipt=receipt, after_profile=after_profile)}
        with self._guard.exclusive():
            self.update(receipts=self.state.receipts | owed)

    def receipt_delivered(self, request: str) -> None:
        with self._guard.exclusive():
            self.update(receipts={k: v for k, v in self.state.receipts.items() if k != request})
