"""Which rows a search may see. This is settled before anything is ranked."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.policy import messages_cutoff
from retentive.recall.where import Test, compile_where
from retentive.records import Kind, Status
from retentive.storage.resident import KINDS, ROLES, STATUSES, Index
from retentive.storage.times import ticks

Include = Literal["all", "memories", "messages"]


@dataclass(frozen=True)
class Filter:
    memories: bool = True
    messages: bool = True
    kinds: tuple[Kind, ...] | None = None
    since: datetime | None = None
    until: datetime | None = None
    as_of: datetime | None = None
    where: Test | None = None
    superseded: bool = False  # whether memories that have been replaced pass too

    @classmethod
    def of(cls, *, include: str, kinds: object, since: object, until: object, as_of: object, where: object) -> "Filter":
        """Messages have no kind or metadata, so a filter on either leaves only memories."""
        checks.choice("include", include, get_args(Include))
        test = compile_where(where)
        if include == "messages" and (kinds is not None or test):
            raise InputError("kinds and where apply to memories. Leave them out, or change include.")
        return cls(
            memories=include != "messages",
            messages=include != "memories" and kinds is None and test is None,
            kinds=None if kinds is None else checks.members("kinds", kinds, Kind),
            since=checks.optional_moment("since", since),
            until=checks.optional_moment("until", until),
            as_of=checks.optional_moment("as_of", as_of),
            where=test,
        )

    def allowed(self, handle: Handle, index: Index, now: datetime) -> NDArray[np.bool_]:
        allowed = index.alive.copy()
        if not self.messages:
            allowed &= index.is_memory()
        elif not handle.engine.policy.search_tools:
            allowed &= index["role"] != ROLES.index("tool")
        if cutoff := messages_cutoff(handle.engine.policy, now):
            allowed &= (index["at"] >= ticks(cutoff)) | index.is_memory()
        if self.since:
            allowed &= index["at"] >= ticks(self.since)
        if self.until:
            allowed &= index["at"] < ticks(self.until)
        if self.as_of:
            allowed &= index["at"] <= ticks(self.as_of)
        rows = np.flatnonzero(allowed & index.is_memory())
        if len(rows):
            allowed[rows] = self.memories and self._memories(handle, index, rows, now)
        return allowed

    def _memories(self, handle: Handle, index: Index, rows: NDArray[np.intp], now: datetime) -> NDArray[np.bool_]:
        valid = (Status.ACTIVE, Status.SUPERSEDED, Status.EXPIRED) if self.as_of else (Status.ACTIVE,)
        allowed: NDArray[np.bool_] = np.array([status in valid for status in STATUSES])[index["status"][rows]]
        allowed &= index["valid_until"][rows] > ticks(self.as_of or now)
        if self.superseded:
            allowed |= index["status"][rows] == STATUSES.index(Status.SUPERSEDED)
        allowed &= np.array([handle.may_read(readers) for readers in index.audiences])[index["readers"][rows]]
        allowed &= index["expires_at"][rows] > ticks(self.as_of or now)
        if self.kinds is not None:
            allowed &= np.array([kind in self.kinds for kind in KINDS])[index["kind"][rows]]
        if self.where:
            allowed[allowed] = [self.where(index.metadata.get(row, {})) for row in rows[allowed].tolist()]
        return allowed
