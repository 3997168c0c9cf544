"""Whisper on CTranslate2, encoding a short window in place of the stock 30 seconds."""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import compress, groupby
from pathlib import Path
from typing import Self

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from oracle.audio.log_mel import log_mel
from oracle.audio.sound import RATE, Samples
from oracle.common.text.sentences import sentences
from oracle.common.text.words import words

_LONGEST_WINDOW_S = 30
_TOKENS_PER_S = 7  # well above fast speech; it bounds the time that a runaway decoding can take
_LONGEST_HINT = 200
_NO_SPEECH = 0.6
_UNSURE = -1.0  # mean log probability
_NEARLY_AS_LIKELY = 3.0  # in log probability
_AS_LIKELY = 1.5  # for a line with the wake phrase put in; "hey Erica" lies beyond 3
_COULD_OPEN = -5.5  # a wake phrase's own log probability; in babble it stays under -6.5
_WORTH_A_LOOK = -9.0  # the same, before a second hearing; other talk seldom reaches it
_LONE_S = 2.2  # a wake phrase and little else, with the silence on both sides
_FITS_AS_WELL = 6.0  # for a known command; real requests that resemble one lie beyond 7
_FITS_LOOSELY = 9.0  # misheard hours lie within 6, and those never said beyond 13
_SHORTEST_ECHO, _ECHO_LIKENESS = 4, 0.7  # words: more than a wake phrase alone
_CAPTION_REPEATS = 5  # tokens; talk does repeat shorter runs
_COMMAND_S = 4.5  # longer speech is no short command, and a search would only slow it


@dataclass(frozen=True)
class Pass:
    window_s: int
    beams: int
    vocabulary: str


@dataclass(frozen=True)
class _Sound:
    """A line, encoded, with what its decodings share."""

    encoded: ctranslate2.StorageView
    context: list[int]
    seconds: float
    beams: int
    samples: Samples


# The careful pass rechecks a line during the wait for its end, when the time is spare.
HURRIED = Pass(5, 1, "Hey Oracle, incognito. Okay DreamLayer, captions, cloud, ledger, sync.")
CAREFUL = Pass(
    10,
    4,
    "Hey Oracle, call me. Okay Oracle, go incognito. Okay DreamLayer, captions off. Cloud."
    " Focus mode. Keep watch. Proactive. Ledger. Rewind. Brief me. Sync my calendar."
    " Remind me at 3 to go.",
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
        self._last: tuple[_Sound, list[int]] | None = None  # and its likeliest tokens

    def expect(self, wake_phrases: Sequence[str]) -> None:
        self._hint = "".join(map(_asking, wake_phrases))[-_LONGEST_HINT:]

    def twin(self) -> Self:
        other = copy(self)
        other.start()
        return other

    def start(self) -> None:
        self._blocks, self._last = [], None

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def transcripts(
        self, opening: str = "", *, hurried: bool = False, names: Sequence[str] = ()
    ) -> list[str]:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        seconds, effort = len(samples) / RATE, HURRIED if hurried else CAREFUL
        people = f" {', '.join(names)}. Text {names[0]}." if names else ""
        hints = f" {effort.vocabulary}{self._hint}{people[-_LONGEST_HINT:]}"  # the last weigh most
        sound = _Sound(
            self._listen(samples, effort.window_s),
            self._encode(f"<|startofprev|>{hints}<|startoftranscript|>"),
            seconds,
            effort.beams if seconds < _COMMAND_S else 1,
            samples,
        )
        readings = self._read(sound, opening)
        self._last = (sound, readings[0]) if readings else None
        texts = list(map(self._text, readings)) or [""]
        return list(map(_before_its_echo, texts)) if hurried else texts

    def opened_by(self, phrases: Sequence[str]) -> list[str]:
        """A rare word is misspelt ("Darvis"), so the line is scored again with it put in."""
        if self._last is None or not phrases:
            return []
        sound, best = self._last
        fit, opening = max(
            (self._score(sound, self._encode(f" {text}")), text) for text in map(_title, phrases)
        )
        if sound.seconds < _LONE_S and fit >= _WORTH_A_LOOK:
            # A short window garbles a word or two alone ("J", "View View View"). This one is slow.
            context = self._encode(f"<|startofprev|>{_asking(opening)}<|startoftranscript|>")
            whole = self._listen(sound.samples, _LONGEST_WINDOW_S)
            sound = replace(sound, encoded=whole, context=context)
            fit = self._score(sound, self._encode(f" {opening}"))
            best = next(iter(self._read(sound, "")), [])
        if fit < _COULD_OPEN or not best:
            return []
        readings = self._read(sound, opening)
        if self._score(sound, readings[0]) < self._score(sound, best) - _AS_LIKELY:
            return []
        self._last = (sound, readings[0])
        return list(map(self._text, readings))

    def going_on_from(self, opening: str) -> list[str]:
        if self._last is None:
            return []
        return list(map(self._text, self._read(self._last[0], opening)))

    def could_be(self, texts: Sequence[str], *, loosely: bool = False) -> list[str]:
        if self._last is None or not texts:
            return []
        sound, best = self._last
        least = self._score(sound, best) - (_FITS_LOOSELY if loosely else _FITS_AS_WELL)
        scores = {text: self._score(sound, self._encode(f" {text}")) for text in texts}
        return sorted((text for text in texts if scores[text] >= least), key=lambda t: -scores[t])

    def caption(self, samples: Samples) -> str:
        """With no hints, so that the Oracle's vocabulary does not creep into other talk."""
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
        return self._text(result.sequences_ids[0])

    def _read(self, sound: _Sound, opening: str) -> list[list[int]]:
        """The likeliest tokens, then any nearly as likely. None at all for noise."""
        # The opening goes in with the prompt, in one step, and need not be decoded again.
        prompt = sound.context + self._encode(f"<|notimestamps|> {opening}".rstrip())
        most = 8 + int(sound.seconds * _TOKENS_PER_S)
        (result,) = self._model.generate(
            sound.encoded,
            [prompt],
            beam_size=sound.beams,
            num_hypotheses=sound.beams,
            max_length=min(most + max(most, len(prompt)), 448),  # of which it writes half at most
            no_repeat_ngram_size=3,
            return_scores=True,
            return_no_speech_prob=True,
        )
        if not opening and result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return []
        readings = list(zip(result.sequences_ids, result.scores, strict=True))
        least = len(readings[0][0]) * readings[0][1] - _NEARLY_AS_LIKELY
        return [tokens for tokens, mean in readings if len(tokens) * mean >= least]

    def _text(self, tokens: list[int]) -> str:
        return _said_once(self._tokenizer.decode(tokens).strip())

    def _listen(self, samples: Samples, least_s: int) -> ctranslate2.StorageView:
        window_s = min(max(least_s, math.ceil(len(samples) / RATE) + 2), _LONGEST_WINDOW_S)
        features = ctranslate2.StorageView.from_array(log_mel(samples, window_s)[np.newaxis])
        return self._model.encode(features)

    def _score(self, sound: _Sound, tokens: list[int]) -> float:
        """The log probability of the words, whatever their punctuation."""
        (fit,) = self._model.align(sound.encoded, sound.context, [tokens], 100)
        spelt = (bool(words(self._tokenizer.decode([token]))) for token in tokens)
        return float(np.log(np.array([*compress(fit.text_token_probs, spelt), 1]) + 1e-12).sum())

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids


def _title(phrase: str) -> str:
    """A wake phrase as the prompts write it, with nothing that could spell a control token."""
    return phrase.title().replace("Dreamlayer", "DreamLayer").replace("|", "")


def _asking(phrase: str) -> str:
    """With a request, or Whisper copies the prompt and stops after the phrase."""
    return f" {_title(phrase)}, what time is it?"


def _said_once(text: str) -> str:
    """In a short window, Whisper sometimes fills the silence with the same sentence again."""
    parts = sentences(text)
    return " ".join(next(same) for _, same in groupby(parts, words))


def _before_its_echo(text: str) -> str:
    """In the shortest window it may go on with garbled copies, which are no part of the request."""
    first, *rest = sentences(text) or [""]
    said = " ".join(words(first))
    if not rest or len(said.split()) < _SHORTEST_ECHO:
        return text
    likeness = SequenceMatcher(None, said, " ".join(words(rest[0]))).ratio()
    return first if likeness >= _ECHO_LIKENESS else text
