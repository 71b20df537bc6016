"""Fits the weights that tell relevant from irrelevant: python -m training.relevance DATA [--family other]"""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.corpora import histories, load
from benchmarks.harness import arguments
from retentive import Retentive, Scope
from retentive.models.local_curator import is_english
from retentive.search import relevance
from retentive.storage import messages
from training import examples, fitting
from training.lives import lives

Sample = tuple[dict[str, float], bool, float]  # the evidence, whether it is relevant, and the sample's weight
SCOPE_SIZE = 8


def small_scopes(db: Retentive, items: list[list[str]], miss: float) -> Iterator[Sample]:
    """Each query against its own memory and a few on other topics. `miss` is what missing its own costs."""
    for start in range(0, len(items), SCOPE_SIZE):
        group, scope = items[start : start + SCOPE_SIZE], db.scope(user=f"small-{start}")
        for _, text, *_ in group:
            scope.remember(text, kind="fact", reconcile=False)
        for own, (topic, _, *queries) in enumerate(group):
            for query in queries:
                with fitting.search(scope, query) as search:
                    rows = np.argsort(search.scans[0].index["owner"])
                    found = relevance.evidence(search.query, search.scans[0], rows)
                for at, (other, *_) in enumerate(group):
                    if at == own or other != topic:
                        yield (
                            {name: float(values[at]) for name, values in found.items()},
                            at == own,
                            miss if at == own else 1,
                        )
        db.erase(user=f"small-{start}")


def lookups() -> Iterator[list[str]]:
    """Facts with a question that they answer, in many languages and across them."""
    for life in (life for life in lives() if life.is_held_out):
        asked = {task.facts[0]: task.ask for task in life.tasks if task.type == "lookup" and task.facts}
        asked |= {fact: fact.labels["ask"] for fact in life.facts if not fact.ended_by and "?" in fact.labels["ask"]}
        for fact, ask in list(asked.items())[: 2 * SCOPE_SIZE]:
            text = fact.labels["about" if fact.context or random.random() < 0.3 else "quote"]
            yield [fact.labels.get("attr", text), text, ask]


def scopes_of_requests(db: Retentive, lines: list[list[str]]) -> Iterator[Sample]:
    """Chat history is full of requests. Those on other topics bear on a new one no more than statements do."""
    tasks = [(line[0], task) for line in lines for task in line[2:]]
    for number in range(6):
        scope, history = db.scope(user=f"requests-{number}"), random.sample(tasks, 12)
        scope.observe([task for _, task in history], curate="never")
        others = [task for topic, task in tasks if topic not in dict(history)]
        for task in random.sample(others, 40):
            yield from [(found, False, 0.4) for _, found in _best(scope, task, 3)]
        db.erase(user=f"requests-{number}")


def large_scopes(db: Retentive, data: Path, unrelated: list[str]) -> Iterator[Sample]:
    """The best-ranked evidence for each question, and the best-ranked turns for requests about other things."""
    for history in histories(data):
        scope = load(db, history, "never")
        for question in history.questions:
            *leading, (_, distant) = _best(scope, question.text, 60)
            cited = [found for id, found in leading[:10] if id in question.evidence]
            yield from [(found, True, 0.6) for found in cited[:1]]
            yield from [(distant, False, 0.1)] if distant["about_them"] else []  # a name alone is not enough
        for request in random.sample(unrelated, 60):
            yield from [(found, False, 0.15) for _, found in _best(scope, request, 3)]


def _best(scope: Scope, query: str, count: int) -> list[tuple[str, dict[str, float]]]:
    with fitting.search(scope, query) as search:
        scan, measured = search.scans[0], search.candidates[0]
        rows = measured.rows[np.argsort(-measured.shares(search.scatter)[1].sum(axis=0))[:count]]
        found, seqs = relevance.evidence(search.query, scan, rows), scan.index["owner"][rows].tolist()
        stored = messages.by_seq(search.visible[0], seqs)
    return [
        (stored[seq].id, {name: float(values[at]) for name, values in found.items()}) for at, seq in enumerate(seqs)
    ]


def fit(samples: list[Sample]) -> dict[str, float]:
    """Logistic regression."""
    names = list(samples[0][0])
    x = np.array([[found[name] for name in names] for found, _, _ in samples])
    y, cost = (np.array([float(sample[at]) for sample in samples]) for at in (1, 2))
    weights = minimize(lambda w: np.mean(cost * np.logaddexp(0, x @ w * (1 - 2 * y))) + 1e-5 * w @ w, x[0] * 0).x
    passed = x @ weights > 0
    print(f"It passes {passed[y == 1].mean():.1%} of what is relevant, and {passed[y == 0].mean():.1%} of the rest.")
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--family", choices=fitting.EMBEDDERS, default="default", help="of embedders")
    options = parser.parse_args()
    random.seed(1)
    is_default = options.family == "default"
    unseen = [line for line in examples.tasks() if (examples.validates(line[1]) or not is_default)]
    answers = [line for line in unseen if line[0].endswith(line[-1])]
    tasks = [
        line for line in unseen if line not in answers and line[0] not in ("always", "none") and is_english(line[1])
    ]
    unrelated = [one.text for one in examples.messages(validation=False) if one.topic == "requests" and not one.marks]
    keywords = [line for line in examples.fields("keywords") if is_default or "".join(line).isascii()]
    keywords = [[*line, max(line[1].split(), key=len)] for line in keywords]  # and a word of its own
    with fitting.store(options.family) as db:
        samples = [*small_scopes(db, answers + keywords, miss=3), *large_scopes(db, options.data, unrelated)]
        samples += [*scopes_of_requests(db, tasks), *(small_scopes(db, list(lookups()), miss=3) if is_default else ())]
    fitting.save(relevance.WEIGHTS_FILE, {options.family: fit(samples)})


if __name__ == "__main__":
    main()
