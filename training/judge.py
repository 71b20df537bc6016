"""Trains the curator's `judge` adapter on a CPU: python -m training.judge"""

import random
from collections.abc import Iterable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from retentive.models.encoder import ADAPTERS
from retentive.models.labels import RELATIONS
from training import pairs
from training.descent import batches, choice_loss, tokenizer, train
from training.lives import lives
from training.network import CuratorNetwork
from training.pairs import Pair

ADAPTER = ADAPTERS / "judge.safetensors"
LAYERS = range(4, 12)
TOKENS, LEARNING_RATE = 640, 8e-4
NEAREST = (3, 5, 8)  # for each epoch, how far down a statement's nearest the near misses are drawn from
TIDY_SHARE = 0.45  # in an epoch


@dataclass
class Example:
    ids: list[int]
    right: list[bool]

    def __len__(self) -> int:
        return len(self.ids)


def encoded(chosen: Iterable[Pair]) -> list[Example]:
    return [
        Example(tokenizer().encode(earlier, later).ids, [relation in right for relation in RELATIONS])
        for earlier, later, right in chosen
    ]


def outputs(network: CuratorNetwork, batch: list[Example]) -> Tensor:
    ids = pad_sequence([torch.tensor(one.ids) for one in batch], True)
    return network(ids, (ids != 0)[:, None])[:, 0]


def loss(network: CuratorNetwork, batch: list[Example]) -> Tensor:
    """A little of it asks for doubt, so that the chances rank the sure cases too."""
    logits = outputs(network, batch)
    errors = choice_loss(logits, torch.tensor([one.right for one in batch])) - 0.005 * logits.log_softmax(-1).mean(-1)
    return errors.sum() / 16


def epoch(nearest: int) -> list[Pair]:
    lived = [
        pair for life in lives() if not life.is_held_out and not life.round for pair in pairs.of_life(life, nearest)
    ]
    return lived + [pair for pair, tidy in pairs.written(validation=False) if not tidy or random.random() < TIDY_SHARE]


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    network = CuratorNetwork(len(RELATIONS), LAYERS)
    schedule = [batch for nearest in NEAREST for batch in batches(encoded(epoch(nearest)), TOKENS)]
    train(network, schedule, loss, LEARNING_RATE, "judge")
    network.save(ADAPTER)


if __name__ == "__main__":
    main()
