"""Each wearer's drafts, and what became of them. No id that may have gone gets another try."""

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from typing import Literal

from pydantic import AwareDatetime

from brain.state.wearer_files import WearerFiles
from oracle.common.errors import OracleError
from oracle.common.protocol.day import YES_LASTS, Delivery, Draft, Fate
from oracle.common.protocol.wire import Message
from oracle.common.storage.document import Versioned
from oracle.common.storage.folder import StateFolder

FILE = "outbox.json"

_DISCARDED = Delivery(fate=Fate.DISCARDED)
_LAPSED = Delivery(fate=Fate.DISCARDED, detail="it could not go within the hour", lapsed=True)
_CUT_SHORT = Delivery(fate=Fate.UNKNOWN, detail="the Brain stopped while it was sending")
_RECORD_LOST = Delivery(fate=Fate.UNKNOWN, detail="the Brain lost its record of what was sent")

Route = Callable[[Draft], str | Delivery | None]  # its address or number, or why it cannot go


class SettledError(OracleError):
    """The message is past the point at which that could be done."""


class OutboxItem(Message):
    draft: Draft
    stage: Literal["waiting", "queued", "sending", "settled"] = "waiting"
    address: str | None = None  # fixed by the approval
    queued_at: AwareDatetime | None = None
    mirrored: bool = True


class MessageOutbox(Versioned):
    letters: dict[str, OutboxItem] = {}
    fates: dict[str, Delivery] = {}  # oldest first; they hold no words, and are kept for good
    record_lost: bool = False  # so any unsettled draft in the hub's next push may have gone

    def settle(self, draft: str, delivery: Delivery) -> None:
        self.fates.pop(draft, None)
        self.fates[draft] = delivery
        if (letter := self.letters.pop(draft, None)) and letter.mirrored:
            self.letters[draft] = letter.model_copy(update={"stage": "settled"})

    def update(self, draft: str, **changes: object) -> None:
        self.letters[draft] = self.letters[draft].model_copy(update=changes)

    def approve(self, draft: Draft, route: Route) -> None:
        if isinstance(address := route(draft), Delivery):
            self.settle(draft.id, address)
            return
        self.update(draft.id, stage="queued", address=address, queued_at=datetime.now(UTC))
        if draft.channel != "mail":
            self.settle(draft.id, Delivery(fate=Fate.ON_PHONE))

    def release(self, draft: str) -> None:
        """For one that has left the mirror. Approved mail keeps its words until it goes."""
        if self.on_phone(draft):
            self.settle(draft, _DISCARDED)
        if self.at(draft, "queued", "sending"):
            self.update(draft, mirrored=False)
        else:
            del self.letters[draft]

    def at(self, draft: str, *stages: str) -> bool:
        return draft in self.letters and self.letters[draft].stage in stages

    def on_phone(self, draft: str) -> bool:
        return draft in self.fates and self.fates[draft].fate is Fate.ON_PHONE

    def has_failed(self, draft: str) -> bool:
        """And still has its words."""
        failed = draft in self.fates and self.fates[draft].fate is Fate.FAILED
        return failed and draft in self.letters


class OutboxStore(WearerFiles[MessageOutbox]):
    def __init__(self, home: StateFolder) -> None:
        after_damage = (
            MessageOutbox(record_lost=True),
            "no message that may have gone is sent again",
        )
        super().__init__(home, FILE, MessageOutbox(), after_damage)

    def take_up(
        self, wearer: str, drafts: Sequence[Draft], route: Route, settled: Collection[str] = ()
    ) -> None:
        box = self._copy(wearer)
        for gone in box.letters.keys() - {*settled, *(draft.id for draft in drafts)}:
            box.release(gone)
        for draft in drafts:
            fresh = draft.id not in box.letters and draft.id not in box.fates
            stoppable = box.at(draft.id, "waiting", "queued") or box.on_phone(draft.id)
            if draft.recalled and (stoppable or (fresh and not box.record_lost)):
                box.settle(draft.id, _DISCARDED)
            elif fresh or box.at(draft.id, "waiting"):
                box.letters[draft.id] = OutboxItem(draft=draft)
                if box.record_lost:
                    box.settle(draft.id, _RECORD_LOST)
                elif draft.approved:
                    box.approve(draft, route)
        self._write_if_changed(wearer, box.changed(record_lost=False))

    def approve(self, wearer: str, draft: str, route: Route) -> None:
        """Approving again changes nothing."""
        box = self._copy(wearer)
        if box.fates.get(draft) == _DISCARDED:
            raise SettledError("that message was discarded")
        if box.at(draft, "waiting"):
            if box.letters[draft].draft.is_sealed:
                raise SettledError("that message holds a secret, so only the hub can approve it")
            box.approve(box.letters[draft].draft, route)
        self._write_if_changed(wearer, box)

    def retry(self, wearer: str, draft: str, route: Route) -> None:
        """Only a mail that certainly did not go. For one that is going or gone, nothing changes."""
        box = self._copy(wearer)
        letter, delivery = box.letters[draft], box.fates.get(draft)
        going = delivery.fate is Fate.SENT if delivery else box.at(draft, "queued", "sending")
        if letter.draft.channel != "mail" or not (going or box.has_failed(draft)):
            raise SettledError("only a mail that certainly did not go can be tried again")
        if not going:
            del box.fates[draft]
            box.approve(letter.draft, route)
            self._write_if_changed(wearer, box)

    def discard(self, wearer: str, draft: str) -> None:
        box = self._copy(wearer)
        if box.at(draft, "waiting", "queued") or box.on_phone(draft) or box.has_failed(draft):
            box.settle(draft, _DISCARDED)
        if box.fates.get(draft) != _DISCARDED:
            raise SettledError("it is too late to discard that message")
        self._write_if_changed(wearer, box)

    def hand_over(self, wearer: str, draft: str) -> None:
        box, handed = self._copy(wearer), Delivery(fate=Fate.HANDED_OVER)
        if not box.on_phone(draft) and box.fates.get(draft) != handed:
            raise SettledError("only a call or an approved text can be handed over")
        box.settle(draft, handed)
        self._write_if_changed(wearer, box)

    def next_queued(self, wearer: str) -> OutboxItem | None:
        """One that has waited too long, while the Brain was off, goes back to the wearer."""
        box = self._copy(wearer)
        for key, letter in list(box.letters.items()):
            waited = datetime.now(UTC) - (letter.queued_at or letter.draft.at)
            if letter.stage == "queued" and waited > YES_LASTS:
                box.settle(key, _LAPSED)
        self._write_if_changed(wearer, box)
        letters = box.letters.values()
        return next((letter for letter in letters if letter.stage == "queued"), None)

    def claim(self, wearer: str, draft: str) -> bool:
        """True once at most for a draft. Its words may leave only after that."""
        box = self._copy(wearer)
        if not box.at(draft, "queued"):
            return False
        box.update(draft, stage="sending")
        self._write_if_changed(wearer, box)
        return True

    def settle(self, wearer: str, draft: str, delivery: Delivery) -> None:
        box = self._copy(wearer)
        if box.fates.get(draft) != _DISCARDED:
            box.settle(draft, delivery)
            self._write_if_changed(wearer, box)

    def recover(self, wearer: str) -> None:
        box = self._copy(wearer)
        for draft in [draft for draft in box.letters if box.at(draft, "sending")]:
            box.settle(draft, _CUT_SHORT)
        self._write_if_changed(wearer, box)

    def doubt(self, wearer: str) -> None:
        """For a record that is out of date: whatever it has not settled may have gone since."""
        box = self._copy(wearer)
        for draft in list(box.letters):
            if not box.at(draft, "settled") or box.on_phone(draft) or box.has_failed(draft):
                box.settle(draft, _RECORD_LOST)
        self._write_if_changed(wearer, box.changed(record_lost=True))

    def erase(self, wearer: str) -> None:
        """Each id stays with its fate, so that a late push cannot send anything again."""
        box = self._copy(wearer)
        for draft in list(box.letters):
            if box.at(draft, "sending"):
                box.settle(draft, Delivery(fate=Fate.UNKNOWN, detail="it was erased on its way"))
            elif not box.at(draft, "settled") or box.on_phone(draft):
                box.settle(draft, _DISCARDED)
        box.letters.clear()
        self._write(wearer, box)

    def _copy(self, wearer: str) -> MessageOutbox:
        held = self.read(wearer)
        return held.changed(letters=dict(held.letters), fates=dict(held.fates))
