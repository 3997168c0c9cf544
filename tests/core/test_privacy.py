import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.common.errors import NotKeptError
from oracle.core.events import Utterance
from oracle.core.listening import Attention
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory
from oracle.skills.profile.store import Profile
from tests.support import Hub


def test_the_private_defaults(hub):
    assert not any(map(hub.switch, ["ledger", "cloud", "captions"]))
    hub.say("the zydeco band was loud")
    hub.say("the lease is due", speaker="Marcus")
    assert hub.profile["observations"] == 0
    assert not any(map(hub.holds, ["zydeco", "Marcus"]))


def test_under_the_veil_nothing_wakes_or_is_kept_across_restarts(hub):
    hub.set("ledger", True)
    hub.set("captions", True)
    hub.say("hey oracle")
    assert hub.gesture("long_press").as_json()["cards"] == [{"type": "PrivacyVeilCard", "on": True}]
    for _ in range(2):
        turns = [hub.say("call me Ondine"), hub.say("oracle, call me Ondine"), hub.gesture("tap")]
        assert [turn.effects for turn in turns] == [(), (), ()]
        assert hub.core.interpreter.attention(hub.now) == Attention()
        hub.restart()
    assert not hub.holds("Ondine")
    hub.gesture("long_press")
    assert hub.gesture("tap").addressed


def test_the_veil_closes_the_window(hub):
    hub.say("hey oracle")
    hub.gesture("long_press")
    hub.gesture("long_press")
    assert not hub.say("focus mode").addressed


@pytest.mark.parametrize(
    "line",
    [
        "call me Zydeco",
        "I like zydeco",
        "remember that the code is zydeco",
        "remind me to play zydeco",
    ],
)
def test_incognito_keeps_nothing_and_says_so(hub, line):
    hub.set("ledger", True)
    hub.set("incognito", True)
    assert hub.ask(line).startswith("I'm incognito, so I haven't kept")
    assert not hub.holds("zydeco")
    assert hub.profile["observations"] == 0


def test_incognito_still_answers_and_still_forgets(hub):
    for line in ("call me Sam", "I like zydeco", "go incognito", "forget that I like zydeco"):
        hub.ask(line)
    assert hub.ask("what's my name") == "You're Sam."
    assert hub.ask("am I incognito") == "Incognito is on."
    assert not hub.holds("zydeco")


@pytest.mark.parametrize("chosen", [True, False])
def test_incognito_holds_the_cloud_off_and_then_restores_it(hub, chosen):
    hub.set("cloud", chosen)
    hub.ask("go incognito")
    assert hub.ask("cloud on") == "The cloud stays off while you're incognito."
    hub.restart()
    assert not hub.switch("cloud")
    hub.ask("leave incognito")
    assert hub.switch("cloud") is chosen


def test_half_a_request_does_not_leave_incognito(hub):
    hub.set("incognito", True)
    assert hub.ask("text Zydeco") == "What should it say?"
    hub.set("incognito", False)
    hub.say("on my way")
    assert not hub.holds("zydeco")


def test_other_peoples_words_are_never_interests(hub):
    hub.set("ledger", True)
    hub.say("the lease is due", speaker="Marcus")
    hub.say("buy now while stocks last", speaker="someone")
    hub.say("my sourdough was good")
    assert (hub.profile["interests"], hub.profile["people"]) == (["sourdough"], ["Marcus"])
    assert [line.speaker for line in hub.gate[Vault].rows.read([Kind.LINE])] == [
        "Marcus",
        "someone",
        None,
    ]


def test_captions_alone_keep_no_lines(hub):
    hub.set("captions", True)
    assert hub.say("the lease is due", speaker="Marcus").effects
    assert not hub.holds("lease")


@pytest.mark.parametrize("switch", ["veil", "incognito"])
def test_the_gate_itself_refuses(hub, switch):
    hub.set(switch, True)
    with pytest.raises(NotKeptError):
        hub.gate[Vault].keep(Memory(Kind.NOTE, hub.now, "x"))
    with pytest.raises(NotKeptError):
        hub.gate[Profile].learn(lambda user: user)


LINES = [
    "hey oracle, call me {}",
    "hey oracle, I like {}",
    "remember that the code is {}",
    "hey oracle, remind me to buy {}",
    "hey oracle, what is {}",
    "hey oracle, set a reminder",
    "{} is lovely",
    "hey oracle, go incognito",
    "hey oracle, back on the record",
]
STEPS = st.sampled_from([*LINES, "long_press", "tap", "restart", "other", "forget"])


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(STEPS, min_size=5, max_size=25))
def test_no_private_or_forgotten_word_is_ever_in_a_file(steps):
    with tempfile.TemporaryDirectory() as folder:
        hub, banned, last = Hub(folder), [], "Zqnothing"
        hub.set("ledger", True)
        for number, step in enumerate(steps):
            word = f"Zq{chr(ord('a') + number)}ton"
            if not hub.gate.keeps:
                banned.append(word)
            if step == "restart":
                hub.restart()
            elif step == "other":
                hub.say(f"{word} it is", speaker=word)
            elif step == "forget":
                if hub.agree(f"forget everything about {last}"):
                    banned.append(last)
            elif step in LINES:
                hub.say(step.format(last := word))
            else:
                hub.gesture(step)
            assert not any(map(hub.holds, banned))


@pytest.mark.parametrize(
    ("line", "switch", "on"),
    [
        ("off the record, what is zydeco", "incognito", True),
        ("turn off captions and go incognito", "incognito", True),
        ("turn off the cloud and the zydeco", "cloud", False),
    ],
)
def test_a_clause_that_asks_for_privacy_is_obeyed(hub, line, switch, on):
    hub.set("cloud", True)
    hub.ask(line)
    assert hub.switch(switch) is on
    assert not hub.holds("zydeco")


@pytest.mark.parametrize(
    "line",
    [
        "without using the cloud, what is zydeco",
        "don't send this to the cloud, what is zydeco",
        "delete the reminder about zydeco",
        "turn on the zydeco veil",
    ],
)
def test_an_unmatched_line_about_privacy_is_neither_kept_nor_sent(hub, line):
    hub.set("ledger", True)
    turn = hub.core.handle(Utterance(hub.now, f"hey oracle, {line}"))
    assert turn.action is None
    assert turn.reply
    assert not hub.holds("zydeco")
