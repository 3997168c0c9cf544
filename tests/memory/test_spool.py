"""The latest rows of a database wait in a spool, and nothing but the cost may show it."""

import random
import sqlite3
from contextlib import closing

import pytest

from harness.costs import cost_of
from oracle.common.storage.database import FileDatabase, MemoryDatabase
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import version_of
from oracle.recall.index import Index
from oracle.recall.store import Vault
from oracle.recall.vault import MIGRATIONS, SCHEMA, Kind, Memory, Scope, VaultRows
from tests.support import MORNING, folder_holds


def opened(folder):
    return VaultRows(FileDatabase(StateFolder(folder), "vault.db", SCHEMA))


def line(text):
    return Memory(Kind.LINE, MORNING, text)


def texts(rows):
    return [memory.text for memory in rows.read(tuple(Kind))]


@pytest.fixture
def rows(tmp_path):
    rows = opened(tmp_path)
    rows.add([line("folded")])
    for text in ("first", "second"):
        rows.append(line(text))
    return rows


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "most"), [("the boiler is loud", 20_000), ("hey oracle, what time is it", 24_000)]
)
def test_a_turn_writes_only_a_few_blocks(hub, said, most):
    hub.set("ledger", True)
    hub.say(said)
    cost = cost_of(lambda: [hub.say(said, after=30) for _ in range(66)])
    assert 0 < cost.written / 66 <= most
    assert hub.gate[Vault].rows.count(Scope([Kind.LINE])) == 67


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_two_processes_see_what_a_database_with_no_spool_would_hold(tmp_path, seed):
    draw, plain = random.Random(seed), VaultRows(MemoryDatabase(SCHEMA))
    both, held, gone, revision = [opened(tmp_path), opened(tmp_path)], [], [], 0
    with both[0].database.connected():
        for step in range(150):
            actor = draw.choice(both)
            if held and draw.random() < 0.15:
                gone.append(word := held.pop(-draw.randint(1, min(len(held), 6))))
                for each in (actor, plain):
                    each.remove("text = ?", [word])
            else:
                held.append(word := "".join(draw.choices("bcdfghjkmnpqvwxz", k=12)))
                kind = draw.choice([Kind.LINE, Kind.SIGHTING])
                for each in (actor, plain):
                    each.append(Memory(kind, MORNING, word, key=f"k{step}"))
            reader = draw.choice(both)
            assert reader.where("1", []) == plain.where("1", [])
            assert reader.revision == plain.revision >= revision
            revision = plain.revision
            assert len(Index(reader.database).rank(held + gone, Scope(), 999)) == len(held)
            assert not (gone and folder_holds(tmp_path, gone[-1][3:]))
    with closing(sqlite3.connect(tmp_path / "vault.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_reading_writes_nothing(rows, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.glob("vault*")}
    assert texts(rows) == ["folded", "first", "second"]
    assert {path: path.read_bytes() for path in tmp_path.glob("vault*")} == before


def test_a_spool_that_a_crash_left_after_its_folding_doubles_and_revives_nothing(rows, tmp_path):
    left = (spool := tmp_path / "vault.db-recent").read_bytes()
    rows.remove("text = 'first'")
    spool.write_bytes(left)
    rows.append(line("third"))
    assert texts(opened(tmp_path)) == ["folded", "second", "third"]
    assert b'"first"' not in spool.read_bytes()


def test_a_line_that_a_crash_cut_short_goes_and_costs_no_other(rows, tmp_path):
    with (tmp_path / "vault.db-recent").open("ab") as spool:
        spool.write(b'00000000 ["t", {"text": "zydeco')
    rows.append(line("third"))
    assert texts(rows) == ["folded", "first", "second", "third"]
    assert not folder_holds(tmp_path, "zydeco")


def test_a_damaged_line_is_reported_and_costs_no_other(rows, tmp_path, caplog):
    spool = tmp_path / "vault.db-recent"
    spool.write_bytes(spool.read_bytes().replace(b"first", b"fir\xfft"))
    assert texts(rows) == ["folded", "second"]
    assert "vault.db-recent is damaged" in caplog.text and StateFolder(tmp_path).damaged_files()


def test_a_damaged_database_keeps_its_spool_and_a_removed_one_does_not(rows, tmp_path):
    (tmp_path / "vault.db").write_bytes(b"\xff" * 9_000)
    assert texts(rows) == ["first", "second"]
    (tmp_path / "vault.db").unlink()
    assert texts(rows) == [] and not folder_holds(tmp_path, "second")


def test_a_vault_from_before_the_spool_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "vault.db")) as db, db:
        SCHEMA.prepare(db, "vault", up_to=4)
        db.execute(
            "INSERT INTO memories (kind, at, text) VALUES ('line', ?, 'old')", [str(MORNING)]
        )
    (rows := opened(tmp_path)).append(line("new"))
    rows.add([])
    assert (texts(rows), rows.database.read(version_of)) == (["old", "new"], len(MIGRATIONS))
