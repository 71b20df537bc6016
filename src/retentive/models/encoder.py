"""Runs a prepared transformer: text in, one vector for each token out."""

import json
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from retentive.errors import ModelError
from retentive.models.cache import damaged, prepared

if TYPE_CHECKING:
    from tokenizers import Encoding, Tokenizer

ADAPTERS = Path(__file__).parent / "adapters"

Floats = NDArray[np.float32]
_In = TypeVar("_In")
_Out = TypeVar("_Out")

_loaded: dict[tuple[str, Path | None], "Encoder"] = {}
_tokenizers: dict[str, "Tokenizer"] = {}
_loading = threading.Lock()


def _renew_lock() -> None:
    """In a forked child, the thread that was loading a model is gone, and would never release it."""
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_renew_lock)


def load(model: str, adapter: Path | None = None) -> "Encoder":
    """The process's one copy of a model, prepared and loaded at first use."""
    if (model, adapter) not in _loaded:
        with _loading:
            if (model, adapter) not in _loaded:
                _loaded[model, adapter] = Encoder(model, prepared(model, adapter))
    return _loaded[model, adapter]


def in_parallel(function: Callable[[_In], _Out], items: Sequence[_In]) -> list[_Out]:
    """Map over the cores. One text to a core beats padded batches, and no text affects another's result."""
    if len(items) < 2:
        return [function(item) for item in items]
    with ThreadPoolExecutor(min(len(items), os.cpu_count() or 1, 16)) as pool:
        return list(pool.map(function, items))


def product(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`, a row at a time. BLAS would share it among threads, which stall whenever a core is busy."""
    result: Floats = (rows[..., None, :] @ matrix)[..., 0, :]
    return result


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    scaled: Floats = vectors / np.maximum(lengths, 1e-9)[..., None]
    return scaled


def sigmoid(odds: NDArray[Any]) -> Floats:
    """Log-odds as chances."""
    chances: Floats = (0.5 + 0.5 * np.tanh(odds / 2)).astype(np.float32)
    return chances


class Encoder:
    def __init__(self, model: str, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self.folder = folder
        try:
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
            self._words = np.load(folder / "words.npy", mmap_mode="r")
            with np.load(folder / "head.npz") as head:
                self.head = dict(head)
            if model not in _tokenizers:  # adapters of one base share it
                _tokenizers[model] = self._load_tokenizer()
        except Exception as error:  # onnxruntime and tokenizers have no common error class
            raise damaged(model, folder) from error
        self._tokenizer = _tokenizers[model]
        self._inputs = [value.name for value in self._session.get_inputs()]

    @property
    def dimensions(self) -> int:
        return int(self._words.shape[1])

    def settings(self, name: str) -> Any:
        """One of the model's own JSON files, or an empty dict if it has none of that name."""
        path = self.folder / name
        return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}

    def encode(self, text: str, pair: str | None = None) -> tuple["Encoding", Floats]:
        tokens = self._tokenizer.encode(text, pair)
        positions = np.arange(len(tokens), dtype=np.int64)
        inputs: dict[str, Callable[[], NDArray[Any]]] = {
            "words": lambda: np.asarray(self._words[tokens.ids], np.float32)[None],
            "positions": lambda: positions,
            "types": lambda: np.array(tokens.type_ids, np.int64),
            "distances": lambda: positions[:, None] - positions,
        }
        return tokens, self._session.run(None, {name: inputs[name]() for name in self._inputs})[0][0]

    def dense(self, layer: str, x: Floats) -> Floats:
        """Apply one layer of the model's task head."""
        if f"{layer}.weight" not in self.head:
            raise ModelError(f"This model has no {layer!r} layer. Use a BERT cross-encoder.")
        result: Floats = product(x, self.head[f"{layer}.weight"].T) + self.head[f"{layer}.bias"]
        return result

    def _load_tokenizer(self) -> "Tokenizer":
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.settings("longest.json"))
        tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is just text
        return tokenizer
