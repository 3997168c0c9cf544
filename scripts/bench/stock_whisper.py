"""The hub's Whisper weights as the int8 CTranslate2 model that faster-whisper takes."""

import json
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from oracle.audio.settings import WHISPER
from oracle.common.assets.sources import download
from oracle.common.assets.store import ModelStore

_Weights = Callable[[str], NDArray[np.float32]]


def stock_whisper(store: ModelStore) -> Path:
    """Its folder, beside the cached models."""
    folder, model = store.root / "stock-whisper", store.manifest[WHISPER]
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=store.root) as work:
            download(model.source, model.files, Path(work), None)
            _convert(Path(work), Path(work, "converted")).rename(folder)
    return folder


def _convert(source: Path, target: Path) -> Path:
    shape = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = partial(_read, source / "model.safetensors")
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        _fill_stack(stack, weights, f"model.{name}")
    _fill(spec.encoder.conv1, weights, "model.encoder.conv1")
    _fill(spec.encoder.conv2, weights, "model.encoder.conv2")
    spec.decoder.embeddings.weight = weights("model.decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(shape["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = []

    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
    return target


def _read(file: Path, name: str) -> NDArray[np.float32]:
    """The file is mapped anew for each tensor. Left open, it would be in memory beside its copy."""
    with safe_open(file, "numpy") as tensors:
        return np.asarray(tensors.get_tensor(name), np.float32)


def _fill_stack(stack: Any, weights: _Weights, at: str) -> None:
    stack.position_encodings.encodings = weights(f"{at}.embed_positions.weight")
    _fill_norm(stack.layer_norm, weights, f"{at}.layer_norm")
    for index, layer in enumerate(stack.layer):
        here = f"{at}.layers.{index}"
        _fill_attention(layer.self_attention, weights, f"{here}.self_attn", ["qkv"])
        if at.endswith("decoder"):
            _fill_attention(layer.attention, weights, f"{here}.encoder_attn", ["q", "kv"])
        _fill(layer.ffn.linear_0, weights, f"{here}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{here}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{here}.final_layer_norm")


def _fill_attention(attention: Any, weights: _Weights, at: str, groups: list[str]) -> None:
    """CTranslate2 fuses each group of projections into one matrix. Whisper's keys have no bias."""
    no_bias = np.zeros_like(weights(f"{at}.q_proj.bias"))
    for linear, group in zip(attention.linear, [*groups, ["out"]], strict=True):
        names = [f"{at}.{projection}_proj" for projection in group]
        linear.weight = np.concatenate([weights(f"{name}.weight") for name in names])
        linear.bias = np.concatenate(
            [no_bias if name.endswith("k_proj") else weights(f"{name}.bias") for name in names]
        )
    _fill_norm(attention.layer_norm, weights, f"{at}_layer_norm")


def _fill(layer: Any, weights: _Weights, at: str) -> None:
    layer.weight, layer.bias = weights(f"{at}.weight"), weights(f"{at}.bias")


def _fill_norm(norm: Any, weights: _Weights, at: str) -> None:
    norm.gamma, norm.beta = weights(f"{at}.weight"), weights(f"{at}.bias")
