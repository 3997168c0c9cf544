"""A line that was answered early, and went on, ends as if it had been heard whole."""

from datetime import timedelta

import pytest

from oracle.core.events import Acoustics, Utterance
from tests.support import Hub

_BEFORE = ("call me Alice", "remember that my locker is 42", "add tea to my shopping list")
_AFTER = (
    "what's my name?",
    "what's my locker?",
    "what's on my shopping list?",
    "what reminders do I have?",
    "what timers do I have?",
    "is focus on?",
    "what's the volume?",
    "what do you know about me?",
)


def spoken(hub, text, **heard):
    hub.now += timedelta(seconds=0.2)
    return Utterance(hub.now, f"Hey Oracle, {text}", acoustics=Acoustics(2, True, **heard))


def prepared(path):
    hub = Hub(path)
    for line in _BEFORE:
        hub.ask(line)
    return hub


@pytest.mark.parametrize(
    ("start", "rest"),
    [
        ("call me Sam", "antha"),
        ("remember that my locker is 7", "0"),
        ("add milk to my shopping list", " and eggs"),
        ("remind me to call the bank", " on Friday"),
        ("remind me to call the bank", ", no, never mind"),
        ("set a timer for ten minutes", " and thirty seconds"),
        ("focus mode", " off"),
        ("turn it up", " a bit"),
        ("I like jazz", " less than opera"),
        ("what time is it", " in Tokyo"),
        ("what's on tomorrow", " and remind me to buy bread"),
    ],
)
def test_nothing_of_its_start_is_left(tmp_path, start, rest):
    halting, fluent = prepared(tmp_path / "halting"), prepared(tmp_path / "fluent")
    early = spoken(halting, start, is_early=True)
    assert halting.core.is_revocable(early, familiar=False)
    halting.core.handle(early)
    spoken(fluent, start)
    again = halting.tiers.settle(halting.core, spoken(halting, start + rest, in_place_of=start))
    assert again.reply == fluent.tiers.settle(fluent.core, spoken(fluent, start + rest)).reply
    assert [halting.ask(line) for line in _AFTER] == [fluent.ask(line) for line in _AFTER]


def test_a_late_off_the_record_leaves_no_word_on_the_disk(hub):
    start = "remember that my neighbour keeps ferrets"
    hub.core.handle(spoken(hub, start, is_early=True))
    assert hub.holds("ferrets")
    hub.core.handle(spoken(hub, f"{start}, off the record", in_place_of=start))
    assert not hub.holds("ferret")


@pytest.mark.parametrize(
    "line",
    [
        "forget that",
        "cancel the timer",
        "back on the record",
        "drop the veil",
        "yes",
        "text Anna that I'm late",
        "what is the capital of Peru?",
        "focus mode and captions off",
        "no, make it six",
    ],
)
def test_what_cannot_be_taken_back_is_not_offered(hub, line):
    hub.ask("remind me at five to call the bank")
    assert not hub.core.is_revocable(spoken(hub, line), familiar=False)


def test_nor_is_an_answer_to_its_own_question(hub):
    assert hub.ask("set a timer").endswith("?")
    assert not hub.core.is_revocable(spoken(hub, "ten minutes"), familiar=False)
