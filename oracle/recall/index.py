"""The vault's index of words and of vectors. It caches nothing, so it cannot outlive forgetting."""

import json
from base64 import b64encode
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from oracle.common.storage.database import Database
from oracle.common.text.synonyms import same_as
from oracle.recall import postings
from oracle.recall.vault import AMONG, Memory, Scope, select, stemmed

_SKETCHES_AT_ONCE = 50_000  # a few milliseconds under the folder's lock
_SPEAKERS = """
    WITH RECURSIVE each (name) AS (
        SELECT min(speaker) FROM memories
        UNION ALL
        SELECT (SELECT min(speaker) FROM memories WHERE speaker > name) FROM each WHERE name NOTNULL
    )
    SELECT name FROM each WHERE name NOTNULL
"""


@dataclass(frozen=True)
class Embedded:
    id: int
    text: str
    vector: bytes
    sketch: bytes


class Index:
    """Reads all that can be evidence: the vault, less what was said to the Oracle or is doomed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def for_another_thread(self) -> "Index":
        return Index(self._database.for_another_thread())

    def connected(self) -> AbstractContextManager[None]:
        return self._database.connected()

    def speakers(self) -> list[str]:
        return [name for (name,) in self._rows(_SPEAKERS)]

    def rank(self, words: Collection[str], scope: Scope, limit: int) -> dict[int, float]:
        """The BM25 scores of the best memories that have any of the words, best first."""
        if not words:
            return {}
        within = None if scope == Scope() else self.ids(scope)
        return self._database.read(lambda db: postings.ranked(db, _forms(words), within, limit))

    def having(self, stems: Collection[str]) -> set[int]:
        """The ids of all rows with any of them, even those that were said to the Oracle."""
        return self._database.read(
            lambda db: postings.having(db, stems) | postings.having(db, stems, addressed=True)
        )

    def newest(self, scope: Scope, limit: int, words: Collection[str] = ()) -> list[Memory]:
        """If `words` are given, only those that have any of them."""
        test, values = scope.as_sql()
        if words:
            if not (found := self._database.read(lambda db: postings.having(db, _forms(words)))):
                return []
            test += f" AND +{AMONG}"
            values.append(json.dumps(sorted(found)))
        query = f"evidence WHERE {test} ORDER BY moment DESC, id DESC LIMIT {limit:d}"
        return self._database.read(lambda db: [memory for _, memory in select(db, query, values)])

    def oldest(self, scope: Scope, limit: int) -> list[Memory]:
        test, values = scope.as_sql()
        query = f"evidence WHERE {test} ORDER BY moment, id LIMIT {limit:d}"
        return self._database.read(lambda db: [memory for _, memory in select(db, query, values)])

    def has_evidence(self) -> bool:
        return bool(self._rows("SELECT 1 FROM unembedded UNION ALL SELECT 1 FROM sketches LIMIT 1"))

    def newest_ids(self, scope: Scope, limit: int) -> list[int]:
        test, values = scope.as_sql()
        query = f"SELECT id FROM evidence WHERE {test} ORDER BY moment DESC, id DESC LIMIT ?"
        return [key for (key,) in self._rows(query, *values, limit)]

    def among(self, scope: Scope, ids: list[int]) -> list[int]:
        """Those of the ids that are in the scope, in their order."""
        if scope == Scope():
            return ids
        test, values = scope.as_sql()
        query = f"SELECT id FROM memories NOT INDEXED WHERE {test} AND {AMONG}"
        inside = {key for (key,) in self._rows(query, *values, json.dumps(ids))}
        return [key for key in ids if key in inside]

    def fetch(self, ids: Iterable[int]) -> dict[int, Memory]:
        among: list[object] = [json.dumps(list(ids))]
        return self._database.read(lambda db: dict(select(db, f"evidence WHERE {AMONG}", among)))

    def vectors(self, ids: Iterable[int]) -> dict[int, bytes]:
        query = f"SELECT id, vector FROM vectors WHERE {AMONG}"
        return dict(self._rows(query, json.dumps(list(ids))))

    def ids(self, scope: Scope) -> list[int]:
        test, values = scope.as_sql()
        ((ids,),) = self._rows(f"SELECT json_group_array(id) FROM memories WHERE {test}", *values)
        return list(json.loads(ids))

    def sketches(self) -> Iterator[bytes]:
        """All of them, end to end, in pieces."""
        ((first, last),) = self._rows(
            "SELECT (SELECT min(id) FROM sketches), (SELECT max(id) FROM sketches)"
        )
        query = (
            "SELECT CAST(group_concat(sketch, '') AS BLOB) FROM sketches WHERE id >= ? AND id < ?"
        )
        for start in range(first, last + 1, _SKETCHES_AT_ONCE) if last else ():
            ((piece,),) = self._rows(query, start, start + _SKETCHES_AT_ONCE)
            if piece:
                yield piece

    def backlog(self) -> int:
        return int(self._rows("SELECT count(*) FROM unembedded")[0][0])

    def unembedded(self, limit: int) -> dict[int, Memory]:
        """The latest first."""
        rows = self._rows("SELECT id FROM unembedded ORDER BY id DESC LIMIT ?", limit)
        return self.fetch(key for (key,) in rows)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._database.read(lambda db: db.execute(query, values).fetchall())


def store(database: Database, embedded: Sequence[Embedded]) -> None:
    """A memory that was forgotten while its vector was being made gets none. Hold the lock."""
    held = Index(database).fetch(each.id for each in embedded)
    vectors = [
        (each.id, b64encode(each.vector).decode(), b64encode(each.sketch).decode())
        for each in embedded
        if each.id in held and held[each.id].text == each.text
    ]
    if vectors:
        database.append({"vectors": vectors})


def _forms(phrases: Collection[str]) -> list[str]:
    """Stemmed, and with a single word's synonyms."""
    return sorted({form for phrase in phrases for form in same_as(stemmed(phrase))})
