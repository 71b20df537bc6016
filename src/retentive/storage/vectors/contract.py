"""The narrow contract between a store and a vector index. An index is shown numbers, never text."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from retentive.models.encoder import Floats

MOST_NEAREST = 1000  # the largest `limit` that a search is given
BATCH = 1000  # the most ids in one call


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
