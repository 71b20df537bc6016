"""What the small fits share."""

import hashlib
import json
import pickle
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock

from benchmarks.embedders import RememberingEmbedder
from retentive import LocalEmbedder, Policy, Retentive, Scope
from retentive.models import local_curator, sentence_model, tagger
from retentive.models.encoder import ADAPTERS
from retentive.search.filters import Filter
from retentive.search.recall import Search, searching

EMBEDDERS = {"default": RememberingEmbedder, "other": LocalEmbedder}  # the one that stands for each family


def version(*adapters: Path) -> str:
    return hashlib.sha256(b"".join(adapter.read_bytes() for adapter in adapters)).hexdigest()[:8]


def folder(family: str) -> Path:
    """Stores are kept between runs, for as long as their embedder stays the same."""
    (path := Path(".cache/fitting", version(sentence_model.ADAPTER) if family == "default" else "e5")).mkdir(
        parents=True, exist_ok=True
    )
    return path


@cache
def remember_the_curator() -> None:
    """From now on, whatever its adapters compute is kept in a file for the next run."""
    tagger.outputs = _remembered(tagger.outputs, "extract", lambda window: window.tokens.tobytes())
    local_curator.chances = _remembered(local_curator.chances, "judge", lambda *pair: repr(pair).encode())


def _remembered(compute: Callable, adapter: str, key_of: Callable[..., bytes]) -> Callable:
    Path(".cache").mkdir(exist_ok=True)
    path = f".cache/{adapter}-{version(ADAPTERS / f'{adapter}.safetensors')}.db"
    db = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF")
    db.execute("CREATE TABLE IF NOT EXISTS kept (key PRIMARY KEY, result)")
    lock = Lock()

    def remembered(*arguments):
        key = hashlib.sha256(key_of(*arguments)).digest()
        with lock:
            found = db.execute("SELECT result FROM kept WHERE key = ?", [key]).fetchone()
        if not found:
            found = [pickle.dumps(compute(*arguments))]
            with lock:
                db.execute("REPLACE INTO kept VALUES (?, ?)", [key, *found])
        return pickle.loads(found[0])

    return remembered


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
