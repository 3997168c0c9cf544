"""How much of an echo the linear stage takes out."""

import numpy as np
import pytest

from harness.echo_room import generated_response
from harness.scenes import spoken
from oracle.audio.echo.room_model import RoomModel
from oracle.audio.sound import FRAME, RATE, level_db, resample

LINE = "The ferry leaves at half past nine, and the last one back is at six."


def played():
    sound = np.tile(2.4 * spoken(LINE), 2)
    return sound[: len(sound) // FRAME * FRAME]


def echo_of(sound, seed=0, drive=0.1, drift_ppm=0):
    response = np.pad(generated_response(seed, 0.25, 6), (RATE // 50, 0))
    sound = resample(np.tanh(drive * sound) / drive, RATE, RATE * (1 + drift_ppm / 1e6))
    return np.convolve(sound, 0.4 * response / np.linalg.norm(response)).astype(np.float32)


def rest_of(model, heard, sound):
    model.restart()
    pairs = zip(heard[: len(sound)].reshape(-1, FRAME), sound.reshape(-1, FRAME), strict=True)
    return np.concatenate([model.subtract(*pair).rest for pair in pairs])


def removed_db(model, heard, sound):
    """In the second half."""
    half = len(sound) // 2
    return level_db(heard[half : len(sound)]) - level_db(rest_of(model, heard, sound)[half:])


@pytest.mark.parametrize("fault", [{}, {"drift_ppm": 150}, {"drift_ppm": -150}, {"drive": 2}])
def test_it_follows_a_speaker_that_drifts_or_clips(fault):
    assert removed_db(RoomModel(), echo_of(played(), **fault), played()) > 22


def test_it_learns_another_room():
    model = RoomModel()
    rest_of(model, echo_of(played()), played())
    assert removed_db(model, np.roll(echo_of(played(), seed=1), 40), played()) > 18


def test_a_second_voice_is_left_whole():
    model, sound = RoomModel(), played()
    rest_of(model, echo := echo_of(sound), sound)
    talk = np.resize(spoken("Did anybody feed the cat this morning?"), len(sound))
    rest = rest_of(model, echo[: len(sound)] + talk, sound)
    assert level_db(talk) - level_db(rest - talk) > 10
