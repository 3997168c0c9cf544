"""`lists.json`: every list but the to-do list, whose items are reminders."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from datetime import datetime, timedelta
from typing import Self

from pydantic import AwareDatetime

from oracle.common.protocol.lists import ListHeading, ListItem, ListsMirror
from oracle.common.protocol.replica import Copy
from oracle.common.protocol.wire import Message
from oracle.common.storage.document import Versioned
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Item, Role, Selection, Target
from oracle.privacy.store import Change, Recovered, Store, digest
from oracle.recall.secret_words import SecretWords
from oracle.skills.agenda.state import UNDOABLE, latest
from oracle.skills.lists import copies

LIST_ITEM = "list item"

_TICKED_KEPT = timedelta(days=7)


class Removal(Message):
    """What was taken off or deleted, for as long as that can be undone."""

    at: AwareDatetime
    items: tuple[ListItem, ...] = ()
    headings: tuple[ListHeading, ...] = ()

    @property
    def ids(self) -> set[str]:
        return {item.id for item in self.items} | {heading.id for heading in self.headings}


class KeptLists(Versioned, ListsMirror):
    removals: tuple[Removal, ...] = ()
    filled: bool = False

    @property
    def names(self) -> list[str]:
        """A list outlives its heading if only that was forgotten."""
        return list(
            dict.fromkeys([*(h.name for h in self.headings), *(i.list for i in self.items)])
        )

    def removing(self, ids: Collection[str], now: datetime) -> Self:
        items = tuple(item for item in self.items if item.id in ids)
        headings = tuple(heading for heading in self.headings if heading.id in ids)
        if not (items or headings):
            return self
        left = self.without({each.id for each in items} | {each.id for each in headings})
        removal = Removal(at=now, items=items, headings=headings)
        return left.changed(removals=(*left.removals, removal))

    def restoring(self, ids: Collection[str]) -> Self:
        items = [item for each in self.removals for item in each.items if item.id in ids]
        headings = [h for each in self.removals for h in each.headings if h.id in ids]
        left = self.without({each.id for each in items} | {each.id for each in headings})
        return left.changed(
            items=tuple(sorted((*left.items, *items), key=lambda item: item.at)),
            headings=(*left.headings, *headings),
        )

    def without(self, ids: Collection[str]) -> Self:
        """With no trace of them."""
        removals = (
            Removal(
                at=each.at,
                items=tuple(item for item in each.items if item.id not in ids),
                headings=tuple(heading for heading in each.headings if heading.id not in ids),
            )
            for each in self.removals
        )
        return self.changed(
            items=tuple(item for item in self.items if item.id not in ids),
            headings=tuple(heading for heading in self.headings if heading.id not in ids),
            removals=tuple(each for each in removals if each.items or each.headings),
        )

    def pruned(self, now: datetime) -> Self:
        return self.changed(
            items=tuple(i for i in self.items if not (i.ticked and now - i.ticked > _TICKED_KEPT)),
            removals=tuple(each for each in self.removals if abs(now - each.at) <= UNDOABLE),
        )


class ListStore(Store):
    name, routes = "lists", ("lists",)

    def __init__(self, gate: PrivacyGate) -> None:
        self._guard, self._file = gate, gate.document("lists.json", KeptLists())
        self._secrets = gate[SecretWords]

    @property
    def kept(self) -> KeptLists:
        return self._file.read()

    def keep(self, change: Callable[[KeptLists], KeptLists]) -> None:
        """For a change that adds words."""
        with self._guard.exclusive():
            if (after := change(self.kept)) != self.kept:
                self._file.write(after.changed(**copies.succession(self.kept, after)))

    def update(self, change: Callable[[KeptLists], KeptLists]) -> None:
        """For one that adds none, and so is allowed in incognito."""
        with self._guard.housekeeping():
            self.keep(change)

    def note_applied(self, change: str) -> None:
        self.update(lambda kept: kept.changed(applied=latest(kept.applied, [change])))

    def check(self) -> None:
        self._file.read()

    def items(self, target: Target) -> Iterator[Item]:
        """A list as a whole has no time, so to forget the day when it began leaves later items."""
        kept = self.kept
        items = [*kept.items, *(item for each in kept.removals for item in each.items)]
        headings = [*kept.headings, *(h for each in kept.removals for h in each.headings)]
        names = dict.fromkeys([*(h.name for h in headings), *(item.list for item in items)])
        keys, live = {name: list_key(name) for name in names}, set(kept.names)
        for name, key in keys.items():
            called = (Role.THING, "list", f"{name} list", None)
            yield Item(self.name, key, *called, copied=False, over=name not in live)
        for each in headings:
            said = (f"{each.name} list", each.at, each.source, (keys[each.name],))
            yield Item(self.name, each.id, Role.DRAWN, "heading", *said)
        for place, item in enumerate(items):
            yield Item(
                *(self.name, item.id, Role.THING, LIST_ITEM, item.text, item.at, item.source),
                links=(keys[item.list],),
                more=(f"{item.text} {item.list} list",),
                over=item.ticked is not None or place >= len(kept.items),
            )

    def remove(self, selection: Selection) -> None:
        if keys := {item.key for item in selection.of(self.name)}:
            self.update(lambda kept: kept.without(keys))

    def erase(self) -> None:
        self._file.write(KeptLists(revision=self.kept.revision + 1, filled=True))

    def export(self) -> Mapping[str, object]:
        return {"lists": self.kept}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        kept = self.kept
        if cursors.get("lists") != (cursor := f"{kept.revision} {self._secrets.lock}"):
            yield Change("lists", cursor, lambda: self._for_the_brain(kept))

    def _for_the_brain(self, kept: KeptLists) -> ListsMirror:
        return ListsMirror.model_validate(dict(kept) | {"items": self._secrets.sealed(kept.items)})

    def _opened(self, lists: ListsMirror) -> ListsMirror:
        return lists.model_copy(update={"items": tuple(self._secrets.opened(lists.items))})

    @property
    def is_filled(self) -> bool:
        return self.kept.filled

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        before = self.kept
        merged = copies.merged(self._opened(before), self._opened(copy.lists), deleted)
        after = before.without(copies.ids_in(merged)).changed(**dict(merged), filled=True)
        self._file.write(after)
        recovered.unread += sum(item.is_sealed for item in after.items)
        known = copies.ids_in(before)
        recovered.add("list item", sum(not (i.id in known or i.ticked) for i in after.items))


def list_key(name: str) -> str:
    return f"list.{digest(name)}"
