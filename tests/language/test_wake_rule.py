import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.language.wake import BUILT_IN, WakeRule

RULE = WakeRule()


@pytest.mark.parametrize("phrase", [*BUILT_IN, "okay oracle", "O.K. Oracle", "Hey, Dream Layer"])
@pytest.mark.parametrize("lead", ["", "um ", "Uh... ", "“", "  "])
@pytest.mark.parametrize("joint", [" ", ", ", "! ", " — ", "... "])
def test_a_leading_phrase_is_stripped(phrase, lead, joint):
    assert RULE.strip(f"{lead}{phrase}{joint}call me Émile") == "call me Émile"


@pytest.mark.parametrize("line", ["hey oracle", "Oracle?", "hey oracle, um", "Oracle. Hey Oracle!"])
def test_a_bare_phrase_leaves_nothing(line):
    assert RULE.strip(line) == ""


@pytest.mark.parametrize("by_ear", [False, True])
@pytest.mark.parametrize(
    "line",
    [
        "the oracle said so",
        "oracle's stock fell",
        "Oracle’s stock fell",
        "oracles are ancient",
        "oracle-based systems",
        "I said hey oracle",
        "miracle on the river",
        "or call me later",
        "recall the order",
        "dream later",
        "hey",
        "",
    ],
)
def test_anything_else_does_not_wake(line, by_ear):
    assert RULE.strip(line, by_ear=by_ear) is None


@pytest.mark.parametrize("heard", ["Pay Oracle", "A oracle", "Hey, auricle", "Hey or a call"])
def test_a_near_spelling_counts_only_when_the_phrase_was_heard(heard):
    assert RULE.strip(f"{heard}, focus", by_ear=True) == "focus"
    assert RULE.strip(f"{heard}, focus") is None


def test_a_near_spelling_does_not_swallow_the_next_word():
    line = "A DreamLayer, where is it?"
    assert RULE.strip(line, by_ear=True) == "where is it?"


def test_a_home_can_add_phrases():
    line = "Smart mirror, rewind"
    assert WakeRule([*BUILT_IN, "smart mirror"]).strip(line) == "rewind"


@pytest.mark.parametrize("greeting", ["Okay", "Hey,", "O.K."])
def test_a_phrase_that_was_heard_may_be_greeted(greeting):
    rule = WakeRule(["computer"])
    assert rule.strip(f"{greeting} computer, rewind", by_ear=True) == "rewind"
    assert not rule.opening("A computer is a tool")


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("Jarvis Jarvis Jar Jarvis J", ""),
        ("View Glass, view glass. View", ""),
        ("Jarvis Jarvis, jazz", "jazz"),
        ("View Glass, view", "view"),
    ],
)
def test_a_recogniser_s_stutter_is_no_request(line, rest):
    assert WakeRule(["jarvis", "view glass"]).strip(line, by_ear=True) == rest


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=40), st.booleans())
def test_what_is_left_is_the_end_of_the_line(text, by_ear):
    line = f"hey oracle {text}"
    assert line.endswith(RULE.strip(line, by_ear=by_ear))
