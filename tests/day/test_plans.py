import pytest

from tests.support import alerts


def test_a_time_can_follow_and_be_corrected(hub):
    assert hub.ask("remind me to call the plumber") == "Noted — call the plumber."
    assert hub.say("tomorrow at five").reply.endswith("Tomorrow at 5 PM.")
    assert hub.say("no, make it six").reply.endswith("Tomorrow at 6 PM.")
    assert hub.ask("list my reminders") == "You have 1 reminder: call the plumber tomorrow at 6 PM."


def test_a_time_that_cannot_ring_is_owned_up_to(hub):
    assert hub.ask("remind me to feed Rex when I get home").endswith("so it won't ring.")
    assert hub.ask("remind me to call May") == "Noted — call May."


def test_an_alarm_asks_for_its_time_and_silencing_it_does_not_cancel_it(hub):
    assert hub.ask("set an alarm") == "For what time?"
    assert (
        hub.say("seven thirty every day").reply
        == "Noted — alarm. Every day, starting tomorrow at 7:30 AM."
    )
    assert alerts(hub.wait(hours=22, minutes=30)) == [("timer", "alarm")]
    assert hub.say("turn off the alarm").reply == "Okay."
    assert alerts(hub.wait(days=1))
    hub.wait(minutes=5)
    assert hub.ask("cancel my 7:30 alarm") == "Cancelled — alarm at 7:30 AM (every day)."
    assert not alerts(hub.wait(days=1))


def test_snooze_and_done_are_about_what_rang(hub):
    assert hub.ask("snooze") == "Nothing has just rung."
    hub.ask("remind me at ten to move the car")
    hub.wait(hours=1)
    assert hub.say("snooze for half an hour").reply.endswith("again at 10:30 AM.")
    hub.restart()
    assert not alerts(hub.wait(minutes=29))
    assert alerts(hub.wait(minutes=1)) == [("reminder", "move the car")]
    assert hub.say("done").reply == "Done — move the car."
    assert hub.ask("brief me") == "You have no events today. Nothing is due."


@pytest.mark.parametrize("answer", ["the pasta one", "the first one", "twelve minutes"])
def test_it_asks_which_to_cancel(hub, answer):
    hub.ask("set a pasta timer for 12 minutes")
    hub.ask("set a timer for ten minutes")
    assert hub.ask("cancel the timer").startswith("Which one: the pasta timer")
    assert hub.say(answer).reply == "Cancelled — the pasta timer for 12 minutes."
    assert alerts(hub.wait(hours=1)) == [("timer", "a timer for 10 minutes")]


@pytest.mark.parametrize(
    "said",
    [
        "cancel that",
        "delete the reminder about zydeco",
        "don't remind me to book zydeco",
        "cancel zydeco lessons",
        "cancel all my reminders",
        "forget that",
        "forget everything about zydeco",
    ],
)
def test_a_cancelled_reminder_leaves_no_word(hub, said):
    hub.set("learning", said.startswith("forget"))  # only forgetting reaches the conversation too
    hub.ask("remind me at ten to book zydeco lessons")
    assert hub.ask(said) in ("Cancelled — book zydeco lessons.", "Forgotten.")
    assert not alerts(hub.wait(hours=2))
    assert not hub.holds("zydeco")


def test_a_near_miss_cancels_nothing(hub):
    hub.ask("remind me at ten to call the plumber")
    assert hub.ask("cancel the reminder to call the dentist").endswith("nothing has changed.")
    assert hub.ask("cancel my timer").endswith("nothing has changed.")
    hub.ask("remind me to cancel the gym membership")
    for said in ("cancel the plumber", "cancel the gym membership"):
        assert hub.ask(said).startswith("I didn't follow that")
    assert len(hub.gate.day.plans) == 2


def test_lists_and_questions(hub):
    assert hub.ask("what timers do I have") == "You have no timers."
    hub.ask("set a timer for ten minutes")
    hub.ask("add an event dentist on Friday at 3 pm")
    assert hub.say("hey oracle, how long is left on my timer", after=59).reply == (
        "9 minutes left on the timer for 10 minutes."
    )
    assert hub.ask("when is my next meeting") == "Next: dentist on Friday at 3 PM."
    assert hub.ask("when is my dentist appointment") == "“dentist” is on Friday at 3 PM."
    assert hub.ask("do I have any meetings tomorrow") == "You have no events tomorrow."


def test_the_brief_sums_up_and_its_card_has_the_rest(hub):
    hub.ask("add an event lunch with Ana today at noon")
    hub.ask("add an event recital tomorrow at 7 pm")
    for task in ("pay rent at five", "buy stamps", "oil the gate", "feed Rex", "return the drill"):
        hub.ask(f"remind me to {task}")
    turn = hub.say("hey oracle, brief me")
    assert turn.reply == (
        "You have 1 event today: lunch with Ana at 12 PM. "
        "Due: pay rent at 5 PM, buy stamps, oil the gate and 2 more."
    )
    assert turn.as_json()["cards"][-1]["lines"][-1] == "Due: return the drill"
    assert hub.ask("what's my day tomorrow") == (
        "You have 1 event tomorrow: recital at 7 PM. Nothing is due."
    )
