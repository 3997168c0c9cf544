"""A clock that leaps, or was never set, costs nothing."""

from datetime import timedelta

import pytest

from oracle.home import Home
from oracle.privacy.retention import Retention
from tests.support import MORNING, alerts, hear


@pytest.mark.parametrize("days", [2, 3_650])
def test_a_reminder_that_rang_in_a_false_future_rings_again_in_its_time(hub, days):
    hub.ask("remind me at five to call the vet")
    hub.wait(days=days)
    hub.wait(days=-days)
    assert alerts(hub.wait(hours=8)) == [("reminder", "call the vet")]


def test_a_leap_ahead_takes_no_fresh_line_and_time_that_really_passes_does(hub):
    hub.set("ledger", True)
    hub.say("the kumquats are ripe", speaker="Priya")

    def tidy(**length):
        hub.wait(**length)
        Retention(keep_days=30).expire(Home(hub.path).gate(), hub.now)

    tidy(days=3_650)
    tidy(days=-3_650)
    assert hub.holds("kumquats")
    tidy(days=31)
    assert not hub.holds("kumquats")


def test_what_is_taught_in_1970_is_the_newer_word(hub):
    for line in ("I left my keys on the hook", "remember that my locker is 12", "I love olives"):
        hub.ask(line)
    hub.now = MORNING.replace(year=1970)
    hub.restart()
    for line in ("I left my keys in the van", "remember that my locker is 47", "I hate olives"):
        hub.ask(line)
    hub.now = MORNING + timedelta(days=1)
    hub.restart()
    assert "van" in hub.ask("where are my keys")
    assert hub.say("hey oracle, what's my locker number").sources[0].text == "my locker is 47"
    assert hub.profile["preferences"] == ["I hate olives"]


def test_the_last_minutes_can_be_forgotten_after_the_clock_is_set_back(hub):
    hub.ask("remember that my safe code is 8118")
    hub.wait(minutes=-10)
    assert hub.forgets("forget the last five minutes") and not hub.holds("8118")


def test_a_replay_may_start_at_the_dawn_of_the_clock(hub):
    def at(time, *lines):
        return hear(*({"at": time, "text": f"hey oracle, {line}"} for line in lines))

    at("2027-03-02T09:00:00-05:00", "I left my keys on the hook")
    at(
        "1970-01-01T00:00:30+01:00",
        "I left my keys in the van",
        "set a timer for a minute",
        "rewind",
    )
    assert "van" in at("2027-03-03T09:00:00-05:00", "where are my keys")[0]["reply"]
