"""After an erasure, the SQLite file and its journal hold neither the text, nor its terms, nor its vector."""

import subprocess
import sys
from contextlib import contextmanager

import apsw
import pytest

from retentive import ModelError, Proposal, Reading
from retentive.text.terms import term_id, terms
from tests.control.helpers import said
from tests.support import assistant, user

CABIN = "My cabin is called Quillwater."
VAGUE = "My cabin has a name."
WORD = b"quillwat"  # its stem, in any case
TERM = term_id(terms("Quillwater")[0]).to_bytes(4, "little")
HOLDER = """
import sys, apsw
connection = apsw.Connection(sys.argv[1])
connection.execute(sys.argv[2]).fetchall()
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture
def traces(path):
    """Notes the vectors of passages with the word when first called, and says what of it the files hold."""
    vectors = []

    def traces():
        if not vectors:
            connection = apsw.Connection(str(path))
            query = "SELECT vector FROM passages WHERE instr(terms, ?) AND vector IS NOT NULL"
            vectors.extend(vector for (vector,) in connection.execute(query, (TERM,)))
            connection.close()
        # Another process reads them: closing a file here would drop this one's SQLite locks.
        data = subprocess.run(["cat", *path.parent.glob(f"{path.name}*")], capture_output=True, check=True).stdout
        found = {"text": WORD in data.lower(), "term": TERM in data, "vector": any(one in data for one in vectors)}
        return {name for name, present in found.items() if present}

    return traces


@contextmanager
def another_process(path, statements):
    with subprocess.Popen([sys.executable, "-c", HOLDER, path, statements], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        yield


ERASURES = {
    "memory": lambda db, ada, memory: ada.forget(memory.id),
    "message": lambda db, ada, memory: ada.forget("m"),
    "thread": lambda db, ada, memory: ada.forget(thread="t"),
    "text": lambda db, ada, memory: ada.forget(containing="Quillwater"),
    "user": lambda db, ada, memory: db.erase(user="ada"),
}


def plain(ada, curator):
    return said(ada, [user(f"{CABIN} Nice day.", id="m"), assistant("Lovely.")], thread="t")


def version(ada, curator):
    return ada.correct(plain(ada, curator).id, "My cabin is sold.")


def superseded(ada, curator):
    memory = plain(ada, curator)
    ada.remember("My cabin is sold.", replaces=memory.id)
    return memory


def summary(ada, curator):
    memory = plain(ada, curator)
    ada.summarize("t")
    return memory


def archived_summary(ada, curator):
    memory = plain(ada, curator)
    ada.archive(ada.summarize("t").id)
    return memory


def corrected_summary(ada, curator):
    memory = plain(ada, curator)
    ada.correct(ada.summarize("t").id, "A chat about a cabin.")
    return memory


def absorbed_duplicate(ada, curator):
    curator.verdicts[VAGUE, CABIN] = "duplicate"
    ada.observe(VAGUE, thread="earlier")
    return plain(ada, curator)


def survivor_of_a_merge(ada, curator):
    curator.verdicts[CABIN, VAGUE] = "duplicate"
    memory = plain(ada, curator)
    ada.observe(VAGUE, thread="later")
    return memory


def survivor_of_a_deliberate_merge(ada, curator):
    curator.verdicts[CABIN, VAGUE] = "duplicate"
    plain(ada, curator)
    return ada.remember(VAGUE)


def version_of_a_survivor(ada, curator):
    return ada.correct(survivor_of_a_merge(ada, curator).id, "My cabin is sold.")


def quote_of_a_sibling(ada, curator):
    curator.extract = lambda turn: Reading([Proposal(text=text, quote=CABIN) for text in (CABIN, "Has a cabin")])
    return plain(ada, curator)


def job_error(ada, curator):
    memory = plain(ada, curator)

    def refuse(pairs):
        raise ModelError(f"The model refused {pairs}.")

    curator.judge = refuse
    with pytest.raises(ModelError, match="Quillwater"):
        ada.observe("My cabin is cold.", thread="later")
    return memory


PLACES = [version, superseded, absorbed_duplicate, survivor_of_a_deliberate_merge, version_of_a_survivor, job_error]
PLACES += [summary, archived_summary, corrected_summary]
KEPT_QUOTES = [survivor_of_a_merge, quote_of_a_sibling]


@pytest.mark.parametrize("erase", ERASURES.values(), ids=ERASURES)
@pytest.mark.parametrize(
    ("hide", "keep_messages"), [*((place, True) for place in PLACES), *((place, False) for place in KEPT_QUOTES)]
)
def test_nothing_is_left(open_fake, curator, traces, hide, erase, keep_messages):
    db = open_fake(keep_messages=keep_messages)
    ada = db.scope(user="ada")
    memory = hide(ada, curator)
    assert "text" in traces()

    assert erase(db, ada, memory).scrubbed
    assert traces() == set()
    assert db.check() == []


FIELDS = {
    "key": "cabin.quillwater",
    "source": "quillwater.md",
    "entities": "Quillwater",
    "link": ("Ada", "owns", "Quillwater"),
    "metadata": {"places": [{"Quillwater": 1}]},
}


@pytest.mark.parametrize("field", FIELDS)
def test_contained_text_is_found_in_every_field_of_a_memory(ada, traces, field):
    ada.remember(VAGUE, **{field: FIELDS[field]})
    assert "text" in traces()
    ada.forget(containing="Quillwater")
    assert traces() == set()


@pytest.mark.parametrize("keep_messages", [True, False])
@pytest.mark.parametrize(
    ("message", "thread"),
    [
        (user("I row."), "Quillwater trip"),
        (user("I row.", id="quillwater-1"), "t"),
        (user("I row.", name="Quillwater"), "t"),
        ({"role": "system", "content": "Help with Quillwater."}, "t"),
        ({"role": "tool", "content": {"cabin": "Quillwater"}}, "t"),
    ],
)
def test_contained_text_is_found_in_every_field_of_a_message(open_fake, traces, message, thread, keep_messages):
    ada = open_fake(keep_messages=keep_messages).scope(user="ada")
    ada.observe([message, user("I sing.")], thread=thread)
    ada.summarize(thread)
    assert "text" in traces() or not keep_messages
    ada.forget(containing="Quillwater")
    assert traces() == set()
    assert "I sing." in [memory.text for memory in ada.memories()]


@pytest.mark.parametrize("way", ["message", "thread", "text", "user"])
def test_a_question_that_was_carried_into_a_memory(db, ada, traces, way):
    memory = said(ada, [assistant("Is Quillwater yours?", id="m"), user("Yes, since May.")], thread="t")
    assert "Quillwater" in memory.text
    ERASURES[way](db, ada, memory)
    assert traces() == set()


def test_a_threads_name_goes_with_it(ada, traces):
    ada.observe("I row.", thread="Quillwater trip")
    ada.summarize("Quillwater trip")
    ada.forget(thread="Quillwater trip")
    assert traces() == set()


def test_a_source_goes_with_its_name(ada, traces):
    ada.remember(CABIN, source="quillwater.md")
    assert traces() == {"text", "term", "vector"}
    ada.forget(source="quillwater.md")
    assert traces() == set()


def test_a_lesson_goes_with_its_thread(ada, traces):
    ada.reflect("Book Quillwater", True, steps=["Called the owner"], thread="t")
    ada.forget(thread="t")
    assert traces() == set()


def test_a_users_label_goes_with_them(db, traces):
    db.scope(user="quillwater", actor="quillwater").observe("I row.")
    db.erase(user="quillwater")
    assert traces() == set()


def test_with_the_real_models(open_store, traces):
    db = open_store()
    ada = db.scope(user="ada")
    ada.observe([user("My cabin is called Quillwater"), assistant("Quillwater is a fine name.")])
    assert traces() == {"text", "term", "vector"}
    ada.forget(containing="Quillwater")
    assert traces() == set()
    assert ada.recall("Quillwater") == []


@pytest.mark.parametrize("erase", ERASURES.values(), ids=ERASURES)
def test_among_other_rows_with_another_process_holding_the_file(db, ada, curator, path, traces, erase):
    def chatter():
        db.scope(user="rosa").observe([f"Delivery {number} came." for number in range(60)], curate="never")

    chatter()
    memory = plain(ada, curator)
    chatter()
    with another_process(path, "SELECT count(*) FROM messages"):
        assert traces() == {"text", "term", "vector"}
        assert erase(db, ada, memory).scrubbed
        assert traces() == set()


@pytest.mark.parametrize("erase", ERASURES.values(), ids=ERASURES)
def test_a_reader_delays_the_scrub_and_maintenance_finishes_it(open_fake, curator, path, traces, monkeypatch, erase):
    monkeypatch.setattr("retentive.storage.sqlite._SCRUB_PATIENCE", 0.02)
    db = open_fake()
    ada = db.scope(user="ada")
    memory = plain(ada, curator)
    with another_process(path, "SELECT count(*) FROM messages"):  # so that no close cleans up by itself
        with another_process(path, "BEGIN; SELECT count(*) FROM messages"):
            assert traces() == {"text", "term", "vector"}
            assert not erase(db, ada, memory).scrubbed
            db.maintain()
            db.close()

        later = open_fake()
        assert not later.status().scrubbed
        later.maintain()
        assert later.status().scrubbed
        assert traces() == set()
