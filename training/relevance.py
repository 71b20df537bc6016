"""Fits the topic layer, and the weights that tell relevant from irrelevant: python -m training.relevance DATA"""

import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from benchmarks.corpora import histories
from benchmarks.embedders import RememberingEmbedder
from benchmarks.harness import arguments
from retentive import Retentive, Scope
from retentive.evaluation.history import load
from retentive.models import topics
from retentive.recall import relevance
from retentive.storage import messages
from training import examples, fitting

Sample = tuple[dict[str, float], bool, float]  # the evidence, whether it is relevant, and the sample's weight
SCOPE_SIZE = 8
STANDING_SIGNALS = ("closeness", "topic", "constant")


def minimize(loss: Callable[[Tensor], Tensor], *shape: int) -> Tensor:
    weights = torch.zeros(shape, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss(weights)
        value.backward()
        return value

    optimizer.step(step)
    return weights.detach()


def task_lines() -> list[list[str]]:
    return [line.split(" | ") for _, line in examples.lines("tasks")]


def fit_topics(lines: list[list[str]]) -> None:
    """Statements and queries share the weights, each measured from its own centre."""
    embedder, names = (
        RememberingEmbedder(),
        sorted({line[0] for line in lines}, key=lambda name: (name != "always", name)),
    )
    stated = [(line[1], names.index(line[0])) for line in lines if line[0] != "none"]
    asked = [(task, names.index(line[0])) for line in lines for task in line[2:]]
    documents = torch.tensor(embedder.embed_documents([text for text, _ in stated]))
    queries = torch.tensor(np.array([embedder.embed_query(text) for text, _ in asked]))
    centred = torch.cat([documents - documents.mean(0), queries - queries.mean(0)])
    scale = 1 / centred.norm(dim=1).mean()
    labels = torch.tensor([label for _, label in stated + asked])
    fitted = minimize(
        lambda w: cross_entropy(centred * scale @ w[:-1] + w[-1], labels) + 5e-5 * w[:-1].square().sum(),
        centred.shape[1] + 1,
        len(names),
    )
    weight, bias = fitted[:-1] * scale, fitted[-1]
    layer = {
        "weight": weight,
        "document_bias": bias - documents.mean(0) @ weight,
        "query_bias": bias - queries.mean(0) @ weight,
    }
    save_file({name: tensor.contiguous().numpy() for name, tensor in layer.items()}, topics.FILE)
    topics.FILE.chmod(0o644)
    topics._layer.cache_clear()


def small_scopes(db: Retentive, name: str, items: list[list[str]], miss: float) -> Iterator[Sample]:
    """Each query against its own memory and a few on other topics. `miss` is what missing its own costs."""
    for start in range(0, len(items), SCOPE_SIZE):
        group, scope = items[start : start + SCOPE_SIZE], db.scope(user=f"{name}-{start}")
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
        db.erase(user=f"{name}-{start}")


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


def fit(samples: list[Sample], names: list[str]) -> dict[str, float]:
    x = torch.tensor([[found[name] for name in names] for found, _, _ in samples])
    y, cost = (torch.tensor([float(sample[at]) for sample in samples]) for at in (1, 2))
    weights = minimize(lambda w: binary_cross_entropy_with_logits(x @ w, y, cost) + 1e-5 * w @ w, len(names))
    passed = x @ weights > 0
    print(f"{names}: {passed[y == 1].float().mean():.1%} of relevant, {passed[y == 0].float().mean():.1%} of others")
    return {name: round(weight, 3) for name, weight in zip(names, weights.tolist(), strict=True)}


def main() -> None:
    data = arguments(__doc__).parse_args().data
    random.seed(1)
    torch.set_num_threads(1)
    lines = task_lines()
    random.shuffle(lines)
    held_out = [line for line in lines[: len(lines) // 4] if line[0] not in ("always", "none")]
    fit_topics(lines[len(lines) // 4 :])  # so that the weights see topics as well as they will in use, no better
    answers = [[line, *line.split(" | ")] for _, line in examples.lines("questions")]
    unrelated = [one.text for one in examples.messages(validation=False) if one.topic == "requests" and not one.marks]
    with fitting.store() as db:
        standing = list(small_scopes(db, "standing", held_out, miss=2.5))
        answering = [*small_scopes(db, "answers", answers, miss=3), *large_scopes(db, data, unrelated)]
        answering += scopes_of_requests(db, held_out)
    fit_topics(lines)
    fitted = {
        relevance.model_name(standing=is_standing, with_topics=with_topics): fit(
            samples, [name for name in names if with_topics or name != "topic"]
        )
        for is_standing, samples, names in ((False, answering, answering[0][0]), (True, standing, STANDING_SIGNALS))
        for with_topics in (True, False)
    }
    relevance.WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
