"""Which lines belong together: a line with what ends it, and with what makes sense of it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retentive.briefing.lines import Lines
from retentive.briefing.model import Model, Signals
from retentive.models.encoder import Floats, product, sigmoid
from retentive.storage.database import DAY

Places = NDArray[np.intp]  # among the lines

_TURNS, _LINES = 3, 10  # how far around a line its neighbours are looked for
_ALIKE = 5  # how many later lines are compared with it, wherever they are
_OF_EACH = (  # the signals of both lines that a pair has too
    *(f"content.{name}" for name in ("fact", "core", "open", "change", "leans")),
    *(f"content.{name}" for name in ("length", "asks", "listed", "opens", "closes")),
    *(f"memory.{name}" for name in ("drawn", "task", "event", "superseded")),
    *("speaker.assistant", "speaker.memory"),
)
_ENDS, _EXPLAINS = 0.1, 0.5  # the chance from which a link is followed. A missed change costs more than a line


@dataclass(frozen=True)
class Pairs:
    first: Places
    second: Places
    signals: Signals

    @classmethod
    def around(cls, lines: Lines, own: Signals, leaders: Places) -> "Pairs":
        """Each leader with its neighbours, and with the later lines that are most like it."""
        likeness = product(lines.vectors[leaders], lines.vectors.T)
        apart, is_later = np.arange(len(lines)) - leaders[:, None], lines.time_order > lines.time_order[leaders, None]
        paired = (np.abs(lines.turn - lines.turn[leaders, None]) <= _TURNS) & (np.abs(apart) <= _LINES) & (apart != 0)
        weight = 0.1 * (lines.tags["fact"] + lines.tags["change"] + own["memory.drawn"] - own["speaker.assistant"])
        promise = np.where(is_later & (lines.turn != lines.turn[leaders, None]), likeness + weight, -1)
        ahead = np.sort(promise, axis=1)[:, -_ALIKE:]
        leader, second = np.nonzero(paired | (promise >= np.maximum(ahead[:, :1], 0.01)))
        first = leaders[leader]
        turns, speaker = lines.turn[second] - lines.turn[first], lines["speaker"] * 4 + lines["role"]
        signals = {
            "likeness": likeness[leader, second],
            "passage_likeness": np.einsum("ij,ij->i", lines.passages[first], lines.passages[second]),
            "behind": np.maximum(promise[leader, second] - ahead[leader, -1], -1),
            "is_later": is_later[leader, second],
            "is_tagged": lines.is_tagged[first],
            "same_thread": lines.thread[first] == lines.thread[second],
            "same_speaker": speaker[first] == speaker[second],
            "days": np.log1p(np.abs(lines.at[second] - lines.at[first]) / DAY),
            "replaces": _replaces(lines, first, second),
            "adjacent": (np.abs(second - first) == 1) & (np.abs(turns) <= 1),
            **{f"turns.{count}": turns == count for count in range(-_TURNS, _TURNS + 1)},
            **{
                f"{side}.{name}": own[name][at]
                for name in _OF_EACH
                for side, at in (("first", first), ("second", second))
            },
        }
        return cls(first, second, signals)


class Links:
    def __init__(self, lines: Lines, pairs: Pairs, model: Model) -> None:
        self._count, self._first, self._second = len(lines), pairs.first, pairs.second
        self.ends: Floats = sigmoid(model["ends"](pairs.signals)) * pairs.signals["is_later"]
        self.explains: Floats = sigmoid(model["explains"](pairs.signals)) * pairs.signals["same_thread"]

    def of_first(self, chances: Floats) -> Floats:
        """For each line, the best of these chances among the pairs that it leads."""
        return self._best(self._first, chances)

    def passed_on(self, chances: Floats, of_lines: Floats) -> Floats:
        """For each line, the most that it gets from any line that is linked to it."""
        return self._best(self._second, chances * of_lines[self._first])

    def passed_back(self, chances: Floats, of_lines: Floats) -> Floats:
        return self._best(self._first, chances * of_lines[self._second])

    def followed(self) -> dict[int, list[int]]:
        """For each line, those that must be shown with it."""
        found = defaultdict(list)
        likeliest = self.ends >= np.maximum(_ENDS, self.of_first(self.ends)[self._first] / 2)
        for pair in np.flatnonzero(likeliest | (self.explains >= _EXPLAINS)):
            found[int(self._first[pair])].append(int(self._second[pair]))
        return found

    def _best(self, places: Places, values: Floats) -> Floats:
        best = np.zeros(self._count, np.float32)
        np.maximum.at(best, places, values)
        return best


def _replaces(lines: Lines, first: Places, second: Places) -> NDArray[np.bool_]:
    """Whether the curator found that the second replaces the first."""
    linked = [
        earlier * len(lines) + at
        for at, line in enumerate(lines.all)
        for memory in line.memories
        for id in memory.replaces
        for earlier in lines.stating.get(id, ())
    ]
    return np.isin(first * len(lines) + second, linked)
