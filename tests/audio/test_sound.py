import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.scenes import scene, spoken
from oracle.audio.log_mel import log_mel
from oracle.audio.sound import FILTER_DELAY_S, FRAME_S, RATE, Framer, frames_of, level_db
from oracle.audio.tts.speech_cache import SpeechCache
from oracle.common.assets.store import ModelStore
from oracle.skills.profile.replies import ProfileLine


@pytest.fixture(scope="module")
def speech_cache():
    return SpeechCache(ModelStore(), "piper-ljspeech", [ProfileLine.NAMED_OPENING])


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.sampled_from([8_000, 16_000, 44_100, 48_000]), st.integers(1, 4), st.integers(64, 9_000))
def test_any_rate_channels_and_block_size_give_the_same_tone(rate, channels, size):
    tone = np.sin(2 * np.pi * 440 * np.arange(rate) / rate).astype(np.float32) / 2
    sound = np.tile(tone[:, None], channels)
    out = np.concatenate(list(frames_of(np.split(sound, range(size, rate, size)), rate)))
    late_s = FILTER_DELAY_S if rate > RATE else 0
    expected = np.sin(2 * np.pi * 440 * (np.arange(RATE) / RATE - late_s)) / 2
    assert np.abs(out[200 : RATE - 200] - expected[200:-200]).max() < 0.01


def test_each_block_of_a_microphone_gives_its_frame_at_once():
    framer, block = Framer(48_000), np.zeros(round(48_000 * FRAME_S), np.float32)
    assert [len(framer.feed(block)) for _ in range(20)] == [1] * 20


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_tone_that_is_too_high_is_not_folded_into_speech(rate):
    tone = np.sin(2 * np.pi * 9_000 * np.arange(rate) / rate).astype(np.float32)
    assert level_db(list(frames_of([tone], rate))[10]) < -55


def test_our_spectrogram_is_whispers():
    sound = scene(0.1, spoken("Hey Oracle, call me Sam."))
    reference = FeatureExtractor()(np.pad(sound, (0, 10 * RATE - len(sound))), padding=160)
    assert np.abs(log_mel(sound, 1000) - reference[:, :1000]).max() < 1e-3


def test_a_reply_starts_with_sound_that_was_rendered_ahead(speech_cache):
    first, again = (next(speech_cache.speak(f"Good to know you, {n}.")) for n in ("Sam", "Priya"))
    assert first is again


def test_a_title_is_not_split_from_its_name(speech_cache):
    opening, gap, name = speech_cache.speak("Good to know you, Dr. Patel.")
    assert not gap.any()
    assert min(opening.std(), name.std()) > 0.01


@pytest.mark.parametrize("text", ["…", "[[ ]]", "🙂", "a" * 300])
def test_any_text_can_be_spoken(speech_cache, text):
    assert all(np.isfinite(piece).all() for piece in speech_cache.speak(text))
