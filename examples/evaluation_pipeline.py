"""An evaluation pipeline that keeps each suite's results under a key, and spots a regression."""

from tempfile import TemporaryDirectory

from retentive import Retentive

RUNS = {
    "v1": {"arithmetic": 0.81, "summaries": 0.74},
    "v2": {"arithmetic": 0.86, "summaries": 0.73},
    "v3": {"arithmetic": 0.87, "summaries": 0.61},
}
TOLERANCE = 0.02

with TemporaryDirectory() as folder, Retentive(f"{folder}/memory.db") as db:
    results = db.scope(project="evaluation")
    for model, scores in RUNS.items():
        for suite, score in scores.items():
            key = f"score.{suite}"
            if (last := results.get(key=key)) and score < last.metadata["score"] - TOLERANCE:
                print(f"Regression on {suite}: {model} fell from {last.metadata['score']} to {score}")
            results.remember(f"{model} scored {score} on {suite}", key=key, metadata={"score": score}, reconcile=False)

    history = results.memories(status="all", key_prefix="score.summaries")
    print("Summaries so far:", [memory.metadata["score"] for memory in history])
