"""A forgetting that a crash cuts short, and one that is too long for the core to wait on."""

import itertools
import os
import queue
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest

from harness.waiting import wait_until
from oracle.common.errors import StorageError
from oracle.common.storage.folder import StateFolder
from oracle.core.actions import Toil
from oracle.core.events import ActionReport, Utterance
from oracle.daemon import loop
from oracle.daemon.loop import Daemon
from oracle.daemon.tiers import Tiers
from oracle.home import Home
from oracle.privacy import retention
from oracle.privacy.items import Target
from oracle.privacy.outbox import Pairing
from oracle.recall import vault
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory, Scope
from oracle.skills.forget import at_length
from oracle.skills.voices.store import Voices
from tests.support import Hub, alerts, folder_holds

SECRETS = ["Ondine", "zydeco", "Quarrendon", "wisteria", "xylophon", "kumquat", "Marcus", "yurt"]


def crashes(hub, monkeypatch, work):
    """The home as it was after each sync that the work made, which is what a kill would leave."""
    copies, sync = [], os.fsync

    def copying(file):
        sync(file)
        copies.append(shutil.copytree(hub.path, hub.path.parent / f"{hub.path.name}{len(copies)}"))

    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", copying)
        work()
    return copies


def held(hub):
    return sorted((item.store, item.key) for item in hub.gate.select(Target()))


@pytest.mark.slow
@pytest.mark.parametrize("what", ["the last five minutes", "everything"])
def test_a_forgetting_that_a_crash_cuts_short_is_finished_at_the_start(hub, monkeypatch, what):
    hub.set("ledger", True)
    hub.ask("I like sourdough")
    hub.now += timedelta(minutes=6)
    for line in (
        "call me Ondine",
        "I like zydeco",
        "remember that the code is Quarrendon",
        "remind me tomorrow to water the wisteria",
        "what is a xylophone",
        "add kumquats to my shopping list",
    ):
        hub.ask(line)
    hub.say("the yurt is mine", speaker="Marcus", after=30)
    said = [f"hey oracle, forget {what}", *["yes"] * (what == "everything")]
    copies = crashes(hub, monkeypatch, lambda: list(map(hub.say, said)))
    begun = list(itertools.dropwhile(lambda path: not (path / "forgetting.json").exists(), copies))
    assert len(begun) > 10 and all(folder_holds(begun[0], word) for word in SECRETS)
    for path in begun:
        note = (path / "forgetting.json").read_text().lower()
        assert not any(word.lower() in note for word in SECRETS)
        restarted = Hub(path)
        assert list(filter(restarted.holds, SECRETS)) == []
        assert held(restarted) == held(hub)
    assert hub.holds("sourdough") == (what != "everything")


def test_what_has_no_plain_key_is_found_again_and_the_brain_is_told(hub, monkeypatch):
    hub.ask("remember that the code is Quarrendon")
    for name in ("Priya", "Marcus", "Tomasz"):
        hub.gate[Voices].learn(name, (1.0,))
    first, *rest = crashes(hub, monkeypatch, lambda: hub.ask("forget Marcus's voice"))[1:]
    assert folder_holds(first, "Marcus")
    for path in (first, *rest):
        assert list(Hub(path).gate[Voices].prints.people) == ["Priya", "Tomasz"]
        shutil.rmtree(path)
    shutil.rmtree(f"{hub.path}0")
    hub.gate.outbox.pair(Pairing(url="http://127.0.0.1:9", identity="x", pin="", token="t"))
    line = Utterance(hub.now, "hey oracle, forget my code")  # the core sends nothing
    copies = crashes(hub, monkeypatch, lambda: hub.core.handle(line))
    begun = next(path for path in copies if "vault" in (path / "forgetting.json").read_text())
    assert Hub(begun).gate.deletions.keys() == hub.gate.deletions.keys() != set()


@pytest.fixture
def long(hub, monkeypatch):
    """A ledger whose yesterday is too long to read or to remove at once."""
    monkeypatch.setattr(at_length, "_READ_AT_ONCE", 100)
    monkeypatch.setattr(vault, "_BATCH", 200)
    yesterday = hub.now - timedelta(days=1)
    lines = [Memory(Kind.LINE, yesterday, f"the yurt {n}", "Marcus") for n in range(350)]
    hub.gate[Vault].rows.add([*lines, Memory(Kind.LINE, hub.now, "the boiler", "Priya")])
    return hub


def begin(hub, text):
    turn = hub.core.handle(Utterance(hub.now, text))
    assert isinstance(turn.action, Toil) and not turn.reply
    return turn.action


def end(hub, action):
    (result,) = hub.tiers.carry_out(action)
    return hub.core.handle(ActionReport(hub.now, action, result)).reply


@pytest.mark.parametrize("what", ["yesterday", "what Marcus said", "everything about yurts"])
def test_a_timer_rings_during_a_long_forgetting_whose_reply_waits_for_its_end(long, what):
    long.ask("set a timer for 3 seconds")
    assert "350 lines" in end(long, begin(long, f"hey oracle, forget {what}"))
    removing = begin(long, "yes")
    assert [kind for kind, _ in alerts(long.wait(seconds=4))] == ["timer"] and long.holds("yurt")
    assert end(long, removing).startswith("Forgotten —")
    assert not long.holds("yurt") and long.holds("boiler")


def test_a_long_forgetting_goes_on_when_the_wearer_moves_on(long):
    long.ask("forget yesterday")
    removing = begin(long, "yes")
    long.ask("remember that the code is Quarrendon")
    assert long.forgets("forget my code") and not long.holds("Quarrendon") and long.holds("yurt")
    assert end(long, removing) is None and not long.holds("yurt")


def test_a_long_forgetting_outlasts_a_crash(long):
    long.ask("forget yesterday")
    begin(long, "yes")
    long.restart()
    assert not long.holds("yurt") and long.holds("boiler")


def test_lines_that_wait_to_be_removed_are_never_recalled(long):
    question = "what did Marcus say about the yurt"
    assert "yurt" in long.ask(question)
    long.ask("forget yesterday")
    begin(long, "yes")
    assert "yurt" not in long.ask(question) and long.gate[Vault].is_removing
    held = long.gate[Vault]
    assert [line["text"] for line in held.export()["memories"]] == ["the boiler"]
    assert held.between(long.now - timedelta(days=2), long.now, 9) == held.rows.read([Kind.LINE])
    assert held.rows.count(Scope()) == 1


@contextmanager
def running(hub):
    """A live daemon with no sound card. Gives the way to type to it, and the turns so far."""
    home, typed, turns = Home(hub.path), queue.SimpleQueue(), []

    def serve():
        core = home.orchestrator()
        with closing(Tiers(home, live=True)) as tiers:
            daemon = Daemon(core, tiers, turns.append, None, None)
            daemon.take_lines(("typed", line) for line in iter(typed.get, None))
            daemon.run()

    with ThreadPoolExecutor() as pool:
        serving = pool.submit(serve)
        try:
            yield typed.put, turns
        finally:
            typed.put(None)
            serving.result()


@pytest.fixture
def held_up(monkeypatch):
    """No further batch is removed until this is set."""
    going_on = threading.Event()
    monkeypatch.setattr(StateFolder, "give_way", lambda _: going_on.wait(60))
    return going_on


def replied(turns, words):
    wait_until(lambda: any(words in (turn.reply or "") for turn in turns), words, 30)


def test_the_daemon_answers_and_rings_during_a_long_forgetting(long, held_up, monkeypatch):
    monkeypatch.setattr(loop, "_AT_ONCE_S", 0)
    with running(long) as (say, turns):
        say("hey oracle, forget everything about yurts")
        replied(turns, "350 lines")
        say("yes")
        wait_until(lambda: long.gate[Vault].is_removing, "the first batch")
        say("hey oracle, set a timer for 1 second")
        replied(turns, "timer")
        wait_until(lambda: any(map(alerts, turns)), "the ring")
        assert long.holds("yurt")
        held_up.set()
    assert not long.holds("yurt") and long.holds("boiler")


def test_lines_that_are_piped_in_wait_for_a_long_forgetting(long, monkeypatch):
    monkeypatch.setattr(loop, "_AT_ONCE_S", 60)
    with running(long) as (say, turns):
        for line in ("forget everything about yurts", "yes", "what is 2 plus 2"):
            say(f"hey oracle, {line}")
    assert [turn.reply.split()[0] for turn in turns if turn.reply] == ["That", "Forgotten", "2"]


def test_the_daemon_starts_before_it_finishes_what_a_crash_left(long, held_up):
    long.ask("forget yesterday")
    begin(long, "yes")
    with running(long) as (say, turns):
        say("hey oracle, what is 2 plus 2")
        replied(turns, "4")
        assert long.holds("yurt")
        held_up.set()
        wait_until(lambda: not long.holds("yurt"), "the last batch")


def test_a_long_forgetting_that_fails_is_not_confirmed(long, monkeypatch):
    def refuse(_):
        raise StorageError("the card is worn out")

    monkeypatch.setattr(Vault, "remove_more", refuse)
    assert "couldn't" in long.agree("forget yesterday")


def test_a_hub_that_keeps_nothing_on_disk_forgets_at_length_too(long):
    hub = Hub(long.path, ephemeral=True)
    rows = hub.core.gate[Vault].rows
    rows.add(long.gate[Vault].rows.read([Kind.LINE]))
    assert hub.forgets("forget yesterday")
    assert (rows.count(Scope()), long.holds("yurt")) == (1, True)


def test_what_has_expired_goes_a_part_at_a_time(long, monkeypatch):
    monkeypatch.setattr(retention, "_AT_ONCE", 150)
    long.gate.clock.observe(later := long.now + timedelta(days=2))
    retention.Retention(2).expire(long.gate, later)
    assert not long.holds("yurt") and long.holds("boiler")
