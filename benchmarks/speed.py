"""Speed and memory, against the embedder's own time: python -m benchmarks.speed DATA"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median, quantiles
from typing import Any

from benchmarks.corpora import History, histories
from benchmarks.harness import arguments, row, scratch_store
from retentive import LocalEmbedder

SIZE = 10_000


class TimedEmbedder(LocalEmbedder):
    seconds = 0.0

    def embed_documents(self, texts: Sequence[str]) -> Any:
        started = time.perf_counter()
        vectors = super().embed_documents(texts)
        self.seconds += time.perf_counter() - started
        return vectors


def milliseconds(call: Callable[[Any], object], items: Iterable[Any]) -> list[float]:
    times = []
    for item in items:
        started = time.perf_counter()
        call(item)
        times.append(1000 * (time.perf_counter() - started))
    return times


def report(name: str, times: list[float], unit: float) -> None:
    middle = median(times)
    row([name, f"{middle:.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f}", f"{middle / unit:.1f} times the embedding"])


def sittings(chats: list[History]) -> Iterable[list[dict[str, Any]]]:
    """Real sittings, repeated as new threads until there are enough messages."""
    left = SIZE
    while left:
        for turns in (turns for chat in chats for turns in chat.threads.values() if left):
            yield turns[:left]
            left -= len(turns[:left])


def import_time(statement: str) -> float:
    script = f"import time; t = time.perf_counter(); {statement}; print(1000 * (time.perf_counter() - t))"
    return median(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(7))


def main() -> None:
    chats = [chat for chat in histories(arguments(__doc__).parse_args().data) if chat.corpus != "BEAM"]
    questions, embedder = [question.text for chat in chats for question in chat.questions][::3], TimedEmbedder()
    with scratch_store(embedder=embedder) as db:
        scope = db.scope(user="many")
        db.scope(user="warm").observe(["I live in Bergen.", "I moved to Turin."])
        embedder.seconds = 0
        total = sum(milliseconds(lambda turns: scope.observe(turns, curate="never"), sittings(chats))) / 1000
        row(
            ["bulk observe", f"{SIZE / total:.0f} messages a second", f"{embedder.seconds / total:.0%} in the embedder"]
        )
        row(["first recall, loading the index", f"{milliseconds(scope.recall, questions[:1])[0]:.0f} ms", ""])
        unit = median(milliseconds(embedder.embed_query, questions))
        row(["embedding a query", f"{unit:.1f} ms", ""])
        report(f"recall over {SIZE:,} messages", milliseconds(scope.recall, questions), unit)
        report("context", milliseconds(scope.context, questions), unit)

        curated, turns = db.scope(user="curated"), [turn for turns in chats[0].threads.values() for turn in turns]
        times = milliseconds(lambda turn: curated.observe(turn, thread="one"), turns)
        report("observe with curation, each message", times, unit)
        sources = {source.message_id for memory in curated.memories(status=None) for source in memory.sources}
        report(
            "those that left a memory", [t for t, turn in zip(times, turns, strict=True) if turn["id"] in sources], unit
        )
    row(["peak resident memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB", ""])
    for statement in ("import retentive", "from retentive import Retentive"):
        row([statement, f"{import_time(statement):.0f} ms", ""])


if __name__ == "__main__":
    main()
