"""The latest rows of a database wait in a spool, and nothing but the cost may show it."""

import os
import random
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from harness.costs import cost_of, write_back
from oracle.common.storage.database import FileDatabase, MemoryDatabase
from oracle.common.storage.folder import StateFolder
from oracle.common.storage.schema import version_of
from oracle.common.storage.spool import Spooled
from oracle.core.events import Utterance
from oracle.home import Home
from oracle.privacy.outbox import Mark
from oracle.rapport.journal import Journal
from oracle.rapport.tables import Chore
from oracle.recall.index import Embedded, Index
from oracle.recall.retriever import BATCH
from oracle.recall.store import Vault
from oracle.recall.vault import MIGRATIONS, SCHEMA, Kind, Memory, Scope, VaultRows
from oracle.skills.profile.store import Profile
from tests.support import MORNING, folder_holds

TIME = "hey oracle, what time is it"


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
@pytest.mark.parametrize(("said", "apart_s"), [("the boiler is loud", 30), (TIME, 30), (TIME, 900)])
def test_a_turn_writes_only_a_few_blocks(hub, said, apart_s):
    """With a full profile, with vectors, and over a folding of each spool."""
    hub.set("ledger", True)
    hub.gate[Profile].observe(hub.now, [f"topic{n}" for n in range(300)], (), taught=False)
    hub.say(said)
    vault = hub.core.gate[Vault]

    def turn():
        hub.say(said, after=apart_s)
        write_back(hub.path)
        if len(waiting := vault.index.unembedded(BATCH)) == BATCH:
            made = [Embedded(key, m.text, bytes(384), bytes(56)) for key, m in waiting.items()]
            vault.keep_vectors(made)

    cost = cost_of(lambda: [turn() for _ in range(130)])
    assert 0 < cost.written / 130 <= 20_000
    assert vault.rows.count(Scope([Kind.LINE])) == 131
    assert not hub.gate[Journal].read(lambda table: table.owing(Chore.EMBED, 1))


def test_the_time_waits_only_for_its_line_of_the_ledger(hub, monkeypatch):
    hub.set("ledger", True)
    for _ in range(2):
        hub.say(TIME)
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    assert hub.core.handle(Utterance(hub.now, TIME)).reply and len(synced) == 1


def test_the_profile_is_the_same_with_its_spool_or_without(hub):
    plain, draw = Home(hub.path).gate(ephemeral=True)[Profile], random.Random(0)
    both = [hub.gate[Profile], hub.core.gate[Profile]]
    for step in range(150):
        topics, at = draw.sample(["ant", "bee", "cod", "doe", "eel"], 2), MORNING + timedelta(step)
        for profile in (plain, draw.choice(both)):
            profile.observe(at, topics, (), taught=step % 7 == 0)
            if step == 10:
                profile.learn(lambda user: user.changed(name="Sam"))
        assert draw.choice(both).user == plain.user
    assert Home(hub.path).gate()[Profile].user == plain.user


def test_a_profiles_spool_that_a_crash_left_revives_nothing(hub):
    hub.ask("call me Sam")
    hub.ask("I like zydeco")
    hub.ask("what is zydeco")
    left = (spool := hub.path / "documents-recent").read_bytes()
    assert b"zydeco" in left and hub.forgets("forget everything about zydeco")
    spool.write_bytes(left)
    hub.restart()
    assert hub.profile["interests"] == [] and not hub.holds("zydeco")


def test_documents_that_share_a_spool_keep_their_own_changes(hub):
    gates, draw, counted, mark = [hub.gate, hub.core.gate], random.Random(0), 0, None
    for step in range(400):
        gate = draw.choice(gates)
        if draw.random() < 0.5:
            gate[Profile].observe(MORNING, ["zydeco"], (), taught=False)
            counted += 1
        else:
            mark = Mark(cursor=str(step), sequence=gate.outbox.next_sequence())
            gate.outbox.delivered("history", mark.cursor, mark.sequence)
        if step == 50:
            gate.outbox.update(pulled=1)
        if step == 100:
            gate[Profile].erase()
            counted = 0
            assert not hub.holds("zydeco")
        for other in gates:
            assert other[Profile].user.observations == counted
            assert other.outbox.state.marks.get("history") == mark


def test_a_topic_that_was_pruned_does_not_outlast_a_forgetting_in_the_spool(hub):
    profile, common = hub.gate[Profile], [f"topic{n}" for n in range(300)]
    for topics in (common * 2, ["zydeco"], common[:70]):
        profile.observe(hub.now - timedelta(days=1), topics, (), taught=False)
    assert "zydeco" not in profile.user.topics and hub.holds("zydeco")
    hub.ask("forget everything about zydeco")
    assert not hub.holds("zydeco")


def test_a_spool_of_version_five_keeps_its_rows_and_their_numbers(tmp_path):
    with closing(sqlite3.connect(tmp_path / "vault.db")) as db:
        SCHEMA.prepare(db, "vault", up_to=5)
    entries = [{"gone": 1}, {"kind": "line", "at": MORNING.isoformat(), "text": "second"}]
    (tmp_path / "vault.db-recent").write_bytes(b"".join(Spooled(each).line for each in entries))
    assert opened(tmp_path).where("1", []) == {2: line("second")}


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
