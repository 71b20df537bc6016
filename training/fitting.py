"""What the small fits share."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.embedders import RememberingEmbedder
from retentive import LocalEmbedder, Policy, Retentive, Scope
from retentive.models import sentence_model
from retentive.search.filters import Filter
from retentive.search.recall import Search, searching

EMBEDDERS = {"default": RememberingEmbedder, "other": LocalEmbedder}  # the one that stands for each family


def folder(family: str) -> Path:
    """Stores are kept between runs, for as long as their embedder stays the same."""
    version = hashlib.sha256(sentence_model.ADAPTER.read_bytes()).hexdigest()[:8] if family == "default" else "e5"
    (path := Path(".cache/fitting", version)).mkdir(parents=True, exist_ok=True)
    return path


def store(family: str, name: str = "corpora", **options) -> Retentive:
    policy = Policy(sensitive="keep")
    return Retentive(folder(family) / f"{name}.db", policy=policy, embedder=EMBEDDERS[family](), **options)


@contextmanager
def search(scope: Scope, query: str, filter: Filter | None = None) -> Iterator[Search]:
    with searching(scope._backend, query, filter or Filter()) as found:
        assert found
        yield found


def save(path: Path, weights: dict) -> None:
    """Update some of a file's weights. It is JSON with each list of numbers on one line."""
    text = json.dumps((json.loads(path.read_text()) if path.exists() else {}) | weights, indent=2)
    path.write_text(re.sub(r"\[[^\[\]\"]*\]", lambda found: json.dumps(json.loads(found[0])), text) + "\n")
