"""The judge's second stage, on its own mistakes: python -m training.harden

In a real scope nearly every pair coexists, so even rare false alarms outnumber true replacements. This finds the
statements of one person that the judge most wants to retire, and the labelled pairs that it is least right about,
and trains on them among the rest.
"""

import random

import torch

from retentive.models.encoder import in_parallel
from retentive.models.labels import ADAPTERS, RELATIONS
from retentive.models.local_curator import chances
from training import examples
from training.adapters import Item, pair_item, pair_items, pair_loss, train, vary_pair
from training.examples import Pair
from training.network import Adapted

TRIED, HARDEST, REPLAYED = 7000, 600, 2200


def hardest(folder: str) -> list[Pair]:
    pairs = examples.pairs(validation=False, folder=folder)
    labelled, calm = ([pair for pair in pairs if (pair.relation == "coexists") == wanted] for wanted in (False, True))
    tried = [*labelled, *random.sample(calm, len(calm))][:TRIED]
    right = in_parallel(lambda pair: chances(pair.earlier, pair.later)[pair.relation], tried)
    print(f"{folder}: wrong on {sum(chance < 0.5 for chance in right)} of {len(tried)} pairs", flush=True)
    return [pair for _, pair in sorted(zip(right, tried, strict=True), key=lambda one: one[0])[:HARDEST]]


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    mistakes = hardest("crowds") + hardest("pairs")

    def items(*, validation: bool) -> list[Item]:
        usual = pair_items(validation=validation)
        return usual if validation else [pair_item(vary_pair(one)) for one in mistakes] + random.sample(usual, REPLAYED)

    model = Adapted(len(RELATIONS))
    model.load(ADAPTERS / "judge.safetensors")
    train(model, items, pair_loss, epochs=2, peak=8e-4)
    model.save(ADAPTERS / "judge.safetensors")


if __name__ == "__main__":
    main()
