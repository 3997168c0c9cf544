"""The index of the vault's words, from which a row can be taken without a trace.

FTS5 deletes by adding markers that spell the words, so only rebuilding it forgets. Here each run of
ids is a segment, with one list for each stem in it. A segment is written once, when it is full, and
the rows after the last one are simply read. Removing a row edits the lists of its own stems.
"""

import json
import math
import sqlite3
import struct
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

SEGMENT = 1_024  # ids. It is part of the stored format.

# A row's place in its segment, how often it has the stem, and how many words it has.
_POSTING = struct.Struct("<HBB")
_MOST = 255
_K1, _B = 1.2, 0.75  # BM25's usual constants
_UNSEALED = f"(SELECT coalesce(max(segment) + 1, 0) * {SEGMENT} FROM segments)"
_KEY = "segment = ? AND stem = ? AND addressed = ?"

_Lists = list[tuple[int, bytes]]  # each after its segment


def seal(db: sqlite3.Connection) -> None:
    """Indexes each segment that can gain no more rows."""
    ends = (
        f"SELECT (SELECT min(id) FROM memories WHERE id >= {_UNSEALED}) / {SEGMENT},"
        f" (SELECT max(id) FROM memories) / {SEGMENT}"
    )
    rows = "SELECT id, stems, addressed FROM memories WHERE id BETWEEN ? AND ?"
    while True:
        segment, newest = db.execute(ends).fetchone()
        if segment in (None, newest):
            return
        lists: dict[tuple[str, int], bytearray] = defaultdict(bytearray)
        lengths, first = [], segment * SEGMENT
        for key, stems, addressed in db.execute(rows, (first, first + SEGMENT - 1)):
            said = str(stems).split()
            length = min(len(said), _MOST)
            for stem, count in Counter(said).items():
                lists[stem, addressed] += _POSTING.pack(key - first, min(count, _MOST), length)
            lengths += [] if addressed else [len(said)]
        db.executemany(
            "INSERT INTO postings VALUES (?, ?, ?, ?)",
            ((segment, *key, lists[key]) for key in sorted(lists)),
        )
        db.execute("INSERT INTO segments VALUES (?, ?, ?)", (segment, len(lengths), sum(lengths)))


def drop(db: sqlite3.Connection, ids: Collection[int]) -> None:
    """Call it while the rows are still there."""
    rows = (
        "SELECT id, stems, addressed FROM memories"
        f" WHERE id IN (SELECT value FROM json_each(?)) AND +id < {_UNSEALED}"
    )
    fewer = "UPDATE segments SET rows = rows - 1, words = words - ? WHERE segment = ?"
    going: dict[tuple[int, str, int], set[int]] = defaultdict(set)
    for key, stems, addressed in db.execute(rows, [json.dumps(list(ids))]).fetchall():
        (segment, place), said = divmod(key, SEGMENT), str(stems).split()
        for stem in said:
            going[segment, stem, addressed].add(place)
        if not addressed:
            db.execute(fewer, (len(said), segment))
    for entry, places in sorted(going.items()):
        for (held,) in db.execute(f"SELECT list FROM postings WHERE {_KEY}", entry).fetchall():
            left = [each for each in _POSTING.iter_unpack(_sound(held)) if each[0] not in places]
            if left:
                packed = b"".join(_POSTING.pack(*each) for each in left)
                db.execute(f"UPDATE postings SET list = ? WHERE {_KEY}", (packed, *entry))
            else:
                db.execute(f"DELETE FROM postings WHERE {_KEY}", entry)


def having(db: sqlite3.Connection, phrases: Iterable[str], *, addressed: bool = False) -> set[int]:
    """The ids of the rows with any of these runs of stems: the evidence, or else all the rest."""
    return {
        segment * SEGMENT + place
        for phrase in phrases
        for segment, held in _lists(db, phrase, addressed)
        for place, _, _ in _POSTING.iter_unpack(held)
    }


def ranked(
    db: sqlite3.Connection, phrases: Iterable[str], within: list[int] | None, limit: int
) -> dict[int, float]:
    """The best BM25 scores of the evidence, best first, and of equals the latest."""
    import numpy as np  # slow to import, and most turns rank nothing

    found = [lists for phrase in phrases if (lists := _lists(db, phrase, False))]
    if not found:
        return {}
    (rows, words), ids, scores = _totals(db), [], []
    for lists in found:
        every = np.frombuffer(b"".join(held for _, held in lists), "<u2, u1, u1")
        sizes = [len(held) // _POSTING.size for _, held in lists]
        ids.append(np.repeat([segment * SEGMENT for segment, _ in lists], sizes) + every["f0"])
        rarity = math.log((max(rows - len(every), 0) + 0.5) / (len(every) + 0.5))
        count, length = every["f1"], every["f2"] * (rows / max(words, 1))
        share = count / (count + _K1 * (1 - _B + _B * length))
        scores.append(max(rarity, 1e-6) * (_K1 + 1) * share)
    keys, places = np.unique(np.concatenate(ids), return_inverse=True)
    totals = np.bincount(places, np.concatenate(scores))
    if within is not None:
        inside = np.isin(keys, within)
        keys, totals = keys[inside], totals[inside]
    best = np.argsort(totals, kind="stable")[::-1][:limit]
    return dict(zip(keys[best].tolist(), totals[best].tolist(), strict=True))


def _totals(db: sqlite3.Connection) -> tuple[int, int]:
    """How many rows of evidence there are, and how many words in them."""
    query = f"""
        SELECT sum(rows), sum(words) FROM (
            SELECT rows, words FROM segments
            UNION ALL
            SELECT 1, length(stems) - length(replace(stems, ' ', '')) + (stems != '')
            FROM memories WHERE id >= {_UNSEALED} AND NOT addressed
        )
    """
    rows, words = db.execute(query).fetchone()
    return rows, words


def _lists(db: sqlite3.Connection, phrase: str, addressed: bool) -> _Lists:
    stems = phrase.split()
    if not stems:
        return []
    if len(stems) > 1:
        ids = set.intersection(*(having(db, [stem], addressed=addressed) for stem in stems))
        return _read(db, stems, "id IN (SELECT value FROM json_each(?))", json.dumps(list(ids)))
    query = (
        "SELECT segment, list FROM segments CROSS JOIN postings USING (segment)"
        " WHERE stem = ? AND addressed = ?"
    )
    sealed = [(segment, _sound(held)) for segment, held in db.execute(query, (*stems, addressed))]
    test = f"id >= {_UNSEALED} AND addressed = ? AND instr(stems, ?)"
    return sealed + _read(db, stems, test, addressed, *stems)


def _read(db: sqlite3.Connection, phrase: list[str], test: str, *values: object) -> _Lists:
    """From the rows themselves, a list for each."""
    lists, size = [], len(phrase)
    for key, stems in db.execute(f"SELECT id, stems FROM memories WHERE {test}", values):
        (segment, place), said = divmod(key, SEGMENT), str(stems).split()
        starts = (n for n, stem in enumerate(said) if stem == phrase[0])
        if count := sum(said[n : n + size] == phrase for n in starts):
            lists.append((segment, _POSTING.pack(place, min(count, _MOST), min(len(said), _MOST))))
    return lists


def _sound(held: object) -> bytes:
    if not isinstance(held, bytes) or len(held) % _POSTING.size:
        raise sqlite3.DatabaseError("Could not decode the index of words")
    return held
