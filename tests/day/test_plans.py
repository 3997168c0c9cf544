import pytest

from oracle.rapport.journal import Journal
from oracle.skills.agenda.book import DayBook
from oracle.skills.forget import choosing
from tests.support import alerts


def test_a_time_can_follow_and_be_corrected(hub):
    assert hub.ask("remind me to call the plumber") == "Noted — call the plumber."
    assert hub.say("tomorrow at five").reply.endswith("Tomorrow at 5 PM.")
    assert hub.say("no, make it six").reply.endswith("Tomorrow at 6 PM.")
    assert hub.ask("list my reminders") == "You have 1 reminder: call the plumber tomorrow at 6 PM."


def test_a_time_that_cannot_ring_is_owned_up_to(hub):
    assert hub.ask("remind me to feed Rex when I get home").endswith("When should it be?")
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
    assert hub.agree("cancel my 7:30 alarm") == "Cancelled — alarm at 7:30 AM (every day)."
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


CANCELLINGS = [
    "delete the reminder about zydeco",
    "don't remind me to book zydeco",
    "cancel zydeco lessons",
    "cancel all my reminders",
]


@pytest.mark.parametrize("said", CANCELLINGS)
def test_cancelling_ends_a_reminder_and_its_conversation_stays_until_forget_that(hub, said):
    hub.set("ledger", True)
    hub.ask("remind me at ten to book zydeco lessons")
    assert hub.ask(said) == "Cancelled — book zydeco lessons."
    assert hub.gate[DayBook].plans == ()
    assert "zydeco" in hub.gate[Journal].latest(2)[0].exchange.said
    assert hub.forgets("forget that")
    assert not alerts(hub.wait(hours=2))
    assert not hub.holds("zydeco")


def test_forgetting_a_cancelled_plan_spares_what_was_said_in_between(hub):
    hub.ask("remind me tomorrow at ten to book zydeco lessons")
    hub.ask("how tall is Everest")
    hub.wait(hours=2)
    hub.ask("cancel zydeco lessons")
    assert hub.forgets("forget that")
    assert not hub.holds("zydeco")
    assert [each.exchange.said for each in hub.gate[Journal].latest(5)] == ["how tall is Everest"]


@pytest.mark.parametrize(
    ("said", "learning"),
    [("forget that", True), ("forget everything about zydeco", True), ("cancel that", False)],
)
def test_a_reminder_leaves_no_word_if_forgotten_or_if_no_conversation_is_kept(hub, said, learning):
    hub.set("learning", learning)
    hub.ask("remind me at ten to book zydeco lessons")
    hub.ask(said)
    assert not alerts(hub.wait(hours=2))
    assert not hub.holds("zydeco")


def test_an_order_that_names_a_plan_by_its_title_is_a_command(hub):
    hub.ask("add an event lunch with Ana tomorrow at noon")
    orders = ("push lunch with Ana back half an hour", "cancel lunch with Ana")
    turns = [hub.say(f"hey oracle, {order}").as_json() for order in orders]
    assert [(t["route"], t["kind"]) for t in turns] == [("command", "move"), ("command", "cancel")]
    assert "ask" not in hub.gate[DayBook].agenda.deeds


def test_undo_does_not_bring_back_a_plan_that_was_forgotten_from_the_phone(hub):
    hub.ask("add an event standup every weekday at ten")
    hub.ask("move tomorrow's standup to eleven")
    choosing.of_mentions(hub.gate, "standup", choosing.mentioning(hub.gate, "standup")).carry_out(
        hub.gate
    )
    assert hub.say("undo").reply.endswith("nothing has changed.")
    assert hub.gate[DayBook].plans == ()


def test_what_is_kept_is_counted_by_its_sort(hub):
    hub.ask("set a timer for ten minutes")
    hub.ask("add an event recital tomorrow at 7 pm")
    assert hub.ask("what do you know about me") == "I'm keeping 1 timer and 1 event."


def test_the_brief_says_that_a_reminder_is_due_twice_in_a_day(hub):
    hub.ask("remind me twice a day to take my pills")
    assert hub.ask("what's my day tomorrow").endswith("take my pills at 9 AM (the first of 2).")


def test_a_near_miss_cancels_nothing(hub):
    hub.ask("remind me at ten to call the plumber")
    assert hub.ask("cancel the reminder to call the dentist").endswith("nothing has changed.")
    assert hub.ask("cancel my timer").endswith("nothing has changed.")
    hub.ask("remind me to cancel the gym membership")
    for said in ("cancel the plumber", "cancel the gym membership"):
        assert hub.ask(said).startswith("I didn't follow that")
    assert len(hub.gate[DayBook].plans) == 2


def test_lists_and_questions(hub):
    assert hub.ask("what timers do I have") == "You have no timers."
    hub.ask("set a timer for ten minutes")
    hub.ask("add an event dentist on Friday at 3 pm")
    assert hub.say("hey oracle, how long is left on my timer", after=59).reply == (
        "9 minutes left on the 10 minute timer."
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
