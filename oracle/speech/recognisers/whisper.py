"""Whisper on CTranslate2, encoding a short window in place of the stock 30 seconds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, groupby
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from oracle.language.words import SENTENCE_GAP, words
from oracle.speech.recognisers.log_mel import log_mel
from oracle.speech.sound import RATE, Samples

_LONGEST_WINDOW_S = 30
_TOKENS_PER_S = 7  # well above fast speech; it bounds the time that a runaway decoding can take
_LONGEST_HINT = 200
_NO_SPEECH = 0.6
_UNSURE = -1.0  # mean log probability
_NEARLY_AS_LIKELY = 3.0  # in log probability
_FITS_AS_WELL = 6.0  # for a known command; real requests that resemble one lie beyond 7
_CAPTION_REPEATS = 5  # tokens; talk does repeat shorter runs
_COMMAND_S = 4.5  # longer speech is no short command, and a search would only slow it


@dataclass(frozen=True)
class Pass:
    window_s: int
    beams: int
    vocabulary: str


@dataclass(frozen=True)
class _Decoding:
    encoded: ctranslate2.StorageView
    context: list[int]
    tokens: list[int]


HURRIED = Pass(5, 1, "Hey Oracle, incognito. Okay DreamLayer, captions, cloud, ledger, sync.")
CAREFUL = Pass(
    10,
    4,
    "Hey Oracle, call me. Okay Oracle, go incognito. Okay DreamLayer, captions off. Cloud."
    " Focus mode. Keep watch. Proactive. Ledger. Rewind. Brief me. Sync my calendar. Remind me.",
)


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        # Two workers share the weights, so that a request is not queued behind a caption.
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", inter_threads=2, intra_threads=threads
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._blocks: list[Samples] = []
        self._hint = ""
        self._last: _Decoding | None = None

    def expect(self, wake_phrases: Sequence[str]) -> None:
        hint = "".join(f" {phrase.title()}." for phrase in wake_phrases)
        self._hint = hint.replace("|", "")[-_LONGEST_HINT:]  # none can spell a control token

    def start(self) -> None:
        self._blocks, self._last = [], None

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def transcripts(
        self, opening: str = "", *, hurried: bool = False, names: Sequence[str] = ()
    ) -> list[str]:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        seconds, way = len(samples) / RATE, HURRIED if hurried else CAREFUL
        beams = way.beams if seconds < _COMMAND_S else 1
        people = "".join(f" Text {name}." for name in reversed(names))
        hints = f"{self._hint} {way.vocabulary}{people[-_LONGEST_HINT:]}"
        context = self._encode(f"<|startofprev|>{hints}<|startoftranscript|>")
        # The opening goes in with the prompt, in one step, and need not be decoded again.
        prompt = context + self._encode(f"<|notimestamps|> {opening}".rstrip())
        encoded = self._listen(samples, way.window_s)
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=min(2 * (len(prompt) + 8 + int(seconds * _TOKENS_PER_S)), 448),
            no_repeat_ngram_size=3,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if not opening and result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return [""]
        self._last = _Decoding(encoded, context, result.sequences_ids[0])
        readings = list(zip(result.sequences_ids, result.scores, strict=True))
        least = len(readings[0][0]) * readings[0][1] - _NEARLY_AS_LIKELY
        likely = (ids for ids, mean in readings if len(ids) * mean >= least)
        return [_said_once(self._tokenizer.decode(ids).strip()) for ids in likely]

    def could_be(self, texts: Sequence[str]) -> list[str]:
        if self._last is None or not texts:
            return []
        least = self._score(self._last, self._last.tokens) - _FITS_AS_WELL
        scores = {text: self._score(self._last, self._encode(f" {text}")) for text in texts}
        return sorted((text for text in texts if scores[text] >= least), key=lambda t: -scores[t])

    def caption(self, samples: Samples) -> str:
        seconds = len(samples) / RATE
        prompt = self._encode("<|startoftranscript|><|notimestamps|>")
        (result,) = self._model.generate(
            self._listen(samples, CAREFUL.window_s),
            [prompt],
            beam_size=1,
            max_length=2 * (len(prompt) + 8 + int(seconds * _TOKENS_PER_S)),
            no_repeat_ngram_size=_CAPTION_REPEATS,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return ""
        return _said_once(self._tokenizer.decode(result.sequences_ids[0]).strip())

    def _listen(self, samples: Samples, least_s: int) -> ctranslate2.StorageView:
        window_s = min(max(least_s, math.ceil(len(samples) / RATE) + 2), _LONGEST_WINDOW_S)
        features = ctranslate2.StorageView.from_array(log_mel(samples, window_s)[np.newaxis])
        return self._model.encode(features)

    def _score(self, decoding: _Decoding, tokens: list[int]) -> float:
        """The log probability of the words, whatever their punctuation."""
        (fit,) = self._model.align(decoding.encoded, decoding.context, [tokens], 100)
        spelt = (bool(words(self._tokenizer.decode([token]))) for token in tokens)
        return float(np.log(np.array([*compress(fit.text_token_probs, spelt), 1]) + 1e-12).sum())

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids


def _said_once(text: str) -> str:
    """In a short window, Whisper sometimes fills the silence with the same sentence again."""
    sentences = SENTENCE_GAP.split(text)
    return " ".join(next(same) for _, same in groupby(sentences, words))
