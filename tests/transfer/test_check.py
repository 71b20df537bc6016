"""Finding and mending damage, and backing up."""

import threading
from contextlib import closing

import apsw
import pytest

from retentive import InputError, Policy
from tests.fakes import WordEmbedder
from tests.readers.samples import chat
from tests.support import texts
from tests.transfer.helpers import exported

DAMAGE = [
    "DELETE FROM passages WHERE memory IS NOT NULL",
    "DELETE FROM passages WHERE message IS NOT NULL",
    "UPDATE passages SET terms = x'010203' WHERE generation > 0",
    "UPDATE passages SET span_end = 3 WHERE generation > 0",
    "UPDATE passages SET vector = x'00' WHERE generation > 0",
    "UPDATE passages SET vector = NULL",
    "UPDATE passages SET generation = 0 WHERE generation > 0",
    "UPDATE passages SET generation = 7 WHERE generation > 0",
    "UPDATE passages SET generation = NULL",
    "UPDATE passages SET memory = 'gone' WHERE memory IS NOT NULL",
    "UPDATE passages SET scope = 1, seq = rowid",
    "DELETE FROM mentions",
    "UPDATE mentions SET entity = entity || 'x'",
    "INSERT INTO jobs (scope, message) SELECT id, 9999 FROM scopes",
    "INSERT INTO versions SELECT id, 'gone', 1, '{}' FROM scopes",
    "INSERT INTO relations SELECT scope, id, 'gone', 'replaces' FROM memories",
]


def damage(path, statement):
    with closing(apsw.Connection(str(path))) as connection:
        connection.execute(statement)


def test_damage_is_found_without_quoting_and_mended(lived_in, ada, path):
    def found():
        return sorted(texts(ada.recall("home", limit=50)))

    hits = found()
    before = exported(lived_in)
    for statement in DAMAGE:
        damage(path, statement)
        problems = lived_in.check()
        assert problems, statement
        assert not any(word in str(problems) for word in ("Porto", "asthma", "Oslo"))
        assert lived_in.check(repair=True) == problems
        assert (lived_in.check(), found(), exported(lived_in)) == ([], hits, before), statement


def test_a_withheld_span_in_the_index_is_found(db, ada, path):
    ada.observe("I keep bees. Any tips?")
    damage(path, "UPDATE memories SET withheld = 1, status = 'pending'")
    assert "message" in db.check(repair=True)[0]
    assert "bees" not in str(texts(ada.recall("bees")))


def test_a_damaged_file_is_reported(lived_in, path, open_store):
    schema = "CREATE INDEX events_by_subject ON events (scope, actor)"
    damage(
        path, f"PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = '{schema}' WHERE name = 'events_by_subject'"
    )
    assert "Restore a backup" in open_store(embedder=WordEmbedder()).check(repair=True)[0]


def about(ada, word, status="active"):
    return next(memory.id for memory in ada.memories(status=status) if word in memory.text)


CHANGES = {
    "approve": lambda db, ada: ada.approve(about(ada, "asthma", "pending")),
    "reject": lambda db, ada: ada.reject(about(ada, "asthma", "pending")),
    "archive": lambda db, ada: ada.archive(about(ada, "bees")),
    "restore": lambda db, ada: ada.restore(about(ada, "Oslo", "superseded")),
    "correct": lambda db, ada: ada.correct(about(ada, "bees"), "I keep wasps", key="pets"),
    "edit": lambda db, ada: [
        ada.observe({"role": "user", "content": text, "id": "e"}, thread="e") for text in ("I ski", "Hm. I ski")
    ],
    "summarize": lambda db, ada: ada.summarize("cabin"),
    "ingest": lambda db, ada: ada.ingest("# Rules\n\nShoes come off at the door.", source="rules.md"),
    "forget a held memory": lambda db, ada: ada.forget(about(ada, "asthma", "pending")),
    "forget a thread": lambda db, ada: ada.forget(thread="health"),
    "forget text": lambda db, ada: ada.forget(containing="walk"),
    "forget a source": lambda db, ada: ada.forget(source="form:1"),
    "erase": lambda db, ada: db.erase(project="x"),
    "maintain": lambda db, ada: db.maintain(),
    "reindex": lambda db, ada: db.reindex(WordEmbedder("other", 32)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_is_clean_after(lived_in, ada, change, backend):
    if (change, backend) == ("reindex", "remote"):
        pytest.skip("an embedder cannot be sent to a server")
    CHANGES[change](lived_in, ada)
    assert lived_in.check() == []


def test_repair_does_not_expose_the_echo_of_an_erased_question(lived_in, ada):
    ada.forget(next(ada.messages(thread="health")).id)
    before = texts(ada.recall("asthma", limit=50))
    assert lived_in.check(repair=True) == []
    assert texts(ada.recall("asthma", limit=50)) == before


def test_tool_output_indexed_under_another_policy_is_no_fault(db, open_store):
    searching = open_store(embedder=WordEmbedder(), policy=Policy(search_tools=True))
    searching.scope(user="ada").observe({"role": "tool", "content": "Exit code 3"}, curate="never")
    assert db.check() == []


def test_a_backup_is_consistent_while_another_thread_writes(db, ada, open_store, tmp_path):
    started, stop = threading.Event(), threading.Event()

    def write():
        while not stop.is_set():
            ada.observe(chat("One", "Two", "Three"), curate="never")
            started.set()

    (writer := threading.Thread(target=write)).start()
    try:
        assert started.wait(60)
        for number in range(5):
            db.backup(tmp_path / f"{number}.db")
    finally:
        stop.set()
        writer.join()
    for file in (tmp_path / f"{number}.db" for number in range(5)):
        copy = open_store(file, embedder=WordEmbedder())
        assert file.stat().st_mode & 0o777 == 0o600
        assert copy.status().messages in range(3, db.status().messages + 1, 3)
        assert all("no vector yet" in problem for problem in copy.check(repair=True))
        assert copy.check() == []
    with pytest.raises(InputError, match="exists already"):
        db.backup(file)
