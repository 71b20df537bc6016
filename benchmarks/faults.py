"""Kills processes, or restarts their servers, while they write, recall, erase and maintain. Then it counts the harm.

The models are fakes, and the processes are forked, so that one starts in milliseconds. The runs on PostgreSQL start
servers of their own, with the programs from `eval "$(.ci/servers)"`.
"""

import argparse
import multiprocessing
import random
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks.crash_verdict import History, violations
from benchmarks.crash_workers import Site, work
from benchmarks.harness import row
from tests.servers import Postgres, Redis, Server

_PATIENCE = 120  # seconds for every process to get going, or to finish


@dataclass(frozen=True)
class Result:
    history: History
    violations: list[str]


def kills(site: Site, times: int, *, seed: int, writers: int = 3) -> Result:
    """Each killed process is replaced. No server fails, so no call may either."""
    chance = random.Random(seed)
    with _crew(site, writers, seed) as crew:
        for _ in range(times):
            crew.await_notes(writers * chance.randrange(2000))
            time.sleep(chance.uniform(0, 0.02))
            crew.replace(chance.randrange(len(crew.members)))
    history = History(site.journal)
    return Result(history, history.errors + violations(site, history))


def outages(folder: Path, times: int, *, seed: int, writers: int = 6, longest: float = 2.0) -> Result:
    """The same processes must last to the end, and get back to work after each outage."""
    chance = random.Random(seed)
    with Postgres("fsync=on") as postgres, Redis() as redis:
        site = Site(folder, postgres.url, redis.url)
        kinds: list[dict[Server, int]] = [
            {postgres: signal.SIGINT},  # a clean shutdown
            {redis: signal.SIGKILL},
            {postgres: signal.SIGQUIT, redis: signal.SIGTERM},  # an immediate one, which needs crash recovery
        ]
        with _crew(site, writers, seed) as crew:
            for stopped in islice(cycle(kinds), times):
                crew.await_notes(writers * chance.randrange(1000, 3000))
                for server, how in stopped.items():
                    server.stop(how)
                for server in stopped:
                    time.sleep(chance.uniform(longest / 4, longest))
                    server.start()
                crew.await_progress()
        history = History(site.journal)
        return Result(history, violations(site, history))


class _Crew:
    def __init__(self, site: Site, roles: Sequence[str], seed: int) -> None:
        self._site, self._roles, self._seed, self._numbers = site, roles, seed, count()
        self.members = [self._start(role) for role in roles]

    def replace(self, place: int) -> None:
        number, process = self.members[place]
        process.kill()
        process.join()
        self._site.note(worker=number, event="killed")
        self.members[place] = self._start(self._roles[place])

    def await_notes(self, size: int) -> None:
        """Until the journal has grown by so many bytes. A busy machine then does as much work as an idle one."""
        enough, deadline = self._site.journal.stat().st_size + size, time.monotonic() + _PATIENCE
        while self._site.journal.stat().st_size < enough and time.monotonic() < deadline:
            time.sleep(0.005)

    def await_progress(self) -> None:
        """Until each process, from now on, has had a call answered, and some recall has used the index."""
        since, deadline = History(self._site.journal).lines, time.monotonic() + _PATIENCE
        while True:
            time.sleep(0.1)
            history = History(self._site.journal)
            answered = [call for call in history.calls if call.acknowledged and call.ended > since]
            waiting = {number for number, _ in self.members} - {call.worker for call in answered}
            if not waiting and any(call.found and not call.degraded for call in answered):
                return
            if history.crashes or time.monotonic() > deadline:
                raise RuntimeError(f"Processes {waiting} do not work: {history.crashes or history.errors[-1:]}")

    def _start(self, role: str) -> tuple[int, multiprocessing.process.BaseProcess]:
        number = next(self._numbers)
        process = multiprocessing.get_context("fork").Process(target=work, args=(self._site, role, number, self._seed))
        process.start()
        return number, process


@contextmanager
def _crew(site: Site, writers: int, seed: int) -> Iterator[_Crew]:
    _import_everything(site)
    site.journal.touch()
    crew = _Crew(site, ["writer"] * writers + ["eraser", "maintainer"], seed)
    try:
        yield crew
        site.stop_sign.touch()
        for number, process in crew.members:
            process.join(_PATIENCE)
            if process.exitcode != 0:
                site.note(worker=number, event="crashed", error=f"process {number} ended with {process.exitcode}")
    finally:
        for _, process in crew.members:
            process.kill()
            process.join()


def _import_everything(site: Site) -> None:
    """Or each new process would spend its short life importing and compiling."""
    with site.open() as db:
        db.scope(user="rehearsal").observe("The rehearsal was on 3 May")
        db.scope(user="rehearsal").recall("rehearsal")
        db.maintain()
        db.erase(user="rehearsal")


def _kills_on_postgres(folder: Path, times: int, *, seed: int) -> Result:
    with Postgres("fsync=on") as postgres:
        return kills(Site(folder, postgres.url), times, seed=seed)


_RUNS: dict[str, tuple[Callable[..., Result], int]] = {
    "sqlite": (lambda folder, times, seed: kills(Site(folder, str(folder / "store.db")), times, seed=seed), 200),
    "postgres": (_kills_on_postgres, 200),
    "outages": (outages, 12),
}


def _figures(result: Result) -> list[int]:
    history = result.history
    done = Counter(call.name for call in history.calls if call.acknowledged)
    return [
        sum(call.outcome == "killed" or call.repeated for call in history.calls),
        done["observe"] + done["remember"] + done["correct"],
        done["forget"] + done["erase"],
        done["recall"],
        sum(call.degraded for call in history.calls),
        sum(map(history.is_kept, history.writes)),
        sum(bool(history.erasures_of(crate)) for crate in history.writes),
        len(result.violations),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", choices=_RUNS, action="append", help="kills on either database, or outages")
    parser.add_argument("--times", type=int, help="how many faults; by default 200 kills or 12 outages")
    parser.add_argument("--seed", type=int, default=1)
    options, found = parser.parse_args(), []
    columns = "Run,Faults,Calls cut short,Writes,Erasures,Recalls,Degraded,Must stay,Must be gone,Violations".split(",")
    row(columns)
    row(["---"] * len(columns))
    for name in options.run or _RUNS:
        run, times = _RUNS[name][0], options.times or _RUNS[name][1]
        with tempfile.TemporaryDirectory() as folder:
            result = run(Path(folder), times, seed=options.seed)
        row([name, times, *_figures(result)])
        found += result.violations
    if found:
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main()
