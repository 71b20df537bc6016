"""Which of a scope's passages a briefing reads. Everything here works on the index in memory."""

import numpy as np
from numpy.typing import NDArray

from retentive.briefing.intents import Intents
from retentive.index.cache import Index
from retentive.models.encoder import product
from retentive.models.sentence_model import TAG_SCALE, TAGS
from retentive.records import Kind
from retentive.search import candidates as first_pass
from retentive.search.candidates import Rows, Scan, top
from retentive.search.query import Query
from retentive.storage.index_rows import KINDS

_PLAUSIBLE = -3 * TAG_SCALE  # a tag with a chance of about 5%
_MAYBE = 0.05  # the chance of an intent from which its candidates are read
_CHANGES_EACH = 3
_MOST_SET_BY_HAND = 300  # pinned memories, profile keys or open tasks


def for_standing(scan: Scan, width: int) -> Rows:
    """What may say who this is, and what may have changed that. The task has no say in it."""
    index, core = scan.index, _tagged(scan, "core", width // 2)
    kept = np.flatnonzero(scan.allowed & index.is_memory())
    picks: list[Rows] = [
        _newest(index, kept[index["pinned"][kept] > 0], _MOST_SET_BY_HAND),
        _newest(index, kept[index["keyed"][kept] > 0], _MOST_SET_BY_HAND),
        top(index["importance"], _newest(index, kept, len(kept)), width // 4),
        core,
        index.earlier[core[_tag(index, "leans")[core] > _PLAUSIBLE]].astype(np.intp),
        _like(scan, core, _tagged(scan, "change", 8 * width)),
    ]
    return _whole(scan, picks)


def for_task(query: Query, scan: Scan, width: int, wants: Intents) -> Rows:
    """What search would consider, the facts that come nearest, the talk around the best, and the latest turns."""
    index, allowed = scan.index, np.flatnonzero(scan.allowed)
    searched = first_pass.candidates(query, scan, width // 10, width // 8)
    being_fact = np.minimum(_tag(index, "fact"), 0) / np.float32(TAG_SCALE)
    facts = top(scan.both() + being_fact, allowed, 3 * width // 2)
    best = np.union1d(facts[: width // 10], top(scan.both(), allowed, width // 10))
    picks: list[Rows] = [searched, facts, _around(index, facts[: width // 3], 1), _around(index, best, 4)]
    picks.append(_newest(index, allowed, 12 if wants["open"] >= _MAYBE else 4))
    if wants["open"] >= _MAYBE:
        tasks = index.is_memory() & (index["kind"] == KINDS.index(Kind.TASK)) & (index["done"] == 0)
        picks.append(_newest(index, np.flatnonzero(tasks & scan.allowed), _MOST_SET_BY_HAND))
        picks.append(_newest(index, allowed[_tag(index, "open")[allowed] > _PLAUSIBLE], width))
    if wants["overview"] >= _MAYBE:
        picks += [_tagged(scan, "fact", width), _newest(index, allowed[_tag(index, "fact")[allowed] > 0], width)]
    return _whole(scan, picks)


def of_memories(scan: Scan, seqs: list[int] | NDArray[np.int64]) -> Rows:
    rows = np.flatnonzero(scan.allowed & scan.index.is_memory())
    return np.extract(np.isin(scan.index["owner"][rows], seqs), rows)


def _tag(index: Index, name: str) -> NDArray[np.int8]:
    return index["tags"][:, TAGS.index(name)]


def _tagged(scan: Scan, name: str, count: int) -> Rows:
    odds = _tag(scan.index, name)
    return top(odds, np.flatnonzero(scan.allowed & (odds > _PLAUSIBLE)), count)


def _like(scan: Scan, rows: Rows, changes: Rows) -> Rows:
    """For each of the rows, the later changes that are most like it."""
    if not len(rows) or len(changes) <= _CHANGES_EACH:
        return changes
    is_later = scan.index["at"][changes] >= scan.index["at"][rows, None]
    likeness = product(scan.meanings.vectors(rows), scan.meanings.vectors(changes).T) * is_later
    likeness *= changes != rows[:, None]
    return changes[np.argpartition(likeness, -_CHANGES_EACH)[:, -_CHANGES_EACH:].ravel()]


def _around(index: Index, rows: Rows, steps: int) -> Rows:
    """The passages up to so many steps before and after them."""
    found: list[Rows] = []
    for links in (index.earlier, index.later):
        reached = rows
        for _ in range(steps):
            found.append(reached := links[reached[links[reached] >= 0]].astype(np.intp))
    return np.concatenate(found)


def _newest(index: Index, rows: Rows, count: int) -> Rows:
    """Of those that share a time, the last to be stored."""
    times = index["at"][rows]
    recent = rows[times >= np.partition(times, -count)[-count]] if len(rows) > count > 0 else rows
    return recent[np.lexsort([index["owner"][recent], index["at"][recent]])[::-1][:count]]


def _whole(scan: Scan, picks: list[Rows]) -> Rows:
    """The allowed rows among them, and the rest of any long memory."""
    rows = np.unique(np.concatenate(picks))
    rows = rows[(rows >= 0) & scan.allowed[rows]]
    return np.union1d(rows, of_memories(scan, scan.index["owner"][rows]))
