"""What a store does: select what a forgetting means, remove it, export, and give its changes."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from pydantic_core import to_json

from oracle.common.protocol.replica import Copy
from oracle.privacy.items import Item, Selection, Target


@dataclass(frozen=True)
class Change:
    """One push to the Brain."""

    route: str
    cursor: str  # given back to the store once the Brain has this. It must hold no word.
    body: Callable[[], object]
    wordless: bool = False  # it may go under the Veil and in incognito
    answered: Callable[[bytes], None] = lambda _: None


@dataclass
class Recovered:
    """What a hub took from the Brain's copy, for it to say."""

    counts: dict[str, int] = field(default_factory=dict)  # by noun
    sealed: int = 0  # notes and places for which it has no key
    unread: int = 0  # plans, list items and drafts for whose words it has none
    forgot: int = 0  # things that came back with a backup, and had been forgotten since
    ledger_lost: bool = False

    def add(self, noun: str, number: int = 1) -> None:
        if number:
            self.counts[noun] = self.counts.get(noun, 0) + number


class Store(ABC):
    """It is made from the gate, and its methods are called under the home's lock.

    One of which the Brain has no copy needs only the first four.
    """

    name: str
    routes: tuple[str, ...] = ()  # those of its changes

    @abstractmethod
    def items(self, target: Target) -> Iterable[Item]:
        """All that it holds, less any that it can quickly tell the target does not cover."""

    @abstractmethod
    def remove(self, selection: Selection) -> None:
        """Takes its part of the selection out of its files' bytes. It may be called twice."""

    @abstractmethod
    def erase(self) -> None:
        """Removes all that it holds of the wearer."""

    @abstractmethod
    def export(self) -> Mapping[str, object]:
        """All that it holds, for the wearer to read."""

    def select(self, target: Target) -> Iterator[Item]:
        return filter(target.covers, self.items(target))

    def deletion_keys(self, items: Collection[Item]) -> Iterable[str]:
        """For these items of its own, by which to find them in an older copy. None holds a word."""
        return (item.key for item in items if item.copied)

    def every_deletion_key(self) -> Iterable[str]:
        return self.deletion_keys(list(self.select(Target())))

    def deleted_by(self, keys: frozenset[str]) -> Iterable[Item]:
        return self.select(Target(ids=keys))

    def discount(self, selection: Selection) -> None:
        """Takes it out of any totals. This comes before any store removes it."""
        return

    def remove_some(self, selection: Selection) -> None:
        """As `remove`, but it may durably put off what would take long, for `remove_more`."""
        self.remove(selection)

    @property
    def is_removing(self) -> bool:
        return False

    def remove_more(self) -> None:
        """As much of what was put off as can be done in a moment."""
        return

    def check(self) -> None:
        """Reads its files, and so finds any damage."""
        _ = self.is_filled

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        """What the Brain lacks, given each route's last cursor. A replay may have no time yet."""
        return iter(())

    @property
    def is_filled(self) -> bool:
        """False for a new file, whose emptiness must never be taken for an edit."""
        return True

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        """Adds what only the Brain's copy has, unless its key was deleted. It is then filled."""
        return


def digest(value: object) -> str:
    """A cursor for what is always sent whole."""
    return hashlib.sha256(to_json(value)).hexdigest()[:16]
