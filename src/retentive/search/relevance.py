"""How likely a passage is to bear on a query at all. A score only says which passage is best."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from retentive.models import sentence_model
from retentive.models.encoder import Floats, sigmoid
from retentive.search.candidates import Rows, Scan
from retentive.search.query import Query
from retentive.search.signals import holds

RELEVANT = 0.5
WEIGHTS_FILE = Path(__file__).with_name("relevance.json")


def of(query: Query, scan: Scan, rows: Rows) -> Floats:
    found = evidence(query, scan, rows)
    chances = sigmoid(np.sum([weight * found[name] for name, weight in _weights()[query.space.family].items()], axis=0))
    if exact := [term for term in scan.terms if term.is_identifier]:
        chances = np.maximum(chances, 0.9 * holds(exact, rows).any(axis=0))
    return chances


def evidence(query: Query, scan: Scan, rows: Rows) -> dict[str, Floats]:
    vectors, embedded = scan.meanings.vectors(rows), scan.index["embedded"][rows]
    found = {
        "closeness": query.space.closeness(query.vector, vectors) * embedded,
        "request": query.space.asks(vectors) * embedded,
        "shared_words": np.array([term.weight for term in scan.terms], np.float32) @ holds(scan.terms, rows),
        "about_them": scan.named[scan.index["speaker"][rows]] * np.float32(query.asks_about_speaker),
        "constant": np.ones(len(rows), np.float32),
    }
    if query.intents is not None:
        found |= {
            "bearing": sentence_model.bearing(query.vector, vectors),
            "general": sentence_model.general_likeness(query.vector, vectors),
            "fact": sentence_model.chances(scan.index["tags"][rows])["fact"],
            "needs_nothing": found["constant"] * sigmoid(query.intents)[sentence_model.INTENTS.index("unrelated")],
        }
    return found


@cache
def _weights() -> dict[str, dict[str, float]]:
    fitted: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return fitted
