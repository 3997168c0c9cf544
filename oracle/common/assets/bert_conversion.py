"""A BERT or RoBERTa cross-encoder's weights as an 8-bit ONNX model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper

from oracle.common.assets.graph import LEVELS, Graph, quantised

_HEADS = {  # the two layers after the encoder
    "bert": ("bert.pooler.dense", "classifier"),
    "roberta": ("classifier.dense", "classifier.out_proj"),
}


def convert_bert(source: Path, target: Path) -> Path:
    """One text's `tokens` and `segments` in; its `score` for each label out."""
    target.mkdir()
    shape = json.loads((source / "config.json").read_bytes())
    graph = _Bert(source / "model.safetensors", shape, target / "weights.bin")
    states = graph.embedded()
    layers, family = shape["num_hidden_layers"], shape["model_type"]
    pooler, classifier = _HEADS[family]
    for n in range(layers):
        states = graph.layer(states, f"{family}.encoder.layer.{n}", first_only=n == layers - 1)
    pooled = graph.add("Tanh", graph.linear(states, pooler))
    score = graph.add("Gemm", pooled, *graph.parameters(classifier), transB=1)
    graph.save(
        target / "model.onnx",
        dict.fromkeys(("tokens", "segments"), (TensorProto.INT64, ["length"])),
        {"score": (score, (TensorProto.FLOAT, [1, len(shape["id2label"])]))},
    )
    shutil.copy(source / "tokenizer.json", target)
    return target


class _Bert(Graph):
    def __init__(self, source: Path, shape: dict[str, Any], weights: Path) -> None:
        super().__init__(source, weights)
        self._shape = shape

    def embedded(self) -> str:
        family = self._shape["model_type"]
        at = f"{family}.embeddings"
        size, name = self._shape["vocab_size"], f"{at}.word_embeddings.weight"
        words = self.looked_up(self.vocabulary(name, size, 127), "tokens")
        table = self.read(f"{at}.position_embeddings.weight")
        if family == "roberta":  # it counts places from after its padding token
            table = table[self._shape["pad_token_id"] + 1 :]
        places = self.add("Slice", table, np.array([0]), self.add("Shape", "tokens"))
        parts = self.add("Gather", self.read(f"{at}.token_type_embeddings.weight"), "segments")
        return self._normed(self.add("Add", words, places), parts, at)

    def layer(self, states: str, at: str, *, first_only: bool) -> str:
        """Of the last layer only the first token is read, so the others are not worked out."""
        heads, width = self._shape["num_attention_heads"], self._shape["hidden_size"]
        kept = self.add("Gather", states, np.array([0])) if first_only else states

        def by_head(given: str, part: str, order: list[int]) -> str:
            projected = self.linear(given, f"{at}.attention.self.{part}")
            split = self.add("Reshape", projected, np.array([-1, heads, width // heads]))
            return self.add("Transpose", split, perm=order)

        fit = self.add(
            "MatMul", by_head(kept, "query", [1, 0, 2]), by_head(states, "key", [1, 2, 0])
        )
        shares = self.add("Softmax", self.add("Mul", fit, np.array((heads / width) ** 0.5, "f4")))
        mixed = self.add("MatMul", shares, by_head(states, "value", [1, 0, 2]))
        joined = self.add(
            "Reshape", self.add("Transpose", mixed, perm=[1, 0, 2]), np.array([-1, width])
        )
        attended = self.linear(joined, f"{at}.attention.output.dense")
        kept = self._normed(attended, kept, f"{at}.attention.output")
        inner = self.add("Gelu", self.linear(kept, f"{at}.intermediate.dense"))
        return self._normed(self.linear(inner, f"{at}.output.dense"), kept, f"{at}.output")

    def linear(self, given: str, at: str) -> str:
        weight, bias = self.parameters(at)
        levels, scales = quantised(weight, LEVELS)
        rounded, step, zero = (f"{at}/{part}" for part in ("rounded", "step", "zero"))
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [given], [rounded, step, zero]))
        product = self.add("MatMulInteger", rounded, levels.T, zero)
        real = self.add("Cast", product, to=TensorProto.FLOAT)
        return self.add("Add", self.add("Mul", real, self.add("Mul", step, scales)), bias)

    def _normed(self, one: str, other: str, at: str) -> str:
        return self.add(
            "LayerNormalization",
            self.add("Add", one, other),
            *self.parameters(f"{at}.LayerNorm"),
            epsilon=self._shape["layer_norm_eps"],
        )
