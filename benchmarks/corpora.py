"""Finds, loads and scores the data sets in the benchmarks' folder. The readers are those of `retentive eval`."""

from collections.abc import Iterable
from pathlib import Path

from retentive import Retentive, Scope
from retentive.evaluation import corpora
from retentive.evaluation.corpora import History
from retentive.evaluation.scenarios import DEPTH
from retentive.records import Curate

CORPORA = {"locomo": "locomo.json", "realtalk": "realtalk/*.json", "beam": "beam/*/chat.json"}


def histories(data: Path, only: Iterable[str] = CORPORA) -> list[History]:
    patterns = [CORPORA[name] for name in only]
    if not (files := [file for pattern in patterns for file in sorted(data.glob(pattern))]):
        raise SystemExit(f"{data} holds no {' or '.join(patterns)}. See docs/benchmarks.md.")
    return [history for file in files for history in corpora.read(file)]


def load(db: Retentive, history: History, curate: Curate) -> Scope:
    """Put a history into a store that the caller keeps."""
    scope = db.scope(user=history.user)
    for thread, turns in history.threads.items():
        scope.observe(turns, thread=thread, curate=curate)
    return scope


def recall_at_10(ids: Iterable[str], evidence: frozenset[str]) -> float:
    """For a ranking that is only ids."""
    return len(evidence.intersection(list(dict.fromkeys(ids))[:DEPTH])) / len(evidence)
