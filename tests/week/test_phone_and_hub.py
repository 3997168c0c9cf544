"""What the phone asks of a real hub, and what a mail waits for."""

from datetime import timedelta

import pytest

from tests.support import speech


def set_switch(house, switch, on):
    house.phone.post("requests", {"type": "set_switch", "switch": switch, "on": on})


@pytest.mark.parametrize(
    ("switch", "lessened", "said"),
    [
        ("incognito", False, "go incognito"),
        ("cloud", True, "cloud off"),
        ("ledger", True, "ledger off"),
    ],
)
def test_an_older_request_never_undoes_a_newer_move_toward_privacy(house, switch, lessened, said):
    house.settle()
    house.wire.cut = True
    set_switch(house, switch, lessened)
    house.ask(said)
    house.wire.cut = False
    house.settle()
    assert house.hub.switch(switch) is not lessened
    assert "more private" in house.phone.get("state")["failed"][0]["detail"]

    set_switch(house, switch, lessened)
    house.settle()
    assert house.hub.switch(switch) is lessened
    assert "phone" in speech(house.hub.wait(seconds=1))


@pytest.mark.parametrize(
    "order",
    [
        {"type": "forget", "field": "preferences", "value": "I like coffee"},
        {"type": "forget", "field": "interests", "value": "trombones"},
    ],
)
def test_forgetting_one_entry_leaves_the_rest_of_history(house, order):
    others = ["I like tea", "what time is it", "remind me at five to buy coffee filters"]
    for line in (*others, "I like coffee", "what are trombones made of"):
        house.ask(line)
    house.settle()
    house.phone.post("requests", order)
    house.settle()
    said = [each["said"] for each in house.phone.get("history")["items"]]
    assert set(others) <= set(said)
    assert ("I like coffee" in said) != ("what are trombones made of" in said)


def test_forgetting_all_that_was_learned_clears_interests(house):
    for line in ("I like tea", "what are trombones made of"):
        house.ask(line)
    house.phone.post("requests", {"type": "unlearn", "what": "rapport"})
    house.settle()
    profile = house.phone.get("profile")
    assert (profile["interests"], profile["preferences"]) == ([], ["I like tea"])


def test_a_mail_that_could_not_go_within_the_hour_asks_again(house):
    house.wire.cut = True
    house.ask("email Priya saying I am ten minutes away")
    house.say("yes")
    house.ahead += (length := timedelta(minutes=61))
    house.hub.wait(seconds=length.total_seconds())
    house.wire.cut = False
    house.settle()
    told = speech(house.hub.wait(seconds=1))
    house.settle()
    assert "within the hour" in told and not house.office.received
    assert [message["status"] for message in house.phone.get("today")["messages"]] == ["waiting"]


def test_taking_back_after_an_erase_revives_nothing(house):
    for line in ("I like kumquats", "I hate kumquats"):
        house.ask(line)
    house.phone.post("erase")
    house.settle()
    house.say("scratch that")
    assert not house.hub.holds("kumquats")
