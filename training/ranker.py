"""Fits the ranking weights, which serve all corpora: python -m training.ranker DATA [--family other] [--ablate]

It also reports recall@10 for conversations left out of the fit.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from benchmarks.corpora import histories, load, recall_at_10
from benchmarks.harness import arguments, percent, row
from retentive.search import ranker
from retentive.search.recall import Search
from retentive.storage import messages
from training import fitting
from training.lives import lives
from training.scenes import Stage

Array = NDArray[np.floating]
FOLDS = 5
DECAY = 1e-3
MARGIN = 1.5  # evidence need not come first, only near the top
STALE_COSTS = 3  # a stale first hit, against one that is merely not the answer


@dataclass(frozen=True)
class Question:
    corpus: str
    fold: int
    signals: dict[str, np.ndarray]
    messages: np.ndarray  # each candidate's message id
    evidence: frozenset[str]
    stale: frozenset[str]  # if there are any, the evidence need only beat these

    @classmethod
    def of(cls, search: Search, corpus: str, fold: int, evidence: Iterable[str], stale: Iterable[str] = ()) -> Self:
        measured = search.candidates[0]
        seqs = measured.scan.index["owner"][measured.rows].tolist()
        stored = messages.by_seq(search.visible[0], seqs)
        ids = np.array([stored[seq].id for seq in seqs])
        return cls(corpus, fold, measured.signals, ids, frozenset(evidence), frozenset(stale))

    def targets(self) -> Array:
        """Each piece of evidence is represented by its best chunk. Its other chunks, at -1, count for nothing."""
        wanted, direct = np.zeros(len(self.messages)), self.signals["meaning.cosine"] + 4 * self.signals["keyword.bm25"]
        if self.stale:
            wanted[~np.isin(self.messages, list(self.stale))] = -1
        for id in self.evidence.intersection(self.messages):
            wanted[self.messages == id] = -1
            wanted[np.argmax(np.where(self.messages == id, direct, -np.inf))] = 1 / len(self.evidence)
        return wanted


def questions(data: Path, family: str) -> Iterator[Question]:
    with fitting.store(family) as db:
        for number, history in enumerate(histories(data)):
            scope = load(db, history, "never")
            for question in history.questions:
                with fitting.search(scope, question.text) as search:
                    yield Question.of(search, history.corpus, number % FOLDS, question.evidence)
                    if question.stale:
                        new, old = ([mark.label for mark in marks] for marks in (question.current, question.stale))
                        yield Question.of(search, f"changes in {history.corpus}", number % FOLDS, new, old)


def questions_on_change(family: str) -> Iterator[Question]:
    """The corpora have few. In a life, the current value should come before the former ones."""
    for number, life in enumerate(life for life in lives() if life.is_held_out):
        with (stage := Stage(life, family)).db:
            for task in filter(life.former, life.tasks):
                new, old = ({str(fact.quote.turn) for fact in facts} for facts in (task.facts, life.former(task)))
                if task.type in ("update", "fact") and old - new:
                    with stage.search(task.ask, stage.whole(curated=False)) as search:
                        yield Question.of(search, "changes in lives", number % FOLDS, new, old - new)


class Problem:
    """Every question's candidates, end to end."""

    def __init__(self, asked: Sequence[Question], names: Sequence[str], *, second_pass: bool = True) -> None:
        self.asked, self.second_pass = asked, second_pass
        sizes = [len(question.messages) for question in asked]
        self.starts, self.question = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(asked)), sizes)
        raw = np.concatenate([np.array([one.signals[name] for name in names], np.float32).T for one in asked])
        self.spread = np.maximum(raw.std(axis=0), 1e-3)
        self.x, self.y = (raw - raw.mean(axis=0)) / self.spread, np.concatenate([one.targets() for one in asked])
        self.folds, corpora = np.array([one.fold for one in asked]), [one.corpus for one in asked]
        self.shares = np.array([corpora.count(corpus) ** -0.5 for corpus in corpora])  # so a small corpus still counts
        self.on_change = np.array([bool(one.stale) for one in asked])

    def scatter(self, weights: Array) -> Array:
        first_pass = np.split(self.x @ weights[0].astype(np.float32), self.starts[1:])
        return np.array([self.second_pass * ranker.scatter_of([one]) for one in first_pass], np.float32)[self.question]

    def scores(self, weights: Array, scatter: Array) -> Array:
        usual, scattered = weights.astype(np.float32) @ self.x.T
        return usual + scatter * scattered

    def fit(self, shares: Array) -> Array:
        """The first pass decides the scatter, which changes the best first pass, so they take turns."""
        weights, counted = np.zeros((2, self.x.shape[1])), shares * ~self.on_change
        for turn in range(3):
            given = self.scatter(weights) * bool(turn), counted / counted.sum()
            found = minimize(self.loss, weights.ravel(), given, "L-BFGS-B", jac=True, options={"maxiter": 15})
            weights = found.x.reshape(2, -1)
        return weights

    def fit_lifts(self, scores: Array, names: Sequence[str]) -> Array:
        """The weights of being newer, which only reorder the leaders. They make the right one likeliest to be first."""
        leading = np.concatenate([ranker.is_leading(own) for own in np.split(scores, self.starts[1:])])
        x = np.concatenate([np.array([one.signals[name] for name in names]).T for one in self.asked])[leading]
        y, of, shares = self.y[leading], self.question[leading], self.shares * np.where(self.on_change, STALE_COSTS, 1)
        shares = shares * (np.bincount(of, y > 0) > 0)

        def loss(weights: Array) -> float:
            odds = np.exp(scores[leading] + x @ weights)
            right, counted = (np.bincount(of, odds * among) + 1e-20 for among in (y > 0, y >= 0))
            return shares @ np.log(counted / right) / shares.sum()

        return minimize(loss, np.zeros(len(names)), bounds=[(0, None)] * len(names)).x

    def loss(self, weights: Array, scatter: Array, shares: Array) -> tuple[float, Array]:
        """Each piece of evidence against all the other candidates, with its gradient. Hopeless cases count little."""
        scores, wanted = self.scores(weights.reshape(2, -1), scatter), np.flatnonzero(self.y > 0)
        scores -= np.maximum.reduceat(scores, self.starts)[self.question]
        odds, of = np.exp(scores) * (self.y == 0), self.question[wanted]
        rest = np.add.reduceat(odds, self.starts) + 1e-20
        behind, worth = np.log(rest)[of] - scores[wanted] - MARGIN, self.y[wanted] * shares[of]
        missed = np.logaddexp(0, behind)
        pull = worth * np.exp(behind - missed) / (1 + missed)
        slopes = odds * (np.bincount(of, pull, len(rest)) / rest).astype(np.float32)[self.question]
        slopes[wanted] -= pull
        gradient = (np.array([slopes, slopes * scatter]) @ self.x).ravel()
        return float(worth @ np.log1p(missed) + DECAY * weights @ weights), gradient + 2 * DECAY * weights

    def ranked(self, weights: Array) -> Array:
        return self.scores(weights, self.scatter(weights))

    def cross_validated(self) -> Array:
        held_out = np.array([self.ranked(self.fit(self.shares * (self.folds != fold))) for fold in range(FOLDS)])
        return held_out[self.folds[self.question], np.arange(len(self.question))]

    def report(self, label: str, scores: Array) -> None:
        found = [
            (one.corpus, recall_at_10(one.messages[np.argsort(-own)], one.evidence))
            for one, own in zip(self.asked, np.split(scores, self.starts[1:]), strict=True)
            if not one.stale
        ]
        row([label, *(percent(score for name, score in found if name == corpus) for corpus in dict(found))])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--ablate", action="store_true", help="cross-validate without each group of signals")
    parser.add_argument("--family", choices=fitting.EMBEDDERS, default="default", help="of embedders")
    options = parser.parse_args()
    asked = [*questions(options.data, options.family), *questions_on_change(options.family)]
    lifts = [name for name in asked[0].signals if name.startswith("newer.")]
    names = [name for name in asked[0].signals if name not in lifts]
    problem = Problem(asked, names)
    row(["", *dict.fromkeys(question.corpus for question in asked if not question.stale)])
    problem.report("fitted on all", problem.ranked(weights := problem.fit(problem.shares)))
    problem.report("cross-validated by conversation", problem.cross_validated())
    fitted = dict(zip(names, (weights / problem.spread).T.round(3).tolist(), strict=True))
    lifted = problem.fit_lifts(problem.ranked(weights), lifts).round(3).tolist()
    fitted |= {name: [weight, 0] for name, weight in zip(lifts, lifted, strict=True)}
    fitting.save(ranker.WEIGHTS_FILE, {options.family: fitted})
    if options.ablate:
        lesser = {"the second pass": Problem(asked, names, second_pass=False)}
        for group in dict.fromkeys(name.partition(".")[0] for name in names):
            lesser[group] = Problem(asked, [name for name in names if not name.startswith(group)])
        for label, without in lesser.items():
            without.report(f"without {label}", without.cross_validated())


if __name__ == "__main__":
    main()
