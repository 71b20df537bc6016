"""Whether cost follows the work, with a stand-in for the embedder: python -m benchmarks.load"""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from benchmarks.harness import row, scratch_store
from benchmarks.maintenance import RandomEmbedder
from retentive import Retentive, Scope

WORDS = "the kiln glaze shelf clay wheel fired on Monday and we sent order to Porto for my sister".split()


def sentence(length: int) -> str:
    return " ".join(random.choices(WORDS, k=length)) + "."


def milliseconds(call: Callable[[], object], clock: Callable[[], float] = time.thread_time) -> float:
    started = clock()
    call()
    return 1000 * (clock() - started)


def resent(scope: Scope, count: int) -> float:
    """One more turn, in a transcript that is sent whole."""
    turns = [{"role": ("user", "assistant")[n % 2], "content": sentence(40)} for n in range(count + 10)]
    sends = (
        partial(scope.observe, turns[:end], thread=str(count), curate="never") for end in range(count, count + 11, 2)
    )
    return median([*map(milliseconds, sends)][1:])


def idle_maintenance(db: Retentive, users: range) -> float:
    for user in users:
        db.scope(user=str(user)).observe(sentence(10), curate="never")
    db.maintain()
    return median(milliseconds(db.maintain) for _ in range(5))


def waits(db: Retentive) -> tuple[float, float]:
    """A small write's usual time, and its longest while another scope takes four messages of 2 million characters."""
    huge = [" ".join(sentence(12) for _ in range(36_000))[:2_000_000] for _ in range(4)]
    small = partial(
        milliseconds, partial(db.scope(user="small").observe, "The kiln is cold.", curate="never"), time.perf_counter
    )
    usual, longest = median(small() for _ in range(50)), 0.0
    with ThreadPoolExecutor(1) as pool:
        large = pool.submit(db.scope(user="large").observe, huge, curate="never")
        while not large.done():
            longest = max(longest, small())
            time.sleep(0.05)
        large.result()
    return usual, longest


def main() -> None:
    random.seed(1)
    with scratch_store(embedder=RandomEmbedder()) as db:
        few, many = idle_maintenance(db, range(100)), idle_maintenance(db, range(100, 1000))
        row(["idle maintenance of 100 and 1,000 scopes", f"{few:.1f} and {many:.1f} ms"])
        short, long = (resent(db.scope(user="resent"), count) for count in (20, 2000))
        row(["a turn in a resent transcript of 20 and 2,000", f"{short:.1f} and {long:.1f} ms"])
        row(["a small write: usually, and at worst beside a huge one", "{:.1f} and {:.0f} ms".format(*waits(db))])


if __name__ == "__main__":
    main()
