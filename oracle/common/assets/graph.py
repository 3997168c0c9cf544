"""Builds an 8-bit ONNX model from safetensors weights, without torch."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

LEVELS = 63  # with more, products overflow on x86 processors that lack VNNI
CONTRIBUTED = "com.microsoft"  # the domain of ONNX Runtime's own operators

_ROWS = 2_000  # of a vocabulary at a time, since a running hub may be doing this
_PAGE = 16_384

Quantised = tuple[NDArray[np.int8], NDArray[np.float32]]
Port = tuple[int, Sequence[int | str]]  # an element type, and a shape


class Graph:
    """Each method that adds nodes gives the name of their result."""

    def __init__(self, source: Path, weights: Path) -> None:
        self._source, self._weights = source, weights
        self.nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def read(self, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        """The file is mapped anew each time, so that it is not in memory beside its copy."""
        with safe_open(self._source, "numpy") as tensors:
            return np.asarray(tensors.get_slice(name)[rows], np.float32)

    def parameters(self, at: str) -> list[NDArray[np.float32]]:
        return [self.read(f"{at}.weight"), self.read(f"{at}.bias")]

    def vocabulary(self, name: str, size: int, levels: int) -> Quantised:
        pieces = (slice(row, min(row + _ROWS, size)) for row in range(0, size, _ROWS))
        parts = (quantised(self.read(name, piece), levels) for piece in pieces)
        rows, scales = map(np.concatenate, zip(*parts, strict=True))
        return rows, scales

    def looked_up(self, table: Quantised, tokens: str) -> str:
        rows = self.add("Cast", self.add("Gather", table[0], tokens), to=TensorProto.FLOAT)
        return self.add("Mul", rows, self.add("Gather", table[1][:, np.newaxis], tokens))

    def save(
        self, file: Path, inputs: Mapping[str, Port], outputs: Mapping[str, tuple[str, Port]]
    ) -> None:
        """Each output gives a public name to a result."""
        named = [
            helper.make_node("Identity", [made], [name]) for name, (made, _) in outputs.items()
        ]
        graph = helper.make_graph(
            [*self.nodes, *named],
            file.stem,
            [helper.make_tensor_value_info(name, *port) for name, port in inputs.items()],
            [helper.make_tensor_value_info(name, *port) for name, (_, port) in outputs.items()],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIBUTED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        file.write_bytes(model.SerializeToString())

    def _constant(self, value: NDArray[Any]) -> str:
        """A large one goes to a file that the runtime maps, so unused words take no memory."""
        name = f"c{len(self._constants)}"
        if value.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        kind = helper.np_dtype_to_tensor_dtype(value.dtype)
        tensor = TensorProto(
            name=name, dims=value.shape, data_type=kind, data_location=TensorProto.EXTERNAL
        )
        with self._weights.open("ab") as file:
            place = {"location": self._weights.name, "offset": file.tell(), "length": value.nbytes}
            file.write(np.ascontiguousarray(value).data)
            file.write(bytes(-value.nbytes % _PAGE))
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._constants.append(tensor)
        return name


def quantised(rows: NDArray[np.float32], levels: int) -> Quantised:
    """With a scale for each row."""
    scales = np.maximum(rows.max(axis=1), -rows.min(axis=1)).clip(min=1e-9) / levels
    rows /= scales[:, np.newaxis]
    return rows.round(out=rows).astype(np.int8), scales
