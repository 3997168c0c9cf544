"""With ORACLE_SMALL_DISK naming a small file system, that is filled. Else file sizes are capped."""

import os
import resource
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from oracle.memory.vault import NOTES
from oracle.persona import Line
from tests.support import Hub

SMALL_DISK = os.environ.get("ORACLE_SMALL_DISK")
ROOM = (0, 300, 4_096, 8_192, 16_384, 32_768, 65_536)
KEEPING = ("call me {}", "I like {}", "remember that the code is {}", "remind me to buy {} at 5")


@contextmanager
def room_for(size):
    if SMALL_DISK:
        with tempfile.TemporaryFile(dir=SMALL_DISK, buffering=0) as filler:
            with suppress(OSError):
                while True:
                    filler.write(bytes(4_096))
            filler.truncate(filler.tell() - size)
            yield
        return
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def kept(hub):
    gate = hub.gate
    notes = [note.text for note in gate.memories(NOTES)]
    return " ".join([gate.user.name or "", *gate.user.preferences, *notes, *gate.day.texts()])


@pytest.mark.parametrize("size", ROOM)
def test_however_little_room_is_left_what_is_confirmed_is_so(size):
    with tempfile.TemporaryDirectory(dir=SMALL_DISK) as folder:
        hub = Hub(Path(folder))
        hub.set("ledger", True)
        old, new = ([f"Zq{age}{letter}ton" for letter in "abcd"] for age in "on")
        for line, word in zip(KEEPING, old, strict=True):
            hub.ask(line.format(word))
        with room_for(size):
            forgets = {word: hub.ask(f"forget everything about {word}") for word in old}
            teaches = {w: hub.ask(line.format(w)) for line, w in zip(KEEPING, new, strict=True)}
            for line in ("brief me", "what did I miss", "rewind", "what do you know about me"):
                assert hub.ask(line)
            assert hub.ask("what time is it").startswith("It's")
            hub.restart()
        hub.restart()
        for word, reply in teaches.items():
            assert reply == Line.NOT_SAVED or word in kept(hub), reply
        for word, reply in forgets.items():
            assert reply == Line.NOT_FORGOTTEN or not hub.holds(word), reply
            hub.ask(f"forget everything about {word}")
            assert not hub.holds(word)
        for word in new:
            hub.ask(f"forget everything about {word}")
            assert not hub.holds(word)
        assert size or set(teaches.values()) == {Line.NOT_SAVED}
        assert size < ROOM[-1] or set(teaches.values()) != {Line.NOT_SAVED}
        assert not hub.gate.has_damaged_files


def test_a_draft_that_a_kill_left_goes_at_the_next_start(hub):
    (hub.path / "agenda.json.new").write_text('{"plans": [{"title": "buy zydeco')
    hub.restart()
    assert not hub.holds("zydeco")


def test_a_yes_that_could_not_be_saved_is_told_and_sends_nothing(house):
    assert house.ask("email Priya saying on my way").endswith("Send it?")
    (blocked := house.hub.path / "agenda.json.new").mkdir()
    assert house.say("yes").reply == Line.NOT_SAVED
    blocked.rmdir()
    house.restart_hub()
    house.settle()
    assert [message["status"] for message in house.phone.get("today")["messages"]] == ["waiting"]


@pytest.fixture
def unwritable(house):
    """The hub's switches cannot be saved, while the Brain beside it has room."""
    house.ask("cloud on")
    house.settle()
    (house.hub.path / "switches.json.new").mkdir()
    return house


def test_a_cloud_switch_that_could_not_be_saved_holds_on_the_link_too(unwritable):
    assert unwritable.ask("cloud off") == Line.NOT_SAVED
    unwritable.ask("what is the capital of France")
    assert not unwritable.cloud.requests


def test_a_veil_from_the_phone_that_could_not_be_saved_still_falls(unwritable):
    unwritable.phone.post("requests", {"type": "set_switch", "switch": "veil", "on": True})
    unwritable.settle()
    assert unwritable.ask("I like zydeco") is None
    assert unwritable.hub.core.veiled
