"""The block for a prompt: pinned memories, then relevant ones, then excerpts in time order."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from retentive import checks
from retentive.engine import Handle
from retentive.recall import query, standing, usage
from retentive.recall.assembly import Found
from retentive.recall.filters import Filter
from retentive.recall.relevance import RELEVANT
from retentive.recall.search import Search, searching
from retentive.records import Context, Hit, Kind, Origin
from retentive.storage import memories
from retentive.text import block, chunks
from retentive.text.terms import terms, words

Counter = Callable[[str], int]

_TOKENS_A_LINE = 25  # at the least, so a budget bounds how many hits are worth fetching
_PLAUSIBLE = 0.15  # the least relevance of anything in a context
_CLOSE_BEHIND, _LAG = 0.5, 6.0  # how far a score may trail the best: more, the more relevant its hit
_ASKS_HISTORY = re.compile(r"\b(?:used? to|before|previous(?:ly)?|former(?:ly)?|originally|old|changed?)\b", re.I)
_ASKS_TASKS = re.compile(
    r"\b(?:unfinished|outstanding|to-?dos?|(?:open|pending|my|our) (?:tasks?|items|commitments)|left to do"
    r"|still (?:open|to do|(?:need|have) to)|where (?:did we leave off|were we)|on my plate)\b",
    re.IGNORECASE,
)


def context(handle: Handle, task: object, *, budget: object, count_tokens: Counter | None) -> Context:
    room, asked = checks.count("budget", budget), query.clean("The task", task)
    with searching(handle, asked or "?", Filter()) as search:
        hits = _wanted(search, asked, min(200, 5 + room // _TOKENS_A_LINE)) if search else []
    packed = _pack(hits, room, count_tokens or block.estimate_tokens, set(terms(asked)))
    usage.record(handle, packed.hits)
    return packed


def _wanted(search: Search, task: str, limit: int) -> list[Hit]:
    """Everything that deserves a place, in the order that places are given out."""
    owed = dict.fromkeys(_selected(search, "pinned = 1"), 0.0)
    if _ASKS_TASKS.search(task):
        owed |= dict.fromkeys(_selected(search, "kind = 'task' AND done_at IS NULL"), 1.0)
    found = _relevant(search.best(limit, _PLAUSIBLE)) if task else []
    owed |= standing.bearing(search) if task else {}
    found += search.memory_hits(owed.keys() - {one.hit.memory.id for one in found if one.hit.memory})
    hits = search.ranked(found)
    hits = [replace(h, relevance=max(h.relevance, owed.get(h.memory.id, 0))) if h.memory else h for h in hits]
    if not _ASKS_HISTORY.search(task):
        hits = [hit for hit in hits if not hit.outdated]
    return sorted(hits, key=_precedence)


def _relevant(found: list[Found]) -> list[Found]:
    """Once something is relevant, whatever ranks about as high is likely to be too, such as its answer."""
    best = max((one.hit.score for one in found if one.hit.relevance >= RELEVANT), default=math.inf)
    return [one for one in found if one.hit.score >= best - _LAG * one.hit.relevance - _CLOSE_BEHIND]


def _precedence(hit: Hit) -> tuple[int, float]:
    """Pinned memories, then memories by relevance, then excerpts as they were ranked."""
    if hit.memory is None:
        return 2, -hit.score
    return int(not hit.memory.pinned), -round(hit.relevance, 1)


def _selected(search: Search, condition: str) -> list[str]:
    query = f"""SELECT id FROM memories WHERE scope = :scope AND {memories.LIVE} AND {condition}
        ORDER BY seq DESC LIMIT 500"""
    return [id for rows in search.visible for id in rows.column(query)]


def _pack(hits: list[Hit], budget: int, count: Counter, wanted: set[str]) -> Context:
    """Sizes are added up line by line, then checked whole, since a tokenizer need not add up."""
    chosen: list[Hit] = []
    said: list[str] = []
    room = budget - count(block.wrap([]))
    for group in _groups(hits):
        wording = f" {' '.join(words(group[0].text)) or group[0].text} "
        if len(group) == 1 and _repeats(group[0], wording, chosen, said):
            continue
        for attempt in (group, *_shortened(group, wanted)):
            if (size := sum(count(_line(hit) + "\n") for hit in attempt)) <= room:
                chosen += attempt
                said += [f"{hit.speaker}{wording}" for hit in attempt]
                room -= size
                break
    while chosen:
        kept = [hit for hit in chosen if hit.memory] + sorted((h for h in chosen if not h.memory), key=_time_order)
        text = block.wrap(map(_line, kept))
        if (tokens := count(text)) <= budget:
            return Context(text, tokens, kept)
        chosen.pop()
    return Context()


def _groups(hits: list[Hit]) -> Iterator[list[Hit]]:
    """The sides of a conflict go in together or not at all."""
    waiting = {hit.memory.id: hit for hit in hits if hit.memory}
    for hit in hits:
        if hit.memory is None:
            yield [hit]
        elif hit.memory.id in waiting:
            yield [waiting.pop(id) for id in (hit.memory.id, *hit.memory.conflicts) if id in waiting]


def _repeats(hit: Hit, wording: str, chosen: list[Hit], said: list[str]) -> bool:
    if any(line.startswith(f"{hit.speaker} ") and wording in line for line in said):
        return True
    return (
        False
        if hit.memory
        else any(other.memory and _same_message(hit, other) and _adds_little(hit, other) for other in chosen)
    )


def _same_message(excerpt: Hit, other: Hit) -> bool:
    return excerpt.thread == other.thread and excerpt.message_ids[0] in other.message_ids


def _adds_little(excerpt: Hit, other: Hit) -> bool:
    return len(set(terms(excerpt.text)) - set(terms(other.text))) < 3


def _shortened(group: list[Hit], wanted: set[str]) -> Iterator[list[Hit]]:
    """What doesn't fit may still give the few sentences that share most words with the task."""
    hit = group[0]
    for length in (300, 120) if len(group) == 1 and len(hit.text) > 300 else ():
        pieces = [hit.text[start:end] for start, end in chunks.passages(hit.text, length)]
        best = max(pieces, key=lambda piece: len(wanted.intersection(terms(piece))))
        if wanted.intersection(terms(best)):
            yield [replace(hit, text=f"{best} {chunks.GAP}" if best == pieces[0] else f"{chunks.GAP} {best}")]


def _time_order(hit: Hit) -> tuple[float, int]:
    return hit.at.timestamp(), hit.position


def _line(hit: Hit) -> str:
    notes = ["outdated"] if hit.outdated else []
    if memory := hit.memory:
        notes += ["open task" if memory.done_at is None else "done"] if memory.kind == Kind.TASK else []
        notes += ["summary"] if memory.kind == Kind.SUMMARY else []
        notes += ["inferred"] if memory.origin == Origin.INFERRED else []
        notes += ["conflict"] if memory.conflicts else []
    who = hit.speaker or hit.role or ("user" if hit.thread else "note")
    key = f"{hit.memory.key} = " if hit.memory and hit.memory.key else ""
    return block.line(hit.at.date().isoformat(), f"{who} ({', '.join(notes)})" if notes else who, key + hit.text)
