"""The training loop of the curator's two adapters. It saves its state as it goes, and the same command resumes."""

import random
import time
from collections.abc import Callable, Sequence, Sized
from functools import cache
from pathlib import Path
from typing import TypeVar

import torch
from tokenizers import Tokenizer
from torch import Tensor

from retentive.models.cache import fetch
from retentive.models.labels import BASE_MODEL
from training.network import CuratorNetwork

Item = TypeVar("Item", bound=Sized)


@cache
def tokenizer() -> Tokenizer:
    loaded = Tokenizer.from_file(str(fetch(BASE_MODEL) / "tokenizer.json"))
    loaded.encode_special_tokens = True
    return loaded


def batches(items: Sequence[Item], tokens: int) -> list[list[Item]]:
    """Each has items of about one length, and about so many tokens. They come in random order."""
    groups: list[list[Item]] = [[]]
    for item in sorted(items, key=lambda item: len(item) * random.uniform(0.95, 1.05)):
        if (len(groups[-1]) + 0.5) * len(item) > tokens and groups[-1]:
            groups.append([])
        groups[-1].append(item)
    return random.sample(groups, len(groups))


def choice_loss(logits: Tensor, right: Tensor) -> Tensor:
    """Cross-entropy where several labels may be right. With all of them right, nothing is learnt."""
    return logits.logsumexp(-1) - logits.masked_fill(~right, -1e4).logsumexp(-1)


def train(
    network: CuratorNetwork,
    schedule: Sequence[list[Item]],
    loss: Callable[[CuratorNetwork, list[Item]], Tensor],
    peak: float,
    name: str,
    *,
    head: float | None = None,
    warm_up: tuple[int, int] = (60, 60),
) -> None:
    """`peak` is the learning rate, and `head` the classifier's own. `warm_up` gives the steps to each."""
    checkpoint = Path(".cache", f"{name}.pt")
    checkpoint.parent.mkdir(exist_ok=True)
    groups = [{"params": [*network.down, *network.up]}, {"params": network.classifier.parameters(), "lr": head or peak}]
    optimizer = torch.optim.AdamW(groups, peak, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    rates = [lambda step, rise=rise: min((step + 1) / rise, 1 - step / len(schedule)) for rise in warm_up]
    rate = torch.optim.lr_scheduler.LambdaLR(optimizer, rates)
    parts, started, total = (network.train(), optimizer, rate), time.monotonic(), 0.0
    for part, state in zip(parts, torch.load(checkpoint) if checkpoint.exists() else (), strict=False):
        part.load_state_dict(state)
    print(f"{len(schedule)} steps, {sum(len(item) for batch in schedule for item in batch):,} tokens", flush=True)
    for step, batch in enumerate(schedule[rate.last_epoch :], rate.last_epoch + 1):
        (error := loss(network, batch)).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        rate.step()
        total += error.item()
        if step % 100 == 0:
            torch.save([part.state_dict() for part in parts], checkpoint)
            print(f"{step}, {time.monotonic() - started:.0f} s: {total / 100:.3f}", flush=True)
            total = 0.0
    checkpoint.unlink(missing_ok=True)
