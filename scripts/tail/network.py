"""Whisper in PyTorch, whose own weights never change. A batch is its members' rows, end to end."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

_PARAMETERS, _EMBEDDED = ("weight", "bias"), ("tokens", "positions")


@dataclass(frozen=True)
class Rows:
    states: Tensor
    lengths: list[int]

    def each(self) -> Sequence[Tensor]:
        return list(self.states.split(self.lengths))


class Whisper:
    """It multiplies in 16 bits, which is several times faster on a processor that can."""

    def __init__(self, folder: Path) -> None:
        shape = json.loads((folder / "config.json").read_bytes())
        self.layers, self.width = shape["encoder_layers"], shape["d_model"]
        self._heads = shape["decoder_attention_heads"]
        self._weights = {
            name.removeprefix("model."): weight if "norm" in name else weight.bfloat16()
            for name, weight in load_file(folder / "model.safetensors").items()
        }

    def embed(self, mels: Tensor) -> Tensor:
        """One sound, as the encoder's first layer is given it."""
        sound = mels[None]
        for n, stride in ((1, 1), (2, 2)):
            weight, bias = (self._weights[f"encoder.conv{n}.{p}"].float() for p in _PARAMETERS)
            sound = functional.gelu(functional.conv1d(sound, weight, bias, stride, padding=1))
        return sound[0].T + self._weights["encoder.embed_positions.weight"][: sound.shape[2]]

    def encode(self, sounds: Sequence[Tensor], tail: Tensor | None = None) -> Rows:
        states, lengths = torch.cat(list(sounds)), list(map(len, sounds))
        for n in range(self.layers):
            at, states = f"encoder.layers.{n}", _shifted(states, lengths, tail, 3 * n)
            normed = self._normed(states, f"{at}.self_attn_layer_norm")
            memory = self._memory(Rows(normed, lengths), f"{at}.self_attn", tail, 3 * n + 1)
            states = states + self._attended(Rows(normed, lengths), f"{at}.self_attn", memory)
            states = self._fed_forward(states, at)
        return Rows(self._normed(states, "encoder.layer_norm"), lengths)

    def decode(
        self, texts: Sequence[Sequence[int]], heard: Rows, tail: Tensor | None = None
    ) -> Rows:
        words, places = (self._weights[f"decoder.embed_{p}.weight"] for p in _EMBEDDED)
        states = torch.cat([words[list(text)].float() + places[: len(text)] for text in texts])
        lengths = list(map(len, texts))
        for n in range(self.layers):
            at = f"decoder.layers.{n}"
            own = Rows(self._normed(states, f"{at}.self_attn_layer_norm"), lengths)
            memory = self._memory(own, f"{at}.self_attn")
            states = states + self._attended(own, f"{at}.self_attn", memory, causal=True)
            own = Rows(self._normed(states, f"{at}.encoder_attn_layer_norm"), lengths)
            memory = self._memory(heard, f"{at}.encoder_attn", tail, 3 * self.layers + 2 * n)
            states = states + self._attended(own, f"{at}.encoder_attn", memory)
            states = self._fed_forward(states, at)
        return Rows(self._normed(states, "decoder.layer_norm"), lengths)

    def chances(self, states: Tensor) -> Tensor:
        """The log probability of each token after each of the decoder's states."""
        return self._linear(states, "decoder.embed_tokens").float().log_softmax(-1)

    def _linear(self, rows: Tensor, at: str) -> Tensor:
        return functional.linear(rows.bfloat16(), *self._layer(at))

    def _normed(self, states: Tensor, at: str) -> Tensor:
        return functional.layer_norm(states, [self.width], *self._layer(at))

    def _layer(self, at: str) -> list[Tensor | None]:
        return [self._weights.get(f"{at}.{part}") for part in _PARAMETERS]

    def _by_head(self, rows: Tensor, lengths: list[int]) -> Sequence[Tensor]:
        split = rows.float().unflatten(1, (self._heads, -1)).transpose(0, 1)[None]
        return list(split.split(lengths, dim=2))

    def _memory(
        self, rows: Rows, at: str, tail: Tensor | None = None, part: int = 0
    ) -> list[Sequence[Tensor]]:
        """Keys, and values."""
        both = (self._linear(rows.states, f"{at}.{name}_proj").float() for name in "kv")
        shifted = (_shifted(each, rows.lengths, tail, part + n) for n, each in enumerate(both))
        return [self._by_head(each, rows.lengths) for each in shifted]

    def _attended(
        self, rows: Rows, at: str, memory: list[Sequence[Tensor]], *, causal: bool = False
    ) -> Tensor:
        queries = self._by_head(self._linear(rows.states, f"{at}.q_proj"), rows.lengths)
        mixed = [
            functional.scaled_dot_product_attention(*parts, is_causal=causal)[0].transpose(0, 1)
            for parts in zip(queries, *memory, strict=True)
        ]
        return self._linear(torch.cat(mixed).flatten(1), f"{at}.out_proj")

    def _fed_forward(self, states: Tensor, at: str) -> Tensor:
        inner = self._linear(self._normed(states, f"{at}.final_layer_norm"), f"{at}.fc1")
        return states + self._linear(functional.gelu(inner), f"{at}.fc2")


def _shifted(rows: Tensor, lengths: list[int], tail: Tensor | None, part: int) -> Tensor:
    """With that part of the tail added to the last places of each sound."""
    if tail is None:
        return rows
    places = torch.cat([torch.arange(end - tail.shape[1], end) for end in accumulate(lengths)])
    return rows.index_add(0, places, tail[part].repeat(len(lengths), 1))
