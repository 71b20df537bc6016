"""A set of lines in conversation order, with what is known of them as columns."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retentive.briefing.reading import Line
from retentive.models import sentence_model
from retentive.models.encoder import Floats, unit
from retentive.records import Memory
from retentive.search.candidates import Rows, Scan
from retentive.search.recall import Search

_FAR = 100  # in turns, between lines that are not known to be neighbours


class Lines:
    def __init__(self, search: Search, lines: Sequence[Line]) -> None:
        """There must be at least one."""
        self.search, self.all = search, sorted(_once_each(lines), key=_conversation_order)
        self.scope = np.array([line.scope for line in self.all])
        self.row = np.array([line.row for line in self.all])
        self._sentences = np.frombuffer(b"".join(line.packed for line in self.all), sentence_model.SENTENCE)
        self.tags = sentence_model.chances(self._tags_with_memories(lines))
        self.is_tagged = self._sentences["tags"][:, 0] != sentence_model.UNTAGGED
        self.sizes = np.array([len(line.text.encode()) for line in self.all])
        self.asks = np.array([line.text.endswith(("?", "？", "؟")) for line in self.all])
        self.at, owner, elsewhere = self["at"], self["owner"], np.diff(self.scope, prepend=-1) != 0

        same_turn = (np.diff(owner, prepend=-1) == 0) & ~elsewhere
        follows = (self.per_row(lambda scan, rows: scan.index.earlier[rows]) == np.roll(self.row, 1)) & ~elsewhere
        self.turn = np.cumsum(np.where(same_turn, 0, np.where(follows, 1, _FAR)))
        self.opens, self.closes = ~same_turn, np.roll(~same_turn, -1)
        self.thread = np.cumsum((np.diff(self["thread"], prepend=-1) != 0) | elsewhere | (self["thread"] == 0))
        self.time_order = np.lexsort([np.array([line.start for line in self.all]), owner, self.at]).argsort()

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, column: str) -> NDArray[Any]:
        """One of the index's columns, with the value of each line's passage."""
        return self.per_row(lambda scan, rows: scan.index[column][rows])

    def per_row(self, values: Callable[[Scan, Rows], NDArray[Any]]) -> NDArray[Any]:
        return np.concatenate([values(self.search.scans[scope], rows) for scope, rows in self.rows_by_scope.items()])

    def _tags_with_memories(self, read: Sequence[Line]) -> NDArray[np.int8]:
        """A fact that is a small part of a sentence is plainer in its memory, so each tag is the higher of the two."""
        tags: NDArray[np.int8] = self._sentences["tags"].copy()
        notes = {line.memories[0].id: line.packed for line in read if line.is_note}
        for at, line in enumerate(self.all):
            for memory in line.memories:
                if not line.is_note and memory.id in notes:
                    tags[at] = np.maximum(tags[at], np.frombuffer(notes[memory.id], sentence_model.SENTENCE)["tags"][0])
        return tags

    @cached_property
    def rows_by_scope(self) -> dict[int, Rows]:
        return {scope: self.row[self.scope == scope] for scope in np.unique(self.scope).tolist()}

    @cached_property
    def vectors(self) -> Floats:
        """Each sentence's own vector or, from an embedder that makes none, its passage's."""
        is_default = self.search.query.intents is not None
        return unit(self._sentences["vector"].astype(np.float32)) if is_default else self.passages

    @cached_property
    def passages(self) -> Floats:
        """The vector of each line's passage, measured from a typical one."""
        vectors = self.per_row(lambda scan, rows: scan.meanings.vectors(rows))
        return unit(vectors - self.search.query.space.document_centre) * vectors.any(axis=1, keepdims=True)

    @cached_property
    def stating(self) -> dict[str, list[int]]:
        """For each memory's id, the lines that say it: its own, or else those of the latest message that does."""
        found: dict[str, list[int]] = {}
        for at in sorted(range(len(self)), key=lambda at: (self.all[at].is_note, self.time_order[at])):
            for memory in self.all[at].memories if not self.all[at].corrected else ():
                same_turn = [other for other in found.get(memory.id, []) if self.turn[other] == self.turn[at]]
                found[memory.id] = [*same_turn, at]
        return found


def _conversation_order(line: Line) -> tuple[int, str, int, int, int]:
    return line.scope, line.excerpt.thread or "", line.excerpt.at, line.excerpt.owner, line.start


def _once_each(lines: Sequence[Line]) -> list[Line]:
    """A memory in its speaker's own words gives way to the sentence that it came from, which has more around it."""
    distinct = {line.place: line for line in reversed(lines)}.values()
    heard = (line for line in distinct if line.memories and not (line.is_note or line.corrected))
    said = {memory.id for line in heard for memory in line.superseded or line.memories}
    return [line for line in distinct if not (line.is_note and line.memories[0].id in said and _quotes(*line.memories))]


def _quotes(memory: Memory) -> bool:
    verbatim = any(source.quote and source.quote.strip(" .!") in memory.text for source in memory.sources)
    return verbatim and not (memory.deliberate or memory.pinned or memory.key)
