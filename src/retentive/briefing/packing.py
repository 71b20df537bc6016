"""Chooses lines within a budget. A line goes in with everything that it must be read with, or not at all."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date

import numpy as np

from retentive.briefing import layout
from retentive.briefing.companions import Companions
from retentive.briefing.layout import Entry
from retentive.briefing.reading import Line
from retentive.briefing.scoring import Scored
from retentive.models.encoder import Floats
from retentive.records import Context, Part
from retentive.text.terms import words

Counter = Callable[[str], int]

_SIZE_MATTERS = 0.7  # lines go in by their worth over this power of their size
_LEAST_SIZE = 6  # in tokens, of any line
_LABEL, _USUAL_SIZE = 20, 110  # in bytes: what a line takes besides its text, and a whole line


def worthiest(scored: Scored, worth: Floats, least: Floats | float) -> list[int]:
    """The lines that are worth at least so much for their size, best first. Of equals, the newest."""
    value = worth / ((scored.lines.sizes + _LABEL) / _USUAL_SIZE) ** _SIZE_MATTERS
    order = np.lexsort([-scored.lines.time_order, -value])
    return list(order[(value >= least)[order]].tolist())


class Packer:
    def __init__(self, budget: int, count: Counter, today: date) -> None:
        self._budget, self._count, self._today = budget, count, today
        self._frame = count(layout.write([], today).text)
        self._groups: list[list[Entry]] = []
        self._used, self._parts = 0, dict[object, Part]()
        self._days: set[object] = set()
        self._wordings: dict[object, list[str]] = defaultdict(list)

    def add(self, part: Part, scored: Scored, wanted: Iterable[int], *, share: float = 1, sure: bool = False) -> None:
        """Take each wanted line that fits, while all lines take no more than their `share` of the budget."""
        lines, companions = scored.lines.all, Companions(scored)
        room = min(share * self._budget, self._budget - self._frame)
        for at in wanted:
            if self._used + _LEAST_SIZE > room:
                return
            if lines[at].place in self._parts or (self._repeats(lines[at]) and not companions.conflicts(at)):
                continue
            chance = 1.0 if sure else float(scored.chances[at])
            for group in companions.groups(at):
                entries = [
                    Entry(part, scored, one, max(chance, float(scored.chances[one])), bool(companions.conflicts(one)))
                    for one in self._unseen(part, lines, group)
                ]
                if self._used + (size := self._size(entries)) <= room:
                    self._take(entries, size)
                    break

    def context(self) -> Context:
        """Sizes were added up line by line, and a tokenizer need not add up, so the whole is checked."""
        for kept in range(len(self._groups), 0, -1):
            written = layout.write([entry for group in self._groups[:kept] for entry in group], self._today)
            if (tokens := self._count(written.text)) <= self._budget:
                return Context(written.text, tokens, written.hits)
        return Context()

    def _unseen(self, part: Part, lines: list[Line], group: list[int]) -> list[int]:
        """An outdated line is followed by its replacement, even if an earlier part has shown that."""
        again = any(lines[at].is_outdated for at in group)
        shown_in = [self._parts.get(lines[at].place) for at in group]
        return [at for at, shown in zip(group, shown_in, strict=True) if shown is None or (again and shown != part)]

    def _size(self, entries: list[Entry]) -> int:
        part, days = entries[0].part, set(self._days)
        written = [] if part in self._parts.values() else [layout.HEADINGS[part]]
        for entry in entries:
            written.append(layout.line([entry], dated=entry.day not in days))
            days.add(entry.day)
        return self._count("\n".join(written) + "\n")

    def _take(self, entries: list[Entry], size: int) -> None:
        self._groups.append(entries)
        self._used += size
        for entry in entries:
            self._parts[entry.line.place] = entry.part
            self._days.add(entry.day)
            if not entry.line.is_outdated:
                self._wordings[_voice(entry.line)].append(_wording(entry.line))

    def _repeats(self, line: Line) -> bool:
        """Whether its speaker has been quoted so already. What the curator wrote need only be part of a quote."""
        wording, earlier = _wording(line), self._wordings[_voice(line)]
        is_derived = line.is_note and not line.memories[0].deliberate
        return any(wording in one for one in earlier) if is_derived else wording in earlier


def _voice(line: Line) -> object:
    return line.excerpt.speaker, line.excerpt.role or "user"


def _wording(line: Line) -> str:
    return f" {' '.join([*(line.keys if line.is_note else ()), *words(line.text)]) or line.text} "
