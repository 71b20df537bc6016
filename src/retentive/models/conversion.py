"""Turns a checkpoint's safetensors into the files that `Encoder` runs: a graph in onnxruntime's fused operators."""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (it teaches numpy the bfloat16 that some checkpoints are saved in)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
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
_WORDS, _SLICE = "embeddings.word_embeddings.weight", 16_384
_BLOCK = 128
_Dense = Callable[[str, str], str]
_CONSTANTS = "weights.bin"
_INLINE = 1024  # bytes; onnxruntime needs the smallest constants at hand to work out shapes
_FUSED = "com.microsoft"
_LARGEST_WEIGHT = 63  # seven bits: with eight, sums overflow on x86 processors without VNNI


class Weights(Mapping[str, NDArray[np.float32]]):
    """A checkpoint's tensors under BERT's names, with any adapter merged in. Each is read only when it is asked for."""

    def __init__(self, checkpoint: Path, adapter: Path | None = None) -> None:
        self._path, self._adapter = checkpoint / "model.safetensors", load_file(adapter) if adapter else {}
        with safe_open(self._path, "numpy") as file:
            self._stored = {_bert_name(name): name for name in file.keys()}  # noqa: SIM118

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored | {name: "" for name in self._adapter if not name.endswith((".up", ".down"))})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        if name in self._adapter:
            return np.asarray(self._adapter[name], np.float32)
        up, down = (self._adapter.get(name.removesuffix(".weight") + part) for part in (".up", ".down"))
        tensor = self.read(name)
        return tensor if up is None or down is None else tensor + up.astype(np.float32) @ down.astype(np.float32)

    @property
    def layers(self) -> list[str]:
        """An adapter's head stands on the last layer that it changes."""
        names = [name for name in self._adapter if name.endswith(".up")] or self._stored
        last = max(int(name.split(".")[2]) for name in names if name.startswith("encoder.layer."))
        return [f"encoder.layer.{number}" for number in range(last + 1)]

    def shape(self, name: str) -> list[int]:
        with safe_open(self._path, "numpy") as file:
            return list(file.get_slice(self._stored[name]).get_shape())

    def read(self, name: str, rows: slice | None = None) -> NDArray[np.float32]:
        """The file is opened anew each time, so that what was read of it does not stay in memory."""
        with safe_open(self._path, "numpy") as file:
            stored = self._stored[name]
            return np.asarray(file.get_slice(stored)[rows] if rows else file.get_tensor(stored), np.float32)


class Graph:
    """Collects nodes. Values are known by name, and an array given as an input becomes a constant."""

    def __init__(self, weights: Weights, epsilon: float, folder: Path) -> None:
        self.weights = weights
        self._epsilon, self._folder = epsilon, folder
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

    def blockwise(self, x: str, layer: str) -> str:
        """A dense layer in which each block of weights and of inputs has its own scale, so outliers spoil little."""
        weight, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        blocks = weight.reshape(len(weight), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
        packed = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        sizes = {"N": weight.shape[0], "K": weight.shape[1], "bits": 8, "block_size": _BLOCK}
        return self.fused("MatMulNBits", x, packed, scales, "", "", bias, **sizes, accuracy_level=4)

    def norm(self, x: str, layer: str, *, plus: str | None = None) -> str:
        gain, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        summed = self.node("Add", x, plus) if plus else x
        return self.node("LayerNormalization", summed, gain, bias, epsilon=self._epsilon)

    def after_attention(self, x: str, attended: str, layer: str, dense: _Dense, closing: _Dense) -> str:
        """The rest of an encoder layer: the output projection and the feed-forward block."""
        projected = dense(attended, f"{layer}.attention.output.dense")
        x = self.norm(projected, f"{layer}.attention.output.LayerNorm", plus=x)
        widened = self.fused("Gelu", dense(x, f"{layer}.intermediate.dense"))
        narrowed = closing(widened, f"{layer}.output.dense")
        return self.norm(narrowed, f"{layer}.output.LayerNorm", plus=x)

    def save(self, output: str) -> None:
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, [result], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), self._folder / "model.onnx")

    def _constant(self, value: NDArray[Any]) -> str:
        """A large one goes straight to a file beside the graph."""
        name, element = f"c{len(self._constants)}", helper.np_dtype_to_tensor_dtype(value.dtype)
        if value.nbytes <= _INLINE:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        tensor = TensorProto(name=name, data_type=element, dims=value.shape, data_location=TensorProto.EXTERNAL)
        with (self._folder / _CONSTANTS).open("ab") as file:
            file.write(bytes(-file.tell() % 4096))  # onnxruntime maps what starts on a page
            for key, setting in {"location": _CONSTANTS, "offset": file.tell(), "length": value.nbytes}.items():
                tensor.external_data.add(key=key, value=str(setting))
            file.write(value.tobytes())
        self._constants.append(tensor)
        return name


def convert(checkpoint: Path, target: Path, adapter: Path | None) -> None:
    """Write the graph, the word table, the tokenizer and any task head of `checkpoint` into `target`."""
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    family = config.get("model_type")
    if family not in _FIRST_POSITION and not (adapter and family == "deberta-v2"):
        raise ModelError(f"A {family!r} model cannot run here. Use one of: {', '.join(_FIRST_POSITION)}.")
    if config.get("hidden_act", "gelu") != "gelu" or config.get("position_embedding_type", "absolute") != "absolute":
        raise ModelError("This model changes BERT's activation or positions. Serve it from an endpoint instead.")
    weights = Weights(checkpoint, adapter)
    graph = Graph(weights, config.get("layer_norm_eps", 1e-12), target)
    heads = config.get("num_attention_heads") or config["n_heads"]
    if family == "deberta-v2":
        positions = relative_positions(Weights(checkpoint), config)  # unadapted, as in training
        output, longest = _deberta(graph, heads, positions), _MOST_TOKENS
    else:
        output = _bert(graph, heads, _FIRST_POSITION[family])
        longest = min(_MOST_TOKENS, config["max_position_embeddings"] - _FIRST_POSITION[family])

    graph.save(output)
    _write_words(weights, target / "words.npy")
    head: dict[str, Any] = {k: weights[k] for k in weights if k.startswith(("pooler.", "classifier.", "head."))}
    np.savez(target / "head.npz", **head)
    shutil.copyfile(checkpoint / "tokenizer.json", target / "tokenizer.json")
    (target / "longest.json").write_text(json.dumps(longest), encoding="utf-8")


def _bert_name(name: str) -> str:
    for pattern, replacement in _BERT_NAMES.items():
        name = re.sub(pattern, replacement, name)
    return name


def _write_words(weights: Weights, target: Path) -> None:
    """The table is most of a multilingual model, so it is copied a slice at a time."""
    rows, width = weights.shape(_WORDS)
    with target.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "<f2", "fortran_order": False, "shape": (rows, width)})
        for start in range(0, rows, _SLICE):
            file.write(weights.read(_WORDS, slice(start, min(rows, start + _SLICE))).astype("<f2").tobytes())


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
        for layer in weights.layers
    ]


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
    for layer in weights.layers:
        projected = [graph.linear(x, f"{layer}.attention.self.{name}") for name in _PROJECTIONS]
        attended = graph.fused("MultiHeadAttention", *projected, "", "", bias, num_heads=heads)
        closing = partial(graph.linear, precise=positions.shape[1] > _NARROW)
        x = graph.after_attention(x, attended, layer, graph.linear, closing)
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
    distances, mask = graph.input("distances", np.int64), graph.input("mask", np.float32)
    reach = graph.node("ReduceMax", distances, keepdims=0)
    one = np.array(1)
    in_reach = graph.node("Range", graph.node("Neg", reach), graph.node("Add", reach, one), one)
    rows = graph.node("Add", in_reach, np.array(_MOST_TOKENS - 1))
    columns = graph.node("Expand", graph.node("Add", distances, reach), np.array([1, heads, 1, 1]))
    flipped = graph.node("Transpose", columns, perm=[0, 1, 3, 2])

    def against(content: str, table: NDArray[np.float32], picks: str) -> str:
        by_head = graph.node("Reshape", content, np.array([1, -1, heads, size]))
        near = graph.node("Gather", (table * scale).reshape(-1, heads, size).astype(np.float16), rows)
        near = graph.node("Cast", near, to=TensorProto.FLOAT)
        scores = graph.node(
            "MatMul",
            graph.node("Transpose", by_head, perm=[0, 2, 1, 3]),
            graph.node("Transpose", near, perm=[1, 2, 0]),
        )
        return graph.node("GatherElements", scores, picks, axis=3)

    for layer, position in zip(graph.weights.layers, positions, strict=False):
        query, key, value = (graph.blockwise(x, f"{layer}.attention.self.{name}") for name in _PROJECTIONS)
        from_keys = graph.node("Transpose", against(key, position["query"], flipped), perm=[0, 1, 3, 2])
        bias = graph.node("Add", against(query, position["key"], columns), from_keys)
        bias = graph.node("Add", bias, mask)
        attended = graph.fused("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=scale)
        x = graph.after_attention(x, attended, layer, graph.blockwise, graph.blockwise)
    return x
