"""The narrow contract between a store and a vector index. An index is shown numbers, never text."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, Protocol

from retentive.checks import require
from retentive.errors import InputError
from retentive.models.encoder import Floats

MOST_NEAREST = 1000  # the largest `limit` that a search is given
BATCH = 1000  # the most ids in one call

# Each is also the name of an extra, and of a module in `databases` with a `from_url`.
_PACKAGES = {
    "qdrant": "qdrant_client",
    "chroma": "chromadb",
    "redis": "redis",
    "weaviate": "weaviate",
    "pinecone": "pinecone",
}
_MEMBERS = ("name", "lag", "upsert", "delete", "drop", "search", "count", "close")


class Partition(NamedTuple):
    """One scope's vectors. Nothing done to a partition shows in another."""

    scope: int  # random, and below 2**47
    dimensions: int


class VectorIndex(Protocol):
    """Safe to share between threads and processes. It connects at first use, and again after a failure.

    Every write can be repeated, and a partition that was never written is empty. Any failure is a StoreError
    that names the cause and the fix, and hides credentials.
    """

    name: str  # says which server and collection this is, without credentials
    lag: float  # seconds that a write may take to show in searches

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        """The vectors have unit length. Ids are positive, below 2**47, and unique only within the partition."""

    def delete(self, partition: Partition, ids: Sequence[int]) -> None: ...

    def drop(self, partition: Partition) -> None: ...

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        """The ids of about the nearest by cosine, nearest first. Fewer than `limit` only if there are no more."""

    def count(self, partition: Partition) -> int: ...

    def close(self) -> None: ...


def index_from(choice: VectorIndex | str) -> VectorIndex:
    if isinstance(choice, str):
        return _from_url(choice.strip())
    if missing := [member for member in _MEMBERS if not hasattr(choice, member)]:
        raise InputError(f"An index must be a URL or an index, but {type(choice).__name__} lacks {', '.join(missing)}.")
    return choice


def _from_url(url: str) -> VectorIndex:
    scheme, separator, rest = url.partition("://")
    scheme = scheme.lower()
    service = "redis" if scheme == "rediss" else scheme
    if not separator or service not in _PACKAGES:
        schemes = ", ".join(f"{name}://" for name in _PACKAGES)
        raise InputError(f"An index's URL must start with one of {schemes}. For TLS, end it with ?tls=true.")
    require(service, _PACKAGES[service])
    index: VectorIndex = import_module(f"{__package__}.databases.{service}").from_url(f"{scheme}://{rest}")
    return index
