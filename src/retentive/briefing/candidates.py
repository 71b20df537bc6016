"""Which of a scope's passages a briefing reads. Everything here works on the index in memory."""

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import product
from retentive.models.sentence_model import TAG_SCALE, TAGS
from retentive.recall import scan as first_pass
from retentive.recall.query import Query
from retentive.recall.scan import Rows, Scan, top
from retentive.records import Kind
from retentive.storage.resident import KINDS, Index

_PLAUSIBLE = -3 * TAG_SCALE  # a tag with a chance of about 5%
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
        index.earlier[core[_tag(index, "leans")[core] > _PLAUSIBLE]],
        _like(scan, core, _tagged(scan, "change", 8 * width)),
    ]
    return _whole(scan, picks)


def for_task(query: Query, scan: Scan, width: int, *, wants_open: bool) -> Rows:
    """What search would consider, the facts that come nearest, and where the last conversation stopped."""
    index, allowed = scan.index, np.flatnonzero(scan.allowed)
    searched = first_pass.candidates(query, scan, width // 10, width // 8)
    being_fact = np.minimum(_tag(index, "fact"), 0) / np.float32(TAG_SCALE)
    facts = top(scan.both() + being_fact, allowed, width)
    picks: list[Rows] = [searched, facts, index.earlier[facts[: width // 3]], index.later[facts[: width // 3]]]
    picks.append(_newest(index, allowed, 12 if wants_open else 4))
    if wants_open:
        tasks = index.is_memory() & (index["kind"] == KINDS.index(Kind.TASK)) & (index["done"] == 0)
        picks.append(_newest(index, np.flatnonzero(tasks & scan.allowed), _MOST_SET_BY_HAND))
        picks.append(_newest(index, allowed[_tag(index, "open")[allowed] > _PLAUSIBLE], width))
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
