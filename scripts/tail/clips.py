"""Sounds of the kinds that the recogniser is given: requests, other talk, and noise."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.random import Generator

from oracle.audio.sound import RATE, Samples, read_audio, resample
from oracle.audio.wake import words
from oracle.audio.wake.features import FeatureModels
from oracle.audio.wake.scenes import Stage, unit
from oracle.audio.wake.voices import talkers, trim
from oracle.common.assets.store import ModelStore
from scripts.build_wake import FAMILIES, choose_clips, excerpt
from scripts.reader.generated import generated

_OPENINGS = ["hey oracle"] * 4 + [phrase for family in FAMILIES.values() for phrase in family]
_LONGEST_REQUEST = 12  # words


def clips(
    data: Path, store: ModelStore, count: int, rng: Generator
) -> Iterator[tuple[Samples, bool]]:
    """Each with whether it is heard with hints, as a request is and a caption is not."""
    talk = [trim(read_audio(data / name)).samples for name in choose_clips(data)[0]]
    stage = Stage(FeatureModels(store), talk, rng)
    for speech in _requests(store, count // 2, rng):
        yield _staged(speech, stage, rng), rng.random() < 0.9
    for _ in range(count * 9 // 20):
        seconds = rng.uniform(0.4, 4) if rng.random() < 0.8 else rng.uniform(4, 15)
        yield _staged(excerpt(talk, seconds, rng).samples, stage, rng), rng.random() < 0.5
    for _ in range(count // 20):
        din = stage.babble if rng.random() < 0.5 else stage.noise
        yield stage.record(din(int(rng.uniform(0.5, 4) * RATE))), rng.random() < 0.5


def _requests(store: ModelStore, count: int, rng: Generator) -> Iterator[Samples]:
    onnxruntime.set_seed(int(rng.integers(2**31)))
    lines = [[word for word, _ in line.words] for line in generated(random.Random(0))]
    lines = [line for line in lines if 0 < len(line) <= _LONGEST_REQUEST]
    cast = list(talkers(store))
    for talker in cast:
        say = talker.load()
        for _ in range(round(count * talker.share / sum(each.share for each in cast))):
            opening = words.spoken(rng.choice(_OPENINGS)) if rng.random() < 0.8 else ""
            opening = words.chatter(rng) if rng.random() < 0.15 else opening
            request = " ".join(lines[rng.integers(len(lines))]) if rng.random() < 0.88 else ""
            parts = filter(None, [opening, request])
            yield say(str(rng.choice([" ", ", "])).join(parts) or "yes", "", rng).samples


def _staged(speech: Samples, stage: Stage, rng: Generator) -> Samples:
    """It ends as a line does when it is decoded: at the first hush, after a wait, or in a word."""
    speech = resample(unit(speech), RATE * float(np.exp(rng.uniform(-0.12, 0.12))))
    after_s = rng.choice([0, rng.uniform(0, 0.1), rng.uniform(0, 0.9)])
    sound = np.pad(speech, (int(rng.uniform(0.1, 0.35) * RATE), int(after_s * RATE)))
    if rng.random() < 0.1:
        sound = sound[: int(len(sound) * rng.uniform(0.6, 1))]
    if rng.random() < 0.6:
        return stage.record(sound)
    return np.asarray(sound / np.abs(sound).max() * rng.uniform(0.05, 0.7), np.float32)
