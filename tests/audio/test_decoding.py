"""Whisper's search, on the real model."""

import random
from copy import copy

import numpy as np
import pytest

from harness.scenes import scene, spoken
from oracle.audio.asr.decoding import END, LONGEST, Decoding, Networks
from oracle.audio.settings import WHISPER
from oracle.common.assets.store import ModelStore


@pytest.fixture(scope="module")
def networks():
    return Networks(ModelStore().folder(WHISPER), 1)


@pytest.fixture(scope="module")
def decoding(networks):
    sound = scene(0.3, spoken("The last ferry goes at six."), 0.1)
    return lambda **options: Decoding(networks, sound, **options)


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


@pytest.mark.slow
def test_the_tail_stands_in_for_the_whole_window(networks):
    plain, strays = copy(networks), []
    plain.tail = np.zeros_like(networks.tail)
    for text in ("Jarvis.", "The last ferry goes at six.", "Put the lamb in at half past four."):
        sound = scene(0.3, spoken(text), 0.03)
        whole = Decoding(plain, scene(sound, 30))
        best = whole.search((), 30, 1, 3)[0]
        ways = Decoding(networks, sound), Decoding(plain, scene(sound, 3))
        aim, *fits = (np.array(each.fits([best.tokens])) for each in (whole, *ways))
        strays.append([np.abs(each - aim).sum() for each in fits])
    with_the_tail, in_a_longer_silence = np.sum(strays, axis=0)
    assert with_the_tail < in_a_longer_silence
