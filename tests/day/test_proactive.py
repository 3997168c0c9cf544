import pytest

from tests.support import alerts, speech


def test_an_event_gets_a_card_then_a_spoken_alert_each_once(hub):
    hub.ask("add an event standup today at ten")
    told = {}
    for _ in range(70):
        hub.restart()
        if (turn := hub.wait(minutes=1)).effects:
            told[f"{hub.now:%H:%M}"] = speech(turn)
    assert told == {
        "09:45": "",
        "09:54": "Standup starts in 6 minutes.",
        "10:00": "Now — standup.",
    }


def test_with_proactive_off_only_what_was_set_rings(hub):
    hub.ask("add an event standup today at ten")
    hub.ask("proactive off")
    assert not alerts(hub.wait(minutes=46)) + alerts(hub.wait(minutes=9))
    assert speech(hub.wait(minutes=5)) == "Now — standup."


def test_focus_holds_all_but_urgent_alerts_and_timers(hub):
    hub.ask("add an event standup today at 9:20")
    hub.ask("remind me in two minutes to call May")
    hub.ask("set a timer for three minutes")
    hub.ask("focus mode")
    assert alerts(hub.wait(minutes=6)) == [("timer", "a timer for 3 minutes")]
    hub.say("stop")
    assert speech(hub.wait(minutes=9)) == "Standup starts in 5 minutes."
    assert hub.ask("what did I miss") == "You missed 1 thing. Reminder at 9:02 AM: call May."
    assert hub.ask("what did I miss") == "You haven't missed anything."


def test_a_held_reminder_is_told_when_focus_ends(hub):
    hub.ask("focus mode")
    assert hub.ask("remind me in two minutes to call May").endswith("until focus ends.")
    assert not alerts(hub.wait(minutes=5))
    assert speech(hub.wait(minutes=21)) == "From while you were in focus — call May."
    assert not alerts(hub.wait(minutes=1))


def test_a_promise_is_brought_up_once_silently_and_only_to_its_person(hub):
    hub.ask("remember that I promised Marcus the lease")
    hub.restart()
    assert not alerts(hub.say("hello", after=60, speaker="Priya"))
    turn = hub.say("hello", speaker="Marcus")
    assert (alerts(turn), speech(turn)) == ([("nudge", "I promised Marcus the lease")], "")
    hub.restart()
    assert not alerts(hub.say("hello", after=7_200, speaker="Marcus"))


def test_a_promise_made_in_talk_waits_for_the_next_meeting(hub):
    hub.set("ledger", True)
    hub.say("I need the lease by Friday", speaker="Marcus")
    hub.say("I'll send you the lease tonight")
    assert not any(alerts(hub.say("good", after=60, speaker="Marcus")) for _ in range(10))
    assert not alerts(hub.say("hello", after=3_600, speaker="Priya"))
    turn = hub.say("hello", speaker="Marcus")
    assert alerts(turn) == [("nudge", "I'll send you the lease tonight")]


def test_a_forgotten_promise_is_not_brought_up(hub):
    hub.ask("I promised Marcus the zydeco tickets")
    hub.ask("forget that")
    assert not hub.holds("zydeco") and not hub.holds("Marcus")
    assert not alerts(hub.say("hello", speaker="Marcus"))


def test_nudges_have_a_cooldown_and_focus_keeps_them_for_later(hub):
    hub.ask("remind me to give Dan his keys")
    hub.ask("I owe Dan a coffee")
    hub.ask("I owe Ana a book")
    assert alerts(hub.say("hi", speaker="Dan")) == [("nudge", "I owe Dan a coffee")]
    assert not alerts(hub.say("hi", after=300, speaker="Dan"))
    assert alerts(hub.say("hi", after=1_800, speaker="Dan")) == [("nudge", "give Dan his keys")]
    hub.ask("focus mode")
    assert not alerts(hub.say("hi", after=120, speaker="Ana"))
    assert "I owe Ana a book" in hub.ask("what did I miss")


@pytest.mark.parametrize(
    ("said", "person", "other"),
    [
        ("I promised Marcus I'd call Priya", "Marcus Lee", "Priya"),
        ("I promised Marcus Lee the lease", "Marcus", "Marcus Webb"),
        ("I promised the lease to Kim", "Kim", "Lee"),
        ("remember that I need to give Dan Ana's book", "Dan", "Ana"),
        ("remind me to return Ana's ladder to Joe", "Joe", "Ana"),
    ],
)
def test_a_nudge_is_for_the_one_who_is_owed(hub, said, person, other):
    hub.ask(said)
    assert not alerts(hub.say("hi", after=120, speaker=other))
    assert [kind for kind, _ in alerts(hub.say("hi", after=120, speaker=person))] == ["nudge"]


def test_a_nudge_that_focus_held_comes_at_the_next_meeting(hub):
    hub.ask("I owe Ana a book")
    hub.ask("focus mode")
    assert not alerts(hub.say("hi", speaker="Ana"))
    assert alerts(hub.say("hi", after=3_600, speaker="Ana")) == [("nudge", "I owe Ana a book")]


def test_an_event_whose_card_was_held_is_missed_but_a_timer_that_rang_is_not(hub):
    hub.ask("add an event standup today at 9:20")
    hub.ask("set a timer for eight minutes")
    hub.ask("focus mode")
    assert alerts(hub.wait(minutes=8))
    assert hub.ask("what did I miss") == "You missed 1 thing. Standup starts at 9:20 AM."
