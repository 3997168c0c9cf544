"""The real input, output, listener and core, in simulated rooms that keep their own time."""

import sys
from dataclasses import replace

import numpy as np
import pytest

from hardware.errors import DeviceError
from hardware.gestures import Motion
from harness.echo_hub import Stage
from harness.echo_room import Echo, Room, at_talker_level, generated_echo, generated_response
from harness.scenes import spoken
from oracle.audio.echo.canceller import Canceller
from oracle.audio.sound import RATE
from oracle.common.protocol.switches import Switch
from oracle.common.protocol.wire import Sentence
from oracle.core.effects import Earcon, Speak
from oracle.core.events import ActionReport, Gesture, Utterance

COMMAND = Speak("You told me “hey oracle, cloud on”.")
FERRY = Speak("The ferry leaves at half past nine, and the last one back is at six.")
TIMER = Speak("Your timer is done.")


@pytest.fixture(scope="module")
def stage(rig):
    return Stage(rig.hearing)


def room(level_db=-10, delay_s=0.1, seed=0):
    return Room(Echo(generated_response(seed, 0.4, 6), level_db, delay_s), seed)


def voice(text):
    return at_talker_level(spoken(text))


def kinds(hub):
    return [turn.request.kind for turn in hub.turns if turn.request]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "delay_s"), [(1, 0.03), (2, 0.15), (3, 0.3)])
def test_it_neither_hears_nor_stops_itself_from_the_first_reply_on(stage, seed, delay_s):
    with stage.hub(room(6, delay_s, seed), Switch.LEDGER, Switch.CAPTIONS) as hub:
        for sounds in ([COMMAND], [Earcon.ALARM, TIMER], [Speak("Captions on.")]):
            hub.reply(*sounds)
            hub.wait_for_quiet()
            assert stage.was_finished(sounds[-1], hub.room)
        assert hub.turns == []


def test_an_echo_too_late_to_cancel_is_known_by_its_words(stage):
    with stage.hub(room(0, 1.2)) as hub:
        hub.reply(Speak("Captions on. Captions on. Captions on."))
        hub.wait_for_quiet()
        assert hub.room.stops
        assert "captions" not in kinds(hub)


def test_the_tail_setting_reaches_a_late_echo(stage):
    with stage.hub(room(0, 1.2), tail_s=1.2) as hub:
        hub.reply(COMMAND)
        hub.wait_for_quiet(3)
        assert (hub.turns, hub.room.stops) == ([], [])


@pytest.mark.parametrize("delay_s", [None, 0.03, 0.3])
def test_a_request_stops_the_first_reply_and_is_heard_from_its_first_word(stage, delay_s):
    with stage.hub(room(delay_s=delay_s) if delay_s else Room(None)) as hub:
        hub.reply(FERRY)
        began = hub.room.say(voice("Captions off."), after_s=1.5)
        hub.wait_for_quiet()
        assert 0 < hub.room.stops[0] - began <= 0.2
        assert kinds(hub) == ["captions"]
        assert not stage.was_finished(FERRY, hub.room)


@pytest.mark.slow
def test_a_faint_first_sound_stops_it_under_an_echo_as_loud_as_the_wearer(stage):
    stops = []
    for seed, text in enumerate(["Stop.", "Focus mode.", "Hey Oracle.", "Keep watch."] * 3):
        with stage.hub(Room(generated_echo(seed, 0), seed)) as hub:
            hub.reply(*([FERRY] if seed % 3 else [Earcon.ALARM, TIMER]))
            began = hub.room.say(voice(text), after_s=1 + seed / 10)
            hub.wait(1.3 + seed / 10)
            stops.append(min(hub.room.stops, default=np.inf) - began)
    assert min(stops) > 0
    assert sum(stop <= 0.2 for stop in stops) >= 11


@pytest.mark.parametrize(
    "change", [{"level_db": 6}, {"delay_s": 0.11}, {"drift_ppm": 20}], ids=lambda c: next(iter(c))
)
def test_an_echo_that_changes_in_mid_reply_is_no_voice(stage, change):
    with stage.hub(room(0)) as hub:
        hub.reply(FERRY)
        hub.wait(1.5)
        hub.room.echo = replace(hub.room.echo, **change)
        hub.wait_for_quiet(0.5)
        assert hub.room.stops == []


def test_the_clink_of_a_glass_is_no_voice(stage):
    time = np.arange(RATE // 2) / RATE
    clink = sum(np.sin(2 * np.pi * hertz * time) for hertz in (2_300, 4_100)) * np.exp(-time / 0.08)
    with stage.hub(room(0)) as hub:
        hub.reply(FERRY)
        hub.room.say(0.15 * clink, after_s=1.5)
        hub.wait(2.5)
        assert hub.room.stops == []


def test_the_wearer_may_say_the_very_command_that_it_suggests(stage):
    with stage.hub(room()) as hub:
        hub.reply(Speak("Say “focus mode” if you want the world turned down for a while."))
        hub.room.say(voice("Focus mode."), after_s=2)
        hub.wait_for_quiet()
        assert kinds(hub) == ["focus"]


@pytest.mark.parametrize(("level_db", "delay_s"), [(-10, 0.1), (0, 0.03), (0, 0.3)])
def test_stop_ends_an_alarm(stage, level_db, delay_s):
    with stage.hub(room(level_db, delay_s)) as hub:
        hub.reply(Earcon.ALARM, TIMER)
        hub.room.say(voice("Stop."), after_s=1.3)
        hub.wait_for_quiet()
        assert kinds(hub) == ["stop"]
        assert not stage.was_finished(TIMER, hub.room)


@pytest.mark.slow
def test_an_alarm_that_comes_during_a_request_rings_after_it(stage):
    with stage.hub(room()) as hub:
        hub.room.say(voice("Hey Oracle, please turn the captions off."))
        hub.wait(0.7)
        hub.play(Earcon.ALARM, TIMER)
        hub.wait_for_quiet()
        assert kinds(hub) == ["captions"]
        assert stage.was_finished(TIMER, hub.room)


def test_the_rest_of_a_streamed_answer_is_not_wanted(stage):
    with stage.hub(room()) as hub:
        asked = hub.handle(Utterance(hub.room.now(), "hey oracle, how far away is the moon?"))
        sentence = Sentence(sentence=FERRY.text, tier="device")
        hub.handle(ActionReport(hub.room.now(), asked.action, sentence))
        assert hub.core.awaits(asked.action)
        hub.room.say(voice("That is really not the thing I meant."), after_s=1.5)
        hub.wait_for_quiet()
        assert not hub.core.awaits(asked.action)
        assert not stage.was_finished(FERRY, hub.room)


def test_it_goes_on_after_talk_that_is_not_for_it(stage):
    with stage.hub(room()) as hub:
        hub.play(FERRY)  # with no window open
        hub.room.say(voice("Did anybody feed the cat?"), after_s=1.5)
        hub.wait_for_quiet()
        assert hub.room.stops
        assert stage.was_finished(FERRY, hub.room)
        assert hub.turns == []


def test_it_goes_on_after_a_scrap_of_a_voice(stage):
    with stage.hub(room()) as hub:
        hub.reply(FERRY)
        hub.room.say(2 * voice("Ah.")[RATE // 20 :][: RATE // 12], after_s=1.5)
        hub.wait_for_quiet()
        assert hub.room.stops
        assert stage.was_finished(FERRY, hub.room)
        assert hub.turns == []


def test_a_gap_in_the_sound_drops_half_a_request_and_ends_its_pause(stage):
    with stage.hub(room()) as hub:
        hub.reply(FERRY)
        hub.room.say(voice("Captions off, and then some more words."), after_s=1.5)
        hub.wait(2.5)
        assert hub.speech_out.playback.is_paused
        hub.room.is_unplugged = True
        hub.wait(15)
        hub.room.is_unplugged = False
        assert stage.was_finished(FERRY, hub.room)
        hub.room.say(voice("Hey Oracle, focus mode."), after_s=0.5)
        hub.wait(3)
        assert kinds(hub) == ["focus"]


def test_the_canceller_rests_when_nothing_is_playing(stage, monkeypatch):
    with stage.hub(room()) as hub:
        hub.play(TIMER)
        hub.wait_for_quiet()
        monkeypatch.setattr(Canceller, "clean", lambda *_, **__: pytest.fail("it is still running"))
        hub.play(Earcon.WAKE)
        hub.room.say(voice("Did anybody feed the cat?"))
        hub.wait(3)


def test_with_no_canceller_it_says_so_and_is_deaf_while_it_speaks(stage, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "pywebrtc_audio", None)
    with stage.hub(room(0)) as hub:
        hub.reply(COMMAND)
        hub.room.say(voice("Stop."), after_s=1)
        hub.wait_for_quiet()
        assert (hub.turns, hub.room.stops) == ([], [])
        hub.room.say(voice("Captions off."))
        hub.wait(2)
        assert kinds(hub) == ["captions"]
    assert "cannot hear while it speaks" in caplog.text


def test_a_reply_that_cannot_be_rendered_does_not_silence_the_next(stage, monkeypatch, caplog):
    def fail(text):
        raise RuntimeError(text)

    with stage.hub(Room(None)) as hub:
        with monkeypatch.context() as broken:
            broken.setattr(hub.speech_out._speech_cache, "speak", fail)
            hub.reply(COMMAND)
        hub.reply(FERRY)
        hub.wait_for_quiet()
        assert stage.was_finished(FERRY, hub.room)
    assert "a sound was lost" in caplog.text
    assert "cloud on" not in caplog.text


def test_a_microphone_that_is_busy_as_the_veil_lifts_is_tried_again(stage, monkeypatch):
    def refuse(_):
        raise DeviceError("it is busy")

    with stage.hub(Room(None), Switch.VEIL) as hub:
        with monkeypatch.context() as busy:
            busy.setattr(hub.room, "open", refuse)
            hub.handle(Gesture(hub.room.now(), Motion.LONG_PRESS))
        assert not (hub.core.veiled or hub.room.is_open)
        hub.audio_in.follow_switches()
        assert hub.room.is_open
