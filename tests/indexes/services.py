"""The indexes under test, and what the tests need to use them."""

import shutil
import time
from importlib import import_module

import numpy as np

from retentive.index.vector_index import index_from
from retentive.storage.pgvector import PgVector
from retentive.storage.postgres_pool import PostgresUrl
from tests import servers

SERVED = ["qdrant", "chroma", "redis", "weaviate", "pinecone"]
NAMES = ["qdrant-local", *SERVED]
WITH_PGVECTOR = [*NAMES, "pgvector"]


REAL = {"chroma": servers.Chroma, "redis": servers.Redis}


def own_server(name):
    """Not yet started. Stand-ins are imported on demand, since their clients are slow to load."""
    return REAL[name]() if name in REAL else getattr(import_module(f"tests.indexes.standins.{name}"), name.title())()


def index_at(url):
    if url.startswith("postgresql:"):
        return PgVector(PostgresUrl.of(url))
    return index_from(url)


def lose_data(server):
    if not isinstance(server, servers.Server):
        return server.lose_data()
    shutil.rmtree(server.folder)
    return server.folder.mkdir()


def with_collection(url, collection):
    place, mark, options = url.partition("?")
    return f"{place}/{collection}{mark}{options}"


def unit_vectors(count, dimensions=8, seed=0):
    vectors = np.random.default_rng(seed).standard_normal((count, dimensions), dtype=np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def settles(index, condition):
    """Whether it comes true within the time that the index may take to show a write."""
    deadline = time.monotonic() + index.lag
    while not (true := condition()) and time.monotonic() < deadline:
        time.sleep(0.5)
    return true
