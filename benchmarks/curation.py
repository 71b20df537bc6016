"""How well the default curator keeps, skips, holds and retires: python -m benchmarks.curation DATA"""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from benchmarks.harness import arguments, percent, read_json, row, scratch_store
from retentive import Policy, Retentive, Scope

Results = Iterator[tuple[str, list[bool]]]

START = datetime(2025, 1, 6, tzinfo=UTC)
_numbers = count()


def fresh(db: Retentive) -> Scope:
    return db.scope(user=f"item-{next(_numbers)}")


def active(scope: Scope) -> list[str]:
    return [memory.text for memory in scope.memories()]


def writes(data: Path) -> Results:
    results: dict[str, list[bool]] = {"keep": [], "skip": [], "review": []}
    with scratch_store() as db:
        for item in read_json(data / "labelled" / "writes.jsonl"):
            scope = fresh(db)
            before = [{"role": "assistant", "content": item["previous"]}] if item["previous"] else []
            outcome = scope.observe([*before, {"role": "user", "content": item["text"]}])
            kept = " ".join(active(scope)).lower()
            counts = {
                "keep": bool(kept) and all(word.lower() in kept for word in item["must_mention"]),
                "skip": any(scope.memories(status=None)),
                "review": bool(outcome.pending) and not kept,
            }
            results[item["label"]].append(counts[item["label"]])
    yield from zip(("writes: kept", "writes: junk", "writes: held for review"), results.values(), strict=True)


def messages(data: Path) -> Results:
    preferences = [item["preference"] for topic in read_json(data / "preferences.json").values() for item in topic]
    with scratch_store() as db:
        for name, texts in (("preferences", preferences), ("requests", read_json(data / "requests.json"))):
            outcomes = [fresh(db).observe(text) for text in texts]
            yield f"{name}: leave a memory", [bool(outcome.added or outcome.pending) for outcome in outcomes]


def updates(data: Path) -> Results:
    results: dict[str, list[bool]] = {"replaces": [], "coexists": [], "duplicate": []}
    with scratch_store(policy=Policy(sensitive="keep")) as db:
        for item in read_json(data / "labelled" / "updates.jsonl"):
            scope = fresh(db)
            scope.remember(item["earlier"], at=START)
            scope.remember(item["later"], at=START + timedelta(days=30))
            left = active(scope)
            results[item["relation"]].append(
                left == [item["later"]] if item["relation"] == "replaces" else len(left) < 2
            )
    yield from zip(
        ("updates: superseded", "updates: wrongly retired", "updates: merged"), results.values(), strict=True
    )


def personas(data: Path) -> Results:
    lost = []
    with scratch_store(policy=Policy(sensitive="keep")) as db:
        for statements in read_json(data / "personas.json"):
            scope = fresh(db)
            for day, statement in enumerate(statements):
                scope.remember(statement, at=START + timedelta(days=day))
            left = active(scope)
            lost += [statement not in left for statement in statements]
    yield "personas: retired or merged away", lost


def in_context(data: Path) -> Results:
    topics, requests = read_json(data / "preferences.json"), read_json(data / "requests.json")
    shuffle, found = random.Random(1), []
    columns = [shuffle.sample(items, len(items)) for items in topics.values()]
    with scratch_store(policy=Policy(sensitive="keep")) as db:
        for group in range(3):  # each third of the requests is observed once, and serves several rounds
            scope = fresh(db)
            scope.observe(requests[50 * group : 50 * group + 50])
            for items in list(zip(*columns, strict=False))[group::3]:
                kept = [scope.remember(item["preference"], kind="preference") for item in items]
                for item, memory in zip(items, kept, strict=True):
                    hits = scope.context(item["question"], budget=200).hits
                    found.append(any(hit.memory and hit.memory.id == memory.id for hit in hits))
                for id in {memory.id for memory in kept}:
                    scope.forget(id)
    yield "preferences: in a 200-token context", found


def main() -> None:
    parts = {part.__name__: part for part in (writes, messages, updates, personas, in_context)}
    parser = arguments(__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    row(["Measure", "%", "Items"])
    for name in options.only:
        for measure, results in parts[name](options.data):
            row([measure, percent(results), len(results)])


if __name__ == "__main__":
    main()
