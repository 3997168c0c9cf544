"""Whisper on CTranslate2, encoding a short window in place of the stock 30 seconds."""

import math
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from oracle.speech.recognisers.log_mel import log_mel
from oracle.speech.sound import RATE, Samples

SHORTEST_WINDOW_S = 10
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
        self._prompt = self._tokenizer.encode(prompt, add_special_tokens=False).ids

    def start(self) -> None:
        self._blocks = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def transcript(self) -> str:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        seconds = len(samples) / RATE
        window = min(max(SHORTEST_WINDOW_S, math.ceil(seconds) + 3), _LONGEST_WINDOW_S)
        features = ctranslate2.StorageView.from_array(log_mel(samples, window)[np.newaxis])
        most_tokens = 8 + int(seconds * _TOKENS_PER_S)
        (result,) = self._model.generate(
            features,
            [self._prompt],
            beam_size=1,
            max_length=min(2 * (len(self._prompt) + most_tokens), 448),
            no_repeat_ngram_size=3,
            return_scores=True,
            return_no_speech_prob=True,
        )
        self.last = result
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return ""
        return str(self._tokenizer.decode(result.sequences_ids[0])).strip()
