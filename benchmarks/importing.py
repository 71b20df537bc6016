"""Time and peak memory of importing N and 10N records: python -m benchmarks.importing [N]

Each import runs in a process of its own. The embedder only hashes words and conversations are not curated, so
the figures show Retentive's own work and not a model's.
"""

import argparse
import json
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from retentive import Retentive
from tests.fakes import ScriptedCurator, WordEmbedder

_TURNS = 20
_WORDS = [first + second for first in ("bal", "cor", "dun", "fen", "gar") for second in ("ley", "ton", "wick", "by")]


class CheapEmbedder(WordEmbedder):
    def embed_query(self, text):
        self.seen.clear()
        return super().embed_query(text)


def write_chats(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as out:
        for thread in range(count // _TURNS):
            said = [{"role": ("user", "assistant")[n % 2], "content": _sentence(thread, n)} for n in range(_TURNS)]
            out.write(json.dumps({"id": f"thread-{thread}", "messages": said}) + "\n")


def _sentence(thread: int, turn: int) -> str:
    return " ".join(random.Random(thread * _TURNS + turn).choices(_WORDS, k=25))


def measure(source: Path, store: Path, export: Path) -> tuple[int, float, float, float]:
    """The records imported, the seconds to import and to export them, and the peak megabytes of both."""
    with Retentive(store, embedder=CheapEmbedder(), curator=ScriptedCurator()) as db:
        start = time.perf_counter()
        report = db.import_file(source, fallback=db.scope(user="ada"), curate="never")
        imported = time.perf_counter()
        db.export(export)
        exported = time.perf_counter()
    if report.problems:
        raise SystemExit(report.problems[0])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
    return report.messages, imported - start, exported - imported, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="?", type=int, default=10_000)
    records = parser.parse_args().records
    print("| File | Messages | Import, s | Export, s | Peak MB |\n| --- | --- | --- | --- | --- |")
    for count in (records, 10 * records):
        with tempfile.TemporaryDirectory() as name:
            chats, own = Path(name, "chats.jsonl"), Path(name, "export.jsonl")
            write_chats(chats, count)
            for title, source in (("conversations", chats), ("Retentive's export", own)):
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    figures = process.submit(measure, source, source.with_suffix(".db"), own).result()
                print("| {} | {:,} | {:.1f} | {:.1f} | {:.0f} |".format(title, *figures))


if __name__ == "__main__":
    main()
