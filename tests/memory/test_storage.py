import json
import resource
import sqlite3
import subprocess
from contextlib import closing

import psutil
import pytest

from oracle.common.errors import OracleError
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory, Scope
from oracle.skills.agenda.book import DayBook
from tests.support import ORACLE, Hub, hear, json_lines, oracle

FILES = ["usermodel.json", "switches.json", "vault.db", "talks.db", "deleted.db"]
FILES += ["switches.spare.json"]
SPOOLS = ["documents-recent", "vault.db-recent", "talks.db-recent"]


@pytest.fixture
def used(hub):
    for line in ("call me Sam", "captions on", "remember that my locker is 42"):
        hub.ask(line)
    return hub


def test_state_is_for_its_owner_only(used):
    assert sorted(path.name for path in used.path.iterdir()) == sorted(
        [*FILES, *SPOOLS, "agenda.json", "clock.json", "reserve"]
    )
    assert {path.stat().st_mode & 0o077 for path in [used.path, *used.path.iterdir()]} == {0}


def test_version_one_of_every_format_opens(tmp_path):
    (tmp_path / "usermodel.json").write_text(
        '{"version": 1, "name": "Sam", "preferences": ["I like jazz"], "topics": {"jazz": 2},'
        ' "people": {"Marcus": 1}, "observations": 7}'
    )
    (tmp_path / "switches.json").write_text(
        '{"version": 1, "chosen": {"cloud": true}, "focus_until": "2027-03-02T09:25:00-05:00"}'
    )
    (tmp_path / "wake.json").write_text('{"version": 1, "models": {"jarvis": "wake/a.onnx"}}')
    with closing(sqlite3.connect(tmp_path / "vault.db")) as vault:
        vault.executescript(
            "CREATE TABLE memories (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,"
            " at TEXT NOT NULL, text TEXT NOT NULL, speaker TEXT, due TEXT, repeat TEXT);"
            "INSERT INTO memories (kind, at, text)"
            " VALUES ('note', '2027-03-01T09:00:00-05:00', 'my locker is 42');"
            "PRAGMA user_version = 1"
        )
    hub = Hub(tmp_path)
    assert hub.profile == {
        "name": "Sam",
        "interests": ["jazz"],
        "people": ["Marcus"],
        "preferences": ["I like jazz"],
        "observations": 7,
    }
    assert hub.switch("cloud")
    assert hub.say("jarvis, is focus on").reply == "Focus is on for another 25 minutes."
    assert "42" in hub.ask("what's my locker")


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", [b'{"version": 1, "na', b"\xff\xfe junk" * 99, b"[1, 2]" * 99])
def test_a_damaged_file_is_set_aside_with_one_line(used, name, damage, caplog):
    for attempt in (1, 2):
        (used.path / name).write_bytes(damage * attempt)
        caplog.clear()
        used.restart()
        (line,) = caplog.messages
        assert name in line
    assert [path.read_bytes() for path in sorted(used.path.glob("*.damaged-*"))] == [
        damage,
        damage * 2,
    ]


def test_forgetting_admits_that_a_damaged_file_may_hold_it(used):
    (used.path / "usermodel.json").write_text('{"preferences": ["I like jazz"')
    assert used.ask("forget that I like jazz").endswith("may still hold it.")


def test_a_file_from_a_newer_release_is_left_alone(used):
    newer = '{"version": 99, "nickname": "S"}'
    (used.path / "usermodel.json").write_text(newer)
    with pytest.raises(OracleError, match="newer Oracle"):
        used.restart()
    assert (used.path / "usermodel.json").read_text() == newer


def test_a_full_disk_is_told_and_privacy_still_holds(used):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    lines = ["call me Bob", "remind me to rest", "go incognito", "am I incognito"]
    turns = hear(*(f"hey oracle, {line}" for line in lines), preexec_fn=no_room)
    assert [turn["reply"][:20] for turn in turns] == ["I couldn't save that"] * 3 + [
        "Incognito is on."
    ]
    assert (used.profile["name"], used.gate[DayBook].texts()) == ("Sam", [])


@pytest.mark.slow
def test_processes_that_share_a_home_lose_nothing(hub):
    def teach(letter):
        process = subprocess.Popen(
            [*ORACLE, "hear"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        lines = (f"hey oracle, I like {letter}{other}berry\n" for other in "abcdefghij")
        process.stdin.write("".join(lines).encode())
        process.stdin.close()
        return process

    assert [process.wait() for process in [teach(letter) for letter in "xyz"]] == [0, 0, 0]
    (profile,) = json_lines(oracle("profile", "--json"))
    assert (len(profile["preferences"]), profile["observations"]) == (30, 30)
    assert json.loads((hub.path / "usermodel.json").read_text())["version"] == 3


def test_a_shared_connection_follows_a_vault_that_another_process_rewrites(used):
    index = used.core.gate[Vault].index
    with index.connected():
        assert [note.text for note in index.newest(Scope(), 5)] == ["my locker is 42"]
        used.gate[Vault].erase()
        used.gate[Vault].keep(Memory(Kind.NOTE, used.now, "my code is 7"))
        assert [note.text for note in index.newest(Scope(), 5)] == ["my code is 7"]


def test_between_events_no_file_of_the_home_is_open(used):
    used.ask("what is my locker number")
    assert [f.path for f in psutil.Process().open_files() if str(used.path) in f.path] == []
