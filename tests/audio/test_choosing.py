import pytest

from harness.scenes import scene, spoken
from oracle.audio.asr.choosing import choose
from oracle.audio.sound import frames_of
from oracle.common.text.words import words
from oracle.core.events import Acoustics, Utterance
from oracle.core.own_requests import Ask
from tests.language.parsing import parse


def heard(hub, text):
    return Utterance(hub.now, text, acoustics=Acoustics(1, wake_spotted=True))


@pytest.mark.parametrize(
    ("best", "second", "taken"),
    [
        ("Hey Oracle, deep watch.", "Hey Oracle, keep watch.", True),
        ("Hey Oracle, captions on.", "Hey Oracle, captions off.", False),
        ("Hey Oracle, cloud on.", "Hey Oracle, cloud off.", True),
        ("Hey Oracle, cloud done.", "Hey Oracle, cloud on.", False),
        ("Hey Oracle, tall me Sam.", "Hey Oracle, call me Sam.", False),
        ("A vehicle, keep watch.", "Hey Oracle, keep watch.", False),
    ],
)
def test_a_second_reading_is_taken_only_where_that_is_safe(hub, best, second, taken):
    chosen = choose([heard(hub, best), heard(hub, second)], hub.core.interpreter, None)
    assert chosen == (second if taken else best)


def test_a_weighty_second_reading_needs_the_first_pass_to_agree(hub):
    texts = ["Hey Oracle, plugged on.", "Hey Oracle, cloud on."]
    readings = [heard(hub, text) for text in texts]
    assert choose(readings, hub.core.interpreter, None, "hey oracle cloud on") == texts[1]


def test_every_lookalike_is_a_command_that_is_safe_to_guess(hub):
    commands = hub.core.interpreter.words("command")
    assert len(commands) > 20
    for command in commands:
        request = parse(command, hub.now)
        assert not isinstance(request, Ask), command
        assert not request.lessens_privacy, command


def having_heard(rig, text, opening=""):
    recogniser = rig.hearing.recogniser
    recogniser.start()
    for frame in frames_of([scene(0.3, spoken(text), 0.3)]):
        recogniser.feed(frame)
    recogniser.transcripts(opening)
    return recogniser


def test_a_misheard_wake_phrase_is_put_right(rig):
    recogniser = having_heard(rig, "Hey Oracle, keep watch.", opening="Hay Orca")
    best, *_ = recogniser.opened_by(["dreamlayer", "hey oracle"])
    assert words(best) == ["hey", "oracle", "keep", "watch"]


@pytest.mark.parametrize(
    "text", ["Hey Michael, come here.", "Okay Monica, call me.", "Hello.", "Hey Erica.", "Miracle."]
)
def test_a_wake_phrase_is_not_read_into_other_words(rig, text):
    assert having_heard(rig, text).opened_by(["hey oracle", "okay oracle", "oracle"]) == []


def test_whisper_weighs_sentences_against_the_sound(rig):
    recogniser = having_heard(rig, "Hey Oracle, keep watch.")
    texts = ["Hey Oracle, go dark", "Hey Oracle, keep watch"]
    assert recogniser.could_be(texts) == texts[1:]


def test_talk_that_only_starts_with_the_name_does_not_wake(hub):
    assert not hub.core.handle(heard(hub, "Oracle is a big company.")).addressed
    assert hub.core.handle(heard(hub, "Oracle, who built the pyramids?")).action
