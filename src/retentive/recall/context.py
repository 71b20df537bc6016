"""Chooses what a task should be told: pinned memories, then relevant ones, then excerpts."""

import math
import re
from dataclasses import replace

from retentive import checks
from retentive.engine import Handle
from retentive.recall import packing, query, standing, usage
from retentive.recall.assembly import Found
from retentive.recall.filters import Filter
from retentive.recall.relevance import RELEVANT
from retentive.recall.search import Search, searching
from retentive.records import Context, Hit
from retentive.storage import memories
from retentive.text import block

_TOKENS_A_LINE = 25  # at the least, so a budget bounds how many hits are worth fetching
_PLAUSIBLE = 0.05  # the least relevance of anything in a context
_CLOSE_BEHIND, _LAG = 2.5, 6.0  # how far a score may trail the best: more, the more relevant its hit
_ASKS_HISTORY = re.compile(r"\b(?:used? to|before|previous(?:ly)?|former(?:ly)?|originally|old|changed?)\b", re.I)
_ASKS_TASKS = re.compile(
    r"\b(?:unfinished|outstanding|to-?dos?|(?:open|pending|my|our) (?:tasks?|items|commitments)|left to do"
    r"|still (?:open|to do|(?:need|have) to)|where (?:did we leave off|were we)|on my plate)\b",
    re.IGNORECASE,
)


def context(handle: Handle, task: object, *, budget: object, count_tokens: packing.Counter | None) -> Context:
    room, asked = checks.count("budget", budget), query.clean("The task", task)
    limit = min(200, 5 + room // _TOKENS_A_LINE)
    with searching(handle, asked or "?", Filter(), limit) as search:
        hits = _wanted(search, asked) if search else []
    packed = packing.pack(hits, asked, room, count_tokens or block.estimate_tokens)
    usage.record(handle, packed.hits)
    return packed


def _wanted(search: Search, task: str) -> list[Hit]:
    """Everything that deserves a place, in the order that places are given out."""
    owed = dict.fromkeys(_selected(search, "pinned = 1"), 0.0)
    if _ASKS_TASKS.search(task):
        owed |= dict.fromkeys(_selected(search, "kind = 'task' AND done_at IS NULL"), 1.0)
    found = _relevant(search.best(_PLAUSIBLE)) if task else []
    owed |= standing.bearing(search) if task else {}
    found += search.memory_hits(owed.keys() - {one.hit.memory.id for one in found if one.hit.memory})
    hits = search.ranked(found)
    hits = [replace(h, relevance=max(h.relevance, owed.get(h.memory.id, 0))) if h.memory else h for h in hits]
    if not _ASKS_HISTORY.search(task):
        hits = [hit for hit in hits if not hit.outdated]
    return sorted(hits, key=precedence)


def _relevant(found: list[Found]) -> list[Found]:
    """Once something is relevant, whatever ranks about as high is likely to be too, such as its answer."""
    best = max((one.hit.score for one in found if one.hit.relevance >= RELEVANT), default=math.inf)
    return [one for one in found if one.hit.score >= best - _LAG * one.hit.relevance - _CLOSE_BEHIND]


def precedence(hit: Hit) -> tuple[int, float]:
    """Pinned memories, then memories by relevance, then excerpts as they were ranked."""
    if hit.memory is None:
        return 2, -hit.score
    return int(not hit.memory.pinned), -round(hit.relevance, 1)


def _selected(search: Search, condition: str) -> list[str]:
    query = f"""SELECT id FROM memories WHERE scope = :scope AND {memories.LIVE} AND {condition}
        ORDER BY seq DESC LIMIT 500"""
    return [id for rows in search.visible for id in rows.column(query)]
