"""Finds messages that say again what a forgotten memory said. It needs no model."""

from collections.abc import Collection

import numpy as np

from retentive.engine import Handle
from retentive.recall import lookup
from retentive.records import Message
from retentive.storage import messages, settings
from retentive.storage.resident import ROLES

_MOST = 100
_ENOUGH = 0.5  # of the statement's words, the rare ones counting most


def find(handle: Handle, statement: str, besides: Collection[int]) -> list[Message]:
    with handle.own() as rows:
        if rows is None:
            return []
        record = settings.get(rows.sql, "embedder") or {"generation": 0, "dimensions": 1}
        index = handle.engine.indexes.of(rows, record["generation"], record["dimensions"])
        shared = index.shared_words(statement) * (index.alive & (index["role"] != ROLES.index("memory")))
        best = np.flatnonzero(shared >= _ENOUGH - 1e-6)
        seqs = index["owner"][best[np.argsort(-shared[best])]].tolist()
        found = messages.by_seq(rows, [seq for seq in seqs if seq not in besides][:_MOST])
        return lookup.shown(handle, rows, sorted(found.values(), key=messages.cursor))
