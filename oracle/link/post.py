"""The courier's side of the privacy gate: what may leave for the Brain, and when."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from oracle.link.outbox import Outbox, Owed, OwedReceipt, PairedBrain, Pairing, Push
from oracle.link.wire import Receipt
from oracle.memory.user_model import UserModel


class Post:
    def __init__(
        self,
        outbox: Outbox,
        exclusive: Callable[[], AbstractContextManager[None]],
        is_open: Callable[[], bool],
    ) -> None:
        self._outbox, self._exclusive, self._is_open = outbox, exclusive, is_open

    @property
    def brain(self) -> Pairing | None:
        return self._outbox.brain

    def pair(self, brain: Pairing | None, user: UserModel) -> None:
        """Start afresh with this Brain, or with none. The same Brain is still owed what it was."""
        with self._exclusive():
            if not (brain and self.brain and brain.identity == self.brain.identity):
                self._outbox.owed.write(Owed())
            self._outbox.paired.write(PairedBrain(brain=brain))
            if user != UserModel():
                self._outbox.queue_profile(user)

    def moved(self, brain: Pairing, url: str) -> None:
        with self._exclusive():
            if self.brain == brain:
                moved = brain.model_copy(update={"url": url})
                self._outbox.paired.write(PairedBrain(brain=moved))

    def next_sequence(self) -> int:
        with self._exclusive():
            return self._outbox.next_sequence()

    def due_profile(self) -> Push | None:
        """None under the Veil and in incognito, whatever is waiting."""
        with self._exclusive():
            return self._outbox.owed.read().profile if self._is_open() else None

    def profile_delivered(self, push: Push) -> None:
        with self._exclusive():
            if self._outbox.owed.read().profile == push:
                self._outbox.update(profile=None)

    def due_erase(self) -> int | None:
        return self._outbox.owed.read().erase

    def erase_delivered(self, erase: int) -> None:
        with self._exclusive():
            if self.due_erase() == erase:
                self._outbox.update(erase=None)

    def has_answered(self, request_id: str) -> bool:
        return request_id in self._outbox.owed.read().receipts

    def owe_receipt(self, request_id: str, receipt: Receipt, *, after_profile: bool) -> None:
        owed = {request_id: OwedReceipt(receipt=receipt, after_profile=after_profile)}
        with self._exclusive():
            self._outbox.update(receipts=self._outbox.owed.read().receipts | owed)

    def due_receipts(self) -> dict[str, Receipt]:
        owed = self._outbox.owed.read()
        mirrored = owed.profile is None and owed.erase is None
        return {k: v.receipt for k, v in owed.receipts.items() if mirrored or not v.after_profile}

    def receipt_delivered(self, request_id: str) -> None:
        with self._exclusive():
            receipts = self._outbox.owed.read().receipts
            self._outbox.update(receipts={k: v for k, v in receipts.items() if k != request_id})
