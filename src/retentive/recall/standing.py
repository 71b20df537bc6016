"""Standing preferences and instructions that bear on a task without sharing its words."""

from retentive.recall.search import Search


def bearing(search: Search) -> dict[str, float]:
    """The ids of such memories, each with its relevance."""
    return {}


WEIGHT = 4.0
