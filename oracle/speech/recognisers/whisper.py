"""Whisper on CTranslate2, encoding a short window in place of the stock 30 seconds."""

import math
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from oracle.speech.recognisers.log_mel import log_mel
from oracle.speech.sound import RATE, Samples

WINDOW_S = 10
HURRIED_WINDOW_S = 5
VOCABULARY = "Hey Oracle, incognito. Hey DreamLayer, captions, cloud, ledger, sync, focus mode."
_LONGEST_WINDOW_S = 30
_TOKENS_PER_S = 7  # well above fast speech; it bounds the time that a runaway decoding can take
_LONGEST_HINT = 300
_NO_SPEECH = 0.6
_UNSURE = -1.0  # mean log probability


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._blocks: list[Samples] = []
        self.expect(())

    def expect(self, wake_phrases: Sequence[str]) -> None:
        hint = "".join(f" {phrase.title()}." for phrase in wake_phrases) + f" {VOCABULARY}"
        hint = hint.replace("|", "")[-_LONGEST_HINT:]  # no phrase can spell a control token
        prompt = f"<|startofprev|>{hint}<|startoftranscript|><|notimestamps|>"
        self._prompt = self._encode(prompt)

    def start(self) -> None:
        self._blocks = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def transcript(self, opening: str = "", *, hurried: bool = False) -> str:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        seconds = len(samples) / RATE
        shortest = HURRIED_WINDOW_S if hurried else WINDOW_S
        window = min(max(shortest, math.ceil(seconds) + 2), _LONGEST_WINDOW_S)
        features = ctranslate2.StorageView.from_array(log_mel(samples, window)[np.newaxis])
        # The opening goes in with the prompt, in one pass, and need not be decoded again.
        prompt = self._prompt + (self._encode(f" {opening}") if opening else [])
        most_tokens = 8 + int(seconds * _TOKENS_PER_S)
        (result,) = self._model.generate(
            features,
            [prompt],
            beam_size=1,
            max_length=min(2 * (len(prompt) + most_tokens), 448),
            no_repeat_ngram_size=3,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if not opening and result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return ""
        return str(self._tokenizer.decode(result.sequences_ids[0])).strip()

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids
