"""What the small fits share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.embedders import RememberingEmbedder
from retentive import Policy, Retentive, Scope
from retentive.recall.filters import Filter
from retentive.recall.search import Search, searching


def store() -> Retentive:
    """Kept between runs, so that the corpora are loaded once."""
    return Retentive(Path(".cache/fitting.db"), policy=Policy(sensitive="keep"), embedder=RememberingEmbedder())


@contextmanager
def search(scope: Scope, query: str) -> Iterator[Search]:
    with searching(scope._handle, query, Filter()) as found:
        assert found
        yield found
