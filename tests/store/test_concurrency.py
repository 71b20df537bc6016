"""Threads, processes and forks on one store."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from tests.support import PLAIN, scripted, texts, user

WRITER = """
import sys
from retentive import Retentive
from tests.support import PLAIN, scripted

url, name, count = sys.argv[1:]
print("ready", flush=True)
sys.stdin.readline()
with Retentive(url, **scripted()) as db:
    for number in range(int(count)):
        print(db.scope(user="ada").remember(f"Note {number} of {name}", **PLAIN).id, flush=True)
"""


@pytest.fixture
def writers(url):
    """Starts processes that open the store at the same moment, and print the id of each note that they add."""
    started = []

    def start(*counts):
        for name, count in enumerate(counts):
            command = [sys.executable, "-c", WRITER, url, f"writer{name}", str(count)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            started.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes))
        assert [process.stdout.readline() for process in started] == ["ready\n"] * len(counts)
        for process in started:
            process.stdin.close()
        return started

    yield start
    for process in started:
        with process:
            process.kill()


def at_once(count, call):
    barrier = Barrier(count)

    def run(number):
        barrier.wait()
        return call(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def test_processes_create_one_store_together(writers, open_store):
    ids = [id for process in writers(2, 2, 2, 2) for id in process.stdout.read().split()]
    assert len(ids) == 8
    assert {memory.id for memory in open_store().scope(user="ada").memories()} == set(ids)


def test_what_a_killed_writer_acknowledged_is_there_without_a_restart(writers, open_store):
    db = open_store(**scripted())
    ada = db.scope(user="ada")
    assert ada.recall("note") == []
    steady, doomed = writers(100, 100_000)
    acknowledged = [doomed.stdout.readline().strip() for _ in range(30)]
    doomed.kill()
    acknowledged += doomed.stdout.read().split() + steady.stdout.read().split()
    assert steady.wait() == 0
    assert len(acknowledged) >= 130
    assert set(acknowledged) <= {hit.memory.id for hit in ada.recall("note", limit=5000)}
    assert db.check() == []


def test_threads_write_and_read_together(open_store):
    db = open_store(**scripted())

    def work(worker):
        scope = db.scope(user=f"user{worker % 2}")
        for number in range(8):
            said = f"Crate w{worker}n{number} arrived"
            scope.observe(said, thread=f"t{worker}")
            assert scope.recall(said)[0].text == said

    at_once(8, work)
    assert (db.status().messages, db.status().memories["active"], db.status().queued_jobs) == (64, 64, 0)


@pytest.mark.parametrize("stores", [1, 4])
def test_the_same_note_at_the_same_moment_is_one_memory(open_store, stores):
    scopes = [open_store(**scripted()).scope(user="ada") for _ in range(stores)]
    kept = at_once(4, lambda number: scopes[number % stores].remember("I catch the 6:15 tram", **PLAIN))
    assert {memory.id for memory in kept} == {memory.id for memory in scopes[0].memories(status="all")}
    assert len({memory.id for memory in kept}) == 1


def test_the_same_transcript_at_the_same_moment_is_stored_once(open_store):
    ada = open_store(**scripted()).scope(user="ada")
    transcript = [user(f"Shelf {number} is full") for number in range(5)]
    outcomes = at_once(4, lambda _: ada.observe(transcript, thread="t"))
    assert sum(outcome.new_messages for outcome in outcomes) == 5
    assert [len(memory.sources) for memory in ada.memories()] == [1] * 5


def test_racing_values_leave_a_key_one_holder(open_store):
    ada = open_store(**scripted()).scope(user="ada")
    at_once(6, lambda number: ada.remember(f"Desk {number}", key="desk", **PLAIN))
    assert len(list(ada.memories())) == 1
    assert len(list(ada.memories(status="superseded"))) == 5


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_loses_nothing_when_its_parent_closes(open_store):
    db = open_store(**scripted())
    ada = db.scope(user="ada")
    ada.remember("Before the fork", **PLAIN)
    forks = multiprocessing.get_context("fork")
    step = forks.Barrier(2, timeout=60)

    def child():
        ada.remember("While the parent is open", **PLAIN)
        step.wait()
        step.wait()
        ada.remember("After the parent has closed", **PLAIN)

    process = forks.Process(target=child)
    process.start()
    step.wait()
    assert len(ada.recall("parent")) == 2
    db.close()
    step.wait()
    process.join()
    assert texts(open_store().scope(user="ada").memories())[1:] == [
        "While the parent is open",
        "After the parent has closed",
    ]
