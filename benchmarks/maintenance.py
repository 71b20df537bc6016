"""How long maintenance takes when nothing is due.

The memories are written straight to the store, with random vectors and no curation, so that building it is quick.
Maintenance calls no model for unchanged memories, so that does not affect the time.
"""

import argparse
import statistics
import time
from collections.abc import Sequence
from datetime import timedelta
from zlib import crc32

import numpy as np

from benchmarks.harness import row, scratch_store
from retentive import Kind, Memory, Policy, Retentive
from retentive.models.encoder import Floats
from retentive.search import embedding

RUNS = 5
KINDS = (Kind.FACT, Kind.PREFERENCE, Kind.EVENT, Kind.DECISION)


class RandomEmbedder:
    name, dimensions = "random", 384

    def embed_documents(self, texts: Sequence[str]) -> Floats:
        return np.array([self.embed_query(text) for text in texts])

    def embed_query(self, text: str) -> Floats:
        return np.random.default_rng(crc32(text.encode())).standard_normal(self.dimensions, np.float32)


def fill(db: Retentive, user: str, count: int) -> None:
    handle = db.scope(user=user)._backend
    with handle.in_bulk().write() as change:
        for number in range(count):
            memory = Memory(
                id=f"{number:016x}",
                scope=handle.labels,
                text=f"Parcel {number} goes to depot {number % 97}.",
                kind=KINDS[number % len(KINDS)],
                valid_from=change.now,
                confirmed_at=change.now,
                created_at=change.now,
                updated_at=change.now,
                expires_at=None if number % 10 else change.now + timedelta(days=30),
            )
            change.add(memory)
    embedding.embed_missing(handle)


def milliseconds(db: Retentive) -> float:
    start = time.perf_counter()
    if report := db.maintain():
        raise SystemExit(f"Nothing should have been due, but maintenance reported {report[0]}.")
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000, help="memories in all")
    parser.add_argument("--scopes", type=int, default=1, help="how many users share them")
    options = parser.parse_args()
    policy = Policy(keep_messages=timedelta(days=90), max_memories=options.size)
    with scratch_store(embedder=RandomEmbedder(), policy=policy) as db:
        for user in range(options.scopes):
            fill(db, f"user-{user}", options.size // options.scopes)
        times = [milliseconds(db) for _ in range(RUNS)]
        row(["Memories (random vectors)", "Scopes", "First run, ms", "Median, ms"])
        row(["---"] * 4)
        row([db.status().memories["active"], options.scopes, f"{times[0]:.0f}", f"{statistics.median(times):.0f}"])


if __name__ == "__main__":
    main()
