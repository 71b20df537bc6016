"""What every benchmark shares."""

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from retentive.evaluation.runner import scratch_store

__all__ = ["arguments", "percent", "read_json", "row", "scratch_store"]


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder with the data sets; see docs/benchmarks.md")
    return parser


def read_json(path: Path) -> Any:
    text = path.read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines() if line] if path.suffix == ".jsonl" else json.loads(text)


def percent(scores: Iterable[float]) -> str:
    values = list(scores)
    return f"{100 * sum(values) / len(values):.1f}" if values else "-"


def row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
