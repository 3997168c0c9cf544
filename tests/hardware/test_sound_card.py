"""A headset is a second way into a virtual sound card, which the test opens and shuts."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from hardware.port_audio import BLOCK_S, same_device
from harness.processes import listening
from harness.scenes import spoken
from harness.waiting import wait_until
from oracle.audio.silence import SilenceWatch
from tests.hardware.stand_ins import tone
from tests.support import ORACLE

ECHOING = """
import sys
from hardware.sound_card import SoundCardMicrophone, SoundCardSpeaker
from oracle.audio.sound import resample

def tell(news):
    sys.stdout.write(news + "\\n")

def echo(block):
    speaker.play(resample(block[:, 0], microphone.rate, speaker.rate))

microphone = SoundCardMicrophone("headset", tell)
speaker = SoundCardSpeaker("headset", tell, rests=False)
microphone.open(echo)
tell("Listening")
for _ in sys.stdin:
    microphone.close()
    microphone.open(echo)
    tell("reopened")
"""


BEEPING = """
import sys
from hardware.sound_card import SoundCardSpeaker
from tests.hardware.stand_ins import tone

speaker = SoundCardSpeaker("headset")
print("Listening")
for _ in sys.stdin:
    speaker.play(tone(440, 1))
"""


class Headset:
    def __init__(self, card):
        conf = Path(card.env["ALSA_CONFIG_PATH"])
        self._env, self.plug = os.environ | card.env, conf.with_name("plug")
        line = f'pcm.headset {{ type pulse server "unix:{self.plug}" }}\n'
        conf.write_text(conf.read_text() + line)
        self.plug_in()

    def plug_in(self):
        socket = "module-native-protocol-unix", "auth-anonymous=1", f"socket={self.plug}"
        self._module = self._pactl("load-module", *socket)

    def unplug(self):
        self._pactl("unload-module", self._module)

    def speaker_rests(self):
        return "Corked: yes" in self._pactl("list", "sink-inputs")

    def _pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._env, text=True).strip()


def test_an_unplugged_headset_is_used_again_and_nothing_else_meanwhile(sound_card):
    with sound_card() as card:
        headset = Headset(card)
        with listening([sys.executable, "-uc", ECHOING], card.env) as program:
            headset.unplug()
            program.wait_for("the microphone headset has gone")
            program.wait_for("the speaker headset has gone")
            print(file=program.process.stdin, flush=True)  # as when the Veil falls and lifts
            program.wait_for("reopened")
            assert not card.microphone_is_open()
            headset.plug_in()
            program.wait_for("the microphone headset is back")
            program.wait_for("the speaker headset is back")
            card.say(tone(440, 1))
            wait_until(lambda: card.speaker.audible(0), "the tone to come round")


@pytest.mark.parametrize("replugged", [False, True])
def test_a_speaker_that_has_rested_plays_the_next_sound(sound_card, replugged):
    with sound_card() as card:
        headset = Headset(card)
        with listening([sys.executable, "-uc", BEEPING], card.env) as program:
            wait_until(headset.speaker_rests, "the speaker to rest")
            if replugged:
                headset.unplug()
                headset.plug_in()
            print(file=program.process.stdin, flush=True)
            wait_until(lambda: card.speaker.audible(0), "the tone")
            assert not headset.speaker_rests()


def test_a_service_takes_up_a_late_sound_card_and_says_that_it_is_silent(sound_card, hub):
    hub.path.mkdir(exist_ok=True)
    (hub.path / "config.toml").write_text("[gpio]\nbutton = 17\n")
    service = ["sh", "-c", 'exec "$@" </dev/null >/dev/null', "sh", *ORACLE, "run", "--json"]

    def obeys():
        card.say(spoken("Hey Oracle, go incognito."))
        with suppress(TimeoutError):
            wait_until(lambda: not hub.gate.keeps, "incognito", 20)
        return not hub.gate.keeps

    with sound_card() as card:
        headset = Headset(card)
        headset.unplug()
        env = card.env | {"PULSE_SERVER": f"unix:{headset.plug}", "GPIOZERO_PIN_FACTORY": "mock"}
        with listening(service, env) as daemon:
            daemon.wait_for("No microphone")
            daemon.wait_for("No speaker")
            headset.plug_in()
            daemon.wait_for("the microphone default has appeared")
            daemon.wait_for("the microphone gives only silence", 120)
            card.speaker.next_sound(0)
            assert any(obeys() for _ in range(6)), daemon.lines
            daemon.wait_for("the microphone now gives sound")
    assert daemon.process.returncode == 0


def test_silence_is_told_once_and_only_if_there_was_never_a_sound(caplog, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    second = np.zeros((100, 2), np.float32)

    def warnings(first):
        watch, told = SilenceWatch(100), []
        for block in (first, *[second] * 30):
            watch.note(block)
            told.append(watch.warns())
        return [at for at, warned in enumerate(told, 1) if warned]

    assert warnings(second + 1 / 32_768) == [] and not caplog.text
    assert warnings(second) == [10] and "Privacy & Security" in caplog.text


def device(name):
    return {"name": name, "hostapi": 0, "max_input_channels": 1}


def test_a_card_is_known_by_its_name_and_not_its_number():
    mine, moved, other = map(device, ["USB (hw:1,0)", "USB (hw:2,0)", "Camera (hw:1,0)"])
    assert same_device(mine, [mine], [other, moved], "input") == moved
    assert same_device(mine, [mine], [other], "input") is None
    assert same_device(mine, [mine, moved], [moved], "input") is None  # its twin


def test_a_sound_server_is_asked_for_blocks_of_whole_samples(sound_card):
    code = "from hardware.sound_card import SoundCardMicrophone as M; print(M().rate)"
    with sound_card(rate=44_100) as card:
        rate = subprocess.check_output([sys.executable, "-c", code], env=os.environ | card.env)
    assert (int(rate) * BLOCK_S["input"]).is_integer()
