"""What a call costs does not grow with its scope. SQLite's own count of its steps stands in for time."""

from datetime import timedelta

import pytest

from retentive.messages import intake
from retentive.storage import passages
from tests.support import PLAIN, assistant, scripted, user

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


def counting_steps(db):
    steps = []
    with db._backend.engine.database.read() as sql:  # one thread always gets this connection
        sql._connection.set_progress_handler(lambda: bool(steps.append(1)), 10)
    return steps


@pytest.mark.only_on("sqlite")
def test_no_call_walks_the_scope(open_store):
    steps = counting_steps(db := open_store(**scripted()))
    db._backend.engine.database.scrub = lambda **_: True  # it rewrites a file only while that is small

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


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("options", [{}, {"tenant": "default"}, {"jobs_only": True}, {"dry_run": True}])
def test_idle_maintenance_visits_no_scope(open_store, options):
    steps = counting_steps(db := open_store(**scripted(keep_messages=timedelta(days=90), max_memories=5)))

    def cost(users):
        for number in users:
            db.scope(user=number).observe(f"Shelf {number} holds glaze")
        db.maintain()
        steps.clear()
        assert db.maintain(**options) == []
        return len(steps)

    few = cost(range(5))
    assert cost(range(5, 100)) <= few + 5


@pytest.mark.parametrize(
    ("policy", "fields", "action"),
    [
        ({}, {"expires_at": "2025-10-01"}, "expire"),
        ({}, {"kind": "event"}, "archive"),
        ({"keep_messages": timedelta(days=90)}, {}, "discard"),
    ],
)
def test_an_idle_scope_is_visited_when_its_time_comes(open_store, clock, policy, fields, action):
    ada = (db := open_store(**scripted(**policy))).scope(user="ada")
    ada.observe("The kiln is cold", curate="never")
    ada.remember("The glaze arrived", **PLAIN | fields)
    assert db.maintain() == db.maintain() == []
    clock.advance(days=200)
    assert action in [event.action for event in db.maintain()]


@pytest.mark.parametrize(
    ("policy", "action"), [({"max_memories": 1}, "archive"), ({"keep_messages": timedelta(1)}, "discard")]
)
def test_a_new_policy_reaches_idle_scopes(open_store, clock, policy, action):
    (db := open_store(**scripted())).scope(user="ada").observe(["The kiln is cold", "Glaze arrives on Monday"])
    clock.advance(days=2)
    assert db.maintain() == []
    assert action in [event.action for event in open_store(**scripted(**policy)).maintain()]


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("with_ids", [False, True])
def test_only_the_new_end_of_a_resent_transcript_is_redacted_and_indexed(open_store, monkeypatch, with_ids):
    ada, worked_on = open_store(**scripted()).scope(user="ada"), []
    turns = [(user, assistant)[n % 2](f"Crate {n} came", **{"id": n} if with_ids else {}) for n in range(200)]
    ada.observe(turns[:-2], thread="long", curate="never")
    for module, name in ((intake, "redact"), (intake, "opts_out"), (passages, "terms")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda text, real=real: worked_on.append(text) or real(text))
    assert ada.observe(turns, thread="long", curate="never").new_messages == 2
    assert set(worked_on) <= {"Crate 0 came", "Crate 198 came", "Crate 199 came"}


def test_words_that_the_thread_holds_are_still_redacted_where_they_answer_for_a_password(open_store):
    ada = open_store(**scripted()).scope(user="ada")
    turns = [assistant("Which room?"), user("4821"), assistant("What is your PIN?"), user("4821"), assistant("Thanks")]
    for end in (2, 4, 5):
        ada.observe(turns[:end], thread="desk", curate="never")
    assert [message.text for message in ada.messages() if message.role == "user"] == ["4821", "[redacted]"]


@pytest.mark.only_on("sqlite")
def test_new_messages_are_indexed_before_the_store_is_locked(open_store, monkeypatch):
    db, locked = open_store(**scripted()), []
    lock, terms = db._backend.engine.database._pool.writing, passages.terms
    monkeypatch.setattr(passages, "terms", lambda text: locked.append(lock.locked()) or terms(text))
    db.scope(user="ada").observe([user("The kiln is cold. " * 200), assistant("It is. " * 200)], curate="never")
    assert len(locked) > 2 and not any(locked)
