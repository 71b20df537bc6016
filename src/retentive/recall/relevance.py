"""How likely a passage is to bear on a query at all. Unlike a score, it means the same in every scope."""

import numpy as np

from retentive.models.encoder import Floats
from retentive.recall.query import Query
from retentive.recall.scan import Rows, Scan
from retentive.recall.signals import holds

RELEVANT = 0.5


def evidence(query: Query, scan: Scan, rows: Rows) -> Floats:
    close = query.space.closeness(query.vector, scan.index.vectors(rows)) * (scan.index["scale"][rows] > 0)
    cover = np.array([term.weight for term in scan.terms], np.float32) @ holds(scan, rows)
    return np.array([close, cover])


def of(query: Query, scan: Scan, rows: Rows) -> Floats:
    close, cover = evidence(query, scan, rows)
    chances: Floats = 1 / (1 + np.exp(-(6 * close + 4 * cover - 3.5)))
    return chances
