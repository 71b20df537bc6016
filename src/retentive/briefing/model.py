"""The fitted model that decides what a briefing holds: a few small networks over named signals.

`python -m training.briefing` refits them all.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import Floats, product

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

Signals = dict[str, NDArray[Any]]  # a signal's name starts with its group, which is what `Hit.why` reports
Name = Literal[
    "intent",  # does a task want this, going by its likeness to examples? For embedders that cannot say
    "ends",  # does the second line end or correct the first?
    "explains",  # is the second line needed to understand the first?
    "stands",  # does a line belong in every briefing?
    "matches",  # does a line bear on the task, taken alone?
    "bears",  # and does it, given how the lines around it and linked to it match?
]


@dataclass(frozen=True)
class Network:
    """One hidden layer. Its result is in log-odds."""

    signals: list[str]
    usual: Floats  # each signal's mean, which it is measured from
    weights: Floats
    biases: Floats
    outputs: Floats
    constant: float

    def __call__(self, signals: Signals) -> Floats:
        hidden = np.maximum(product(self._inputs(signals), self.weights) + self.biases, 0)
        odds: Floats = np.einsum("ij,j->i", hidden, self.outputs) + np.float32(self.constant)
        return odds

    def explain(self, signals: Signals) -> Signals:
        """Each group's share of each result. "usual" is the rest, which a line would get with no signal either way."""
        inputs = self._inputs(signals)
        active = self.outputs * (product(inputs, self.weights) + self.biases > 0)
        shares = {"usual": np.einsum("ij,j->i", active, self.biases) + self.constant}
        for name, share in zip(self.signals, (inputs * product(active, self.weights.T)).T, strict=True):
            group = name.partition(".")[0]
            shares[group] = shares.get(group, 0) + share
        return shares

    def _inputs(self, signals: Signals) -> Floats:
        inputs: Floats = np.array([signals[name] for name in self.signals], np.float32).T - self.usual
        return np.ascontiguousarray(inputs)


Model = Mapping[Name, Network]


@cache
def fitted() -> Model:
    def network(signals: list[str], constant: float, **arrays: list[Any]) -> Network:
        return Network(signals, constant=constant, **{name: np.array(one, np.float32) for name, one in arrays.items()})

    return {name: network(**parts) for name, parts in json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")).items()}
