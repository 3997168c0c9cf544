"""The privacy gate: the only way from the core to anything that is stored or sent.

Whatever adds to memory raises `NotKeptError` under the Veil and in incognito, so a skill cannot
keep something by forgetting to ask, nor confirm what was not kept. Forgetting always passes.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path

from oracle.day.book import DayBook, DayFiles
from oracle.errors import StorageError
from oracle.link.feed import Erasure
from oracle.link.outbox import Outbox
from oracle.link.post import Post
from oracle.memory.document import Document, MemoryDocument
from oracle.memory.index import Embedded, Index, store
from oracle.memory.talks import Talks
from oracle.memory.user_model import UserModel
from oracle.memory.vault import Kind, Memory, Scope, Vault
from oracle.rapport.journal import Journal
from oracle.rapport.record import Record
from oracle.switches import Switch, Switches
from oracle.voices import Voiceprints, Voices

_PRIVATE_POSITION = {
    Switch.VEIL: True,
    Switch.INCOGNITO: True,
    Switch.CLOUD: False,
    Switch.LEDGER: False,
    Switch.CAPTIONS: False,
    Switch.LEARNING: False,
    Switch.COHORTS: False,
}


class NotKeptError(Exception):
    """The wearer has asked that nothing be kept."""


class PrivacyGate:
    def __init__(
        self,
        switches: Document[Switches],
        user: Document[UserModel],
        vault: Vault,
        outbox: Outbox,
        exclusive: Callable[[], AbstractContextManager[None]],
        damaged_files: Callable[[], list[Path]] = list,
        *,
        voices: Document[Voiceprints] | None = None,
        day: DayFiles | None = None,
        talks: Talks | None = None,
        unsaved: dict[Switch, bool],
    ) -> None:
        """While `exclusive()` is held, no other process can change a switch or a memory.

        All the gates of a process share `unsaved`: the moves toward privacy that the disk refused.
        """
        self._switches, self._user, self._vault = switches, user, vault
        self.exclusive, self._damaged_files = exclusive, damaged_files
        self._outbox = outbox
        self.index = Index(vault.database)
        self.post = Post(outbox, exclusive, lambda: self.keeps)
        self.voices = Voices(
            voices or MemoryDocument(Voiceprints()), exclusive, self._require_keeping
        )
        self.day = DayBook(day or DayFiles(), exclusive, self._require_keeping)
        self._talks = talks or Talks()
        self.journal = Journal(
            self._talks, exclusive, self._require_learning, lambda: self.post.brain is not None
        )
        self._unsaved = unsaved

    @contextmanager
    def one_event(self) -> Iterator[None]:
        """As `exclusive`, and each database is opened once at most."""
        with self.exclusive(), self.index.connected(), self._talks.connected():
            yield

    def check(self) -> None:
        """Open every store now, so that damage is reported at the start and not in a reply."""
        self._switches.read()
        self._user.read()
        self.count(())
        self.day.check()
        self.journal.latest(1)

    @property
    def switches(self) -> Switches:
        unsaved, stored = self._unsaved.copy(), self._switches.read()
        return stored.setting(unsaved) if unsaved else stored

    def set_switch(self, switch: Switch, on: bool) -> None:
        """A move toward privacy holds in this process even if it cannot be saved."""
        with self.exclusive():
            if _PRIVATE_POSITION.get(switch) is on:
                self._unsaved[switch] = on
            self._switches.write(self.switches.setting({switch: on}))
            self._unsaved.clear()

    def set_focus(self, until: datetime | None) -> None:
        with self.exclusive():
            self._switches.write(self.switches.model_copy(update={"focus_until": until}))

    @property
    def keeps(self) -> bool:
        switches = self.switches
        return not (switches[Switch.VEIL] or switches[Switch.INCOGNITO])

    @property
    def learns(self) -> bool:
        """Whether conversations are kept, and learned from."""
        return self.keeps and self.switches[Switch.LEARNING]

    @property
    def reaches_brain(self) -> bool:
        return self.keeps and self.post.brain is not None

    def overhears(self, now: datetime) -> bool:
        """Whether speech that is not addressed to the Oracle may become text at all."""
        switches = self.switches
        wanted = switches.shows_captions(now) or (switches[Switch.LEDGER] and self.keeps)
        return wanted and not switches[Switch.VEIL]

    @property
    def user(self) -> UserModel:
        return self._user.read()

    def memories(self, kinds: Collection[Kind]) -> list[Memory]:
        return self._vault.read(kinds)

    def count(self, kinds: Collection[Kind]) -> int:
        return self._vault.count(Scope(kinds))

    def memories_between(self, start: datetime, end: datetime, limit: int) -> list[Memory]:
        """Newest first, with both times included."""
        return self.newest(Scope(start=start, end=end), limit)

    def count_between(self, start: datetime, end: datetime) -> int:
        return self._vault.count(Scope(start=start, end=end))

    def newest(self, scope: Scope, limit: int) -> list[Memory]:
        return self._vault.newest(scope, limit)

    def learn(self, change: Callable[[UserModel], UserModel], *, taught: bool = True) -> None:
        """What is taught goes to the Brain at once, and what is only observed goes in batches."""
        with self.exclusive():
            self._require_keeping()
            self._write_user(change(self.user), at_once=taught)

    def keep(self, memory: Memory) -> None:
        """A line goes into the ledger only while the ledger is on."""
        with self.exclusive():
            self._require_keeping()
            if memory.kind is not Kind.LINE or self.switches[Switch.LEDGER]:
                self._vault.add(memory)
            if memory.kind is Kind.NOTE:
                self._outbox.queue_profile(self.user)

    def keep_again(self, memory: Memory, at: datetime) -> None:
        with self.exclusive():
            self._require_keeping()
            self._vault.renew(memory, at)

    def keep_vectors(self, embedded: Sequence[Embedded]) -> None:
        with self.exclusive():
            self._require_keeping()
            store(self._vault.database, embedded)

    def forget_memories(
        self, doomed: Callable[[Memory], bool], kinds: Collection[Kind] | None = None
    ) -> int:
        return self.forget_within(Scope(kinds), doomed)

    def forget_within(self, scope: Scope, doomed: Callable[[Memory], bool] = lambda _: True) -> int:
        """An exchange with the Oracle goes as a line of the wearer's would, by either half."""

        def either_half(record: Record) -> bool:
            return any(
                doomed(Memory(Kind.LINE, record.exchange.at, h, addressed=True))
                for h in record.texts
            )

        with self.exclusive():
            removed = self._vault.remove(doomed, scope)
            lines = scope.kinds is None or Kind.LINE in scope.kinds
            if lines and (scope.speakers is None or None in scope.speakers):
                removed += len(self.journal.forget(either_half, scope.start, scope.end))
            return removed

    def forget_from_profile(self, doomed: Callable[[str, str], bool]) -> bool:
        """Drop each entry for which `doomed(field, text)` holds, and say if there was any."""
        return self.unlearn(lambda user: user.without(doomed))

    def unlearn(self, change: Callable[[UserModel], UserModel]) -> bool:
        """Write a profile that holds less than it did, and say if it differs."""
        with self.exclusive():
            user = self.user
            left = change(user)
            self.journal.tell(Erasure.of(sources=_entries(user) - _entries(left)))
            self._write_user(left)  # even if unchanged: it replaces a draft that a crash left
            return left != user

    def forget_observation_count(self) -> None:
        with self.exclusive():
            self._write_user(self.user.changed(observations=0))

    def forget_everything(self) -> None:
        with self.exclusive():
            self.journal.erase()
            self.forget_memories(lambda _: True)
            self._user.write(UserModel())
            self.voices.erase()
            self.day.erase()
            self._outbox.queue_erase()
            try:
                for path in self._damaged_files():
                    path.unlink()
            except OSError as error:
                raise StorageError(f"cannot remove {error.filename}: {error.strerror}") from error

    def leave_brain(self) -> None:
        with self.exclusive():
            self.day.leave_brain()
            self.journal.leave_brain()

    @property
    def has_damaged_files(self) -> bool:
        """Files that were set aside may hold words that forgetting one thing cannot reach."""
        return bool(self._damaged_files())

    def _write_user(self, user: UserModel, *, at_once: bool = True) -> None:
        self._user.write(user)
        self._outbox.queue_profile(user, at_once=at_once)

    def _require_learning(self) -> None:
        if not self.learns:
            raise NotKeptError

    def _require_keeping(self) -> None:
        if not self.keeps:
            raise NotKeptError


def _entries(user: UserModel) -> set[str]:
    return {*filter(None, [user.name]), *user.preferences, *user.topics}
