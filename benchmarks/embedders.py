"""Embedders that make long measurements quick to repeat."""

import hashlib
import pickle
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from retentive.models.embedders import DefaultEmbedder
from retentive.models.encoder import unit
from retentive.models.sentence_model import ADAPTER, Embedding, Passage


class RememberingEmbedder(DefaultEmbedder):
    """The default embedder, with every passage's embedding kept in a file for the next run."""

    def __init__(self) -> None:
        super().__init__()
        cache = Path(f".cache/embeddings-{hashlib.sha256(ADAPTER.read_bytes()).hexdigest()[:8]}.db")
        cache.parent.mkdir(exist_ok=True)
        self._cache = sqlite3.connect(cache, timeout=60, check_same_thread=False)
        self._cache.execute("PRAGMA synchronous = OFF")
        self._cache.execute("CREATE TABLE IF NOT EXISTS embeddings (passage TEXT PRIMARY KEY, embedding BLOB)")

    def encode_passages(self, passages: Sequence[Passage]) -> list[Embedding]:
        if missing := [passage for passage in dict.fromkeys(passages) if self._find(passage) is None]:
            rows = zip(map(repr, missing), map(pickle.dumps, super().encode_passages(missing)), strict=True)
            with self._cache:
                self._cache.executemany("REPLACE INTO embeddings VALUES (?, ?)", rows)
        return list(map(self._find, passages))

    def _find(self, passage: Passage) -> Embedding | None:
        row = self._cache.execute("SELECT embedding FROM embeddings WHERE passage = ?", (repr(passage),)).fetchone()
        return pickle.loads(row[0]) if row else None


class PerturbedEmbedder(RememberingEmbedder):
    """For filling large stores: each text's real vector plus fresh noise."""

    NOISE = 0.15  # its length, against a vector's 1

    def __init__(self) -> None:
        super().__init__()
        self._chance = np.random.default_rng(1)

    def encode_passages(self, passages: Sequence[Passage]) -> list[Embedding]:
        noise = self._chance.standard_normal((len(passages), self.dimensions), np.float32)
        noise *= self.NOISE / self.dimensions**0.5
        real = super().encode_passages(passages)
        return [one._replace(vector=unit(one.vector + more)) for one, more in zip(real, noise, strict=True)]
