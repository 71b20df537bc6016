"""Recall@10 of single turns on LoCoMo, REALTALK and BEAM: python -m benchmarks.recall DATA"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from benchmarks.corpora import History, histories
from benchmarks.embedders import RememberingEmbedder
from benchmarks.harness import arguments, percent, read_json, row, scratch_store
from retentive import Hit, Policy, Retentive, Scope
from retentive.recall.filters import Filter
from retentive.recall.search import searching
from retentive.storage import messages

Ranker = Callable[[Scope, str], Iterable[str]]


def load(db: Retentive, history: History, curate: Literal["now", "never"]) -> Scope:
    scope = db.scope(user=f"{history.corpus}/{history.name}")
    for thread, turns in history.threads.items():
        scope.observe(turns, thread=thread, curate=curate)
    return scope


def recall_at_10(ids: Iterable[str], evidence: frozenset[str]) -> float:
    return len(evidence.intersection(list(dict.fromkeys(ids))[:10])) / len(evidence)


def ids_of(hits: Iterable[Hit]) -> list[str]:
    return [id for hit in sorted(hits, key=lambda hit: -hit.score) for id in hit.message_ids]


def alone(signal: str, scope: Scope, question: str) -> list[str]:
    """The messages by one first-pass score. The public API has no such switch, so this reaches inside."""
    with searching(scope._handle, question, Filter(memories=False)) as search:
        assert search
        scan = search.scans[0]
        rows = np.flatnonzero(scan.allowed)
        seqs = scan.index["owner"][rows[np.argsort(-getattr(scan, signal)[rows])[:60]]].tolist()
        stored = messages.by_seq(search.visible[0], seqs)
    return [stored[seq].id for seq in seqs]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--curate", choices=["now", "never"], default="now")
    parser.add_argument("--store", type=Path, help="keep the store here, so that another run skips the loading")
    parser.add_argument("--rerank", action="store_true")
    options = parser.parse_args()
    rankers: dict[str, Ranker] = {
        "keywords only": partial(alone, "keyword"),
        "vectors only": partial(alone, "meaning"),
        "recall": lambda scope, question: ids_of(scope.recall(question)),
        "context, 2,000 tokens": lambda scope, question: ids_of(scope.context(question, budget=2000).hits),
    }
    scores: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    unrelated = read_json(options.data / "requests.json") if (options.data / "requests.json").exists() else []
    with scratch_store(
        options.store, policy=Policy(sensitive="keep"), embedder=RememberingEmbedder(), reranker=options.rerank
    ) as db:
        for history in histories(options.data):
            scope = load(db, history, options.curate)
            for name, ranker in rankers.items():
                found = [recall_at_10(ranker(scope, q.text), q.evidence) for q in history.questions]
                scores[name][history.corpus] += found
            scores["empty contexts for unrelated requests"][history.corpus] += [not scope.context(r) for r in unrelated]
    row(["", *scores["recall"]])
    for name, by_corpus in scores.items():
        row([name, *map(percent, by_corpus.values())])


if __name__ == "__main__":
    main()
