"""The privacy gate: the only way from the core to anything that is stored or sent."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar, cast

from oracle.common.errors import OracleError, StorageError
from oracle.common.protocol.switches import Switch
from oracle.common.storage.files import HomeFiles
from oracle.privacy.clock import Timekeeper
from oracle.privacy.deletions import DeletionStore
from oracle.privacy.guard import Guard
from oracle.privacy.items import Item, Selection, Target
from oracle.privacy.outbox import Outbox, Pairing
from oracle.privacy.store import Change, Store
from oracle.privacy.switches import SwitchStore
from oracle.privacy.unfinished import Unfinished

T = TypeVar("T")


class PrivacyGate(Guard):
    is_guest = False

    def __init__(
        self,
        files: HomeFiles,
        stores: Iterable[type[Store]],
        given: Iterable[object],
        lent: Mapping[type, object] | None = None,
    ) -> None:
        """`given` are what `gate[…]` cannot make, such as settings. `lent` are another gate's."""
        super().__init__(files)
        self.clock, self.outbox = Timekeeper(self), Outbox(self)
        self.deletions = DeletionStore(self, self.outbox)
        self.unfinished = self.document("forgetting.json", Unfinished())
        self._parts: dict[type, Any] = {type(part): part for part in given} | {**(lent or {})}
        # Changes go to the Brain in this order. Forgetting takes the other, so that a failure
        # leaves a taught thing by which to find the rest again.
        self.stores: list[Store] = [SwitchStore(self), self.deletions]
        for kind in stores:
            if kind not in self._parts:
                self._parts[kind] = self._make(kind)
            self.stores.append(self[kind])

    def __getitem__(self, kind: type[T]) -> T:
        """This gate's one of that class, made from the gate when it is first wanted."""
        if kind not in self._parts:
            if issubclass(kind, Store):
                raise OracleError(f"{kind.__name__} is not in its skill's `stores`")
            self._parts[kind] = self._make(kind)
        return cast(T, self._parts[kind])

    def _make(self, kind: Callable[..., T]) -> T:
        return kind(self)

    def check(self) -> None:
        """Open every store now, so that damage is reported at the start and not in a reply."""
        with self.one_event():
            self.repair_switches()
            for store in self.stores:
                store.check()
            with suppress(StorageError):  # the next forgetting will try again, and say so
                self.sweep()
            if not self._files.ephemeral:
                self._files.folder.keep_reserve()

    def select(self, target: Target) -> Iterator[Item]:
        for store in self.stores:
            yield from store.select(target)

    def deletion_keys(self, selection: Selection) -> list[str]:
        return [k for store in self.stores for k in store.deletion_keys(selection.of(store.name))]

    def export(self) -> dict[str, object]:
        with self.exclusive():
            return {key: value for store in self.stores for key, value in store.export().items()}

    def unfilled(self) -> list[Store]:
        """Those that must take what the Brain has before they may push."""
        stale = self.outbox.state.stale
        return [s for s in self.stores if s.routes and (s.name in stale or not s.is_filled)]

    def outgoing(self, now: datetime | None) -> Iterator[Change]:
        """All that may go to the Brain now. Hold `exclusive` until a change's body is made."""
        cursors: Mapping[str, str] = self.outbox.cursors
        keeps, unfilled = self.keeps, self.unfilled()
        for store in self.stores:
            for change in store.changes(cursors, now):
                if change.wordless or (keeps and store not in unfilled):
                    yield change

    @property
    def brain(self) -> Pairing | None:
        return self.outbox.brain

    @property
    def reaches_brain(self) -> bool:
        return self.keeps and self.brain is not None

    def overhears(self, now: datetime) -> bool:
        """Whether speech that is not addressed to the Oracle may become text at all."""
        switches = self.switches
        wanted = switches.shows_captions(now) or (switches[Switch.LEDGER] and self.keeps)
        return wanted and not switches[Switch.VEIL]

    @property
    def has_damaged_files(self) -> bool:
        """Files that were set aside may hold words that forgetting one thing cannot reach."""
        return not self._files.ephemeral and bool(self._files.folder.damaged_files())

    def remove_damaged_files(self) -> None:
        try:
            for path in self._files.folder.damaged_files() if self.has_damaged_files else ():
                path.unlink()
        except OSError as error:
            raise StorageError(f"cannot remove {error.filename}: {error.strerror}") from error
