"""What tests/link, tests/day and tests/hardware leave out of a Brain's or a clock's failings."""

import resource
import signal

import pytest

from oracle.link.client import StatusError
from oracle.link.pairing import pair
from oracle.link.pairing_code import PairingCode
from scripts.bench import kills
from scripts.bench.real_brain import RealBrain
from scripts.bench.virtual_card import listening, wait_until
from tests.support import ORACLE, folder_holds


def test_kills_lose_and_double_nothing(tmp_path):
    tallies = kills.run(tmp_path, 4).values()
    assert any(tally.confirmed for tally in tallies)
    assert not [tally for tally in tallies if tally.lost or tally.doubled]


@pytest.mark.parametrize("days", [-20_000, -1, 1, 20_000])
def test_after_the_clock_jumps_the_hub_answers_forgets_and_reaches_its_brain(house, days):
    hub = house.hub
    hub.wait(steady=0)
    for line in ("I like zydeco", "remind me to stretch every day at 8", "focus for an hour"):
        hub.ask(line)
    hub.wait(steady=3, days=days)
    assert hub.gate.switches.focus_left(hub.now) == 3_600
    assert "zydeco" in hub.ask("what do you know about me")
    for line in ("brief me", "rewind", "what's on your mind", "what is a kestrel", "I like figs"):
        assert hub.ask(line)
    assert hub.ask("forget everything about zydeco").startswith("Forgotten")
    assert house.settle()
    assert house.phone.get("profile")["preferences"] == ["I like figs"]
    assert not house.brain.holds("zydeco")


def test_the_daemon_outlasts_a_brain_whose_disk_is_full_and_then_hangs(
    hub, tmp_path, no_sound_card
):
    brain = RealBrain(tmp_path / "brain-home")

    def says(line, reply):
        print(f"hey oracle, {line}", file=daemon.process.stdin, flush=True)
        daemon.wait_for(reply)

    def room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with brain.serving() as server:
        pair(hub.gate, PairingCode.read(brain.command("pair", "--url", brain.url)["code"]))
        with listening([*ORACLE, "run", "--json"], {}) as daemon:
            says("I like zydeco", "I'll remember that")
            wait_until(lambda: brain.call("profile").get("preferences"), "the push")
            room(0)
            says("forget everything about zydeco", "Forgotten")
            says("call me Sam", "Good to know you")
            daemon.wait_for("status 503")
            server.process.send_signal(signal.SIGSTOP)
            try:
                says("what's my name", "You're Sam")
                room(resource.RLIM_INFINITY)
            finally:
                server.process.send_signal(signal.SIGCONT)
            wait_until(lambda: brain.call("profile").get("name") == "Sam", "the push")
            wait_until(lambda: not hub.gate.journal.notes.forgotten, "the forgetting")
    assert not folder_holds(brain.home, "zydeco")


def test_a_push_that_the_brain_cannot_take_does_not_hold_up_forgetting(house):
    house.ask("I like zydeco")
    house.settle()
    (house.brain.home / "day.json.new").mkdir()
    house.ask("remind me to stretch at five")
    house.ask("forget everything about zydeco")
    with pytest.raises(StatusError):
        house.settle()
    assert not house.brain.holds("zydeco")


def test_a_message_that_failed_can_be_asked_about_after_a_restart(house):
    house.office.mood = "refuse"
    house.ask("email Priya saying on my way")
    house.say("yes")
    house.restart_hub()
    assert "Your message to Priya Nair didn't go" in house.ask("what did I miss")
