"""Large stores: python -m benchmarks.scale DATA one|many FOLDER [--postgres URL]

`one` measures a scope of each size. `many` compares a scope alone with the same scope among a thousand. The stores
are built in FOLDER and kept, and with --postgres are copied to schemas of that server and measured there.
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.embedders import PerturbedEmbedder, RememberingEmbedder
from benchmarks.harness import arguments, row
from benchmarks.timing import Chats, in_turn, milliseconds, peak_memory, summary
from retentive import Policy, Retentive
from retentive.models.embedders import DefaultEmbedder

SCOPES, EACH = 1000, 1000
KEEP = Policy(sensitive="keep")  # so that messages are searched without having been curated


def built(chats: Chats, path: Path, scopes: int, each: int, postgres: str | None) -> str:
    """The URL of a store with so many scopes of so many messages."""
    if not path.exists():
        with Retentive(draft := path.with_suffix(".partial"), policy=KEEP, embedder=PerturbedEmbedder()) as db:
            for user in range(scopes):
                for thread, turns in enumerate(chats.sittings(each, first=user)):
                    db.scope(user=user).observe(turns, thread=thread, curate="never")
        draft.rename(path)
    if postgres is None:
        return str(path)
    import psycopg

    schema = f"scale_{path.stem}"
    with psycopg.connect(postgres, autocommit=True) as server:
        if not server.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [schema]).fetchall():
            with Retentive(path) as db:
                db.copy_to(f"{postgres}?schema={schema}")
            server.execute("ANALYZE")
            with Retentive(f"{postgres}?schema={schema}") as db:
                db.maintain()  # it fills the HNSW index
    return f"{postgres}?schema={schema}"


def size(url: str) -> int:
    if "://" not in url:
        return Path(url).stat().st_size
    import psycopg

    server, _, schema = url.partition("?schema=")
    query = (
        "SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r' AND relnamespace = %s::regnamespace"
    )
    with psycopg.connect(server) as connection:
        return int(connection.execute(query, [schema]).fetchall()[0][0])


def measure_one(url: str, questions: list[str], messages: int) -> list[str]:
    """Run in a fresh process, so that the first query is cold and the memory is its own."""
    embedder, stored = DefaultEmbedder(), size(url)
    embedder.embed_query("load the model")
    with Retentive(url, policy=KEEP, embedder=embedder) as db:
        scope, thread = db.scope(user=0), f"written at {time.time()}"
        [cold] = milliseconds(scope.recall, questions[:1])
        embedding, recall = in_turn([embedder.embed_query, scope.recall], questions[:200])
        memory, writes, afterwards = peak_memory(), [], []
        for question in questions[:30]:
            writes += milliseconds(lambda text: scope.observe(text, thread=thread, curate="never"), [question])
            afterwards += milliseconds(scope.recall, [question])
        notes = milliseconds(lambda text: scope.remember(text, kind="fact"), questions[:30])
        scope.archive_all(everything=True)
    ratio = f"{median(recall) / median(embedding):.1f} times {median(embedding):.1f} ms"
    medians = [f"{median(times):.0f} ms" for times in (writes, notes, afterwards)]
    return [f"{messages:,}", summary(recall), ratio, f"{cold:,.0f} ms", *medians, memory, f"{stored / messages:,.0f}"]


def one(chats: Chats, folder: Path, postgres: str | None, sizes: list[int]) -> None:
    row(["Messages", "recall", "against embedding", "cold", "observe", "remember", "recall after", "memory", "bytes"])
    for messages in sizes:
        url = built(chats, folder / f"one_{messages}.db", 1, messages, postgres)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            row(fresh.submit(measure_one, url, chats.questions, messages).result())


def many(chats: Chats, folder: Path, postgres: str | None) -> None:
    urls = [built(chats, folder / f"many_{scopes}.db", scopes, EACH, postgres) for scopes in (1, SCOPES)]
    DefaultEmbedder().embed_query("load the model")
    with Retentive(urls[0], policy=KEEP) as alone, Retentive(urls[1], policy=KEEP) as crowded:
        times = in_turn([db.scope(user=0).recall for db in (alone, crowded)], chats.questions)
        cold = milliseconds(lambda user: crowded.scope(user=user).recall(chats.questions[user]), range(1, 101))
    row([f"recall in a scope of {EACH:,}, alone", summary(times[0])])
    row([f"the same among {SCOPES:,} scopes", summary(times[1])])
    row(["ratio of the medians", f"{median(times[1]) / median(times[0]):.2f}"])
    row(["a scope's first, cold recall", summary(cold)])
    row(["bytes for each message", f"{size(urls[1]) / SCOPES / EACH:,.0f}"])
    row(["recalls a second without embedding, cold and warm", throughput(urls[1], chats.questions[:20])])


def throughput(url: str, questions: list[str]) -> str:
    """One process asks 300 scopes, twice."""
    embedder = RememberingEmbedder()
    embedder.encode_query = cache(embedder.encode_query)
    for question in questions:
        embedder.encode_query(question)
    with Retentive(url, policy=KEEP, embedder=embedder) as db:

        def ask(user: int) -> None:
            db.scope(user=user).recall(questions[user % len(questions)])

        rounds = [sum(milliseconds(ask, range(200, 500))) for _ in range(2)]
    return " and ".join(f"{300_000 / taken:.0f}" for taken in rounds)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("shape", choices=["one", "many"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--postgres", metavar="URL", help="a server's URL, with no options")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    options = parser.parse_args()
    if options.shape == "one":
        one(Chats(options.data), options.folder, options.postgres, options.sizes)
    else:
        many(Chats(options.data), options.folder, options.postgres)


if __name__ == "__main__":
    main()
