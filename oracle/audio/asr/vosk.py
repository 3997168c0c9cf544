"""Vosk, which decodes as the audio arrives and so suits small boards."""

import json
import math
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Self

import numpy as np
import vosk

from oracle.audio.sound import RATE, Samples
from oracle.common.errors import OracleError


def find_model(name: str, folder: Path) -> Path:
    """`folder` if it exists, or else the model of this name where Vosk's own tools keep them.

    Vosk would download a name that it lacks, but with no hash to verify it by.
    """
    places = [folder, *(Path(root) / name for root in vosk.MODEL_DIRS if root)]
    for place in places:
        if place.is_dir():
            return place
    raise OracleError(
        f"the Vosk model {name} is missing: unpack it in {vosk.MODEL_DIRS[-1]}, or give its folder"
    )


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-3)
        try:
            self._model = vosk.Model(model_path=str(folder))
        except Exception as error:  # it raises the base class
            raise OracleError(f"{folder} does not hold a Vosk model") from error
        self._decoder = vosk.KaldiRecognizer(self._model, RATE)
        self._phrases: list[str] = []

    def expect(self, wake_phrases: Sequence[str]) -> None:
        """Vosk's only hint is a closed word list, which would rule out names and free text."""

    def twin(self) -> Self:
        other = copy(self)
        other._decoder, other._phrases = vosk.KaldiRecognizer(self._model, RATE), []
        return other

    def start(self) -> None:
        self._decoder.Reset()
        self._phrases = []

    def feed(self, samples: Samples) -> None:
        if self._decoder.AcceptWaveform(_pcm(samples)):
            self._phrases.append(json.loads(self._decoder.Result())["text"])

    def draft(self, opening: str) -> None:
        """Vosk decodes as it is fed."""

    def transcripts(
        self, opening: str = "", *, hurried: bool = False, names: Sequence[str] = ()
    ) -> list[str]:
        # A partial result lags behind the last word. After a final one, decoding carries on.
        self._phrases.append(json.loads(self._decoder.FinalResult())["text"])
        return [" ".join(filter(None, self._phrases))]

    def lead(self, opening: str) -> float:
        """Vosk has only one pass, so there is nothing to gain by doubting it."""
        return math.inf

    def opened_by(self, phrases: Sequence[str]) -> list[str]:
        """Vosk cannot be told how a sentence starts."""
        return []

    def going_on_from(self, opening: str) -> list[str]:
        return []

    def could_be(self, texts: Sequence[str], *, loosely: bool = False) -> list[str]:
        """Vosk cannot score a given sentence."""
        return []

    def caption(self, samples: Samples) -> str:
        decoder, phrases = vosk.KaldiRecognizer(self._model, RATE), []
        for start in range(0, len(samples), RATE):
            if decoder.AcceptWaveform(_pcm(samples[start : start + RATE])):
                phrases.append(json.loads(decoder.Result())["text"])
        return " ".join(filter(None, [*phrases, json.loads(decoder.FinalResult())["text"]]))


def _pcm(samples: Samples) -> bytes:
    return (samples * 32_767).astype(np.int16).tobytes()
