"""Lists, from the words to the reply and what is kept."""

import random

import pytest

from hardware.cards import ListCard
from hardware.glasses.pages import paginate
from oracle.common.protocol.lists import SHOPPING, TO_DO
from oracle.common.text.line import Line
from oracle.core.replies import CoreLine
from oracle.privacy.outbox import Pairing
from oracle.skills.agenda.book import DayBook
from oracle.skills.lists import changes, finding
from oracle.skills.lists.items import parted


def on(hub, name="shopping"):
    return [item.text for item in finding.waiting(hub.gate).get(name, ())]


@pytest.mark.parametrize(
    ("said", "name", "items"),
    [
        ("leeks rice and olive oil", None, "leeks|rice|olive oil"),
        ("peanut butter jam orange juice", None, "peanut butter|jam|orange juice"),
        ("two limes three pears and a bag of ice", None, "two limes|three pears|a bag of ice"),
        ("chicken thighs red onions quark", None, "chicken thighs|red onions|quark"),
        ("mac and cheese and 2 tins of tuna", None, "mac and cheese|2 tins of tuna"),
        ("batteries for the smoke alarm", None, "batteries for the smoke alarm"),
        ("Leeks, rye, and some capers", None, "Leeks|rye|capers"),
        ("M&Ms and rice", None, "M&Ms|rice"),
        ("salt and vinegar flavour crisps", None, "salt and vinegar flavour crisps"),
        ("water and juice", None, "water|juice"),
        ("ring Ana and Bo and oil the gate", TO_DO, "ring Ana and Bo and oil the gate"),
        ("buy rice and beans and mow the lawn", TO_DO, "buy rice and beans|mow the lawn"),
        ("War and Peace", "reading", "War and Peace"),
    ],
)
def test_items_are_parted(said, name, items):
    assert parted(Line(said), name) == tuple(items.split("|"))


def test_goods_come_apart_with_or_without_commas():
    goods = ["leeks", "rice", "oat milk", "toilet paper", "lemons", "tomato sauce", "ham", "bread"]
    chance = random.Random(4)
    for _ in range(200):
        *first, last = items = chance.sample(goods, chance.randint(2, 6))
        said = f"{chance.choice([' ', ', ']).join(first)} and {last}"
        assert parted(Line(said), "shopping") == tuple(items)


def test_adding_reading_ticking_and_taking_off(hub):
    added = hub.ask("add leeks rice and ham to the grocery list")
    assert added == "Added to your shopping list — leeks, rice and ham."
    assert hub.ask("add rice to the list") == "Already on your shopping list — rice."
    assert hub.ask("tick off the leek") == "Ticked off your shopping list — leeks."
    assert hub.ask("take ham and jam off the list") == (
        "Taken off your shopping list — ham. I don't see jam on any list."
    )
    hub.restart()
    assert hub.ask("read my list") == "Your shopping list has 1 item: rice."
    assert hub.ask("is ham on the shopping list").startswith("No.")


@pytest.mark.parametrize(
    ("then", "shopping", "camping"),
    [
        ("no, I meant jam", ["leeks", "jam"], []),
        ("no, I meant leaks", ["leaks", "ham"], []),
        ("not leeks, limes", ["limes", "ham"], []),
        ("no, the camping list", [], ["leeks", "ham"]),
        ("and two limes", ["leeks", "ham", "two limes"], []),
        ("put twine on it", ["leeks", "ham", "twine"], []),
        ("take that off the list", [], []),
        ("scratch that", [], []),
        ("we got the ham", ["leeks"], []),
        ("did you buy the ham", ["leeks", "ham"], []),
        ("no, seriously", ["leeks", "ham"], []),
    ],
)
def test_what_follows_an_addition(hub, then, shopping, camping):
    hub.ask("add leeks and ham to my shopping list")
    hub.ask(then)
    assert (on(hub), on(hub, "camping")) == (shopping, camping)


@pytest.mark.parametrize(
    "said",
    [
        "add ham, no, jam to the list",
        "add ham to the shopping list, I mean jam",
        "add jam to the camping list, no wait, the shopping list",
        "add jam to the shopping list and add pegs to the camping list",
    ],
)
def test_a_line_that_is_repaired_or_goes_on(hub, said):
    hub.ask(said)
    assert on(hub) == ["jam"]


def test_one_line_can_add_to_two_lists(hub):
    hub.ask("add rice to the shopping list and the camping list")
    assert on(hub) == on(hub, "camping") == ["rice"]


def test_a_list_answers_to_part_of_its_name(hub):
    hub.ask("add a hat to my packing list for Lisbon")
    assert hub.ask("add boots to the packing list") == "Added to your Lisbon packing list — boots."


@pytest.mark.parametrize(
    ("task", "report", "done"),
    [
        ("ring Bo about the gate", "I rang Bo", True),
        ("laundry", "I did the laundry", True),
        ("buy a kettle", "I picked up the kettle", True),
        ("buy rice for Bo", "I bought rice", False),
        ("return the book", "I finished the book", False),
        ("ring Bo", "I never rang Bo", False),
    ],
)
def test_a_report_ticks_only_the_task_that_it_tells_of(hub, task, report, done):
    changes.add(hub.gate, TO_DO, [task], hub.now, "phone")
    hub.ask(report)
    assert (on(hub, TO_DO) == []) == done


def test_talk_in_the_window_adds_nothing(hub):
    hub.ask("add leeks to my shopping list")
    assert hub.say("and rice").reply == "Added to your shopping list — rice."
    for remark in ("and then he left", "we're out of coffee"):
        assert hub.say(remark).reply is None
    assert on(hub) == ["leeks", "rice"]


def test_a_correction_leaves_nothing_of_the_old_words_and_can_be_undone(hub):
    hub.ask("add kumquats to my shopping list")
    hub.ask("no, I meant parsnips")
    hub.wait(seconds=1)
    assert not hub.holds("kumquats")
    hub.ask("undo")
    assert on(hub) == ["kumquats"]


@pytest.mark.parametrize("name", ["shopping", TO_DO, "camping"])
@pytest.mark.parametrize("order", ["tick rope off", "take rope off", "clear", "delete"])
def test_every_removal_can_be_undone(hub, name, order):
    hub.ask(f"add rope, pegs to my {name} list")
    hub.agree(f"{order} my {name} list")
    assert "rope" not in on(hub, name)
    assert hub.ask("undo").startswith(f"Back on your {name} list — rope")
    assert sorted(on(hub, name)) == ["pegs", "rope"]


def test_clearing_asks_and_takes_only_what_it_named(hub):
    hub.ask("add rope and pegs to my camping list")
    asked = "Your camping list has 2 items: rope and pegs. Shall I clear it?"
    assert hub.ask("clear the camping list") == asked
    hub.say("no")
    assert hub.ask("clear the camping list") == asked
    changes.add(hub.gate, "camping", ["a stove"], hub.now, "phone")
    assert hub.say("yes").reply == "I took 2 items off your camping list, and left a stove."
    hub.ask("what time is it")
    assert hub.ask("undo") == "Back on your camping list — rope and pegs."


def test_it_asks_for_what_is_left_out(hub):
    assert hub.ask("make a new list") == "What should I call it?"
    assert hub.say("camping").reply == "Started your camping list. What should I add?"
    hub.say("red rope and blue rope")
    hub.ask("add rice to the shopping list")
    assert hub.ask("take the rope off the list") == "Which one: red rope or blue rope?"
    assert hub.say("the blue one").reply == "Taken off your camping list — blue rope."
    hub.wait(minutes=3)
    assert hub.ask("what's on my list") == "You have 2 lists: shopping and camping. Which one?"
    assert hub.say("camping").reply == "Your camping list has 1 item: red rope."


def test_undated_reminders_are_the_to_do_list(hub):
    hub.ask("remind me to pay the window cleaner")
    hub.ask("put wax the skis on my to-do list")
    hub.ask("add post the form to my to-do list for Friday")
    assert [bool(plan.due) for plan in hub.gate[DayBook].plans] == [False, False, True]
    assert hub.ask("I've paid the window cleaner").startswith("Ticked off your to-do list")
    assert hub.ask("what's on my to do list") == (
        "Your to-do list has 1 item: wax the skis. "
        "With a time, you have post the form on Friday at 9 AM."
    )
    hub.agree("clear my to-do list")
    assert [plan.title for plan in hub.gate[DayBook].plans if not plan.done] == ["post the form"]


def test_a_long_list_is_read_in_parts_and_paged_whole(hub):
    texts = [f"Thing {number}" for number in range(1, 41)]
    changes.add(hub.gate, "camping", texts, hub.now, "phone")
    turn = hub.say("hey oracle, read my camping list")
    (card,) = [effect for effect in turn.effects if isinstance(effect, ListCard)]
    pages = paginate(card)
    assert len(pages) > 1 and all(text in " ".join(p.text for p in pages) for text in texts)
    told = turn.reply
    while told.endswith("Shall I go on?"):
        told += " " + hub.say("yes").reply
    assert told.count("Thing") == 40 and told.endswith("Thing 39 and Thing 40.")


def test_forgetting_an_item_or_a_whole_list(hub):
    hub.ask("add kumquats and parsnips to my banquet list")
    hub.ask("read my banquet list")
    assert hub.forgets("forget the kumquats")
    assert not hub.holds("kumquats") and on(hub, "banquet") == ["parsnips"]
    assert "Shall I" in hub.ask("forget my banquet list")
    hub.say("yes")
    assert not hub.holds("parsnips") and not hub.holds("banquet")


def test_forgetting_the_day_that_a_list_began_leaves_later_items(hub):
    hub.ask("add kumquats to my banquet list")
    hub.wait(days=1)
    hub.ask("add parsnips to my banquet list")
    hub.agree("forget yesterday")
    assert on(hub, "banquet") == ["parsnips"]


def test_nothing_is_added_in_incognito(hub):
    hub.ask("add rice to the list")
    hub.set("incognito", True)
    assert hub.ask("add kumquats to the list") == CoreLine.NOT_KEPT_YET
    assert hub.ask("tick off the rice").startswith("Ticked off")
    assert not hub.holds("kumquats")


def test_a_draft_can_still_have_goods_added_to_it(hub):
    hub.gate.outbox.pair(Pairing(url="http://127.0.0.1:9", identity="x", pin="", token="t"))
    hub.ask("text Ana saying please get bread")
    assert "bread. Rice" in hub.say("add rice").reply and on(hub) == []


@pytest.mark.parametrize(
    ("said", "name"), [("the groceries", SHOPPING), ("my tasks", TO_DO), ("my list to do", TO_DO)]
)
def test_a_list_is_known_by_a_name_without_the_word_list(hub, said, name):
    hub.ask(f"add candles to {said}")
    assert on(hub, name) == ["candles"]


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("shopping list, quorn, sumac and tahini", "quorn|sumac|tahini"),
        ("the shopping list is missing quorn and milk", "quorn|milk"),
        ("we want quorn and milk this week so update the shopping list", "quorn|milk"),
        ("whack freekeh milk and zaatar onto my grocery list would you", "freekeh milk|zaatar"),
        ("some kefir and a jar of harissa for the shopping list", "kefir|a jar of harissa"),
        ("shopping list, done", ""),
        ("my shopping list is too long", ""),
    ],
)
def test_an_item_that_is_not_known_is_not_dropped(hub, line, items):
    hub.ask(line)
    assert "|".join(on(hub)) == items


def test_it_is_the_item_that_was_just_added(hub):
    hub.ask("add milk to the shopping list")
    assert hub.ask("tick it off") == "Ticked off your shopping list — milk."
    hub.ask("add ham to the shopping list")
    reply = hub.ask("I've done that, tick it off the shopping list")
    assert reply == "Ticked off your shopping list — ham."
    hub.ask("add mow the lawn to my to-do list")
    assert hub.ask("I've done that, tick it off") == "Ticked off your to-do list — mow the lawn."
