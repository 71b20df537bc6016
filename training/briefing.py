"""Fits the model that decides what a briefing holds: python -m training.briefing

It learns from the lives that the sentence model never saw, under the default embedder and under e5 alone.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np

from retentive.briefing import model
from retentive.briefing.model import Network
from training import briefing_examples, fitting
from training.briefing_examples import Examples
from training.lives import lives
from training.scenes import Stage

Source = Callable[[Stage], Iterator[tuple[str, Examples]]]

HIDDEN = {"intent": 4, "ends": 16, "explains": 12, "stands": 12, "matches": 40, "bears": 48}
STEPS, BATCH, DECAY = 8000, 1024, 0.6
OTHER_EMBEDDERS = 0.3  # how many of the tasks are also asked of e5


def collect(source: Source, family: str, number: int) -> list[tuple[str, Examples]]:
    random.seed(f"{family} {number} {getattr(source, 'keywords', {}).get('share')}")
    stage = Stage(lives()[number], family)
    with stage.db:
        return list(source(stage))


def fit_from(sources: dict[str, Source], fitted: dict[str, Network]) -> None:
    """Each family of embedders has its source."""
    jobs = [(one, family, at) for family, one in sources.items() for at, life in enumerate(lives()) if life.is_held_out]
    found = defaultdict(list)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for pairs in pool.map(collect, *zip(*jobs, strict=True)):
            for name, examples in pairs:
                found[name].append(examples)
    fitted |= {name: fit(name, examples) for name, examples in found.items()}


def fit(name: str, examples: list[Examples]) -> Network:
    """A signal that never varies here gets no weight."""
    import torch  # the processes that collect examples do without it

    torch.manual_seed(1)
    x, y, weights = (
        torch.from_numpy(np.concatenate([getattr(one, part) for one in examples])).float()
        for part in ("inputs", "targets", "weights")
    )
    usual, scale = x.mean(0), torch.where(x.std(0) > 1e-6, 1 / x.std(0).clamp(min=0.1), 0)
    x = (x - usual) * scale
    first, last = torch.nn.Linear(x.shape[1], HIDDEN[name]), torch.nn.Linear(HIDDEN[name], 1)
    optimizer = torch.optim.AdamW([{"params": [first.weight, last.weight]}], weight_decay=DECAY)
    optimizer.add_param_group({"params": [first.bias, last.bias], "weight_decay": 0})
    rate, losses = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, total_steps=STEPS), []
    for chosen in torch.randint(len(x), (STEPS, BATCH)):
        odds = last(first(x[chosen]).relu())[:, 0]
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, y[chosen], weights[chosen] / weights.mean())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        rate.step()
        losses.append(loss.item())
    print(
        f"{name}: {len(x):,} examples, {int((y > 0.5).sum()):,} wanted, loss {np.mean(losses[-300:]):.4f}", flush=True
    )
    arrays = (one.detach().numpy() for one in (usual, (first.weight * scale).T, first.bias, last.weight[0]))
    return Network(examples[0].names, *arrays, last.bias.item())


def main() -> None:
    random.seed(1)
    fitted = {"intent": fit("intent", [briefing_examples.of_intents()])}
    fit_from(dict.fromkeys(("other", "default"), briefing_examples.of_links), fitted)
    fit_from(dict.fromkeys(("other", "default"), partial(briefing_examples.of_standing, model=fitted)), fitted)
    for share in (0.6, 1):  # the first pass, and the second
        asking = partial(briefing_examples.of_tasks, model=fitted)
        shares = {"default": share, "other": share * OTHER_EMBEDDERS}
        fit_from({family: partial(asking, share=one) for family, one in shares.items()}, fitted)
    written = {
        name: {
            part: one if part == "signals" else np.round(np.float64(one), 4).tolist()
            for part, one in vars(network).items()
        }
        for name, network in fitted.items()
    }
    fitting.save(model.WEIGHTS_FILE, written)


if __name__ == "__main__":
    main()
