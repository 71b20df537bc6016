"""Chooses how a scope's vectors are searched: through a vector index if one is ready, and otherwise exactly.

An index only suggests rows. Whatever it says, they are filtered, scored and read from the database.
"""

import warnings

import numpy as np

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.recall.filters import Filter
from retentive.recall.meanings import Meanings
from retentive.recall.query import Query
from retentive.storage import index_jobs
from retentive.storage.index_jobs import IndexJob
from retentive.storage.resident import Extent
from retentive.storage.scopes import Rows
from retentive.storage.vectors.contract import MOST_NEAREST, Partition
from retentive.storage.vectors.feed import Feed

_FETCHED = 5_000  # so many vectors are read for one query; beyond that, the scope's are kept in memory
_NEWEST = 32  # rows that are compared exactly in any case


def extent(engine: Engine, rows: Rows) -> Extent:
    """The index in memory that searches of this scope are likely to be using."""
    return "lean" if engine.feeds and rows.last_seq >= engine.feeds[0].smallest else "whole"


def meanings(handle: Handle, rows: Rows, query: Query, filter: Filter, limit: int) -> Meanings:
    def compared(extent: Extent) -> Meanings:
        index = handle.engine.index(rows, query.space, extent)
        return Meanings(rows, query, index, filter.allowed(handle, index, rows.now), complete=extent != "lean")

    if extent(handle.engine, rows) == "lean":
        feed = handle.engine.feeds[0]
        job = index_jobs.get(rows.sql, rows.id, feed.index.name)
        if job and job.generation == query.space.generation:
            lean = compared("lean")
            if len(wanted := _worth_comparing(feed, job, rows, query, lean, limit)) <= _FETCHED:
                lean.fetch(wanted)
                return lean
        elif job and job.error:
            _warn(job.error)
    return compared("whole")


def _worth_comparing(feed: Feed, job: IndexJob, rows: Rows, query: Query, lean: Meanings, limit: int) -> np.ndarray:
    """The index's nearest, and what it may not have yet. All the allowed rows, if it would come back short."""
    index, allowed = lean.index, np.flatnonzero(lean.usable & ~lean.index.is_memory())
    sent = index.alive & (index["embedded"] > 0) & (index["revision"] <= job.revision)
    held, enough = int(np.count_nonzero(sent)), 100 + 2 * limit
    asked = 3 * enough * held // (2 * max(len(allowed), 1))  # a filter will turn some away
    if not 0 < asked <= MOST_NEAREST:
        return allowed
    try:
        found = feed.nearest(rows.sql, Partition(rows.id, job.dimensions), query.vector, asked)
    except StoreError as error:
        _warn(str(error))
        return allowed
    settling = job.is_settling(rows.now, feed.index.lag)
    if len(found) < min(asked, held) / 2 and not settling:
        _warn("The vector index has lost vectors. Run maintain() to send them again.")
    nearest = allowed[np.isin(index["seq"][allowed], found)]
    if len(nearest) < min(enough, len(allowed)) / 2:
        return allowed
    unsent = allowed[~sent[allowed]]
    return np.concatenate([nearest, unsent, allowed[-(_FETCHED // 2 if settling else _NEWEST) :]])


def _warn(cause: str) -> None:
    warnings.warn(f"Recall is degraded: it reads vectors from the database, which is slower. {cause}", stacklevel=1)
