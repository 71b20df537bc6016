"""Each message is curated exactly once, whatever fails."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from retentive import ModelError, Proposal, Reading, StoreError
from retentive.storage import jobs
from retentive.storage.scopes import ScopeWriter
from tests.support import proposing, scripted, texts, user

SAID = "My studio is above the bakery"


@pytest.fixture
def options():
    return scripted()


@pytest.fixture
def curator(options):
    return options["curator"]


@pytest.fixture
def db(open_store, options):
    return open_store(**options)


def sources(scope):
    return [len(memory.sources) for memory in scope.memories(status="all")]


@pytest.mark.parametrize(("curate", "kept"), [("later", [SAID]), ("never", [])])
def test_uncurated_messages_are_searchable_at_once(db, ada, curate, kept):
    assert ada.observe(SAID, curate=curate).added == []
    assert (texts(ada.recall("studio")), db.status().queued_jobs) == ([SAID], len(kept))
    db.maintain()
    assert (texts(ada.memories()), db.status().queued_jobs) == (kept, 0)


@pytest.mark.parametrize(
    "retry", [lambda db, ada: db.maintain(), lambda db, ada: ada.observe(user(SAID, id="m"), thread="t")]
)
def test_a_failure_is_raised_and_shown_and_then_made_good_once(db, ada, curator, retry):
    curator.broken = True
    with pytest.raises(ModelError, match="messages are saved"):
        ada.observe(user(SAID, id="m"), thread="t")
    [failed] = db.status().failed_jobs
    assert (failed.thread, failed.message_id, failed.attempts, texts(ada.messages())) == ("t", "m", 1, [SAID])
    curator.broken = False
    retry(db, ada)
    retry(db, ada)
    assert (sources(ada), db.status().failed_jobs) == ([1], [])


def test_retries_back_off_then_stop_until_asked_for(db, ada, curator, clock):
    ada.observe(SAID, curate="later")
    curator.broken = True
    for _ in range(4):
        db.maintain(jobs_only=True)
    assert db.status().failed_jobs[0].attempts == 2
    while retry_at := db.status().failed_jobs[0].retry_at:
        clock.now = retry_at
        db.maintain(jobs_only=True)
    curator.broken = False
    db.maintain()
    assert sources(ada) == []
    db.maintain(retry_failed=True)
    assert sources(ada) == [1]


@pytest.mark.only_on("sqlite", "postgres")
def test_a_dead_workers_lease_runs_out(db, ada, open_store, clock):
    def die(turn):
        raise SystemExit

    ada.observe(SAID, curate="later")
    with pytest.raises(SystemExit):
        open_store(**scripted({}, die)).maintain()
    db.maintain()
    assert sources(ada) == []
    clock.now += jobs.LEASE
    db.maintain()
    assert sources(ada) == [1]


def test_a_slow_worker_that_was_overtaken_adds_nothing(db, ada, open_store, clock):
    def overtaken(turn):
        clock.now += jobs.LEASE
        db.maintain(jobs_only=True)
        return proposing()(turn)

    ada.observe(SAID, curate="later")
    open_store(**scripted({}, overtaken)).maintain()
    assert sources(ada) == [1]


def test_concurrent_workers_curate_each_message_once(ada, open_store):
    ada.observe([f"Crate c{number} arrived" for number in range(50)], curate="later")
    workers, barrier = [open_store(**scripted()) for _ in range(3)], Barrier(3)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda worker: (barrier.wait(), worker.maintain(jobs_only=True)), workers))
    assert sources(ada) == [1] * 50


@pytest.mark.parametrize(
    ("meanwhile", "kept"),
    [
        (lambda db: db.erase(user="ada"), []),
        (lambda db: db.scope(user="ada").forget(thread="t"), []),
        (lambda db: db.scope(user="ada").observe(user("No studio", id="m"), thread="t", curate="later"), ["No studio"]),
    ],
)
def test_a_reading_of_words_that_have_gone_is_not_stored(db, ada, open_store, meanwhile, kept):
    def overtaken(turn):
        meanwhile(db)
        return proposing()(turn)

    open_store(**scripted({}, overtaken)).scope(user="ada").observe(user(SAID, id="m"), thread="t")
    db.maintain()
    assert texts(ada.memories(status="all")) == kept


@pytest.mark.parametrize(
    "extract",
    [lambda turn: None, lambda turn: Reading(None), lambda turn: Reading([SAID]), proposing(quote=None),
     proposing(kind="rumour"), proposing(kind="summary"), proposing(importance="high"), proposing(confidence=7),
     proposing(entities=[None]), proposing(link="ab")],
)  # fmt: skip
def test_a_malformed_answer_is_a_failed_job(scripted_ada, extract):
    ada = scripted_ada({}, extract)
    with pytest.raises(ModelError, match="curator"):
        ada.observe(SAID)
    assert len(ada.status().failed_jobs) == 1


@pytest.mark.parametrize("verdicts", [[], ["maybe"], None])
def test_a_malformed_verdict_is_a_failed_job(ada, curator, verdicts):
    curator.judge = lambda pairs: verdicts
    with pytest.raises(ModelError, match="curator"):
        ada.observe([SAID, "My studio is above the bank"])
    assert len(ada.status().failed_jobs) == 1


def test_one_bad_message_does_not_hold_up_the_rest(scripted_ada):
    ada = scripted_ada({}, lambda turn: Reading([Proposal(text=turn.text, quote=turn.text, kind=turn.text.split()[0])]))
    with pytest.raises(ModelError):
        ada.observe(["rumour 0", *(f"fact {number}" for number in range(1, 20))])
    assert (len(sources(ada)), len(ada.status().failed_jobs)) == (19, 1)


@pytest.mark.parametrize("failing", range(3))
def test_whichever_commit_fails_a_resend_completes_the_work_once(db, ada, monkeypatch, failing):
    finish, commits = ScopeWriter.finish, iter(range(100))

    def flaky(change):
        if next(commits) == failing:
            raise StoreError("The disk is full.")
        finish(change)

    monkeypatch.setattr(ScopeWriter, "finish", flaky)
    with pytest.raises(StoreError):
        ada.observe(user(SAID, id="m"), thread="t")
    ada.observe(user(SAID, id="m"), thread="t")
    assert (sources(ada), texts(ada.recall("studio")), db.status().unembedded) == ([1], [SAID], 0)
