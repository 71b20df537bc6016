"""A small builder for transformer graphs in onnxruntime's fused operators, with int8 weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[Any]]

_FUSED = "com.microsoft"
_LARGEST_WEIGHT = 63  # seven bits: with eight, sums overflow on x86 processors without VNNI


class Graph:
    """Collects nodes. Values are known by name, and an array given as an input becomes a constant."""

    def __init__(self, weights: Weights, epsilon: float) -> None:
        self.weights = weights
        self._epsilon = epsilon
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def input(self, name: str, dtype: type[np.generic]) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, element, None))
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def fused(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.node(operator, *inputs, domain=_FUSED, **attributes)

    def linear(self, x: str, layer: str, *, precise: bool = False) -> str:
        """A dense layer. `precise` keeps it in float32, for inputs whose outliers int8 cannot hold."""
        weight, bias = self.weights[f"{layer}.weight"].T, self.weights[f"{layer}.bias"]
        if precise:
            return self.node("Add", self.node("MatMul", x, weight), bias)
        scales = np.maximum(np.abs(weight).max(axis=0), 1e-12) / _LARGEST_WEIGHT
        return self.fused("DynamicQuantizeMatMul", x, np.rint(weight / scales).astype(np.int8), scales, "", bias)

    def norm(self, x: str, layer: str, *, plus: str | None = None) -> str:
        gain, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        summed = self.node("Add", x, plus) if plus else x
        return self.node("LayerNormalization", summed, gain, bias, epsilon=self._epsilon)

    def after_attention(self, x: str, attended: str, layer: str, *, precise: bool = False) -> str:
        """The rest of an encoder layer: the output projection and the feed-forward block."""
        projected = self.linear(attended, f"{layer}.attention.output.dense")
        x = self.norm(projected, f"{layer}.attention.output.LayerNorm", plus=x)
        widened = self.fused("Gelu", self.linear(x, f"{layer}.intermediate.dense"))
        narrowed = self.linear(widened, f"{layer}.output.dense", precise=precise)
        return self.norm(narrowed, f"{layer}.output.LayerNorm", plus=x)

    def save(self, output: str, path: Path) -> None:
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, [result], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), path)

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"c{len(self._constants)}"))
        return self._constants[-1].name
