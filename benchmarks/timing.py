"""What the speed benchmarks share: real turns to fill a scope with, and a stopwatch."""

import itertools
import resource
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks.corpora import histories


class Chats:
    """LoCoMo's and REALTALK's sittings, and a third of their questions."""

    def __init__(self, data: Path) -> None:
        self.histories = histories(data, ["locomo", "realtalk"])
        self.questions = [question.text for chat in self.histories for question in chat.questions][::3]
        self._sittings = [turns for chat in self.histories for turns in chat.threads.values()]

    def sittings(self, messages: int, first: int = 0) -> Iterator[list[dict[str, Any]]]:
        """Round and round from the `first`, until there are so many messages."""
        for turns in itertools.islice(itertools.cycle(self._sittings), first, None):
            if messages <= 0:
                return
            yield turns[:messages]
            messages -= len(turns)


def milliseconds(call: Callable[[Any], object], items: Iterable[Any]) -> list[float]:
    times = []
    for item in items:
        started = time.perf_counter()
        call(item)
        times.append(1000 * (time.perf_counter() - started))
    return times


def in_turn(calls: list[Callable[[Any], object]], items: list[Any]) -> list[list[float]]:
    """Each call's times. They alternate in short runs, so that a machine that drifts is fair to all."""
    times: list[list[float]] = [[] for _ in calls]
    for start in range(0, len(items), 20):
        for call, taken in zip(calls, times, strict=True):
            taken += milliseconds(call, items[start : start + 20])
    return times


def summary(times: list[float]) -> str:
    return f"{median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f}"


def peak_memory() -> str:
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"
