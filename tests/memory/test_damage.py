"""Databases as a bad card or a power cut leaves them."""

import random
import sqlite3
from contextlib import closing

import pytest

from oracle.home import Home
from oracle.recall.postings import SEGMENT
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory
from oracle.skills.profile.store import Profile
from tests.support import oracle


@pytest.fixture
def used(hub):
    hub.set("ledger", True)
    for line in ("remember that my locker is 42", "I left my keys on the hook", "what is a heron"):
        hub.ask(line)
    hub.gate[Vault].rows.add([])  # which folds the spool in
    return hub


def test_a_damaged_index_is_rebuilt_and_costs_nothing(used, caplog):
    used.gate[Vault].rows.add([Memory(Kind.LINE, used.now, "and so on")] * SEGMENT)
    with closing(sqlite3.connect(used.path / "vault.db")) as vault, vault:
        vault.execute("UPDATE postings SET list = x'ffffff'")
    used.restart()
    assert "42" in used.ask("what's my locker number")
    assert "hook" in used.ask("where are my keys")
    assert "nothing lost" in caplog.text and not used.gate.has_damaged_files


@pytest.mark.parametrize("file", ["vault.db", "talks.db"])
@pytest.mark.parametrize("harm", ["emptied", "cut short", "scrambled", "one page lost"])
def test_damage_is_reported_and_never_a_traceback(used, file, harm):
    whole = (used.path / file).read_bytes()
    noise = random.Random(1).randbytes
    (used.path / file).write_bytes(
        {
            "emptied": b"",
            "cut short": whole[:5_000],
            "scrambled": noise(len(whole)),
            "one page lost": whole[:4_096] + noise(4_096) + whole[8_192:],
        }[harm]
    )
    done = oracle("hear", lines=["hey oracle, remember that my gate is 9", "hey oracle, rewind"])
    assert done.returncode == 0 and "Got it" in done.stdout
    assert file in done.stderr and "Traceback" not in done.stderr


def test_a_home_with_no_path_is_the_one_that_the_environment_names(hub):
    hub.ask("call me Sam")
    assert Home().gate()[Profile].user.name == "Sam"
