"""The judge's second stage, on its own false alarms: python -m training.harden

In a real scope nearly every pair coexists, so even rare false alarms outnumber true replacements. This
finds the statements of one person that the judge most wants to retire, and trains on them among the rest.
"""

import random

import torch

from retentive.models.encoder import ADAPTERS, in_parallel
from retentive.models.local_curator import chances
from retentive.models.tagger import RELATIONS
from training import examples
from training.adapters import Item, pair_item, pair_items, pair_loss, train
from training.network import Adapted

HARDEST, REPLAYED = 500, 1500


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(2)
    crowds = examples.pairs(validation=False, folder="crowds")
    calm = in_parallel(lambda pair: chances(pair.earlier, pair.later)["coexists"], crowds)
    hardest = [pair_item(pair) for _, pair in sorted(zip(calm, crowds, strict=True), key=lambda one: one[0])[:HARDEST]]
    print(f"{sum(chance < 0.5 for chance in calm)} false alarms in {len(crowds)} pairs", flush=True)

    def items(*, validation: bool) -> list[Item]:
        usual = pair_items(validation=validation)
        return usual if validation else hardest + random.sample(usual, REPLAYED)

    model = Adapted(len(RELATIONS))
    model.load(ADAPTERS / "judge.safetensors")
    train(model, items, pair_loss, epochs=1, peak=8e-4)
    model.save(ADAPTERS / "judge.safetensors")


if __name__ == "__main__":
    main()
