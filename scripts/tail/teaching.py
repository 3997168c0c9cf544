"""What Whisper makes of a sound in its whole window of thirty seconds."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from oracle.audio.asr.decoding import OPENING, Decoding, Networks, Tokens
from oracle.audio.asr.tail import MOST_PLACES, features, places_of
from oracle.audio.asr.whisper import CAREFUL, HURRIED, most_tokens
from oracle.audio.sound import RATE, Samples
from scripts.tail.network import Whisper

_DRAFTED_IN = 3 * RATE  # samples of silence


@dataclass(frozen=True)
class Lesson:
    sound: Samples
    hinted: bool
    tokens: Tokens
    encoded: Tensor  # the encoder's last states, for the places of the sound
    decoded: Tensor  # the decoder's, for the tokens


class Teacher:
    def __init__(self, network: Whisper, converted: Path) -> None:
        self._network, self._drafter = network, Networks(converted, 1)
        self._drafter.tail[:] = 0
        tokenizer = Tokenizer.from_file(str(converted / "tokenizer.json"))
        prompts = (f"<|startofprev|> {effort.vocabulary}" for effort in (HURRIED, CAREFUL))
        self.hints = [tuple(tokenizer.encode(p, add_special_tokens=False).ids) for p in prompts]

    def lesson(self, sound: Samples, *, hinted: bool) -> Lesson:
        """Its tokens are a quick draft. Where that goes wrong, the teacher's states say so."""
        network, hints = self._network, self.hints[-1] if hinted else ()
        drafting = Decoding(self._drafter, np.pad(sound, (0, _DRAFTED_IN)), hints)
        tokens = (*OPENING, *drafting.search((), most_tokens(len(sound) / RATE), 1, 3)[0].tokens)
        heard = network.encode([network.embed(torch.from_numpy(features(sound, MOST_PLACES)))])
        decoded = network.decode([(*hints, *tokens)], heard).states[len(hints) :]
        return Lesson(sound, hinted, tokens, heard.states[: places_of(sound)].clone(), decoded)
