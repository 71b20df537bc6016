"""Fits the one set of ranking weights that serves all corpora: python -m training.ranker DATA

It also reports recall@10 for conversations left out of the fit.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import softplus
from torch.nn.utils.rnn import pad_sequence

from benchmarks.corpora import histories
from benchmarks.harness import arguments, percent, row
from benchmarks.recall import load, recall_at_10
from retentive.recall import signals
from retentive.recall.scan import candidates
from retentive.storage import messages
from training import fitting

FOLDS = 5
DECAY = 2e-3
MARGIN = 1.0  # evidence need not come first, only near the top


@dataclass(frozen=True)
class Question:
    corpus: str
    fold: int
    signals: dict[str, np.ndarray]
    messages: np.ndarray  # each candidate's message id
    evidence: frozenset[str]

    def matrix(self) -> Tensor:
        return torch.tensor(np.array(list(self.signals.values()), np.float32).T)

    def targets(self) -> Tensor:
        """Each piece of evidence is represented by its best chunk."""
        wanted, direct = (
            torch.zeros(len(self.messages)),
            self.signals["meaning.cosine"] + 4 * self.signals["keyword.bm25"],
        )
        for id in self.evidence.intersection(self.messages):
            wanted[np.argmax(np.where(self.messages == id, direct, -np.inf))] = 1 / len(self.evidence)
        return wanted

    def recall(self, weights: Tensor) -> float:
        return recall_at_10(self.messages[np.argsort(-(self.matrix() @ weights).numpy())], self.evidence)


def questions(data: Path) -> Iterator[Question]:
    with fitting.store() as db:
        for number, history in enumerate(histories(data)):
            scope = load(db, history, "never")
            for question in history.questions:
                with fitting.search(scope, question.text) as search:
                    rows = candidates(search.query, search.scans[0], 10)
                    seqs = search.scans[0].index["owner"][rows].tolist()
                    stored = messages.by_seq(search.visible[0], seqs)
                    measured = signals.measure(search.query, search.scans[0], rows)
                ids = np.array([stored[seq].id for seq in seqs])
                yield Question(history.corpus, number % FOLDS, measured, ids, question.evidence)


def fit(asked: Sequence[Question]) -> Tensor:
    """Each piece of evidence against all the other candidates. A small corpus counts for more than its size."""
    matrices = [question.matrix() for question in asked]
    x, y = pad_sequence(matrices, True), pad_sequence([question.targets() for question in asked], True, -1)
    spread = torch.cat(matrices).std(0).clamp(min=1e-3)
    share = torch.tensor([sum(other.corpus == question.corpus for other in asked) ** -0.5 for question in asked])

    def loss(weights: Tensor) -> Tensor:
        scores = x @ (weights / spread)
        rest = scores.masked_fill(y != 0, -1e4).logsumexp(1, keepdim=True)
        missed = (softplus(rest - scores - MARGIN) * y.clamp(min=0)).sum(1)
        return (missed * share).sum() / share.sum() + DECAY * weights.square().sum()

    return fitting.minimize(loss, x.shape[2]) / spread


def main() -> None:
    torch.set_num_threads(1)
    asked = list(questions(arguments(__doc__).parse_args().data))
    names, corpora = list(asked[0].signals), list(dict.fromkeys(question.corpus for question in asked))

    def report(label: str, weights_for: Callable[[Question], Tensor]) -> None:
        row([label, *(percent(q.recall(weights_for(q)) for q in asked if q.corpus == corpus) for corpus in corpora)])

    weights = fit(asked)
    held_out = [fit([question for question in asked if question.fold != fold]) for fold in range(FOLDS)]
    row(["", *corpora])
    report("fitted on all", lambda _: weights)
    report("cross-validated by conversation", lambda question: held_out[question.fold])

    fitted = dict(zip(names, weights.tolist(), strict=True))
    style = weights * torch.tensor([name.startswith("style.") for name in names])
    fitted["style.memory"] = float(torch.cat([(q.matrix() @ style)[q.targets() > 0] for q in asked]).mean())
    signals.WEIGHTS_FILE.write_text(json.dumps({k: round(v, 3) for k, v in fitted.items()}, indent=2) + "\n")


if __name__ == "__main__":
    main()
