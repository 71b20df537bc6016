"""How a statement is recognised among hits: by its words, or by the id of its message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from retentive.records import Hit

DEPTH = 10


@dataclass(frozen=True)
class Phrase:
    """Whole words, whatever their case and spacing."""

    label: str
    said: str = ""  # the text that it comes from

    def occurs_in(self, text: str) -> bool:
        words = r"\s+".join(map(re.escape, self.label.casefold().split()))
        # An edge is a boundary unless it splits a word, so scripts without spaces match anywhere.
        edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
        return bool(re.search(edge + words + edge, text.casefold()))

    def held_by(self, hit: Hit) -> bool:
        return self.occurs_in(hit.text)

    def place(self, hits: Sequence[Hit]) -> int | None:
        return next((place for place, hit in enumerate(hits, 1) if self.held_by(hit)), None)


@dataclass(frozen=True)
class Turn:
    """A message that a data set cites. A memory may stand for several, so places count messages."""

    label: str
    said: str = ""

    def held_by(self, hit: Hit) -> bool:
        return self.label in hit.message_ids

    def place(self, hits: Sequence[Hit]) -> int | None:
        ids = message_ids(hits)
        return ids.index(self.label) + 1 if self.label in ids else None


Mark = Phrase | Turn


def message_ids(hits: Iterable[Hit]) -> list[str]:
    """Best first, which is not the order of a context's hits."""
    return list(dict.fromkeys(id for hit in sorted(hits, key=lambda hit: -hit.score) for id in hit.message_ids))


def recall_at_10(ids: Iterable[str], evidence: frozenset[str]) -> float:
    """For a ranking that is only ids."""
    return len(evidence.intersection(list(dict.fromkeys(ids))[:DEPTH])) / len(evidence)


def is_fresh(hits: Sequence[Hit], current: Iterable[Mark], stale: Iterable[Mark]) -> bool:
    """Whether a current statement is found with no stale one above it. "From X to Y" is both, and passes."""
    new, old = ([place for mark in marks if (place := mark.place(hits))] for marks in (current, stale))
    return bool(new) and all(min(new) <= place for place in old)
