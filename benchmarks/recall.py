"""Recall@10 of single turns on LoCoMo, REALTALK and BEAM: python -m benchmarks.recall DATA"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np

from benchmarks.corpora import CORPORA, histories, load, recall_at_10
from benchmarks.embedders import RememberingEmbedder
from benchmarks.harness import arguments, percent, read_json, row, scratch_store
from retentive import Policy, Scope
from retentive.evaluation.corpora import History
from retentive.evaluation.grading import is_fresh
from retentive.evaluation.scenarios import message_ids
from retentive.search.filters import Filter
from retentive.search.recall import searching
from retentive.storage import messages

Ranker = Callable[[Scope, str], Iterable[str]]


def alone(signal: str, scope: Scope, question: str) -> list[str]:
    """The messages by one first-pass score. The public API has no such switch, so this reaches inside."""
    with searching(scope._backend, question, Filter(memories=False)) as search:
        assert search
        scan = search.scans[0]
        rows = np.flatnonzero(scan.allowed)
        scores = scan.keyword[rows] if signal == "keyword" else scan.meanings.of(rows)
        seqs = scan.index["owner"][rows[np.argsort(-scores)[:60]]].tolist()
        stored = messages.by_seq(search.visible[0], seqs)
    return [stored[seq].id for seq in seqs]


FIRST_PASSES: dict[str, Ranker] = {
    "keywords only": partial(alone, "keyword"),
    "vectors only": partial(alone, "meaning"),
}
CALLS: dict[str, Ranker] = {
    "recall": lambda scope, question: message_ids(scope.recall(question)),
    "context, its ten most relevant lines": lambda scope, question: message_ids(
        sorted(scope.context(question, budget=2000, profile=False).hits, key=lambda hit: -hit.relevance)
    ),
}


def measured(
    scope: Scope, history: History, rankers: dict[str, Ranker], unrelated: list[str]
) -> Iterator[tuple[str, list[float]]]:
    # First, since a context marks its memories as used.
    fresh = [is_fresh(scope.recall(one.text), one.current, one.stale) for one in history.questions if one.stale]
    for name, ranker in rankers.items():
        yield name, [recall_at_10(ranker(scope, one.text), one.evidence) for one in history.questions]
    yield "knowledge updates: the new statement above the old", fresh
    yield "no evidence for unrelated requests", [not scope.context(request, profile=False) for request in unrelated]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--curate", choices=["now", "never"], default="now")
    parser.add_argument("--store", metavar="URL", help="a file or a postgresql:// URL; another run skips the loading")
    parser.add_argument("--index", metavar="URL", help="search through this vector database")
    parser.add_argument("--only", nargs="+", type=str.lower, choices=CORPORA, default=CORPORA)
    parser.add_argument("--rerank", action="store_true")
    options = parser.parse_args()
    rankers = CALLS if options.index else FIRST_PASSES | CALLS  # an index does not score every row
    unrelated = read_json(options.data / "requests.json") if (options.data / "requests.json").exists() else []
    models = {"embedder": RememberingEmbedder(), "reranker": options.rerank}
    scores: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with scratch_store(options.store, index=options.index, policy=Policy(sensitive="keep"), **models) as db:
        for history in histories(options.data, options.only):
            for name, values in measured(load(db, history, options.curate), history, rankers, unrelated):
                scores[name][history.corpus] += values
    row(["", *scores["recall"]])
    for name, by_corpus in scores.items():
        row([name, *map(percent, by_corpus.values())])


if __name__ == "__main__":
    main()
