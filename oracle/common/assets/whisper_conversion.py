"""OpenAI's Whisper weights as two 8-bit ONNX models.

The encoder takes a window of any length. The decoder takes any tree of tokens in one pass, so it
serves alike to write, to search, and to check a guess at the words.
"""

import json
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from oracle.common.assets.graph import CONTRIBUTED, LEVELS, Graph, Port, Quantised, quantised

_FLOAT, _INDICES = TensorProto.FLOAT, TensorProto.INT64
_END = 1 << 30
_KEYS, _VALUES = [1, 2, 0], [1, 0, 2]  # from place, head, width to how attention reads them

_Layer = tuple[NDArray[np.float32], NDArray[np.float32]]  # a weight and a bias


def convert_whisper(source: Path, target: Path) -> Path:
    target.mkdir()
    shape = json.loads((source / "config.json").read_bytes())
    for name, build in (("encoder", _Whisper.encoder), ("decoder", _Whisper.decoder)):
        graph = _Whisper(source / "model.safetensors", shape, target / f"{name}.bin")
        build(graph, target / f"{name}.onnx")
    for name in ("tokenizer.json", "generation_config.json"):
        shutil.copy(source / name, target)
    return target


class _Whisper(Graph):
    def __init__(self, source: Path, shape: dict[str, Any], weights: Path) -> None:
        super().__init__(source, weights)
        self._shape, self._heads = shape, shape["decoder_attention_heads"]
        self._depth = shape["d_model"] // self._heads  # of each head

    def encoder(self, file: Path) -> None:
        """`mels`, by frame, in. Out come the keys and values that each decoder layer attends to.

        The parts of `tail` are added in turn to the last places of each layer's states, keys and
        values, and then to those of each output.
        """
        at = "model.encoder"
        weight, bias = self._convolution(f"{at}.conv1")
        first = self.add("Gelu", self.add("Gemm", self._triples("mels", 1), weight, bias, transB=1))
        second = self._linear(self._triples(first, 2), self._convolution(f"{at}.conv2"))
        table, length = self.read(f"{at}.embed_positions.weight"), self.add("Shape", second, end=1)
        places = self.add("Slice", table, np.array([0]), length)
        states = self.add("Add", self.add("Gelu", second), places)
        shifted = self._shifting(length)
        for n in range(self._shape["encoder_layers"]):
            states = self._attended_to_itself(
                shifted(states), f"{at}.layers.{n}.self_attn", shifted
            )
            states = self._fed_forward(states, f"{at}.layers.{n}")
        heard, outputs = self._rounded(self._normed(states, f"{at}.layer_norm")), {}
        for n in range(self._shape["decoder_layers"]):
            here = f"model.decoder.layers.{n}.encoder_attn"
            key, value = (self._product(heard, self._projection(here, part)) for part in "kv")
            ports = self._heard_ports(n)
            for name, made in zip(ports, self._memory(shifted(key), shifted(value)), strict=True):
                outputs[name] = made, ports[name]
        inputs: dict[str, Port] = {
            "mels": (_FLOAT, ["frames", self._shape["num_mel_bins"]]),
            "tail": (_FLOAT, ["parts", "places", self._shape["d_model"]]),
        }
        self.save(file, inputs, outputs)

    def decoder(self, file: Path) -> None:
        """`tokens` at their `places` in, with a `mask` over the earlier ones and themselves.

        Out come `logits` for those that are `wanted`, and the keys and values of them all.
        """
        at, size, width = "model.decoder", self._shape["vocab_size"], self._shape["d_model"]
        words = self.looked_up(self.vocabulary(f"{at}.embed_tokens.weight", size, 127), "tokens")
        places = self.add("Gather", self.read(f"{at}.embed_positions.weight"), "places")
        states = self.add("Add", words, places)
        inputs: dict[str, Port] = {
            **dict.fromkeys(("tokens", "places"), (_INDICES, ["new"])),
            "wanted": (_INDICES, ["wanted"]),
            "mask": (_FLOAT, ["new", "all"]),
        }
        made: list[str] = []
        for n in range(self._shape["decoder_layers"]):
            here = f"{at}.layers.{n}.self_attn"
            query, *new = self._projected(states, here, "qkv")
            earlier = [f"earlier{len(made) + part}" for part in range(2)]
            inputs |= dict.fromkeys(earlier, (_FLOAT, ["earlier", width]))
            made += [self.add("Unsqueeze", each, np.array([0])) for each in new]
            whole = (self.add("Concat", *pair, axis=0) for pair in zip(earlier, new, strict=True))
            states = self._attended(states, here, query, *self._memory(*whole), masked=True)
            here = f"{at}.layers.{n}.encoder_attn"
            inputs |= (ports := self._heard_ports(n))
            (query,), (keys, values) = self._projected(states, here, "q"), ports
            states = self._attended(states, here, query, keys, values)
            states = self._fed_forward(states, f"{at}.layers.{n}")
        last = self._normed(self.add("Gather", states, "wanted"), f"{at}.layer_norm")
        table = self.vocabulary(f"{at}.embed_tokens.weight", size, LEVELS)
        outputs = {
            "logits": (self._times(self._rounded(last), table), (_FLOAT, ["wanted", size])),
            "made": (self.add("Concat", *made, axis=0), (_FLOAT, [len(made), "new", width])),
        }
        self.save(file, inputs, outputs)

    def _heard_ports(self, layer: int) -> dict[str, Port]:
        return {
            f"keys{layer}": (_FLOAT, [self._heads, self._depth, "heard"]),
            f"values{layer}": (_FLOAT, [self._heads, "heard", self._depth]),
        }

    def _shifting(self, length: str) -> Callable[[str], str]:
        """Adds the next part of the tail to the end of `length` rows."""
        before = self.add("Sub", length, self.add("Shape", "tail", start=1, end=2))
        padding, parts = self.add("Concat", before, np.zeros(3, np.int64), axis=0), count()

        def shifted(rows: str) -> str:
            part = self.add("Gather", "tail", np.array(next(parts)))
            return self.add("Add", rows, self.add("Pad", part, padding))

        return shifted

    def _convolution(self, at: str) -> _Layer:
        weight, bias = self.parameters(at)
        return weight.transpose(0, 2, 1).reshape(len(weight), -1), bias

    def _triples(self, frames: str, stride: int) -> str:
        """Each frame beside its neighbours, which makes a convolution a product."""
        padded = self.add("Pad", frames, np.array([1, 0, 1, 0]))
        spans = ((0, -2), (1, -1), (2, _END))
        shifted = (
            self.add("Slice", padded, *(np.array([n]) for n in (start, stop, 0, stride)))
            for start, stop in spans
        )
        return self.add("Concat", *shifted, axis=1)

    def _projection(self, at: str, part: str) -> _Layer:
        """Whisper's keys have no bias, and its queries are scaled."""
        weight = self.read(f"{at}.{part}_proj.weight")
        bias = np.zeros(len(weight), "f4") if part == "k" else self.read(f"{at}.{part}_proj.bias")
        scale = np.float32(self._depth**-0.5 if part == "q" else 1)
        return weight * scale, bias * scale

    def _projected(self, states: str, at: str, parts: str) -> list[str]:
        given = self._rounded(self._normed(states, f"{at}_layer_norm"))
        return [self._product(given, self._projection(at, part)) for part in parts]

    def _by_head(self, rows: str, order: list[int]) -> str:
        split = self.add("Reshape", rows, np.array([-1, self._heads, self._depth]))
        return self.add("Transpose", split, perm=order)

    def _memory(self, key: str, value: str) -> tuple[str, str]:
        return self._by_head(key, _KEYS), self._by_head(value, _VALUES)

    def _attended_to_itself(self, states: str, at: str, shifted: Callable[[str], str]) -> str:
        """By an operator that works in blocks, since a long window's scores would take 70 MB."""
        batch, (query, key, value) = np.array([0]), self._projected(states, at, "qkv")
        parts = (
            self.add("Unsqueeze", part, batch) for part in (query, shifted(key), shifted(value))
        )
        options = {"num_heads": self._heads, "scale": 1.0, "domain": CONTRIBUTED}
        mixed = self.add("Squeeze", self.add("MultiHeadAttention", *parts, **options), batch)
        return self.add("Add", states, self._linear(mixed, self._projection(at, "out")))

    def _attended(
        self, states: str, at: str, query: str, keys: str, values: str, *, masked: bool = False
    ) -> str:
        fit = self.add("MatMul", self._by_head(query, _VALUES), keys)
        shares = self.add("Softmax", self.add("Add", fit, "mask") if masked else fit)
        mixed = self.add("Transpose", self.add("MatMul", shares, values), perm=_VALUES)
        joined = self.add("Reshape", mixed, np.array([-1, self._heads * self._depth]))
        return self.add("Add", states, self._linear(joined, self._projection(at, "out")))

    def _fed_forward(self, states: str, at: str) -> str:
        first, second = (self.parameters(f"{at}.fc{n}") for n in (1, 2))
        normed = self._normed(states, f"{at}.final_layer_norm")
        inner = self.add("Gelu", self._linear(normed, (first[0], first[1])))
        return self.add("Add", states, self._linear(inner, (second[0], second[1])))

    def _normed(self, states: str, at: str) -> str:
        return self.add("LayerNormalization", states, *self.parameters(at))

    def _linear(self, given: str, layer: _Layer) -> str:
        return self._product(self._rounded(given), layer)

    def _rounded(self, rows: str) -> tuple[str, str]:
        """Eight bits, and a step for each row, since a few of Whisper's rows dwarf the rest."""
        peak = self.add("ReduceMax", self.add("Abs", rows), np.array([1]))
        step = self.add("Mul", self.add("Max", peak, np.array(1e-9, "f4")), np.array(1 / 127, "f4"))
        scaled = self.add("Div", rows, step)
        return self.add("QuantizeLinear", scaled, np.array(1, "f4"), np.array(128, "u1")), step

    def _product(self, given: tuple[str, str], layer: _Layer) -> str:
        return self.add("Add", self._times(given, quantised(layer[0], LEVELS)), layer[1])

    def _times(self, given: tuple[str, str], weight: Quantised) -> str:
        (rounded, step), (levels, scales) = given, weight
        operands = rounded, levels.T, np.array(1, "f4"), scales, np.array(128, "u1")
        return self.add(
            "Mul", self.add("MatMulIntegerToFloat", *operands, domain=CONTRIBUTED), step
        )
