"""Rows leave a database's bytes without its being rewritten."""

import random
import re
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from harness.costs import cost_of
from oracle.common.storage.database import FileDatabase
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import Schema, was_retuned
from oracle.common.storage.sweeping import PageSweep
from oracle.recall import postings
from oracle.recall.index import Embedded, Index, store
from oracle.recall.store import Vault
from oracle.recall.vault import SCHEMA, Kind, Memory, Scope, VaultRows, stemmed
from tests.support import MORNING, Hub, folder_bytes, folder_holds

TABLE = "CREATE TABLE t (id INTEGER PRIMARY KEY, word, padding); CREATE INDEX i ON t (word)"


@pytest.fixture
def short(monkeypatch):
    """Segments of the index."""
    unsealed = postings._UNSEALED.replace(str(postings.SEGMENT), "64")
    monkeypatch.setattr(postings, "_UNSEALED", unsealed)
    monkeypatch.setattr(postings, "SEGMENT", 64)


def word(draw):
    return "zq" + "".join(draw.choices("bcdfghjkmnpvwx", k=10))


def words_in(folder):
    return Counter(each.decode() for each in re.findall(rb"zq[b-x]{10}", folder_bytes(folder)))


def is_sound(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def stray_copies(folder, seed, *, swept):
    """After each of many transactions, some so large that they spill, and some that fail."""
    draw, held = random.Random(seed), {}
    database = FileDatabase(StateFolder(folder), "t.db", Schema([TABLE], swept=swept))

    def work(db):
        db.execute("PRAGMA cache_size = 5")
        for key in draw.sample(sorted(held), int(len(held) * draw.choice([0, 0.02, 0.6]))):
            db.execute("DELETE FROM t WHERE id = ?", [key])
        for _ in range(draw.choice([1, 30, 400])):
            row = draw.randrange(5_000), word(draw), "-" * draw.choice([0, 40, 300, 5_000])
            db.execute("REPLACE INTO t VALUES (?, ?, ?)", row)

    for _ in range(25):
        if draw.random() < 0.2:
            with pytest.raises(ZeroDivisionError):
                database.run(lambda db: (work(db), 1 / 0))
            database.sweep()
        else:
            database.run(work)
        held = database.read(lambda db: dict(db.execute("SELECT id, word FROM t")))
        yield from words_in(folder) - Counter([*held.values()] * 2)
    assert is_sound(folder / "t.db")


@pytest.mark.parametrize("seed", range(3))
def test_a_word_is_only_ever_in_its_row_and_its_index(tmp_path, seed):
    assert list(stray_copies(tmp_path, seed, swept=True)) == []


def test_secure_delete_alone_would_leave_copies(tmp_path):
    assert any(stray_copies(tmp_path, 0, swept=False))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_nothing_of_a_removed_row_outlasts_any_mix_of_changes(tmp_path, seed, monkeypatch, short):
    monkeypatch.setattr(PageSweep, "everything", None)  # which would hide a page that was missed
    draw = random.Random(seed)
    both = [VaultRows(FileDatabase(StateFolder(tmp_path), "vault.db", SCHEMA)) for _ in range(2)]
    shared, vectors = [word(draw) for _ in range(150)], {}

    def memory():
        text = " ".join([word(draw), *draw.choices(shared, k=draw.choice([0, 3, 3, 120]))])
        kind = draw.choice([Kind.LINE] * 9 + [Kind.SIGHTING])
        return Memory(kind, MORNING, text, draw.choice([None, word(draw)]), draw.random() < 0.2)

    with both[0].database.connected():
        for _ in range(25):
            rows = draw.choice(both)
            rows.add(memory() for _ in range(draw.choice([0, 10, 150])))
            for _ in range(draw.randrange(4)):
                draw.choice(both).append(memory())
            waiting = Index(rows.database).unembedded(60)
            vectors |= {key: word(draw) for key in waiting}
            made = ((key, waiting[key].text, vectors[key].encode()) for key in waiting)
            store(rows.database, [Embedded(k, text, v.ljust(384), v) for k, text, v in made])
            ids = rows.ids("1")
            going = draw.sample(ids, int(len(ids) * draw.choice([0.01, 0.1, 0.4])))
            rows.remove_ids(going[:3], doomed=going[3:])
            while rows.has_doomed:
                draw.choice(both).remove_more()
            held = rows.where("1", [])
            assert held.keys() == set(ids) - set(going)
            left = {each for m in held.values() for each in f"{m.text} {m.speaker or ''}".split()}
            assert set(words_in(tmp_path)) == left | {vectors[k] for k in held if k in vectors}
    assert is_sound(tmp_path / "vault.db")


def test_the_index_ranks_as_sqlites_own_does(tmp_path, short):
    draw, rows = random.Random(0), VaultRows(FileDatabase(StateFolder(tmp_path), "v.db", SCHEMA))
    words = [word(draw) for _ in range(30)]
    texts = (" ".join(draw.choices(words, range(30), k=draw.randrange(15))) for _ in range(400))
    rows.add(Memory(Kind.LINE, MORNING, text, addressed=draw.random() < 0.2) for text in texts)
    rows.remove_ids(draw.sample(range(1, 401), 100))
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE words USING fts5 (stems)")
        for key, line in rows.where("NOT addressed", []).items():
            db.execute("INSERT INTO words (rowid, stems) VALUES (?, ?)", (key, stemmed(line.text)))
        for _ in range(20):
            sought = [*draw.sample(words, 3), " ".join(draw.sample(words[20:], 2))]
            match = " OR ".join(f'"{stemmed(each)}"' for each in sought)
            theirs = db.execute("SELECT rowid, -bm25(words) FROM words(?)", [match])
            assert Index(rows.database).rank(sought, Scope(), 400) == pytest.approx(dict(theirs))


def test_scratching_a_note_costs_the_same_in_a_long_ledger(hub):
    draw = random.Random(0)
    talk = (word(draw) + " and so on" * 20 for _ in range(10_000))
    hub.gate[Vault].rows.add(Memory(Kind.LINE, MORNING, text, "Marcus") for text in talk)
    hub.ask("remember that the code is Quarrendon")
    hub.gate[Vault].rows.add([Memory(Kind.LINE, MORNING, "more", "Marcus")] * postings.SEGMENT)
    assert cost_of(lambda: hub.ask("scratch that")).written < 500_000
    assert not hub.holds("Quarrendon") and (hub.path / "vault.db").stat().st_size > 5_000_000


@pytest.mark.parametrize("version", [2, 5])
def test_an_earlier_vault_opens_whole_and_loses_its_stray_copies(tmp_path, version):
    draw = random.Random(0)
    names = [word(draw) for _ in range(1_500)]
    with closing(sqlite3.connect(tmp_path / "vault.db")) as db, db:
        SCHEMA.prepare(db, "vault", up_to=2)
        insert = "INSERT INTO memories (kind, at, text, speaker) VALUES ('line', ?, ?, ?)"
        db.executemany(insert, [(str(MORNING), f"I am {name}", name) for name in names])
        SCHEMA.prepare(db, "vault", up_to=version)
    vault = Hub(tmp_path).gate[Vault]
    assert [line.speaker for line in vault.rows.read([Kind.LINE])] == names
    assert vault.index.rank([names[0], names[-1]], Scope(), 9).keys() == {1, 1_500}
    vault.rows.remove("id % 3 != 0")
    assert set(words_in(tmp_path)) == set(names[2::3])


def test_a_sweep_that_a_crash_cut_short_is_done_at_the_next_start(hub, monkeypatch):
    draw = random.Random(0)
    rows = hub.gate[Vault].rows
    with monkeypatch.context() as patched:
        patched.setattr(PageSweep, "what_was_written", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            rows.add(Memory(Kind.LINE, MORNING, "hello", word(draw)) for _ in range(1_000))
    assert max(words_in(hub.path).values()) > 2
    hub.restart()
    assert set(words_in(hub.path).values()) == {2}


@pytest.mark.parametrize("setting", ["journal_mode = WAL", "auto_vacuum = INCREMENTAL"])
def test_a_file_that_another_tool_retuned_stays_sound_and_is_swept(tmp_path, setting):
    with closing(sqlite3.connect(tmp_path / "t.db")) as db:
        Schema([TABLE]).prepare(db, "t")
        db.executescript(f"PRAGMA {setting}; VACUUM")
    assert list(stray_copies(tmp_path, 0, swept=True)) == []
    with closing(sqlite3.connect(tmp_path / "t.db")) as db:
        assert not was_retuned(db)


def test_no_other_program_can_write_during_a_sweep(tmp_path, monkeypatch):
    database = FileDatabase(StateFolder(tmp_path), "t.db", Schema([TABLE], swept=True))
    script = "import sqlite3; sqlite3.connect('t.db', timeout=0).execute('BEGIN IMMEDIATE')"
    tried = []

    def write(_=None):
        command = [sys.executable, "-c", script]
        tried.append(subprocess.run(command, cwd=tmp_path, capture_output=True).stderr)

    monkeypatch.setattr(PageSweep, "_gaps", lambda _, pages: write())
    database.run(lambda db: db.execute("INSERT INTO t VALUES (1, 2, 3)"))
    write()
    assert b"database is locked" in tried[0] and tried[1:] == [b""]


def test_a_draft_that_a_crash_left_goes_with_the_next_forgetting(hub):
    hub.ask("remember that the code is Quarrendon")
    (hub.path / "vault.db.new").write_text("Quarrendon")
    hub.ask("scratch that")
    assert not folder_holds(hub.path, "Quarrendon")
