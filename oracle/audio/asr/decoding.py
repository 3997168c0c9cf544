"""Whisper's two networks: a sound is encoded once, and then any words are tried against it.

Every token that was ever put after a prefix is remembered, so a guess that proves right costs one
pass for all its words, and only what follows a wrong word is written token by token.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oracle.audio.asr.tail import features, load_tail
from oracle.audio.sound import Samples
from oracle.common.assets.runtime import open_session

Tokens = tuple[int, ...]

END = 50_256  # of the text. The tokens before it are words, and those after it are controls.
LONGEST = 448  # tokens, with the prompt
OPENING = (50_257, 50_362)  # the start of a transcript that has no times
_NO_SPEECH = 50_361
_RIVALS = 4
_PRUNED = 6.0  # a beam this far behind the best, in log probability, is given up


class Networks:
    """They may be used by several threads at once."""

    def __init__(self, folder: Path, threads: int) -> None:
        self.encoder = open_session(folder / "encoder.onnx", threads)
        self.decoder = open_session(folder / "decoder.onnx")  # its passes are too short to share
        self.tail = load_tail()
        self.heard = [port.name for port in self.encoder.get_outputs()]
        earlier = [p for p in self.decoder.get_inputs() if p.name.startswith("earlier")]
        self.earlier, self.width = [port.name for port in earlier], earlier[0].shape[1]
        rules = json.loads((folder / "generation_config.json").read_bytes())
        self.never = np.array([token for token in rules["suppress_tokens"] if token < END])
        self.never_first: list[int] = rules["begin_suppress_tokens"]


@dataclass(frozen=True)
class Hypothesis:
    tokens: Tokens
    score: float = 0  # the log probability of those that were not given

    @property
    def mean(self) -> float:
        return self.score / (len(self.tokens) + 1)


@dataclass(frozen=True)
class _Node:
    sees: Tokens  # its own place in the memory, after those of the tokens before it
    logits: Samples  # of the next token


class Decoding:
    def __init__(
        self, networks: Networks, sound: Samples, hints: Tokens = (), guess: Tokens = ()
    ) -> None:
        """`hints` are the tokens before the start of the transcript."""
        self._networks = networks
        mels = np.ascontiguousarray(features(sound).T)
        heard = networks.encoder.run(None, {"mels": mels, "tail": networks.tail})
        self._heard = dict(zip(networks.heard, heard, strict=True))
        self._memory = np.zeros((len(networks.earlier), 0, networks.width), np.float32)
        self._used = 0
        start = len(hints)
        self.room = LONGEST - start - len(OPENING)
        guess = guess[: self.room]
        tokens = (*hints, *OPENING, *guess)
        sights = [tuple(range(n + 1)) for n in range(len(tokens))]
        first, *rest = self._run(tokens, sights, wanted=range(start, len(tokens)))
        self.no_speech = float(np.exp(first[_NO_SPEECH] - _total(first)))
        self._nodes = {guess[:n]: _Node(sights[start + 1 + n], row) for n, row in enumerate(rest)}

    def fits(self, texts: Sequence[Tokens]) -> list[list[float]]:
        """The log probability of each token of each, given that the text goes on."""
        texts = [text[: self.room] for text in texts]
        self._look(text[:-1] for text in texts)
        rows = ([self._nodes[text[:n]].logits for n in range(len(text))] for text in texts)
        return [
            [float(row[token] - _total(row[:END])) for row, token in zip(each, text, strict=True)]
            for each, text in zip(rows, texts, strict=True)
        ]

    def rivals(self, text: Tokens) -> list[dict[int, float]]:
        """For each token of a reading: the likeliest in its place, and how far each trails it."""
        rows = (self._nodes[text[:n]].logits[:END] for n in range(len(text)))
        return [
            {int(other): float(row[token] - row[other]) for other in _likeliest(row, _RIVALS)}
            for row, token in zip(rows, text, strict=True)
        ]

    def search(self, opening: Tokens, most: int, beams: int, repeats: int) -> list[Hypothesis]:
        """The likeliest first. None adds over `most` tokens, or has a run of `repeats` twice."""
        alive, ended = [Hypothesis(opening[: self.room])], list[Hypothesis]()
        for _ in range(min(most, self.room - len(opening))):
            self._look(reading.tokens for reading in alive)
            grown = [more for each in alive for more in self._grown(each, beams, repeats)]
            grown.sort(key=lambda reading: -reading.score)
            least = max(reading.score for reading in (grown[0], *ended)) - _PRUNED
            grown = [reading for reading in grown if reading.score >= least]
            ended += [
                Hypothesis(r.tokens[:-1], r.score) for r in grown[:beams] if r.tokens[-1] == END
            ]
            alive = [reading for reading in grown if reading.tokens[-1] != END][:beams]
            if len(ended) >= beams or not alive:
                break
        return sorted(ended or alive, key=lambda reading: -reading.mean)[:beams]

    def _grown(self, reading: Hypothesis, beams: int, repeats: int) -> list[Hypothesis]:
        tokens, networks = reading.tokens, self._networks
        logits = self._nodes[tokens].logits[: END + 1].copy()
        tail, runs = tokens[1 - repeats :], range(repeats - 1, len(tokens))
        again = [tokens[n] for n in runs if tokens[n + 1 - repeats : n] == tail]
        logits[networks.never] = logits[again if tokens else networks.never_first] = -np.inf
        best = _likeliest(logits, beams + 1 if beams > 1 else 1)  # one more, since a beam may end
        before = reading.score - _total(logits)
        return [Hypothesis((*tokens, int(token)), before + float(logits[token])) for token in best]

    def _look(self, texts: Iterable[Tokens]) -> None:
        """Work out, in one pass, what follows each prefix of these that is new."""
        sights: dict[Tokens, Tokens] = {}
        for text in texts:
            known = next(n for n in range(len(text), -1, -1) if text[:n] in self._nodes)
            sees = self._nodes[text[:known]].sees
            for n in range(known + 1, len(text) + 1):
                sees = sights.setdefault(text[:n], (*sees, self._used + len(sights)))
        if sights:
            tokens = [text[-1] for text in sights]
            rows = self._run(tokens, list(sights.values()), wanted=range(len(sights)))
            for (text, sees), row in zip(sights.items(), rows, strict=True):
                self._nodes[text] = _Node(sees, row)

    def _run(self, tokens: Sequence[int], sights: Sequence[Tokens], wanted: range) -> Samples:
        networks, used, total = self._networks, self._used, self._used + len(tokens)
        mask = np.full((len(tokens), total), -np.inf, np.float32)
        for row, sees in zip(mask, sights, strict=True):
            row[list(sees)] = 0
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "places": np.array([len(sees) - 1 for sees in sights], np.int64),
            "wanted": np.array(wanted, np.int64),
            "mask": mask,
            **dict(zip(networks.earlier, self._memory[:, :used], strict=True)),
        }
        logits: Samples
        logits, made = networks.decoder.run(None, inputs | self._heard)
        if total > self._memory.shape[1]:
            self._memory = np.pad(self._memory[:, :used], ((0, 0), (0, len(tokens) + 32), (0, 0)))
        self._memory[:, used:total], self._used = made, total
        return logits


def _likeliest(logits: Samples, count: int) -> Iterable[np.intp]:
    return [logits.argmax()] if count == 1 else np.argpartition(logits, -count)[-count:]


def _total(logits: Samples) -> float:
    peak = float(logits.max())
    return peak + float(np.log(np.exp(logits - peak).sum()))
