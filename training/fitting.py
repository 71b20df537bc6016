"""What the small fits share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from torch import Tensor

from benchmarks.embedders import RememberingEmbedder
from retentive import Policy, Retentive, Scope
from retentive.recall.filters import Filter
from retentive.recall.search import Search, searching


def store() -> Retentive:
    """Kept between runs, so that the corpora are loaded once."""
    return Retentive(Path(".cache/fitting.db"), policy=Policy(sensitive="keep"), embedder=RememberingEmbedder())


@contextmanager
def search(scope: Scope, query: str) -> Iterator[Search]:
    with searching(scope._handle, query, Filter()) as found:
        assert found
        yield found


def minimize(loss: Callable[[Tensor], Tensor], *shape: int) -> Tensor:
    weights = torch.zeros(shape, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss(weights)
        value.backward()
        return value

    optimizer.step(step)
    return weights.detach()
