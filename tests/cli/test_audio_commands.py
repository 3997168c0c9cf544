import os
import shutil
import subprocess
import zlib

import numpy as np
import pytest
import soundfile

from harness.scenes import scene, spoken
from oracle.audio.sound import RATE, resample
from oracle.audio.wake.spotter import shipped_heads
from tests.support import ORACLE, json_lines, only_error, oracle


@pytest.fixture
def say(tmp_path):
    def write(text, name="in.wav", rate=RATE, channels=1):
        sound = resample(scene(0.5, spoken(text), 0.2), RATE, rate)
        soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), rate)
        return tmp_path / name

    return write


@pytest.mark.slow
def test_files_of_any_format_are_heard_each_with_no_window_open(say, hub):
    first = say("Hey Oracle, call me Sam.", "a.flac", 44_100, 2)
    last = say("Hey Oracle, what is my name?", "c.mp3", 48_000)
    name, answer = json_lines(oracle("listen", first, say("Focus mode."), last, "--json"))
    assert (name["file"], name["reply"]) == (str(first), "Good to know you, Sam.")
    assert 0.3 < name["start"] < 0.7 < name["end"]
    assert answer["reply"] == "You're Sam."
    held = b"".join(path.read_bytes() for path in hub.path.iterdir())
    assert len(zlib.compress(held)) < 10_000  # so, no audio


@pytest.mark.slow
def test_a_short_file_after_a_long_one_is_later_than_it(say, hub, tmp_path):
    note = scene(20, spoken("Hey Oracle, remember that the cake is in the shed."), 0.2)
    soundfile.write(tmp_path / "long.wav", note, RATE)
    files = tmp_path / "long.wav", say("Hey Oracle, forget that.")
    _, forgotten = json_lines(oracle("listen", *files, "--json"))
    assert forgotten["reply"].startswith("Forgotten")
    assert not hub.holds("cake")


@pytest.mark.slow
def test_it_starts_and_hears_with_no_network(say, rig):
    command = ["unshare", "--net", "--map-root-user", *ORACLE, "listen", "--json"]
    done = subprocess.run([*command, say("Hey Oracle, go incognito.")], capture_output=True)
    assert [turn["kind"] for turn in json_lines(done)] == ["incognito"]


def test_an_unreadable_file_is_named_and_the_rest_are_heard(say, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    done = oracle("listen", tmp_path / "notes.wav", say("Hey Oracle, focus mode."), "--json")
    assert "notes.wav" in only_error(done)
    assert '"kind": "focus"' in done.stdout


def test_a_missing_model_is_named(say, tmp_path):
    offline = os.environ | {"ORACLE_MODELS": str(tmp_path / "none"), "PIP_NO_INDEX": "1"}
    assert "silero-vad is missing" in only_error(oracle("listen", say("Hello."), env=offline))


def test_a_wake_model_of_ones_own_is_named_in_the_settings(say, hub):
    (hub.path / "config.toml").write_text('[[wake.models]]\npath = "mine.onnx"\nphrase = "jarvis"')
    assert "mine.onnx" in only_error(oracle("listen", say("Hello.")))
    shutil.copy(shipped_heads()[0], hub.path / "mine.onnx")
    assert oracle("listen", say("Hello.")).returncode == 0
    hub.restart()
    assert hub.say("Jarvis, focus mode").addressed


@pytest.mark.slow
def test_a_trained_phrase_wakes_this_home_until_it_is_removed(say):
    sound = say("Smart mirror, go incognito.")
    assert json_lines(oracle("listen", sound, "--json")) == []
    assert oracle("wake", "train", "Smart Mirror!", "--size", "0.1").returncode == 0
    assert [turn["kind"] for turn in json_lines(oracle("listen", sound, "--json"))] == ["incognito"]
    assert oracle("wake", "remove", "smart mirror").returncode == 0
    assert "smart mirror" not in oracle("wake", "list").stdout


def test_with_no_microphone_run_says_so_and_takes_typed_lines(no_sound_card):
    lines = ["{broken", "hey oracle, how tall is Everest", "yes", "call me Sam"]
    done = oracle("run", lines=lines)
    assert done.returncode == 0
    for words in ("No microphone", "Listening", "No Brain is paired", "Good to know you, Sam."):
        assert words in done.stdout
    assert len(done.stderr.splitlines()) == 1


def test_a_named_device_that_is_absent_is_an_error(no_sound_card, hub):
    (hub.path / "config.toml").write_text('[audio]\ninput = "headset"')
    assert "audio.input" in only_error(oracle("run"))
