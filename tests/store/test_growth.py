"""What a call costs does not grow with its scope. SQLite's own count of its steps stands in for time."""

import pytest

from tests.write.support import PLAIN, scripted, user

CALLS = {
    "observe in a new thread": lambda ada, n: ada.observe([user(f"Crate {n} came"), user(f"Lid {n} is off")]),
    "observe with ids": lambda ada, n: ada.observe([user(f"Tray {n} came") | {"id": "a"}], thread=f"own{n}"),
    "observe in a long thread": lambda ada, n: ada.observe(f"Jar {n} came", thread="long"),
    "remember by key": lambda ada, n: ada.remember(f"Desk {n}", key="desk", **PLAIN),
    "correct": lambda ada, n: ada.correct(ada.get(key="kiln").id, f"The kiln is at {n}"),
    "forget a memory": lambda ada, n: ada.forget(ada.remember(f"Zither {n}", **PLAIN).id),
    "recall after a write": lambda ada, n: ada.observe(f"Mug {n}", curate="never") and ada.recall("kiln"),
    "context": lambda ada, n: ada.context("How hot is the kiln?"),
    "profile": lambda ada, n: ada.profile(),
    "list by key": lambda ada, n: list(ada.memories(key_prefix="ki")),
    "the latest messages": lambda ada, n: next(ada.messages(thread="long", newest_first=True)),
    "is it paused": lambda ada, n: ada.is_paused(),
}


@pytest.mark.only_on("sqlite")
def test_no_call_walks_the_scope(open_store):
    db, steps = open_store(**scripted()), []
    db._engine.database.scrub = lambda **_: True  # it rewrites a file only while that is small
    with db._engine.database.read() as sql:  # one thread always gets this connection
        sql._connection.set_progress_handler(lambda: bool(steps.append(1)), 10)

    def costs(name, size):
        ada = db.scope(user=name)
        ada.observe([user(f"Shelf {n} holds glaze") | {"id": n} for n in range(size)], thread="long", curate="never")
        ada.ingest("\n\n".join(f"# Bin {n}\n\nBin {n} holds the clay." for n in range(size // 4)), source="bins")
        ada.remember("The kiln is cold", key="kiln", **PLAIN)
        found = {}
        for number, (what, call) in enumerate([*CALLS.items()] * 2):  # the first round loads the indexes
            steps.clear()
            call(ada, number)
            found[what] = len(steps)
        return found

    small, large = costs("small", 600), costs("large", 2400)
    assert {what: (small[what], cost) for what, cost in large.items() if cost > 1.3 * small[what] + 50} == {}
