"""DeBERTa with low-rank adapters in torch, computing what `retentive.models.architectures` builds."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from retentive.models.architectures import read_weights, relative_positions
from retentive.models.cache import fetch
from retentive.models.labels import BASE_MODEL

RANK = 8
_GAIN = 2.0


class Adapted(nn.Module):
    """The frozen base, an adapter on each dense layer, and a linear head over every token."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        checkpoint = fetch(BASE_MODEL)
        self._config = json.loads((checkpoint / "config.json").read_text())
        weights = read_weights(checkpoint)
        self._base = {name: torch.from_numpy(tensor) for name, tensor in weights.items()}
        self._positions = [
            {name: torch.from_numpy(table) for name, table in layer.items()}
            for layer in relative_positions(weights, self._config)
        ]
        dense = {
            name.removesuffix(".weight"): tensor.shape
            for name, tensor in weights.items()
            if name.startswith("encoder.layer") and tensor.ndim == 2
        }
        self._slot = {name: slot for slot, name in enumerate(dense)}
        self.down = nn.ParameterList(torch.randn(RANK, n) / (3 * n) ** 0.5 for _, n in dense.values())
        self.up = nn.ParameterList(torch.zeros(n, RANK) for n, _ in dense.values())
        self.classifier = nn.Linear(self._config["hidden_size"], outputs)

    def forward(self, ids: Tensor) -> Tensor:
        padding = torch.where(ids == self._config["pad_token_id"], -1e4, 0.0)[:, None, None]
        x = self._norm(self._base["embeddings.word_embeddings.weight"][ids], "embeddings")
        x = functional.dropout(x, 0.1, self.training)
        for number, positions in enumerate(self._positions):
            layer = f"encoder.layer.{number}"
            attended = self._attend(x, f"{layer}.attention.self", positions, padding)
            x = self._norm(x + self._dense(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
            widened = functional.gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x = self._norm(x + self._dense(widened, f"{layer}.output.dense"), f"{layer}.output")
        return self.classifier(functional.dropout(x, 0.1, self.training))

    def save(self, path: Path) -> None:
        tensors = dict(self.classifier.named_parameters(prefix="classifier"))
        for name, slot in self._slot.items():
            tensors |= {f"{name}.down": self.down[slot], f"{name}.up": self.up[slot] * _GAIN}
        path.parent.mkdir(exist_ok=True)
        save_file({name: tensor.detach().half() for name, tensor in tensors.items()}, path)
        path.chmod(0o644)

    def load(self, path: Path) -> None:
        tensors = load_file(path)
        self.classifier.load_state_dict({part: tensors[f"classifier.{part}"] for part in ("weight", "bias")})
        for name, slot in self._slot.items():
            self.down[slot].data, self.up[slot].data = (
                tensors[f"{name}.down"].float(),
                tensors[f"{name}.up"].float() / _GAIN,
            )

    def _attend(self, x: Tensor, layer: str, positions: dict[str, Tensor], padding: Tensor) -> Tensor:
        batch, length, _ = x.shape
        heads = self._config["num_attention_heads"]

        def by_head(rows: Tensor) -> Tensor:
            return rows.unflatten(-1, (heads, -1)).transpose(-2, -3)

        def against(content: Tensor, table: Tensor, picks: Tensor) -> Tensor:
            middle = len(table) // 2
            scores = content @ by_head(table[middle - length + 1 : middle + length]).mT
            return scores.gather(3, picks.expand(batch, heads, -1, -1))

        query, key, value = (by_head(self._dense(x, f"{layer}.{name}")) for name in ("query", "key", "value"))
        columns = torch.arange(length)[:, None] - torch.arange(length) + length - 1
        scores = query @ key.mT + against(query, positions["key"], columns)
        scores = scores + against(key, positions["query"], columns.T).mT
        attention = (scores / (3 * query.shape[-1]) ** 0.5 + padding).softmax(-1)
        return (attention @ value).transpose(1, 2).flatten(2)

    def _dense(self, x: Tensor, layer: str) -> Tensor:
        slot = self._slot[layer]
        base = functional.linear(x, self._base[f"{layer}.weight"], self._base[f"{layer}.bias"])
        return base + (x @ self.down[slot].T * _GAIN) @ self.up[slot].T

    def _norm(self, x: Tensor, layer: str) -> Tensor:
        gain, bias = self._base[f"{layer}.LayerNorm.weight"], self._base[f"{layer}.LayerNorm.bias"]
        return functional.layer_norm(x, gain.shape, gain, bias, self._config["layer_norm_eps"])
