"""What a line must be read with: what explains it, what ends or contradicts it, and the rest of its sentence."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from retentive.briefing import reading
from retentive.briefing.scoring import Scored

_ALIKE, _ALIKE_NOTES = 0.7, 0.4  # the likeness from which two lines are about one thing
_MOST_FOLLOWED = 12  # brought lines that may bring others in turn


class Companions:
    def __init__(self, scored: Scored) -> None:
        self._lines, self._links = scored.lines, scored.links.followed()

    def groups(self, at: int) -> Iterator[list[int]]:
        """Ways to show a line, best first. A memory is shown whole unless that is too long."""
        if self._lines.all[at].is_note and (turn := np.flatnonzero(self._lines.turn == self._lines.turn[at])).size > 1:
            yield self._with_theirs(turn.tolist())
        yield self._with_theirs([at, *self._rest_of_sentence(at)])

    def conflicts(self, at: int) -> list[int]:
        """The lines that the curator set against it, if they are about the same thing."""
        ids = (id for memory in self._lines.all[at].memories for id in memory.conflicts)
        return [other for id in ids for other in self._stating(id) if self._on_one_thing(at, other)]

    def replacements(self, at: int) -> list[int]:
        ids = (reading.replacement(self._lines.search, memory) for memory in self._lines.all[at].superseded)
        corrected = (memory.id for memory in self._lines.all[at].memories if self._lines.all[at].corrected)
        return [other for id in (*ids, *corrected) for other in self._stating(id) if other != at]

    def _on_one_thing(self, at: int, other: int) -> bool:
        """The judge errs often on chat, so there the briefing's own model must link the two as well."""
        first, second = self._lines.all[at], self._lines.all[other]
        if first.keys & second.keys or other in self._links.get(at, ()) or at in self._links.get(other, ()):
            return True
        likeness = float(self._lines.vectors[at] @ self._lines.vectors[other])
        return likeness >= (_ALIKE_NOTES if first.is_note and second.is_note else _ALIKE)

    def _with_theirs(self, group: list[int]) -> list[int]:
        for at in islice(group, len(group) + _MOST_FOLLOWED):  # it grows as it is read
            brought = [*self._links.get(at, ()), *self.conflicts(at), *self.replacements(at)]
            group += [other for other in dict.fromkeys(brought) if other not in group]
        return group

    def _rest_of_sentence(self, at: int) -> list[int]:
        """A sentence longer than a passage is stored in pieces."""
        lines, turn = self._lines.all, self._lines.turn
        near = [other for other in (at - 1, at + 1) if 0 <= other < len(lines) and turn[other] == turn[at]]
        return [other for other in near if lines[min(at, other)].runs_on]

    def _stating(self, id: str) -> list[int]:
        return self._lines.stating.get(id, [])
