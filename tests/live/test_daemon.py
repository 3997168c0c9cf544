"""The real daemon, spoken to and listened to through a virtual sound card."""

import json
import time

import numpy as np
import pytest

from oracle.assets.store import ModelStore
from oracle.language.words import words
from oracle.settings import WHISPER
from oracle.speech.recognisers.whisper import WhisperRecogniser
from scripts.bench.common import scene, spoken
from scripts.bench.virtual_card import listening, virtual_card, wait_until
from tests.support import ORACLE, oracle

RUN = [*ORACLE, "run", "--json"]


def exchange(card, text):
    sound, began = spoken(text), time.monotonic()
    card.say(sound)
    return card.speaker.next_sound(began)


def turns(daemon):
    return [json.loads(line) for line in daemon.lines if line.startswith("{")]


def gesture(daemon, name):
    print(json.dumps({"gesture": name}), file=daemon.process.stdin, flush=True)


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 2), (16_000, 1)])
def test_it_hears_a_name_and_says_it_back(hub, rate, channels):
    with virtual_card(rate, channels) as card, listening(RUN, card.env) as daemon:
        reply = exchange(card, "Hey Oracle, call me Sam.")
    assert daemon.process.returncode == 0
    ear = WhisperRecogniser(ModelStore().folder(WHISPER), 1)
    ear.feed(scene(0.3, reply))
    assert words(ear.transcripts()[0])[:4] == ["good", "to", "know", "you"]
    assert hub.profile["name"] == "Sam"


def test_the_veil_closes_the_microphone_across_a_restart(hub):
    with virtual_card() as card:
        with listening(RUN, card.env) as daemon:
            assert card.microphone_is_open()
            oracle("set", "veil", "on")
            daemon.wait_for("PrivacyVeilCard")
            wait_until(lambda: not card.microphone_is_open(), "the microphone to close")
        with listening(RUN, card.env) as daemon:
            assert not card.microphone_is_open()
            card.say(spoken("Hey Oracle, call me Sam."))
            began = time.monotonic()
            gesture(daemon, "long_press")
            card.speaker.next_sound(began)
            exchange(card, "Hey Oracle, what is my name?")
    assert [turn["reply"] for turn in turns(daemon)] == [None, "You haven't told me your name."]


@pytest.mark.parametrize("delay_ms", [30, 300])
def test_it_does_not_take_its_own_voice_or_earcon_for_the_wearers(hub, delay_ms):
    hub.set("ledger", True)
    with virtual_card() as card, listening(RUN, card.env) as daemon:
        card.add_echo(delay_ms)
        began = time.monotonic()
        gesture(daemon, "tap")
        card.speaker.next_sound(began, quiet_s=2)
        assert card.room.audible(began)
        exchange(card, "Captions on.")  # its reply is itself a command
        card.say(np.zeros(32_000, np.float32))
        exchange(card, "Focus mode.")
    assert [turn["kind"] for turn in turns(daemon)] == ["tap", "captions", "focus"]
