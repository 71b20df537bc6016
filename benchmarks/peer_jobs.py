"""What `benchmarks.peers` runs in the peers' environment, each job in a process of its own."""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.contenders import CONTENDERS, Contender, LangGraphInMemory, Turn
from benchmarks.corpora import histories, recall_at_10
from benchmarks.embedders import RememberingEmbedder
from benchmarks.harness import percent
from retentive.evaluation.report import p95
from retentive.models.embedders import DefaultEmbedder

CHATS = ("locomo", "realtalk")  # BEAM's messages need chunking, which the peers leave to their callers
TIMED = 40


@dataclass
class Jobs:
    kind: type[Contender]
    folder: Path
    data: Path
    size: int
    chats: int

    def score(self) -> dict[str, str]:
        """Recall@10, with a store for each conversation."""
        embedder, figures = RememberingEmbedder(), {}
        for corpus in CHATS:
            scores = []
            for chat in histories(self.data, [corpus])[: self.chats]:
                store = self.kind(Path(tempfile.mkdtemp(dir=self.folder)), embedder)
                add_all(store, chat.threads.items())
                scores += [recall_at_10(store.search(question.text), question.evidence) for question in chat.questions]
            figures[corpus] = percent(scores)
        return figures

    def fill(self) -> dict[str, str]:
        if self.kind is not LangGraphInMemory:
            add_all(self.kind(self.folder, RememberingEmbedder()), self._sittings())
        return {}

    def clock(self) -> dict[str, str]:
        """Single searches and writes in the full store, each with the real model's embedding."""
        embedder, model = RememberingEmbedder(), DefaultEmbedder()
        store = self.kind(self.folder, embedder)
        if self.kind is LangGraphInMemory:
            add_all(store, self._sittings())
        embedder.encode_passages = model.encode_passages
        chats, chance = histories(self.data, CHATS), random.Random(0)
        questions = chance.sample([question.text for chat in chats for question in chat.questions], 1 + TIMED)
        turns = chance.sample([turn for chat in chats for turns in chat.threads.values() for turn in turns], 1 + TIMED)
        new = [turn | {"id": f"new/{number}"} for number, turn in enumerate(turns)]
        return {
            "embedding": timed(model.embed_query, questions),
            "search": timed(store.search, questions),
            "write": timed(lambda turn: store.add("new", [turn]), sorted(new, key=lambda turn: turn["at"])),
        }

    def _sittings(self) -> Iterator[tuple[str, list[Turn]]]:
        """Real sittings, repeated as new threads until there are enough messages."""
        real, left = [turns for chat in histories(self.data, CHATS) for turns in chat.threads.values()], self.size
        for number, turns in enumerate(cycle(real)):
            if left <= 0:
                return
            yield str(number), [turn | {"id": f"{number}/{turn['id']}"} for turn in turns[:left]]
            left -= len(turns)


def add_all(store: Contender, threads: Iterable[tuple[str, list[Turn]]]) -> None:
    for thread, turns in threads:
        store.add(thread, turns)


def timed(call: Callable[[Any], object], items: Iterable[Any]) -> str:
    """The first call only warms up."""
    times = []
    for item in items:
        started = time.perf_counter()
        call(item)
        times.append(1000 * (time.perf_counter() - started))
    return f"{median(times[1:]):.1f} ({p95(times[1:]):.1f})"


if __name__ == "__main__":
    job, name, folder, data, size, chats = sys.argv[1:]
    print(json.dumps(getattr(Jobs(CONTENDERS[name], Path(folder), Path(data), int(size), int(chats)), job)()))
