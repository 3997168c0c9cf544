"""The one way to forget: choose items, follow their links, and remove them from every store."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import partial

from oracle.common.day.times import Span
from oracle.common.protocol.feed import Erasure
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Item, Role, Selection, Target, is_quoted


@dataclass(frozen=True)
class Forgetting:
    """Worked out, and not yet carried out, so that what is counted is what goes."""

    selection: Selection = field(default_factory=Selection)
    erasure: Erasure | None = None  # for the Brain's feed, which holds talk that the hub has not
    more: tuple[str, ...] = ()  # keys that only the Brain may have, such as a thread's

    def carry_out(self, gate: PrivacyGate) -> None:
        """The Brain's order is written first, so that a crash cannot lose it."""
        selection = self.selection
        keys = [*gate.deletion_keys(selection), *self.more]
        with gate.one_event():
            if gate.brain and gate.unfilled():  # what the talk carried may be on the Brain alone
                keys += [i.source for i in selection.items if i.source and i.role is Role.TALK]
            try:
                gate.insist(lambda: gate.deletions.note(keys, self.erasure))
            finally:
                for store in reversed(gate.stores):
                    gate.insist(partial(store.remove, selection))


def with_consequences(
    gate: PrivacyGate,
    chosen: Iterable[Item],
    span: Span | None = None,
    roles: tuple[Role, ...] = (Role.TALK, Role.DRAWN),
) -> Selection:
    """With the talk that carried or quoted them, and all that was drawn from any of it."""
    found = {(item.store, item.key, item.text): item for item in chosen}
    with gate.one_event():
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
    with gate.one_event():
        try:
            gate.insist(gate.outbox.order_erase)
            keys = gate.deletion_keys(Selection(tuple(gate.select(Target()))))
            gate.insist(lambda: gate.deletions.note(keys))  # so that no backup brings them back
        finally:
            gate.remove_damaged_files()
            for store in reversed(gate.stores):
                gate.insist(store.erase)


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
