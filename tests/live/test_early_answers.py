"""A reply that starts before its turn has ended, in simulated rooms that keep their own time."""

import pytest

from harness.echo_hub import Stage
from harness.echo_room import Echo, Room, at_talker_level, generated_response
from harness.replay import Rig
from harness.scenes import scene, spoken
from oracle.audio.sound import FRAME_S, RATE
from oracle.core.effects import Speak
from oracle.skills.agenda.book import DayBook

FERRY = Speak("The ferry leaves at half past nine.")


@pytest.fixture(scope="module")
def stage(rig):
    return Stage(rig.hearing)


def loudspeaker():
    return Room(Echo(generated_response(1, 0.3, 6), -10, 0.03))


def learn_the_room(hub):
    hub.play(FERRY)
    hub.wait_for_quiet(1)


def silence_before_the_reply(hub, text):
    sound, turns = at_talker_level(spoken(f"Hey Oracle, {text}")), len(hub.turns)
    ended = hub.room.say(sound) + len(sound) / RATE
    while not any(turn.request for turn in hub.turns[turns:]):
        assert hub.room.monotonic() < ended + 2
        hub.wait(FRAME_S)
    waited = hub.room.monotonic() - ended
    hub.wait_for_quiet(1)
    return waited


def say_haltingly(hub, start, pause_s, end):
    sound = at_talker_level(scene(spoken(f"Hey Oracle, {start}"), pause_s, spoken(end)))
    hub.room.say(sound)
    hub.wait(len(sound) / RATE + 1)
    hub.wait_for_quiet(1)


@pytest.mark.slow
def test_only_what_can_be_taken_back_is_answered_early(stage):
    with stage.hub(Room(None)) as hub:
        learn_the_room(hub)
        assert silence_before_the_reply(hub, "focus mode.") < 0.12
        assert silence_before_the_reply(hub, "what is twelve times seven?") < 0.2
        assert silence_before_the_reply(hub, "remind me to buy some bread.") < 0.3
        assert silence_before_the_reply(hub, "run me through my plans for tomorrow.") < 0.45
        for grave in ("forget that I like jazz.", "cloud on.", "what is the capital of Peru?"):
            assert silence_before_the_reply(hub, grave) > 0.6
        assert len([turn for turn in hub.turns if turn.request]) == 7


@pytest.mark.slow
def test_it_waits_longer_where_its_echo_could_hide_more_words(stage):
    with stage.hub(loudspeaker()) as hub:
        learn_the_room(hub)
        assert silence_before_the_reply(hub, "remind me to buy some bread.") > 0.6
        assert 0.35 < silence_before_the_reply(hub, "what is twelve times seven?") < 0.6
        say_haltingly(hub, "wake me up at seven", 0.45, "thirty.")
        assert "7:30" in hub.turns[-1].reply


@pytest.mark.slow
@pytest.mark.parametrize("pause_s", [0.3, 0.5])
def test_a_line_that_goes_on_is_done_whole_and_once(stage, pause_s):
    with stage.hub(Room(None)) as hub:
        learn_the_room(hub)
        say_haltingly(hub, "remind me to call the bank", pause_s, "on Friday at five.")
        _, whole = (turn.reply for turn in hub.turns)
        assert hub.room.stops
        assert stage.was_finished(Speak(whole), hub.room)
        (plan,) = hub.core.gate[DayBook].plans
        assert (plan.title, f"{plan.due:%A}") == ("call the bank", "Friday")


def test_with_the_setting_off_every_turn_is_waited_out(tmp_path):
    (tmp_path / "config.toml").write_text("[turns]\nearly = false\n")
    sound = scene(0.5, spoken("Hey Oracle, focus mode."), 1)
    ((heard, _),) = Rig(tmp_path, early=True).play(sound)
    assert not heard.utterance.acoustics.is_early


def test_a_line_that_fits_no_sentence_is_heard_with_care_before_it_is_kept_as_a_note():
    sound = scene(0.5, spoken("Hey Oracle turned off focus.", "flite-rms"), 1.5)
    ((_, turn),) = Rig(early=True).play(sound)
    assert turn.request.kind == "focus"
