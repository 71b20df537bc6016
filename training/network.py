"""Encoders with low-rank adapters in torch, computing what `retentive.models.conversion` builds."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from retentive.models import labels, sentence_model
from retentive.models.cache import fetch
from retentive.models.conversion import Weights, relative_positions

_GAIN = 2.0
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # in which it multiplies matrices faster


class LowRank(nn.Module):
    """A frozen base with an adapter on some of its layers. Whatever else a subclass learns is saved beside them."""

    def __init__(self, model: str, rank: int, layers: range) -> None:
        super().__init__()
        checkpoint = fetch(model)
        self._config = json.loads((checkpoint / "config.json").read_text())
        self._weights = Weights(checkpoint)
        self._base = {name: torch.from_numpy(tensor) for name, tensor in self._weights.items()}
        dense = {
            name.removesuffix(".weight"): tensor.shape
            for name, tensor in self._base.items()
            if name.startswith("encoder.layer") and tensor.ndim == 2 and int(name.split(".")[2]) in layers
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
        base = functional.linear(x, self._base[f"{layer}.weight"], self._base[f"{layer}.bias"])
        if (slot := self._slot.get(layer)) is None:
            return base
        narrow = x.flatten(0, -2) @ self.down[slot].T
        return torch.addmm(base.flatten(0, -2), narrow, self.up[slot].T, alpha=_GAIN).view_as(base)

    def _norm(self, x: Tensor, layer: str) -> Tensor:
        gain, bias = self._base[f"{layer}.LayerNorm.weight"], self._base[f"{layer}.LayerNorm.bias"]
        return functional.layer_norm(x, gain.shape, gain, bias, self._config["layer_norm_eps"])


class CuratorNetwork(LowRank):
    """The curator's DeBERTa as far as its last adapted layer, with a linear head over every token."""

    def __init__(self, outputs: int, layers: range) -> None:
        super().__init__(labels.BASE_MODEL, rank=16, layers=layers)
        self._type = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
        self._base = {name: tensor.to(self._type) for name, tensor in self._base.items()}
        self._positions = [
            {name: self._by_head(torch.from_numpy(table).to(self._type)) for name, table in layer.items()}
            for layer in relative_positions(self._weights, self._config)[: layers.stop]
        ]
        self.classifier = nn.Linear(self._config["hidden_size"], outputs)

    def forward(self, ids: Tensor, visible: Tensor) -> Tensor:
        """`visible` says, for each text and token, which tokens it may attend to."""
        hidden = torch.where(visible, 0.0, -1e4)[:, None].to(self._type)
        x = self._norm(self._base["embeddings.word_embeddings.weight"][ids], "embeddings")
        x = functional.dropout(x, 0.1, self.training)
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            for number, positions in enumerate(self._positions):
                layer = f"encoder.layer.{number}"
                x = self._after_attention(x, self._attend(x, f"{layer}.attention.self", positions, hidden), layer)
        return self.classifier(functional.dropout(x.float(), 0.1, self.training))

    def _attend(self, x: Tensor, layer: str, positions: dict[str, Tensor], hidden: Tensor) -> Tensor:
        query, key, value = (self._by_head(self._dense(x, f"{layer}.{name}")) for name in ("query", "key", "value"))
        middle, length, scale = positions["key"].shape[1] // 2, x.shape[1], (3 * query.shape[-1]) ** -0.5
        near = {name: table[:, middle - length + 1 : middle + length] for name, table in positions.items()}
        query = query * scale
        scores = query @ key.mT + _skewed(query @ near["key"].flip(1).mT) + hidden
        scores = scores + _skewed(key @ (near["query"] * scale).mT).mT
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.unflatten(-1, (self._config["num_attention_heads"], -1)).transpose(-2, -3)


class SentenceNetwork(LowRank):
    """The sentence model's XLM-RoBERTa, with its heads."""

    def __init__(self) -> None:
        super().__init__(sentence_model.BASE_MODEL, rank=32, layers=range(6))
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


def _skewed(by_distance: Tensor) -> Tensor:
    """From a column for each distance to a column for each token, without the cost of gathering."""
    length = by_distance.shape[-2]
    flat = by_distance.flatten(-2)[..., length - 1 : -1]
    return flat.unflatten(-1, (length, 2 * length - 2))[..., :length]
