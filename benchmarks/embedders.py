"""Embedders that make long measurements quick to repeat."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retentive.models.embedders import LocalEmbedder

Floats = NDArray[np.float32]


class RememberingEmbedder:
    """The default embedder, with every vector kept in a file for the next run."""

    def __init__(self, cache: Path = Path(".cache/vectors.db")) -> None:
        cache.parent.mkdir(exist_ok=True)
        self._model = LocalEmbedder()
        self.name, self.dimensions = self._model.name, self._model.dimensions
        self._cache = sqlite3.connect(cache, timeout=60, check_same_thread=False)
        self._cache.execute("PRAGMA synchronous = OFF")
        self._cache.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")

    def embed_documents(self, texts: Sequence[str]) -> Floats:
        return self._cached("document", texts, self._model.embed_documents)

    def embed_query(self, text: str) -> Floats:
        vector: Floats = self._cached("query", [text], lambda _: self._model.embed_query(text)[None])[0]
        return vector

    def _cached(self, side: str, texts: Sequence[str], embed: Callable[[list[str]], Floats]) -> Floats:
        keys = [hashlib.sha256(f"{self.name} {side} {text}".encode()).digest() for text in texts]
        missing = {key: text for key, text in zip(keys, texts, strict=True) if self._find(key) is None}
        if missing:
            vectors = [vector.tobytes() for vector in embed(list(missing.values()))]
            with self._cache:
                self._cache.executemany("REPLACE INTO vectors VALUES (?, ?)", zip(missing, vectors, strict=True))
        return np.array([self._find(key) for key in keys])

    def _find(self, key: bytes) -> Floats | None:
        row = self._cache.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone()
        return np.frombuffer(row[0], np.float32) if row else None


class PerturbedEmbedder(LocalEmbedder):
    """For filling large stores: each text's real vector plus fresh noise. Queries run through the real model."""

    NOISE = 0.15  # its length, against a vector's 1

    def __init__(self) -> None:
        super().__init__()
        self._real, self._known, self._chance = RememberingEmbedder(), {}, np.random.default_rng(1)

    def embed_documents(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, self._real.embed_documents(new), strict=True))
        vectors = np.array([self._known[text] for text in texts])
        return vectors + self._chance.standard_normal(vectors.shape, np.float32) * self.NOISE / vectors.shape[1] ** 0.5
