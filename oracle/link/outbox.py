"""What the hub owes its Brain, kept on disk until the Brain has taken it."""

import time
from dataclasses import dataclass
from urllib.parse import urlsplit

from oracle.link.addresses import is_loopback
from oracle.link.wire import Message, Receipt
from oracle.memory.document import Document, Versioned
from oracle.memory.user_model import UserModel

PUSH_EVERY = 10  # observations


class Pairing(Message):
    url: str
    identity: str
    pin: str  # the SHA-256 of the Brain's certificate, in hex
    token: str

    @property
    def is_local(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")


class PairedBrain(Versioned):
    brain: Pairing | None = None


class Push(Message):
    sequence: int
    snapshot: dict[str, object]


class OwedReceipt(Message):
    receipt: Receipt
    after_profile: bool  # the phone is told "done" only once the mirror shows it


class Owed(Versioned):
    sequence: int = 0
    observations: int = 0  # the count when a push was last queued
    profile: Push | None = None  # a newer snapshot replaces it, and forgotten words with it
    erase: int | None = None
    receipts: dict[str, OwedReceipt] = {}


@dataclass(frozen=True)
class Outbox:
    """Hold the home's lock around each call. With no Brain paired, nothing is queued."""

    paired: Document[PairedBrain]
    owed: Document[Owed]

    @property
    def brain(self) -> Pairing | None:
        return self.paired.read().brain

    def next_sequence(self) -> int:
        sequence = self._after(self.owed.read())
        self.update(sequence=sequence)
        return sequence

    def queue_profile(self, user: UserModel, *, at_once: bool = True) -> None:
        owed = self.owed.read()
        if self.brain and (at_once or user.observations - owed.observations >= PUSH_EVERY):
            push = Push(sequence=self._after(owed), snapshot=user.snapshot())
            self.update(sequence=push.sequence, observations=user.observations, profile=push)

    def queue_erase(self) -> None:
        if self.brain:
            sequence = self._after(self.owed.read())
            self.update(sequence=sequence, observations=0, profile=None, erase=sequence)

    def update(self, **fields: object) -> None:
        self.owed.write(self.owed.read().model_copy(update=fields))

    @staticmethod
    def _after(owed: Owed) -> int:
        """Rises with the clock, so that a restored backup is not stale, and at least by one."""
        return max(owed.sequence + 1, time.time_ns() // 1_000_000)
