"""Sets chosen lines out as a block: part by part, in time order, with one date for each stretch of conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from retentive.briefing.reading import Line
from retentive.briefing.scoring import Scored
from retentive.records import Hit, Kind, Memory, Origin, Part
from retentive.storage.database import moment
from retentive.text import block
from retentive.text.chunks import GAP

HEADINGS = {
    Part.STANDING: "Standing facts and wishes:",
    Part.OPEN: "Open or recent, as last heard:",
    Part.EVIDENCE: "For this task:",
}
_WHITE_SPACE = 4  # characters between two sentences, beyond which something has been left out


@dataclass(frozen=True)
class Entry:
    """A line that has been chosen."""

    part: Part
    scored: Scored
    at: int
    relevance: float
    disputed: bool

    @property
    def line(self) -> Line:
        return self.scored.lines.all[self.at]

    @cached_property
    def time(self) -> datetime:
        return moment(self.line.excerpt.at, self.line.excerpt.at_offset)

    @cached_property
    def day(self) -> object:
        """Entries that share it stand under one date. A memory is a conversation of its own."""
        excerpt = self.line.excerpt
        return self.part, self.line.scope, excerpt.owner if self.line.is_note else excerpt.thread, self.time.date()

    @cached_property
    def marks(self) -> list[str]:
        line, marks = self.line, []
        if line.is_outdated:
            partly = "partly " * (0 < len(line.superseded) < len(line.memories))
            marks.append(f"{partly}outdated" if line.is_retracted else f"maybe {partly}outdated")
        for memory in line.memories:
            marks += _marks(memory, is_note=line.is_note)
        return [*dict.fromkeys(marks), *["conflict"] * self.disputed]


class Written(NamedTuple):
    text: str
    hits: list[Hit]  # one for each line of the text


def write(entries: Sequence[Entry], today: date) -> Written:
    written, hits = [], []
    for part, own in groupby(sorted(entries, key=_order), key=lambda entry: entry.part):
        written.append(HEADINGS[part])
        for _, together in groupby(own, key=lambda entry: entry.day):
            for number, run in enumerate(_runs(list(together))):
                written.append(line(run, dated=number == 0))
                hits.append(_hit(run))
    return Written(block.wrap(written, today), hits)


def line(run: Sequence[Entry], *, dated: bool) -> str:
    first, marks = run[0].line, ", ".join(run[0].marks)
    who = first.excerpt.speaker or first.excerpt.role or "note"
    text = f"{first.memories[0].key} = {_text(run)}" if first.is_note and first.keys else _text(run)
    return block.line(run[0].time.date().isoformat() if dated else None, f"{who} ({marks})" if marks else who, text)


def _order(entry: Entry) -> tuple[int, int, int, int, int]:
    line = entry.line
    return list(Part).index(entry.part), line.excerpt.at, -line.scope, line.excerpt.owner, line.start


def _runs(entries: list[Entry]) -> Iterator[list[Entry]]:
    """Sentences of one message share a line, unless their marks or their memories differ."""
    run = entries[:1]
    for entry in entries[1:]:
        memories = {one.line.memories[0].id for one in (*run, entry) if one.line.memories}
        if entry.line.excerpt.owner != run[0].line.excerpt.owner or entry.marks != run[0].marks or len(memories) > 1:
            yield run
            run = []
        run.append(entry)
    yield run


def _text(run: Sequence[Entry]) -> str:
    lines = [entry.line for entry in run]
    pieces = [GAP] * lines[0].is_continued + [lines[0].text]
    for before, line in pairwise(lines):
        pieces += [GAP] * (line.start - before.end > _WHITE_SPACE) + [line.text]
    return " ".join(pieces + [GAP] * lines[-1].runs_on)


def _marks(memory: Memory, *, is_note: bool) -> Iterator[str]:
    """The curator cannot tell when a task is finished, so only one that was set by a call is said to be open."""
    if memory.kind == Kind.TASK and (memory.done_at or memory.deliberate):
        yield "done" if memory.done_at else "open task"
    if is_note and memory.kind == Kind.SUMMARY:
        yield "summary"
    if is_note and memory.origin == Origin.INFERRED:
        yield "inferred"


def _hit(run: Sequence[Entry]) -> Hit:
    best, first = max(run, key=lambda entry: entry.relevance), run[0].line
    memory = next((memory for entry in run for memory in entry.line.memories), None)
    cited = memory.sources if memory and first.is_note else ()
    why = best.scored.why(best.at)
    return Hit(
        text=_text(run),
        memory=memory,
        message_ids=tuple(dict.fromkeys(filter(None, [first.excerpt.message_id, *(one.message_id for one in cited)]))),
        scope=best.scored.lines.search.visible[first.scope].labels,
        thread=first.excerpt.thread or next((one.thread for one in cited if one.thread), None),
        role=first.excerpt.role,
        speaker=first.excerpt.speaker,
        at=best.time,
        score=sum(why.values()),
        relevance=best.relevance,
        outdated=first.is_outdated,
        position=0 if first.is_note else first.excerpt.owner,
        why=why,
        part=best.part,
    )
