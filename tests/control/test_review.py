"""Approving, rejecting, archiving, restoring and pausing."""

import pytest

from retentive import ConflictError, InputError, Policy, PolicyError
from tests.control.helpers import readable, said
from tests.fakes import ScriptedCurator
from tests.support import assistant, texts, user

DIAGNOSIS = [user("I have diabetes. I row."), assistant("Sorry about the diabetes. Enjoy the river!")]
OSLO, LISBON, PORTO = "I live in Oslo.", "I live in Lisbon.", "I live in Porto."


def test_pending_words_stay_out_of_sight_until_approved(ada):
    [pending] = ada.observe(DIAGNOSIS).pending
    assert texts(ada.messages()) == ["[…] I row.", "[…] Enjoy the river!"]
    assert "diabetes" not in readable(ada, "diabetes") + str(ada.context("diabetes"))

    assert ada.approve(pending.id).status == "active"
    assert ada.recall("diabetes")[0].memory.id == pending.id
    assert texts(ada.messages()) == [message["content"] for message in DIAGNOSIS]


def test_the_real_models_hold_a_diagnosis_for_review(open_store):
    ada = open_store(policy=Policy()).scope(user="ada")
    pending = said(ada, "I was diagnosed with bipolar disorder last year.")
    assert (pending.status, pending.reason) == ("pending", "sensitive (health)")
    assert "bipolar" not in readable(ada, "bipolar")
    assert ada.approve(pending.id).id == ada.recall("bipolar")[0].memory.id


@pytest.mark.parametrize("thread", ["first", "another"])
@pytest.mark.parametrize(("verdict", "status"), [("approve", "active"), ("reject", "archived")])
def test_a_decision_outlasts_a_reimport(ada, thread, verdict, status):
    [pending] = ada.observe(DIAGNOSIS, thread="first").pending
    getattr(ada, verdict)(pending.id)
    assert ada.observe(DIAGNOSIS, thread=thread).pending == []
    assert [m.status for m in ada.memories(status="all") if "diabetes" in m.text] == [status]
    assert ("diabetes" in readable(ada, "diabetes")) == (verdict == "approve")


def test_archiving_a_rejected_memory_keeps_it_rejected(ada):
    pending = said(ada, "I have diabetes.")
    assert ada.reject(pending.id) == ada.archive(pending.id)
    assert ada.observe("I have diabetes.").pending == []


def test_a_pending_memory_retires_nothing_until_approved(ada, clock):
    old = ada.remember("I am well", key="health")
    clock.advance(days=1)
    pending = ada.remember("I have diabetes", key="health")
    assert ada.get(key="health") == old
    assert ada.approve(pending.id).replaces == (old.id,)
    assert ada.get(key="health").id == pending.id


def test_a_late_approval_does_not_retire_a_newer_fact(ada, clock):
    pending = ada.remember("I have diabetes", key="health")
    clock.advance(days=1)
    newer = ada.remember("I am well", key="health")
    assert ada.approve(pending.id).status == "superseded"
    assert ada.get(key="health").id == newer.id


@pytest.mark.parametrize("action", ["approve", "reject", "restore"])
def test_an_active_memory_needs_no_decision(ada, action):
    with pytest.raises(ConflictError, match="is active"):
        getattr(ada, action)(ada.remember("I row").id)


def test_archiving_hides_the_words_until_restored(ada):
    memory = said(ada, "I keep bees. Nice weather today.")
    assert ada.archive(memory.id).status == "archived"
    assert "bees" not in readable(ada, "bees")
    assert texts(ada.messages()) == ["[…] Nice weather today."]

    assert ada.restore(memory.id).reason is None
    assert ada.recall("bees")[0].memory.id == memory.id
    assert texts(ada.messages()) == ["I keep bees. Nice weather today."]


@pytest.mark.parametrize(
    ("which", "left"),
    [
        ({"thread": "t1"}, ["I row.", "Doors shut at six"]),
        ({"source": "handbook"}, ["I keep bees.", "I row."]),
        ({"thread": "unknown"}, ["I keep bees.", "I row.", "Doors shut at six"]),
        ({"everything": True}, []),
    ],
)
def test_archive_all(db, which, left):
    boat, wider = db.scope(user="ada", project="boat"), db.scope(user="ada")
    boat.observe("I keep bees.", thread="t1")
    boat.observe("I row.", thread="t2")
    boat.remember("Doors shut at six", source="handbook")
    wider.observe("I knit.", thread="t1")

    assert boat.archive_all(**which) == 3 - len(left)
    assert texts(boat.memories()) == [*left, "I knit."]
    assert boat.archive_all(**which) == 0


@pytest.mark.parametrize("which", [{}, {"thread": ""}, {"everything": "no"}, {"thread": "t", "everything": True}])
def test_archive_all_must_be_told_what(ada, which):
    ada.remember("I row")
    with pytest.raises(InputError):
        ada.archive_all(**which)
    assert texts(ada.memories()) == ["I row"]


def test_restoring_undoes_the_judge_for_good(db, ada, curator, clock):
    curator.verdicts |= {(OSLO, LISBON): "replaces", (LISBON, PORTO): "replaces"}
    oslo = ada.remember(OSLO, key="home")
    for text in (LISBON, PORTO):
        clock.advance(days=1)
        ada.observe(text)
    assert ada.get(key="home").text == PORTO

    assert ada.restore(oslo.id).valid_until is None
    db.maintain()
    assert [(memory.text, memory.key) for memory in ada.memories()] == [(OSLO, "home"), (PORTO, None)]
    assert ada.explain(oslo.id).replaced_by == []


def test_restoring_takes_the_key_back(ada, clock):
    oslo = ada.remember(OSLO, key="home")
    clock.advance(days=1)
    lisbon = ada.remember(LISBON, key="home")
    for back, away in ((oslo, lisbon), (lisbon, oslo)):
        ada.restore(back.id)
        assert texts(ada.memories()) == texts(ada.recall("live")) == [back.text]
        assert ada.get(away.id).status == "superseded"


def test_restoring_what_the_caller_replaced_keeps_both(ada):
    oslo = ada.remember(OSLO)
    lisbon = ada.remember(LISBON, replaces=oslo.id)
    ada.restore(oslo.id)
    assert texts(ada.memories()) == [OSLO, LISBON]
    assert ada.get(lisbon.id).replaces == ()


def test_unarchiving_does_not_revive_a_superseded_memory(ada, clock):
    oslo = ada.remember(OSLO, key="home")
    clock.advance(days=1)
    ada.remember(LISBON, key="home")
    before = ada.get(oslo.id)
    ada.archive(oslo.id)
    assert ada.restore(oslo.id) == before
    assert ada.get(key="home").text == LISBON


@pytest.mark.parametrize("corrected", [False, True])
def test_restoring_undoes_a_merge(ada, curator, corrected):
    curator.verdicts["I keep bees.", "I keep wasps."] = "duplicate"
    bees = said(ada, "I keep bees.", thread="t1")
    ada.observe("I keep wasps.", thread="t2")
    if corrected:
        ada.correct(bees.id, "I keep honey bees.")
    [wasps] = ada.explain(bees.id).absorbed
    with pytest.raises(ConflictError, match=wasps.id):
        ada.restore(bees.id)

    ada.restore(wasps.id)
    assert [[source.thread for source in memory.sources] for memory in ada.memories()] == [["t1"], ["t2"]]


def test_undoing_a_merge_into_an_archived_memory_frees_the_words(db, ada, curator):
    curator.verdicts["I keep bees.", "I keep wasps."] = "duplicate"
    bees = said(ada, "I keep bees.")
    ada.observe("I keep wasps.")
    ada.archive(bees.id)
    ada.restore(ada.explain(bees.id).absorbed[0].id)
    assert texts(ada.messages()) == ["[…]", "I keep wasps."]
    assert db.check() == []


def test_undoing_a_merge_takes_back_the_key_and_retires_nothing(ada, curator):
    curator.verdicts["I keep bees", "I keep wasps"] = "duplicate"
    ada.remember("I keep bees")
    merged = ada.remember("I keep wasps", key="pest")
    ada.restore(ada.explain(merged.id).absorbed[0].id)
    assert [(memory.text, memory.key) for memory in ada.memories()] == [("I keep bees", None), ("I keep wasps", "pest")]


@pytest.mark.parametrize("maintained", [False, True])
def test_restoring_undoes_expiry(db, ada, clock, maintained):
    memory = said(ada, "I am in Rome.")
    ada.correct(memory.id, expires_at="2025-09-02")
    clock.advance(days=2)
    if maintained:
        db.maintain()
    assert "Rome" not in readable(ada, "Rome")

    assert ada.restore(memory.id).expires_at is None
    assert texts(ada.recall("Rome")) == texts(ada.messages()) == ["I am in Rome."]


def test_nothing_said_in_a_pause_is_ever_stored(ada):
    transcript = [user("I row.")]
    ada.observe(transcript, thread="t")
    ada.pause()
    transcript += [assistant("Nice."), user("I keep bees.")]
    assert {skipped.reason for skipped in ada.observe(transcript, thread="t").skipped} == {"memory is paused"}
    with pytest.raises(PolicyError, match="resume"):
        ada.remember("I knit")
    assert texts(ada.recall("row")) == ["I row."]

    ada.resume()
    ada.observe([*transcript, user("I sing.")], thread="t")
    assert texts(ada.messages()) == ["I row.", "I sing."]


def test_one_thread_can_be_paused_and_forgetting_does_not_resume_it(ada):
    ada.pause(thread="private")
    ada.forget(thread="private")
    assert [ada.observe("I row.", thread=thread).new_messages for thread in ("private", "open")] == [0, 1]
    ada.resume(thread="private")
    assert ada.observe("I sing.", thread="private").new_messages == 1


def test_keeping_both_closes_a_conflict_for_good(open_store):
    old, new = "The boat is moored at pier 4", "The boat may be at the north quay"
    db = open_store(curator=ScriptedCurator({(old, new): "conflicts"}))
    ada = db.scope(user="ada")
    first, second = ada.remember(old, at="2025-01-01"), ada.remember(new, at="2025-02-01")
    assert second.conflicts == (first.id,)
    assert ada.keep_both(first.id, second.id).conflicts == ()
    db.maintain()
    assert [memory.conflicts for memory in ada.memories()] == [(), ()]
    with pytest.raises(ConflictError, match="no conflict"):
        ada.keep_both(first.id, second.id)
