"""Whisper's search, on the real model."""

import random

import pytest

from harness.scenes import scene, spoken
from oracle.audio.asr.decoding import END, LONGEST, Decoding, Networks
from oracle.audio.log_mel import log_mel
from oracle.audio.settings import WHISPER
from oracle.common.assets.store import ModelStore


@pytest.fixture(scope="module")
def decoding():
    networks = Networks(ModelStore().folder(WHISPER), 1)
    mels = log_mel(scene(0.3, spoken("The last ferry goes at six."), 0.1), 5)
    return lambda **options: Decoding(networks, mels, **options)


@pytest.mark.parametrize("beams", [1, 4])
def test_a_guess_right_or_wrong_does_not_change_the_words(decoding, beams):
    best, draw = decoding().search((), 30, beams, 3)[0], random.Random(beams)
    for right in (0, 3, len(best.tokens)):
        guess = (*best.tokens[:right], *(draw.randrange(END) for _ in range(3)))
        found = decoding(guess=guess).search((), 30, beams, 3)[0]
        assert (found.tokens, found.score) == (best.tokens, pytest.approx(best.score, abs=0.2))


def test_texts_that_are_scored_together_do_not_see_each_other(decoding):
    together = decoding()
    best = together.search((), 30, 1, 3)[0].tokens
    texts = [best, (*best[:2], *best[3:]), best[::-1]]
    totals = [sum(fits) for fits in together.fits(texts)]
    assert totals == pytest.approx([sum(decoding().fits([text])[0]) for text in texts], rel=0.1)
    assert totals == sorted(totals, reverse=True)


def test_it_never_writes_past_the_places_that_the_model_has(decoding):
    crowded = decoding(hints=(262,) * (LONGEST - 6), guess=(262,) * 20)
    assert len(crowded.search((), 30, 1, 3)[0].tokens) <= 4
    assert len(crowded.search((262,) * 20, 30, 1, 3)[0].tokens) == 4
