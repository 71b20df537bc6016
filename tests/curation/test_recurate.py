"""Reading history again."""

import pytest

from retentive import ModelError, PolicyError
from tests.support import PLAIN, assistant, day, texts, user
from tests.transfer.helpers import exported, load

OSLO, LISBON, BEES, TODO, DONE = "I live in Oslo", "I live in Lisbon", "I keep bees", "I must buy stamps", "I got them"
SCRIPT = {OSLO: {}, LISBON: {}, TODO: {"kind": "task"}, DONE: {"kind": "event"}}
VERDICTS = {(OSLO, LISBON): "replaces", (LISBON, OSLO): "replaces", (TODO, DONE): "completes"}
DECISIONS = {
    "corrected": lambda ada, id: ada.correct(id, "I must buy envelopes"),
    "pinned": lambda ada, id: ada.correct(id, pinned=True),
    "restricted": lambda ada, id: ada.correct(id, readers="hr"),
    "archived": lambda ada, id: ada.archive(id),
    "completed": lambda ada, id: ada.complete(id),
    "forgot": lambda ada, id: ada.forget(id),
    "written": lambda ada, id: ada.remember(TODO, kind="task", importance=0.5),
    "replaced": lambda ada, id: ada.remember("No stamps needed", replaces=id, **PLAIN),
    "approved": lambda ada, id: ada.approve(id),
    "rejected": lambda ada, id: ada.reject(id),
}


@pytest.fixture
def db(open_read):
    return open_read()


def test_the_new_reading_takes_the_place_of_the_old(db, ada, reader):
    ada.observe([OSLO, BEES])
    ada.remember("Desk by the door", **PLAIN)
    reader.script, before, progress = {BEES: {}}, exported(db), []
    foretold = ada.recurate(dry_run=True)
    assert (exported(db), foretold.messages, foretold.dropped, foretold.kept) == (before, 2, 1, 1)
    result = ada.recurate(on_progress=lambda *counts: progress.append(counts))
    assert (result.dropped, result.added, progress) == (1, 1, [(2, 2)])
    load(db, before)
    assert (texts(ada.memories(status="all")), db.check()) == (["Desk by the door", BEES], [])


@pytest.mark.parametrize("decision", DECISIONS)
def test_what_a_person_decided_stays(open_read, decision):
    db = open_read(check=lambda memory: "review" if decision in ("approved", "rejected") else "keep")
    ada = db.scope(user="ada", roles="hr")
    outcome = ada.observe(f"Good morning. {TODO}")
    DECISIONS[decision](ada, (outcome.added + outcome.pending)[0].id)
    before = list(ada.memories(status="all"))
    ada.recurate()
    assert list(ada.memories(status="all")) == before


@pytest.mark.parametrize(
    ("step", "left"),
    [
        (lambda ada, old, new: None, [LISBON]),
        (lambda ada, old, new: ada.correct(new, pinned=True), [LISBON]),
        (lambda ada, old, new: ada.feedback(old, helped=True), [LISBON]),
        (lambda ada, old, new: ada.restore(old), [OSLO, LISBON]),
        (lambda ada, old, new: ada.forget(new), []),
    ],
)
def test_what_was_replaced_ends_as_it_was(ada, step, left):
    ada.observe([OSLO, LISBON])
    step(ada, *(memory.id for memory in ada.memories(status="all")))
    ada.recurate()
    assert texts(ada.memories()) == left


def test_what_the_old_reading_wrongly_retired_comes_back(ada, reader):
    ada.remember(OSLO, **PLAIN)
    ada.observe(LISBON)
    reader.script = {}
    ada.recurate()
    assert texts(ada.memories()) == [OSLO]


@pytest.mark.parametrize("reopened", [False, True])
def test_a_task_stays_reopened_or_closed(ada, reopened):
    task, report = ada.observe([user(TODO, at=day(1)), user(DONE, at=day(2))]).added
    ada.complete(task.id, done=False) if reopened else ada.forget(report.id)
    ada.recurate()
    assert len(ada.tasks()) == reopened


@pytest.mark.parametrize("decision", ["archived", "forgot"])
@pytest.mark.parametrize("opening", ["", "Good morning. "])
def test_a_reply_does_not_bring_back_what_was_put_away(ada, reader, decision, opening):
    [memory] = ada.observe([user(opening + OSLO), assistant("I noted Oslo")]).added
    DECISIONS[decision](ada, memory.id)
    reader.script["I noted Oslo"] = {}
    ada.recurate()
    assert (texts(ada.memories()), ada.status().queued_jobs) == ([], 0)


def test_a_memory_whose_message_is_gone_stays(open_read):
    ada = open_read(keep_messages=False).scope(user="ada")
    before = ada.observe(OSLO).added
    assert (ada.recurate().messages, list(ada.memories())) == (0, before)


def test_it_resumes(ada, reader):
    ada.observe(OSLO, at=day(1))
    ada.observe(TODO, at=day(2))
    reader.meanwhile = lambda: setattr(reader, "broken", True)
    with pytest.raises(ModelError):
        ada.recurate()
    reader.broken = False
    result = ada.recurate()
    assert (result.messages, result.dropped, texts(ada.memories())) == (1, 0, [OSLO, TODO])


def test_one_that_a_worker_finished_is_not_resumed(db, ada, reader):
    ada.observe(OSLO)
    reader.broken = True
    with pytest.raises(ModelError):
        ada.recurate()
    reader.broken = False
    db.maintain(jobs_only=True)
    ada.observe(TODO, curate="later")
    assert ada.recurate().messages == 2


def test_an_empty_scope_stays_absent_and_a_paused_one_refuses(db, ada):
    assert (ada.recurate().messages, db.scopes()) == (0, [])
    ada.pause()
    with pytest.raises(PolicyError):
        ada.recurate()


@pytest.mark.only_on("sqlite")
def test_the_command(db, ada, path, reader, run, monkeypatch):
    ada.observe(OSLO)
    monkeypatch.setenv("RETENTIVE_URL", str(path))
    assert "would read 1 message, drop 1 memory" in run("recurate", "--user", "ada", "--dry-run").output
