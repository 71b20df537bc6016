"""Encoders with low-rank adapters in torch, computing what `retentive.models.conversion` builds."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from retentive.models import sentence_model, tagger
from retentive.models.cache import fetch
from retentive.models.conversion import read_weights, relative_positions

_GAIN = 2.0


class LowRank(nn.Module):
    """A frozen base with an adapter on each dense layer. Whatever else a subclass learns is saved beside them."""

    def __init__(self, model: str, rank: int) -> None:
        super().__init__()
        checkpoint = fetch(model)
        self._config = json.loads((checkpoint / "config.json").read_text())
        self._weights = read_weights(checkpoint)
        self._base = {name: torch.from_numpy(tensor) for name, tensor in self._weights.items()}
        dense = {
            name.removesuffix(".weight"): tensor.shape
            for name, tensor in self._weights.items()
            if name.startswith("encoder.layer") and tensor.ndim == 2
        }
        self._slot = {name: slot for slot, name in enumerate(dense)}
        self.down = nn.ParameterList(torch.randn(rank, n) / (3 * n) ** 0.5 for _, n in dense.values())
        self.up = nn.ParameterList(torch.zeros(n, rank) for n, _ in dense.values())

    def save(self, path: Path) -> None:
        tensors = {name: tensor for name, tensor in self.state_dict().items() if not name.startswith(("down.", "up."))}
        for name, slot in self._slot.items():
            tensors |= {f"{name}.down": self.down[slot], f"{name}.up": self.up[slot] * _GAIN}
        path.parent.mkdir(exist_ok=True)
        save_file({name: tensor.detach().half().contiguous() for name, tensor in tensors.items()}, path)
        path.chmod(0o644)

    def load(self, path: Path) -> None:
        tensors = {name: tensor.float() for name, tensor in load_file(path).items()}
        for name, slot in self._slot.items():
            tensors |= {f"down.{slot}": tensors.pop(f"{name}.down"), f"up.{slot}": tensors.pop(f"{name}.up") / _GAIN}
        self.load_state_dict(tensors)

    def _after_attention(self, x: Tensor, attended: Tensor, layer: str) -> Tensor:
        x = self._norm(x + self._dense(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        widened = functional.gelu(self._dense(x, f"{layer}.intermediate.dense"))
        return self._norm(x + self._dense(widened, f"{layer}.output.dense"), f"{layer}.output")

    def _dense(self, x: Tensor, layer: str) -> Tensor:
        slot = self._slot[layer]
        base = functional.linear(x, self._base[f"{layer}.weight"], self._base[f"{layer}.bias"])
        return base + (x @ self.down[slot].T * _GAIN) @ self.up[slot].T

    def _norm(self, x: Tensor, layer: str) -> Tensor:
        gain, bias = self._base[f"{layer}.LayerNorm.weight"], self._base[f"{layer}.LayerNorm.bias"]
        return functional.layer_norm(x, gain.shape, gain, bias, self._config["layer_norm_eps"])


class Adapted(LowRank):
    """The curator's DeBERTa, with a linear head over every token."""

    def __init__(self, outputs: int) -> None:
        super().__init__(tagger.BASE_MODEL, rank=8)
        self._positions = [
            {name: torch.from_numpy(table) for name, table in layer.items()}
            for layer in relative_positions(self._weights, self._config)
        ]
        self.classifier = nn.Linear(self._config["hidden_size"], outputs)

    def forward(self, ids: Tensor) -> Tensor:
        padding = torch.where(ids == self._config["pad_token_id"], -1e4, 0.0)[:, None, None]
        x = self._norm(self._base["embeddings.word_embeddings.weight"][ids], "embeddings")
        x = functional.dropout(x, 0.1, self.training)
        for number, positions in enumerate(self._positions):
            layer = f"encoder.layer.{number}"
            x = self._after_attention(x, self._attend(x, f"{layer}.attention.self", positions, padding), layer)
        return self.classifier(functional.dropout(x, 0.1, self.training))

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


class SentenceNetwork(LowRank):
    """The sentence model's XLM-RoBERTa, with its heads."""

    def __init__(self) -> None:
        super().__init__(sentence_model.BASE_MODEL, rank=32)
        width, size = self._config["hidden_size"], sentence_model.DIMENSIONS
        outputs = {"statement": size, "query": size, "english": 1}
        outputs |= {"tags": len(sentence_model.TAGS), "intents": len(sentence_model.INTENTS)}
        self.head = nn.ModuleDict({name: nn.Linear(width, count) for name, count in outputs.items()})
        self.head.register_buffer("centre", torch.zeros(width))
        self.head.register_buffer("scale", torch.ones(width))

    def forward(self, texts: Sequence[Tensor]) -> Tensor:
        """Each text's first token's vector. The texts run end to end, so no time goes on padding."""
        lengths, table = [len(ids) for ids in texts], "embeddings.{}_embeddings.weight".format
        positions = torch.cat([torch.arange(2, 2 + length) for length in lengths])
        x = self._base[table("word")][torch.cat(list(texts))] + self._base[table("position")][positions]
        x = self._norm(x + self._base[table("token_type")][0], "embeddings")
        firsts = torch.tensor([0, *lengths[:-1]]).cumsum(0)
        for layer in (layers := [f"encoder.layer.{number}" for number in range(self._config["num_hidden_layers"])]):
            projected = [self._dense(x, f"{layer}.attention.self.{name}") for name in ("query", "key", "value")]
            by_text = (one.unflatten(1, (self._config["num_attention_heads"], -1)).split(lengths) for one in projected)
            attended, kept = torch.cat(list(map(_attend, *by_text))).flatten(1), firsts if layer == layers[-1] else ...
            x = self._after_attention(x[kept], attended[kept], layer)
        return x


def _attend(*query_key_value: Tensor) -> Tensor:
    attended = functional.scaled_dot_product_attention(*(one.transpose(0, 1)[None] for one in query_key_value))
    return attended[0].transpose(0, 1)
