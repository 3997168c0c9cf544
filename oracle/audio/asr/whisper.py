"""Whisper as a recogniser of requests, and of other talk."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import compress, groupby
from pathlib import Path
from typing import Self

import numpy as np
from tokenizers import Tokenizer

from oracle.audio.asr.decoding import Decoding, Hypothesis, Networks, Tokens
from oracle.audio.asr.drafts import Drafts
from oracle.audio.sound import RATE, Samples
from oracle.common.text.sentences import sentences
from oracle.common.text.words import words

_TOKENS_PER_S = 7  # well above fast speech; it bounds the time that a runaway decoding can take
_LONGEST_HINT = 200  # characters
_LONGEST_PROMPT = 224  # tokens
_USUAL_OPENING = "Hey Oracle,"
_NO_SPEECH = 0.6
_UNSURE = -1.0  # mean log probability
_NEARLY_AS_LIKELY = 3.0  # in log probability
_AS_LIKELY = 1.5  # for a line with the wake phrase put in; "hey Erica" lies beyond 3
_COULD_OPEN = -5.5  # a wake phrase's own log probability; babble seldom reaches it
_FITS_AS_WELL = 6.0  # for a known command; real requests that resemble one lie beyond 7
_FITS_LOOSELY = 9.0  # misheard hours lie within 6, and those never said beyond 13
_REQUEST_REPEATS, _CAPTION_REPEATS = 3, 5  # tokens; talk does repeat shorter runs
_COMMAND_S = 4.5  # longer speech is no short command, and a search would only slow it


@dataclass(frozen=True)
class Pass:
    beams: int
    vocabulary: str


@dataclass(frozen=True)
class _Sound:
    """A line, encoded, with what its decodings share."""

    decoding: Decoding
    seconds: float
    beams: int


# The careful pass rechecks a line during the wait for its end, when the time is spare.
HURRIED = Pass(1, "Hey Oracle, incognito. Okay DreamLayer, captions, cloud, ledger, sync.")
CAREFUL = Pass(
    4,
    "Hey Oracle, call me. Okay Oracle, go incognito. Okay DreamLayer, captions off. Cloud."
    " Focus mode. Keep watch. Proactive. Ledger. Rewind. Brief me. Sync my calendar."
    " Remind me at 3 to go.",
)


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        self._networks = Networks(folder, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._hint = ""
        self._beside = ThreadPoolExecutor(1, "drafts")
        self.start()

    def expect(self, wake_phrases: Sequence[str]) -> None:
        self._hint = "".join(map(_asking, wake_phrases))[-_LONGEST_HINT:]

    def twin(self) -> Self:
        other = copy(self)
        other.start()
        return other

    def start(self) -> None:
        self._blocks: list[Samples] = []
        self._last: tuple[_Sound, Tokens] | None = None  # and its likeliest tokens
        self._drafts = Drafts(self._beside)

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def draft(self, opening: str) -> None:
        def likeliest(samples: Samples, guess: Tokens) -> Tokens:
            readings = self._read(self._sound(samples, HURRIED, opening, guess), opening)
            return readings[0] if readings else ()

        self._drafts.improve(partial(likeliest, self._samples()))

    def transcripts(
        self, opening: str = "", *, hurried: bool = False, names: Sequence[str] = ()
    ) -> list[str]:
        self._last, effort = None, HURRIED if hurried else CAREFUL  # so two are never in memory
        sound = self._sound(self._samples(), effort, opening, self._drafts.tokens, names)
        readings = self._read(sound, opening)
        self._last = (sound, readings[0]) if readings else None
        self._drafts.settle(readings[0] if readings else ())
        return list(map(self._text, readings)) or [""]

    def lead(self, opening: str) -> float:
        if self._last is None:
            return -math.inf
        (sound, best), least, written = self._last, math.inf, ""
        for token, rivals in zip(best, sound.decoding.rivals(best), strict=True):
            written += self._tokenizer.decode([token])
            if (own := self._spelt(token)) and len(written.strip()) > len(opening):
                others = (by for other, by in rivals.items() if self._spelt(other) not in ([], own))
                least = min([least, *others])
        return least

    def opened_by(self, phrases: Sequence[str]) -> list[str]:
        """A rare word is misspelt ("Darvis"), so the line is scored again with it put in."""
        if self._last is None or not phrases:
            return []
        sound, best = self._last
        titles = list(map(_title, phrases))
        fits = self._scores(sound, [self._encode(f" {title}") for title in titles])
        fit, opening = max(zip(fits, titles, strict=True))
        if fit < _COULD_OPEN:
            return []
        readings = self._read(sound, opening)
        with_it, without = self._scores(sound, [readings[0], best])
        if with_it < without - _AS_LIKELY:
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
        own, *fits = self._scores(sound, [best, *(self._encode(f" {text}") for text in texts)])
        least = own - (_FITS_LOOSELY if loosely else _FITS_AS_WELL)
        scores = dict(zip(texts, fits, strict=True))
        return sorted((text for text in texts if scores[text] >= least), key=lambda t: -scores[t])

    def caption(self, samples: Samples) -> str:
        """With no hints, so that the Oracle's vocabulary does not creep into other talk."""
        decoding = self._listen(samples)
        (best,) = decoding.search((), most_tokens(len(samples) / RATE), 1, _CAPTION_REPEATS)
        return "" if _is_noise(decoding, best) else self._text(best.tokens)

    def _samples(self) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self._blocks])

    def _sound(
        self, samples: Samples, effort: Pass, opening: str, guess: Tokens, names: Sequence[str] = ()
    ) -> _Sound:
        people = f" {', '.join(names)}. Text {names[0]}." if names else ""
        hints = f" {effort.vocabulary}{self._hint}{people[-_LONGEST_HINT:]}"  # the last weigh most
        guess = guess or self._encode(f" {opening or _USUAL_OPENING}")
        decoding = self._listen(samples, f"<|startofprev|>{hints}", guess)
        seconds = len(samples) / RATE
        return _Sound(decoding, seconds, effort.beams if seconds < _COMMAND_S else 1)

    def _read(self, sound: _Sound, opening: str) -> list[Tokens]:
        """The likeliest tokens, then any nearly as likely. None at all for noise."""
        given, most = self._encode(f" {opening}".rstrip()), most_tokens(sound.seconds)
        readings = sound.decoding.search(given, most, sound.beams, _REQUEST_REPEATS)
        if not opening and _is_noise(sound.decoding, readings[0]):
            return []
        least = readings[0].score - _NEARLY_AS_LIKELY
        return [reading.tokens for reading in readings if reading.score >= least]

    def _text(self, tokens: Tokens) -> str:
        return _said_once(self._tokenizer.decode(list(tokens)).strip())

    def _listen(self, samples: Samples, hints: str = "", guess: Tokens = ()) -> Decoding:
        return Decoding(self._networks, samples, self._encode(hints)[:_LONGEST_PROMPT], guess)

    def _scores(self, sound: _Sound, texts: Sequence[Tokens]) -> list[float]:
        """The log probability of the words of each, whatever their punctuation."""
        return [
            sum(compress(fits, map(self._spelt, text)))
            for text, fits in zip(texts, sound.decoding.fits(texts), strict=True)
        ]

    def _spelt(self, token: int) -> list[str]:
        return words(self._tokenizer.decode([token]))

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)


def most_tokens(seconds: float) -> int:
    return 8 + int(seconds * _TOKENS_PER_S)


def _is_noise(decoding: Decoding, best: Hypothesis) -> bool:
    return decoding.no_speech > _NO_SPEECH and best.mean < _UNSURE


def _title(phrase: str) -> str:
    """A wake phrase as the prompts write it, with nothing that could spell a control token."""
    return phrase.title().replace("Dreamlayer", "DreamLayer").replace("|", "")


def _asking(phrase: str) -> str:
    """With a request, or Whisper copies the prompt and stops after the phrase."""
    return f" {_title(phrase)}, what time is it?"


def _said_once(text: str) -> str:
    """Whisper sometimes fills the silence with the sentence again, or with a part of it."""
    parts = [next(same) for _, same in groupby(sentences(text), words)]
    if len(parts) > 1 and not parts[-1].endswith((".", "?", "!")):
        before, last = (f" {' '.join(words(part))} " for part in parts[-2:])
        parts = parts[:-1] if last in before else parts
    return " ".join(parts)
