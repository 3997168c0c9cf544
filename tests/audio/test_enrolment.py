import json

import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from harness.scenes import scene, spoken
from oracle.audio.sound import RATE, resample
from oracle.audio.speakers.recording import record
from oracle.audio.vad import VoiceActivity
from oracle.cli import app
from oracle.common.assets.store import ModelStore
from oracle.common.errors import NotKeptError, OracleError
from oracle.core.voiceprints import MODEL
from oracle.skills.voices.store import Voices
from tests.audio.talkers import FRIEND, READING, STRANGER, WEARER, print_of
from tests.support import only_error, oracle


def voice(*arguments):
    return CliRunner().invoke(app, ["voice", *map(str, arguments)], catch_exceptions=False)


def names():
    return [json.loads(line)["name"] for line in voice("list", "--json").stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(*sounds):
        """In stereo at 44.1 kHz, as a phone might."""
        paths = [tmp_path / f"clip{n}.flac" for n in range(len(sounds))]
        for path, sound in zip(paths, sounds, strict=True):
            channel = resample(scene(0.3, sound, 0.3), RATE, 44_100)
            soundfile.write(path, np.stack([channel, channel], axis=1), 44_100)
        return paths

    return save


def reading(who):
    return [spoken(line, who) for line in READING]


@pytest.mark.slow
def test_voices_are_enrolled_listed_and_forgotten(hub, saved):
    assert "your voice" in voice("enroll", *saved(*reading(WEARER))).stdout
    assert "agreed" in voice("enroll", "--name", " Zoë ", *saved(*reading(FRIEND))).stderr
    assert names() == [None, "Zoë"]
    stored = json.loads((hub.path / "voices.json").read_bytes())
    assert (stored["version"], stored["model"]) == (3, MODEL)
    assert np.dot(stored["wearer"], print_of(WEARER)) / 2 > 0.97
    assert (hub.path / "voices.json").stat().st_size < 20_000

    voice("forget", "zoë")
    assert not hub.holds("Zoë")
    assert names() == [None]
    voice("forget")
    assert names() == []
    with pytest.raises(OracleError, match="not enrolled"):
        voice("forget")


@pytest.mark.parametrize(
    ("sounds", "cause"),
    [
        (lambda: [scene(5)], "no speech in"),
        (lambda: [spoken("Hello there.", WEARER)], "too little speech"),
        (lambda: [*reading(WEARER)[:2], reading(STRANGER)[0]], "more than one voice"),
        (lambda: [scene(*reading(WEARER), *reading(STRANGER))], "more than one voice"),
    ],
)
def test_poor_recordings_are_refused_and_lose_nothing(hub, saved, sounds, cause):
    hub.gate[Voices].learn(None, print_of(FRIEND))
    with pytest.raises(OracleError, match=cause):
        voice("enroll", *saved(*sounds()))
    assert hub.gate[Voices].prints.wearer == print_of(FRIEND)


def test_the_wearers_voice_cannot_be_given_a_second_name(hub, saved):
    hub.gate[Voices].learn(None, print_of(WEARER))
    with pytest.raises(OracleError, match="enrolled as the wearer's"):
        voice("enroll", "--name", "Sam", *saved(*reading(WEARER)))


@pytest.mark.parametrize("name", ["", "Someone", "42", "a" * 61, "Al\x1b[2J"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(OracleError, match="name"):
        voice("enroll", "--name", name, "unread.wav")


@pytest.mark.parametrize(("switch", "cause"), [("veil", "Veil"), ("incognito", "incognito")])
def test_nothing_is_learned_in_private_but_forgetting_works(hub, switch, cause):
    hub.gate[Voices].learn("Marcus", (0.0,) * 512)
    hub.set(switch, True)
    with pytest.raises(OracleError, match=cause):
        voice("enroll")
    with pytest.raises(NotKeptError):
        hub.gate[Voices].learn(None, (0.0,) * 512)
    voice("forget", "--all")
    assert names() == []


def test_with_no_microphone_it_says_so(no_sound_card):
    assert "microphone" in only_error(oracle("voice", "enroll"))


class Reader:
    rate, is_open = RATE, False

    def __init__(self, sound):
        self._sound = sound

    def open(self, deliver):
        self.is_open = True
        for block in np.array_split(self._sound, 100):
            deliver(block[:, np.newaxis])

    def close(self):
        self.is_open = False


def test_recording_ends_when_the_reader_does():
    microphone = Reader(scene(4, *reading(WEARER), 4, *reading(STRANGER), 4))
    speech = record(microphone, VoiceActivity(ModelStore()), lambda: None)
    assert len(speech) == pytest.approx(sum(map(len, reading(WEARER))), rel=0.2)
    assert not microphone.is_open


def test_a_recording_that_is_called_off_closes_the_microphone():
    def veil():
        raise OracleError("the Veil is down")

    microphone = Reader(scene(*reading(WEARER), 4))
    with pytest.raises(OracleError, match="Veil"):
        record(microphone, VoiceActivity(ModelStore()), veil)
    assert not microphone.is_open
