"""Where the benchmarks' folder keeps each data set. The readers are those of `retentive eval`."""

from collections.abc import Iterable
from pathlib import Path

from retentive.evaluation import corpora
from retentive.evaluation.history import History

CORPORA = {"locomo": "locomo.json", "realtalk": "realtalk/*.json", "beam": "beam/*/chat.json"}


def histories(data: Path, only: Iterable[str] = CORPORA) -> list[History]:
    patterns = [CORPORA[name] for name in only]
    if not (files := [file for pattern in patterns for file in sorted(data.glob(pattern))]):
        raise SystemExit(f"{data} holds no {' or '.join(patterns)}. See docs/benchmarks.md.")
    return [history for file in files for history in corpora.read(file)]
