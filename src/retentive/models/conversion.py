"""Turns a checkpoint's safetensors into the files that `Encoder` runs: a graph in onnxruntime's fused operators."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (it teaches numpy the bfloat16 that some checkpoints are saved in)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from retentive.errors import ModelError

_BERT_NAMES = {  # other families' names for BERT's tensors
    r"^(bert|roberta|distilbert|mpnet|deberta)\.": "",
    r"^transformer\.": "encoder.",
    r"attention\.(q_lin|attn\.q|self\.query_proj)\.": "attention.self.query.",
    r"attention\.(k_lin|attn\.k|self\.key_proj)\.": "attention.self.key.",
    r"attention\.(v_lin|attn\.v|self\.value_proj)\.": "attention.self.value.",
    r"attention\.(out_lin|attn\.o)\.": "attention.output.dense.",
    r"(sa_layer_norm|attention\.LayerNorm)\.": "attention.output.LayerNorm.",
    r"ffn\.lin1\.": "intermediate.dense.",
    r"ffn\.lin2\.": "output.dense.",
    r"output_layer_norm\.": "output.LayerNorm.",
    r"\.gamma$": ".weight",
    r"\.beta$": ".bias",
}
_FIRST_POSITION = {"bert": 0, "distilbert": 0, "roberta": 2, "xlm-roberta": 2, "camembert": 2, "mpnet": 2}
_PROJECTIONS = ("query", "key", "value")
_MOST_TOKENS = 512
_NARROW = 384  # wider models have activations too uneven for int8 at the end of a feed-forward block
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


def convert(checkpoint: Path, target: Path, adapter: Path | None) -> None:
    """Write the graph, the word table, the tokenizer and any task head of `checkpoint` into `target`."""
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    family = config.get("model_type")
    if family not in _FIRST_POSITION and not (adapter and family == "deberta-v2"):
        raise ModelError(f"A {family!r} model cannot run here. Use one of: {', '.join(_FIRST_POSITION)}.")
    if config.get("hidden_act", "gelu") != "gelu" or config.get("position_embedding_type", "absolute") != "absolute":
        raise ModelError("This model changes BERT's activation or positions. Serve it from an endpoint instead.")
    weights = read_weights(checkpoint)
    graph = Graph(weights, config.get("layer_norm_eps", 1e-12))
    heads = config.get("num_attention_heads") or config["n_heads"]
    positions = relative_positions(weights, config) if family == "deberta-v2" else None  # unadapted, as in training
    if adapter:
        _merge(load_file(adapter), weights)
    if positions:
        output, longest = _deberta(graph, heads, positions), _MOST_TOKENS
    else:
        output = _bert(graph, heads, _FIRST_POSITION[family])
        longest = min(_MOST_TOKENS, config["max_position_embeddings"] - _FIRST_POSITION[family])

    graph.save(output, target / "model.onnx")
    np.save(target / "words.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))
    head: dict[str, Any] = {k: v for k, v in weights.items() if k.startswith(("pooler.", "classifier.", "head."))}
    np.savez(target / "head.npz", **head)
    shutil.copyfile(checkpoint / "tokenizer.json", target / "tokenizer.json")
    (target / "longest.json").write_text(json.dumps(longest), encoding="utf-8")


def read_weights(checkpoint: Path) -> dict[str, NDArray[Any]]:
    """The checkpoint's tensors as float32, under BERT's names."""
    weights = {}
    for name, tensor in load_file(checkpoint / "model.safetensors").items():
        for pattern, replacement in _BERT_NAMES.items():
            name = re.sub(pattern, replacement, name)
        weights[name] = tensor.astype(np.float32, copy=False)
    return weights


def relative_positions(weights: Weights, config: dict[str, Any]) -> list[dict[str, NDArray[np.float32]]]:
    """DeBERTa's position queries and keys for each layer, one row for each distance from -511 to 511."""
    span, farthest = config["position_buckets"], _MOST_TOKENS - 1
    distance, exact = np.arange(-farthest, farthest + 1), span // 2
    far = np.ceil(np.log(np.maximum(abs(distance), exact) / exact) / np.log(farthest / exact) * (exact - 1))
    bucket = np.where(abs(distance) <= exact, distance, np.sign(distance) * (far + exact)).astype(int)
    table = weights["encoder.rel_embeddings.weight"][np.clip(bucket + span, 0, 2 * span - 1)]
    table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + config["layer_norm_eps"])
    table = table * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]
    return [
        {
            name: table @ weights[f"{layer}.attention.self.{name}.weight"].T
            + weights[f"{layer}.attention.self.{name}.bias"]
            for name in ("query", "key")
        }
        for layer in _layers(weights)
    ]


def _layers(weights: Weights) -> list[str]:
    count = sum(name.endswith("intermediate.dense.weight") for name in weights)
    return [f"encoder.layer.{number}" for number in range(count)]


def _merge(adapter: Weights, weights: dict[str, NDArray[Any]]) -> None:
    """Add an adapter's low-rank updates to the weights, and take its task head."""
    tensors = {name: tensor.astype(np.float32) for name, tensor in adapter.items()}
    for name, tensor in tensors.items():
        layer, part = name.rsplit(".", 1)
        if part == "up":
            weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + tensor @ tensors[f"{layer}.down"]
        elif part != "down":
            weights[name] = tensor


def _bert(graph: Graph, heads: int, first_position: int) -> str:
    weights = graph.weights
    positions = weights["embeddings.position_embeddings.weight"][first_position:]
    x = graph.node(
        "Add",
        graph.input("words", np.float32),
        graph.node("Gather", positions, graph.input("positions", np.int64)),
    )
    types = weights.get("embeddings.token_type_embeddings.weight")
    if types is not None:
        segments = np.resize(types, (2, types.shape[1]))  # RoBERTa has one type for both segments
        x = graph.node("Add", x, graph.node("Gather", segments, graph.input("types", np.int64)))
    x = graph.norm(x, "embeddings.LayerNorm")
    bias = _distance_bias(graph) if "encoder.relative_attention_bias.weight" in weights else ""
    for layer in _layers(weights):
        projected = [graph.linear(x, f"{layer}.attention.self.{name}") for name in _PROJECTIONS]
        attended = graph.fused("MultiHeadAttention", *projected, "", "", bias, num_heads=heads)
        x = graph.after_attention(x, attended, layer, precise=positions.shape[1] > _NARROW)
    return x


def _distance_bias(graph: Graph) -> str:
    """MPNet's attention bias: 16 buckets each way, exact up to 8 tokens and logarithmic up to 128."""
    distance = np.arange(1 - _MOST_TOKENS, _MOST_TOKENS)
    far = np.minimum(8 + (np.log(np.maximum(abs(distance), 8) / 8) / np.log(16) * 8).astype(int), 15)
    bucket = np.where(abs(distance) < 8, abs(distance), far) + 16 * (distance < 0)
    table = graph.weights["encoder.relative_attention_bias.weight"][bucket].T[None]
    rows = graph.node("Add", graph.input("distances", np.int64), np.array(_MOST_TOKENS - 1))
    return graph.node("Gather", table, rows, axis=2)


def _deberta(graph: Graph, heads: int, positions: list[dict[str, NDArray[np.float32]]]) -> str:
    """Disentangled attention: content scores, plus a bias from content against relative position."""
    size = positions[0]["key"].shape[1] // heads
    scale = float(1 / np.sqrt(3 * size))
    x = graph.norm(graph.input("words", np.float32), "embeddings.LayerNorm")
    distances = graph.input("distances", np.int64)
    reach = graph.node("ReduceMax", distances, keepdims=0)
    one = np.array(1)
    in_reach = graph.node("Range", graph.node("Neg", reach), graph.node("Add", reach, one), one)
    rows = graph.node("Add", in_reach, np.array(_MOST_TOKENS - 1))
    columns = graph.node("Expand", graph.node("Add", distances, reach), np.array([1, heads, 1, 1]))
    flipped = graph.node("Transpose", columns, perm=[0, 1, 3, 2])

    def against(content: str, table: NDArray[np.float32], picks: str) -> str:
        by_head = graph.node("Reshape", content, np.array([1, -1, heads, size]))
        near = graph.node("Gather", (table * scale).reshape(-1, heads, size), rows)
        scores = graph.node(
            "MatMul",
            graph.node("Transpose", by_head, perm=[0, 2, 1, 3]),
            graph.node("Transpose", near, perm=[1, 2, 0]),
        )
        return graph.node("GatherElements", scores, picks, axis=3)

    for layer, position in zip(_layers(graph.weights), positions, strict=True):
        query, key, value = (graph.linear(x, f"{layer}.attention.self.{name}") for name in _PROJECTIONS)
        from_keys = graph.node("Transpose", against(key, position["query"], flipped), perm=[0, 1, 3, 2])
        bias = graph.node("Add", against(query, position["key"], columns), from_keys)
        attended = graph.fused("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=scale)
        x = graph.after_attention(x, attended, layer, precise=True)
    return x
