"""Notes, places and the ledger. The Brain gets the first two, sealed, and never the ledger."""

import base64
import json
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import starmap
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from oracle.common.day.times import bounds
from oracle.common.protocol.replica import Copy, SealedCopy
from oracle.common.protocol.switches import Switch
from oracle.common.storage.document import Versioned
from oracle.common.storage.schema import is_filled, mark_filled
from oracle.common.text.synonyms import roots, same_as
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import LINE, NOBODY, Item, Role, Selection, Target
from oracle.privacy.store import Change, Recovered, Store
from oracle.recall import runs
from oracle.recall.index import Embedded, Index, store
from oracle.recall.vault import NOTES, SCHEMA, SEEN, Kind, Memory, Scope, VaultRows

if TYPE_CHECKING:
    from oracle.common.sealing import RecoveryKey

_MEMORIES = TypeAdapter(list[Memory])
_MOST_SIGHTINGS = 5_000  # that are read for the latest of each thing
_IN = "IN (SELECT value FROM json_each(?))"
_LINE_KEY = "line."
_READ_AT_ONCE = 2_000  # lines, under the folder's lock


class _KeptKey(Versioned):
    key: str | None = None


_LOST_KEY = (_KeptKey(), "give your recovery key to `oracle restore --key`, or a new one is made")


class Vault(Store):
    name, routes = "vault", ("sealed",)

    def __init__(self, guard: PrivacyGate) -> None:
        self._guard, self._outbox = guard, guard.outbox
        self._database = guard.database("vault.db", SCHEMA)
        self._key = guard.document("recovery.json", _KeptKey(), _LOST_KEY)
        self.rows, self.index = VaultRows(self._database), Index(self._database)

    def keep(self, memory: Memory) -> None:
        """A line goes into the ledger only while the ledger is on."""
        with self._guard.exclusive():
            if memory.kind is not Kind.LINE or self._guard.switches[Switch.LEDGER]:
                self.rows.append(memory)

    def between(self, start: datetime, end: datetime, limit: int) -> list[Memory]:
        """Newest first, with both times included."""
        return self.rows.newest(Scope(start=start, end=end), limit)

    def drop_preferences(self, texts: Collection[str]) -> None:
        """Those that a later one has replaced."""
        test, values = f"kind = 'preference' AND text {_IN}", [json.dumps(list(texts))]
        if texts and self.rows.where(test, values):
            self.rows.remove(test, values)

    def keep_vectors(self, embedded: Sequence[Embedded]) -> None:
        with self._guard.exclusive():
            store(self._database, embedded)

    def check(self) -> None:
        self.rows.count(Scope(()))
        if self._is_behind:
            self._guard.insist(lambda: self._database.run(lambda db: mark_filled(db, False)))

    @property
    def _is_behind(self) -> bool:
        """It holds less than it has sent, as it does when its spool is lost."""
        return self.rows.revision < int(self._outbox.cursors.get("sealed", 0))

    def items(self, target: Target) -> Iterator[Item]:
        about = self._about(target.about) if target.about else None
        if Role.THING in target.roles:
            test, values = _quoted(target, "rank NOTNULL", [])
            rows = self.rows
            found = rows.where(test, values) if about is None else rows.among(about, test, values)
            yield from starmap(self._item, found.items())
        if Role.TALK in target.roles:
            test, values = _quoted(target, *self._lines(target))
            ids = self.rows.ids(test, values) if about is None else about
            if about is None:
                test, values = "1", []
            for start in range(0, len(ids), _READ_AT_ONCE):
                found = self.rows.among(ids[start : start + _READ_AT_ONCE], test, values)
                yield from starmap(self._item, found.items())

    def has_more_lines(self, target: Target, *, than: int) -> bool:
        """Whether selecting it would read more."""
        if target.about:
            return len(self._about(target.about)) > than
        test, values = self._lines(target)
        return self.rows.has_more(test, values, than=than)

    def _about(self, wanted: Collection[str]) -> list[int]:
        """The rows that have each of these roots, in their words or in their speaker's name."""
        speakers, found = self.index.speakers(), list[set[int]]()
        for group in map(same_as, wanted):
            named = Scope(speakers=[name for name in speakers if group[0] in roots(name)])
            found.append(self.index.having(group).union(self.index.ids(named)))
        return sorted(set.intersection(*found))

    def _lines(self, target: Target) -> tuple[str, list[object]]:
        test, values = Scope([Kind.LINE], target.speakers, *bounds(target.span)).as_sql()
        if (ids := target.linked) is not None:
            test, values = (
                f"id IN (SELECT id FROM memories WHERE addressed AND source {_IN})",
                [json.dumps(list(ids))],
            )
        return test, values

    def _item(self, number: int, memory: Memory) -> Item:
        text, at, source = memory.text, memory.first or memory.at, memory.source
        if memory.kind is Kind.LINE:
            return Item(
                *(self.name, f"{_LINE_KEY}{number}", Role.TALK, LINE, text, at, source),
                links=(source,) if source else (),
                speaker=memory.speaker,
                kind="?" if memory.addressed else "",
                copied=False,
                counted=not memory.addressed,
            )
        return Item(
            *(self.name, memory.key or "", Role.THING, memory.kind.value, text, at, source),
            speaker=NOBODY if memory.kind is Kind.SIGHTING else None,
            counted=memory.kind is Kind.PREFERENCE,
        )

    def deletion_keys(self, items: Collection[Item]) -> list[str]:
        lines = {_number(item): item.at for item in items if item.role is Role.TALK and item.at}
        return [*super().deletion_keys(items), *runs.keys_of(lines)]

    def every_deletion_key(self) -> list[str]:
        """With no line read."""
        things = self.deletion_keys(list(self.select(Target((Role.THING,)))))
        return things + [runs.key_of(*extent) for extent in self.rows.extent()]

    def deleted_by(self, keys: frozenset[str]) -> Iterator[Item]:
        yield from super().deleted_by(keys)
        for numbers, span in runs.named_by(keys):
            lines = self.select(Target((Role.TALK,), span))
            yield from (line for line in lines if _number(line) in numbers)

    def remove(self, selection: Selection) -> None:
        if items := selection.of(self.name):
            self.rows.remove_ids([*self._ids_of_things(items), *_ids_of_lines(items)])

    def remove_some(self, selection: Selection) -> None:
        if items := selection.of(self.name):
            self.rows.remove_ids(self._ids_of_things(items), doomed=_ids_of_lines(items))

    def _ids_of_things(self, items: Sequence[Item]) -> list[int]:
        """With the text, since two old preferences from one instant have the same key."""
        keys = [item.key + item.text for item in items if item.role is not Role.TALK]
        test = f"rank NOTNULL AND key || text {_IN}"
        return self.rows.ids(test, [json.dumps(keys)]) if keys else []

    @property
    def is_removing(self) -> bool:
        return self.rows.has_doomed

    def remove_more(self) -> None:
        self.rows.remove_more()

    def erase(self) -> None:
        self.rows.clear()
        self._database.run(mark_filled)

    def export(self) -> Mapping[str, object]:
        return {"memories": [asdict(memory) for memory in self.rows.read(tuple(Kind))]}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        if cursors.get("sealed") != (revision := str(self.rows.revision)):
            yield Change("sealed", revision, self._sealed)

    def _sealed(self) -> SealedCopy:
        seen = self.rows.newest(Scope([Kind.SIGHTING]), _MOST_SIGHTINGS)
        latest = {each.text.partition(SEEN)[0].casefold(): each for each in reversed(seen)}
        held, lock = [*self.rows.read(NOTES), *latest.values()], self.recovery_key.lock
        content = lock.seal_whole(_MEMORIES.dump_json(held, exclude_defaults=True))
        return SealedCopy(
            id=lock.id,
            lock=lock.public.hex(),
            count=len(held),
            content=base64.b64encode(content).decode(),
        )

    @property
    def is_filled(self) -> bool:
        return self._database.read(is_filled) and not self._is_behind

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        key, locked = self.recovery_key, []
        held = {each.key: each.rank or 0 for each in self.rows.where("rank NOTNULL", []).values()}
        for sealed in copy.sealed:
            if sealed.id != key.lock.id:
                locked += [sealed] if sealed.count and sealed.key not in deleted else []
                continue
            opened = _MEMORIES.validate_json(key.open_whole(base64.b64decode(sealed.content)))
            lost = [each for each in opened if each.key not in held and each.key not in deleted]
            self.rows.add(lost)
            self._take_later(opened, held)
            for memory in lost:
                recovered.add(memory.kind.value)
        recovered.sealed = sum(sealed.count for sealed in locked)
        self._outbox.update(sealed_away=bool(locked))
        self._database.run(mark_filled)

    def _take_later(self, opened: Sequence[Memory], ranks: Mapping[str | None, float]) -> None:
        """A higher rank shows that the copy's was reworded or said again since this one's."""
        later = {m.key for m in opened if m.key in ranks and (m.rank or 0) > ranks[m.key]}
        if later:
            old = self.rows.where(f"rank NOTNULL AND key {_IN}", [json.dumps(list(later))])
            self.rows.add(memory for memory in opened if memory.key in later)
            self.rows.remove(f"id {_IN}", [json.dumps(list(old))])

    @property
    def has_key(self) -> bool:
        return self._key.read().key is not None

    @property
    def recovery_key(self) -> "RecoveryKey":
        """Made when it is first wanted."""
        from oracle.common.sealing import RecoveryKey  # most starts need no cryptography

        with self._guard.housekeeping():
            if (text := self._key.read().key) is None:
                self._key.write(_KeptKey(key=(text := str(RecoveryKey()))))
        return RecoveryKey.read(text)

    def adopt(self, key: "RecoveryKey") -> None:
        with self._guard.housekeeping():
            self._key.write(_KeptKey(key=str(key)))


def _quoted(target: Target, test: str, values: list[object]) -> tuple[str, list[object]]:
    """Narrows the test by a text's start, since a reply may cut it short."""
    if target.quoted_in is None:
        return test, values
    return f"{test} AND instr(lower(?), lower(substr(text, 2, 12)))", [*values, target.quoted_in]


def _number(line: Item) -> int:
    return int(line.key.removeprefix(_LINE_KEY))


def _ids_of_lines(items: Sequence[Item]) -> list[int]:
    return [_number(item) for item in items if item.role is Role.TALK]
