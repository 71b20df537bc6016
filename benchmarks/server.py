"""A server under 32 clients, against the library's own recall: python -m benchmarks.server DATA"""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from urllib.request import urlopen

from benchmarks.harness import arguments, row
from benchmarks.timing import Chats
from retentive import Retentive, RetentiveError, Scope

CLIENTS = 32


def load(scope: Scope, questions: Sequence[str], clients: int, going: Callable[[], bool]) -> tuple[list[float], int]:
    """Each successful recall's milliseconds, and the count of errors."""
    times: list[float] = []
    errors: Counter[int] = Counter()

    def client(number: int) -> None:
        for question in islice(cycle(questions), 37 * number, None):
            if not going():
                return
            started = time.perf_counter()
            try:
                scope.recall(question)
                times.append(1000 * (time.perf_counter() - started))
            except RetentiveError:
                errors[number] += 1

    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(client, range(clients)))
    return times, errors.total()


def timed(name: str, scope: Scope, questions: Sequence[str], clients: int, seconds: float) -> float:
    """Prints a row, and returns the recalls a second."""
    started = time.monotonic()
    times, errors = load(scope, questions, clients, lambda: time.monotonic() < started + seconds)
    rate = len(times) / (time.monotonic() - started)
    row([name, f"{rate:.0f} a second", latency(times), f"{errors} errors"])
    return rate


def latency(times: list[float]) -> str:
    return f"{median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f}, worst {max(times):.0f}"


@contextmanager
def serving(store: str) -> Iterator[tuple[str, int]]:
    """The URL and process id of a server that is ready. It logs as usual, and has no rate limit to hide errors."""
    command = [sys.executable, "-m", "retentive", "serve", "--db", store, "--port", "0", "--rate-limit", "0", "--json"]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process:
        try:
            assert process.stdout
            url = json.loads(process.stdout.readline())["url"]
            ThreadPoolExecutor(1).submit(process.stdout.read)  # the worker's reports
            while process.poll() is None and not is_ready(url):
                time.sleep(0.2)
            yield url, process.pid
        finally:
            process.terminate()


def is_ready(url: str) -> bool:
    with suppress(OSError), urlopen(f"{url}/ready"):
        return True
    return False


def resident(process: int) -> str:
    [kilobytes] = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return f"{int(kilobytes) / 1024:.0f}"


def during_import(remote: Retentive, file: Path, questions: Sequence[str]) -> None:
    with ThreadPoolExecutor(1) as pool:
        started = time.monotonic()
        job = pool.submit(remote.import_file, file, into=remote.scope(user="importer"))
        times, errors = load(remote.scope(user="reader"), questions, 1, lambda: not job.done())
    imported = f"{job.result().messages:,} messages in {time.monotonic() - started:.0f} s"
    row(["server, 1 client during a curated import", imported, latency(times), f"{errors} errors"])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--messages", type=int, default=10_000, help="the size of the scope that is searched")
    parser.add_argument("--seconds", type=float, default=15, help="the length of each run")
    parser.add_argument("--rounds", type=int, default=4, help="runs with 32 clients, to watch memory")
    parser.add_argument("--db", help="an empty store; the default is a temporary file")
    given = parser.parse_args()
    chats = Chats(given.data)
    questions = chats.questions
    with tempfile.TemporaryDirectory() as folder:
        store, file = given.db or str(Path(folder, "benchmark.db")), Path(folder, "history.jsonl")
        lines = (json.dumps({"messages": turns}, default=str) for turns in chats.sittings(given.messages // 10))
        file.write_text("\n".join(lines))
        with Retentive(store) as db:
            scope, secret = db.scope(user="reader"), db.keys.create().secret
            for number, turns in enumerate(chats.sittings(given.messages)):
                scope.observe(turns, curate="never" if number % 20 else "now")
            scope.recall(questions[0])
            own = max(timed(f"library, threads: {n}", scope, questions, n, given.seconds) for n in (1, 2, 4))
        with serving(store) as (url, process), Retentive(url, api_key=secret) as remote:
            (scope := remote.scope(user="reader")).recall(questions[0])
            timed("server, 1 client", scope, questions, 1, given.seconds)
            rates, memory = [], []
            for _ in range(given.rounds):
                rates.append(timed(f"server, {CLIENTS} clients", scope, questions, CLIENTS, given.seconds))
                memory.append(resident(process))
            row(["share of the library's best throughput", f"{median(rates) / own:.0%}", "", ""])
            row(["the server's resident memory after each run", f"{', '.join(memory)} MB", "", ""])
            during_import(remote, file, questions)


if __name__ == "__main__":
    main()
