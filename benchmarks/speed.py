"""Speed and memory, against the embedder's own time: python -m benchmarks.speed DATA"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.harness import arguments, row
from benchmarks.timing import Chats, in_turn, milliseconds, peak_memory, summary
from retentive import Retentive
from retentive.models.embedders import DefaultEmbedder
from retentive.models.sentence_model import Embedding, Passage

SIZE = 10_000


class TimedEmbedder(DefaultEmbedder):
    seconds = 0.0

    def encode_passages(self, passages: Sequence[Passage]) -> list[Embedding]:
        started = time.perf_counter()
        embeddings = super().encode_passages(passages)
        self.seconds += time.perf_counter() - started
        return embeddings


def report(name: str, times: list[float], unit: float) -> None:
    row([name, summary(times), f"{median(times) / unit:.1f} times the embedding"])


def one_shot(path: Path, question: str) -> float:
    """The whole life of a `retentive recall` process."""
    command = [sys.executable, "-m", "retentive", "recall", question, "--db", str(path), "--user", "many"]
    return median(milliseconds(lambda _: subprocess.run(command, check=True, capture_output=True), range(9)))


def import_time(statement: str) -> float:
    script = f"import time; t = time.perf_counter(); {statement}; print(1000 * (time.perf_counter() - t))"
    return median(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(7))


def main() -> None:
    chats, embedder = Chats(arguments(__doc__).parse_args().data), TimedEmbedder()
    with tempfile.TemporaryDirectory() as folder, Retentive(path := Path(folder, "speed.db"), embedder=embedder) as db:
        scope = db.scope(user="many")
        db.scope(user="warm").observe(["I live in Bergen.", "I moved to Turin."])
        embedder.seconds = 0
        total = sum(milliseconds(lambda turns: scope.observe(turns, curate="never"), chats.sittings(SIZE))) / 1000
        share = f"{embedder.seconds / total:.0%} in the embedder"
        row(["bulk observe", f"{SIZE / total:.0f} messages a second", share])
        embedding, recall, context = in_turn([embedder.embed_query, scope.recall, scope.context], chats.questions)
        row(["embedding a query", f"{(unit := median(embedding)):.1f} ms", ""])
        report(f"recall over {SIZE:,} messages", recall, unit)
        report("context", context, unit)

        curated = db.scope(user="curated")
        turns = [turn for turns in chats.histories[0].threads.values() for turn in turns]
        times = milliseconds(lambda turn: curated.observe(turn, thread="one"), turns)
        report("observe with curation, each message", times, unit)
        sources = {source.message_id for memory in curated.memories(status=None) for source in memory.sources}
        report(
            "those that left a memory", [t for t, turn in zip(times, turns, strict=True) if turn["id"] in sources], unit
        )
        row(["a one-shot `retentive recall`", f"{one_shot(path, chats.questions[0]):.0f} ms", ""])
    row(["peak resident memory", peak_memory(), ""])
    for statement in ("import retentive", "from retentive import Retentive"):
        row([statement, f"{import_time(statement):.0f} ms", ""])


if __name__ == "__main__":
    main()
