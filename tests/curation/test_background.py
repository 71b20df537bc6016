"""Curation after the call has returned, and after an import has been stored."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest

from retentive import ModelError, background
from tests.faults.children import in_child
from tests.readers.samples import lines
from tests.support import day, texts, user
from tests.transfer.helpers import load

OSLO, LISBON, BEES = "I live in Oslo", "I live in Lisbon", "I keep bees"
SCRIPT, VERDICTS = {OSLO: {}, LISBON: {}, BEES: {}}, {(OSLO, LISBON): "replaces"}
HISTORY = [
    {"id": text, "messages": [user(text, at=day(n).isoformat())]} for text, n in {OSLO: 1, LISBON: 3, BEES: 2}.items()
]
EXITS = """
import sys, time
from retentive import Retentive
from tests.fakes import ScriptedReader
from tests.support import scripted
reader = ScriptedReader({"I keep bees": {}})
reader.meanwhile = lambda: time.sleep(0.3)
ada = Retentive(sys.argv[1], **scripted() | {"curator": reader}).scope(user="ada")
for thread in "abc":
    ada.observe("I keep bees", thread=thread, curate="background")
"""
locally = pytest.mark.only_on("sqlite", "postgres")


@pytest.fixture
def db(open_read):
    return open_read()


@pytest.fixture
def stall(reader):
    """Stops the next reading. Calling it waits until that has begun, and gives what lets it go on."""
    begun, free = threading.Event(), threading.Event()
    reader.meanwhile = lambda: (begun.set(), free.wait(60))
    yield lambda: begun.wait(60) and free.set
    free.set()


def wait():
    for thread in threading.enumerate():
        if thread.name == "retentive":
            thread.join(60)


def test_it_returns_before_curation(ada, stall):
    outcome = ada.observe(BEES, curate="background")
    go_on = stall()
    assert (outcome.added, texts(ada.memories()), texts(ada.recall("bees"))) == ([], [], [BEES])
    go_on()
    wait()
    assert texts(ada.memories()) == [BEES]


@locally
def test_closing_finishes_the_work(db, ada, open_read):
    for text in (OSLO, LISBON, BEES):
        ada.observe(text, curate="background")
    db.close()
    assert texts(open_read().scope(user="ada").memories()) == [LISBON, BEES]


@locally
def test_closing_leaves_slow_work_queued(db, ada, open_read, stall, clock, monkeypatch):
    monkeypatch.setattr(background, "_PATIENCE", 0.01)
    for text in (OSLO, BEES):
        ada.observe(text, curate="background")
    go_on = stall()
    db.close()
    go_on()
    wait()
    ada = open_read().scope(user="ada")
    assert ada.status().queued_jobs == 2
    clock.advance(minutes=6)
    ada.observe("Hello again", curate="background")
    wait()
    assert texts(ada.memories()) == [OSLO, BEES]


def test_a_process_that_just_exits_finishes_it(path, open_read):
    ended = subprocess.run(
        [sys.executable, "-c", EXITS, path], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    assert ended.stderr == b""
    assert [len(memory.sources) for memory in open_read().scope(user="ada").memories()] == [3]


@locally
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_has_its_own_thread(db, ada, stall):
    ada.observe(OSLO, curate="background")
    go_on = stall()
    in_child(lambda: (ada.observe(BEES, curate="background"), db.close()), patience=20)
    assert texts(ada.memories()) == [BEES]
    go_on()
    wait()
    assert texts(ada.memories()) == [BEES, OSLO]


def test_a_failure_stays_on_the_job(db, ada, reader, clock):
    reader.broken = True
    ada.observe(BEES, curate="background")
    wait()
    assert ["The curator" in job.error for job in ada.status().failed_jobs] == [True]
    reader.broken = False
    clock.advance(minutes=1)
    db.maintain(jobs_only=True)
    assert texts(ada.memories()) == [BEES]


@pytest.mark.parametrize("curate", ["now", "background"])
def test_an_import_is_searchable_first_and_curated_newest_first(db, ada, reader, curate, tmp_path):
    (file := tmp_path / "history.jsonl").write_text(lines(*HISTORY))
    found, progress = [], []
    reader.meanwhile = lambda: found.extend(texts(ada.recall("I live")))
    db.import_file(file, into=ada, curate=curate, on_progress=lambda report, done: progress.append(done))
    wait()
    assert set(found) == {OSLO, LISBON, BEES}
    assert [window.turns[0].text for window in reader.windows] == [LISBON, BEES, OSLO]
    assert texts(ada.memories()) == [LISBON, BEES]
    assert (progress, progress[-1]) == (sorted(progress), 1)


def test_conversations_of_one_date_keep_their_order(db, ada):
    load(db, [{"id": text, "messages": [user(text, at="2025-01-01")]} for text in (OSLO, LISBON)], into=ada)
    assert texts(ada.memories()) == [LISBON]


def test_an_import_resumes(db, ada, reader):
    reader.meanwhile = lambda: setattr(reader, "broken", True)
    with pytest.raises(ModelError, match="resume"):
        load(db, HISTORY, into=ada)
    assert texts(ada.memories()) == [LISBON]
    reader.broken = False
    assert load(db, HISTORY, into=ada).known == 3
    assert (texts(ada.memories()), len(reader.windows)) == ([LISBON, BEES], 3)
