"""Learns the offsets with which a short silence gives the states that the whole window gave."""

from collections.abc import Sequence

import torch
from numpy.random import Generator
from torch import Tensor

from oracle.audio.asr.decoding import Tokens
from oracle.audio.asr.tail import PLACES_PER_S, TAIL_PLACES, features, places_of
from scripts.tail.network import Whisper
from scripts.tail.teaching import Lesson

_BATCH = 4
_RATE, _MOST_GRADIENT = 0.04, 0.3
_DECODED, _ENCODED = 2, 3  # the weight of the states' errors, beside the tokens' divergence
_CAREFUL = 0.3  # of the lessons. The rest get the hurried hints, and must do as well with them.
_PARTS = 5  # for each layer: the encoder's states, keys and values, and the decoder's last two


class Student:
    def __init__(self, network: Whisper, hints: Sequence[Tokens]) -> None:
        self._network, (self._hurried, self._careful) = network, hints

    def fit(self, lessons: Sequence[Lesson], steps: int, rng: Generator) -> Tensor:
        shape = _PARTS * self._network.layers, TAIL_PLACES, self._network.width
        tail = torch.zeros(shape, requires_grad=True)
        optimiser = torch.optim.Adam([tail], _RATE, betas=(0.9, 0.98))
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, _RATE, steps, pct_start=0.04, anneal_strategy="linear", cycle_momentum=False
        )
        order: list[int] = []
        for _ in range(steps):
            order = order if len(order) >= _BATCH else list(rng.permutation(len(lessons)))
            batch = [lessons[order.pop()] for _ in range(_BATCH)]
            hints = [self._careful if rng.random() < _CAREFUL else self._hurried for _ in batch]
            divergence, decoded, encoded = self._errors(batch, hints, tail, [TAIL_PLACES] * _BATCH)
            (divergence + _DECODED * decoded + _ENCODED * encoded).backward()
            torch.nn.utils.clip_grad_norm_([tail], _MOST_GRADIENT)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
        return tail.detach()

    def strays(
        self, lessons: Sequence[Lesson], tail: Tensor | None = None, window_s: int = 0
    ) -> float:
        """With the tail, or else in a plain window that has two seconds of silence or more."""
        rests = (window_s * PLACES_PER_S - places_of(lesson.sound) for lesson in lessons)
        silences = [max(rest, 2 * PLACES_PER_S) if window_s else TAIL_PLACES for rest in rests]
        return float(self._errors(lessons, [self._careful] * len(lessons), tail, silences)[0])

    def _errors(
        self,
        lessons: Sequence[Lesson],
        hints: Sequence[Tokens],
        tail: Tensor | None,
        silences: Sequence[int],
    ) -> tuple[Tensor, Tensor, Tensor]:
        network = self._network
        mels = map(features, (lesson.sound for lesson in lessons), silences)
        heard = network.encode([network.embed(torch.from_numpy(each)) for each in mels], tail)
        texts = [
            (*hint, *lesson.tokens) if lesson.hinted else lesson.tokens
            for lesson, hint in zip(lessons, hints, strict=True)
        ]
        read = zip(heard.each(), network.decode(texts, heard, tail).each(), lessons, strict=True)
        parts = [
            (encoded[: len(each.encoded)], each.encoded, decoded[-len(each.tokens) :], each.decoded)
            for encoded, decoded, each in read
        ]
        encoded, encoded_aim, decoded, decoded_aim = map(torch.cat, zip(*parts, strict=True))
        own, aim = network.chances(decoded), network.chances(decoded_aim)
        divergence = (aim.exp() * (aim - own)).sum(-1).mean()
        return divergence, _error(decoded, decoded_aim), _error(encoded, encoded_aim)


def _error(states: Tensor, aim: Tensor) -> Tensor:
    return (states - aim).square().mean() / aim.square().mean()
