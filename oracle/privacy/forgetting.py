"""The one way to forget: choose items, follow their links, and remove them from every store."""

import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from oracle.common.day.times import Span
from oracle.common.errors import OracleError, StorageError
from oracle.common.protocol.feed import Erasure
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Item, Role, Selection, Target, is_quoted
from oracle.privacy.unfinished import Unfinished

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Forgetting:
    """Worked out, and not yet carried out, so that what is counted is what goes."""

    selection: Selection = field(default_factory=Selection)
    erasure: Erasure | None = None  # for the Brain's feed, which holds talk that the hub has not
    more: tuple[str, ...] = ()  # keys that only the Brain may have, such as a thread's

    def carry_out(self, gate: PrivacyGate, *, gradually: bool = False) -> None:
        """If it is done `gradually`, it has not ended until `finish_removing` has."""
        selection = self.selection
        keys = [*gate.deletion_keys(selection), *self.more]
        with gate.one_event():
            finish_after_a_crash(gate)
            if gate.brain and gate.unfilled():  # what the talk carried may be on the Brain alone
                keys += [i.source for i in selection.items if i.source and i.role is Role.TALK]
            erasure = self.erasure if gate.outbox.has_been_paired else None
            order = Unfinished(keys=keys, erasure=erasure)
            with _noted(gate, order.naming(selection, gate.stores)):
                _remove(gate, selection, order, gradually=gradually)


@contextmanager
def _noted(gate: PrivacyGate, order: Unfinished) -> Iterator[None]:
    """A failure is told to the wearer, so only a crash leaves the note."""
    _note(gate, order)
    try:
        yield
    except Exception:
        _note(gate, Unfinished())
        raise
    _note(gate, Unfinished())


def _note(gate: PrivacyGate, order: Unfinished) -> None:
    """A disk with no room for it must not stop the forgetting."""
    if order != gate.unfinished.read():
        with suppress(StorageError):
            gate.insist(lambda: gate.unfinished.write(order))


def _remove(gate: PrivacyGate, selection: Selection, order: Unfinished, *, gradually: bool) -> None:
    try:
        gate.insist(lambda: gate.deletions.note(order.keys, order.erasure))
    finally:
        try:
            for store in gate.stores:
                gate.insist(partial(store.discount, selection))
        finally:
            for store in reversed(gate.stores):
                gate.insist(partial(store.remove_some if gradually else store.remove, selection))
    if not is_removing(gate):
        gate.sweep()


def is_removing(gate: PrivacyGate) -> bool:
    return any(store.is_removing for store in gate.stores)


def finish_removing(gate: PrivacyGate) -> None:
    """What a gradual forgetting has left. The lock is held for one batch at a time."""
    for store in gate.stores:
        while store.is_removing:
            gate.give_way()
            with gate.one_event():
                gate.insist(store.remove_more)
                if not store.is_removing:
                    gate.sweep()


def finish_after_a_crash(gate: PrivacyGate) -> None:
    """What is long is left for `finish_removing`."""
    with gate.exclusive():
        if (order := gate.unfinished.read()) == Unfinished():
            return
        try:
            with gate.one_event(), _noted(gate, order):
                if order.everything:
                    erase_everything(gate)
                else:
                    _remove(gate, order.left_in(gate.stores), order, gradually=True)
        except OracleError as error:
            log.error("a forgetting was cut short, and could not be finished: %s", error)


def with_consequences(
    gate: PrivacyGate,
    chosen: Iterable[Item],
    span: Span | None = None,
    roles: tuple[Role, ...] = (Role.TALK, Role.DRAWN),
) -> Selection:
    """With the talk that carried or quoted them, and all that was drawn from any of it."""
    found = {(item.store, item.key, item.text): item for item in chosen}
    while found:
        selection = Selection(tuple(found.values()), span)
        for item in gate.select(Target(roles, following=selection)):
            found.setdefault((item.store, item.key, item.text), item)
        if len(found) == len(selection.items):
            return selection
    return Selection(span=span)


def of_ids(gate: PrivacyGate, ids: Collection[str]) -> Selection:
    """All that has one of these as its key or its source, or is linked to one."""
    return with_consequences(gate, gate.select(Target(ids=frozenset(ids))))


def forget_again(gate: PrivacyGate, keys: Collection[str]) -> int:
    """What was forgotten elsewhere, or before an old copy came back. Says how many things went."""
    with gate.one_event():
        found = [item for store in gate.stores for item in store.deleted_by(frozenset(keys))]
    selection = with_consequences(gate, found)
    Forgetting(selection, more=tuple(keys)).carry_out(gate)
    return len(selection.things)


def erase_everything(gate: PrivacyGate) -> None:
    with gate.one_event(), _noted(gate, Unfinished(everything=True)):
        try:
            gate.insist(gate.outbox.order_erase)
            keys = [key for store in gate.stores for key in store.every_deletion_key()]
            gate.insist(lambda: gate.deletions.note(keys))  # so that no backup brings them back
        finally:
            gate.remove_damaged_files()
            for store in reversed(gate.stores):
                gate.insist(store.erase)
        gate.sweep()


def quoted_by(gate: PrivacyGate, reply: str, *, profile: bool = False) -> list[Item]:
    """What a reply quotes, for its record to link to. Only the `profile` names mere interests."""
    found = [
        item
        for item in gate.select(Target((Role.THING, Role.DRAWN), quoted_in=reply))
        if profile or item.noun not in ("interest", "person")
    ]

    def stands_alone(item: Item) -> bool:
        """The "buy milk" in "buy milk and eggs" does not."""
        rest = reply.lower()
        for other in found:
            if len(other.text) > len(item.text) and item.role is Role.THING:
                rest = rest.replace(other.text.lower(), " ")
        return is_quoted(item, rest)

    return list(filter(stands_alone, found))
