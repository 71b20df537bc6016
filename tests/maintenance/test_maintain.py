import threading
from datetime import timedelta

import apsw
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive import ModelError, Policy, Proposal, Reading
from tests.fakes import ScriptedCurator, WordEmbedder

OSLO, LISBON = "I live in Oslo.", "I live in Lisbon."


def actions(report):
    return [event.action for event in report]


def everything(scope):
    return list(scope.memories(status="all")), list(scope.messages()), list(scope.audit())


def unjudged(scope, curator, text, **fields):
    curator.broken = True
    with pytest.raises(ModelError, match="maintain"):
        scope.remember(text, kind="fact", importance=0.5, **fields)
    curator.broken = False


def test_expiry_is_recorded_once_with_its_reason(db, ada, clock):
    memory = ada.remember("The lift is out of order.", expires_at=clock.now + timedelta(days=1))
    assert db.maintain() == []
    clock.advance(days=2)
    [event] = db.maintain()
    assert (event.actor, event.action, event.subject) == ("maintenance", "expire", memory.id)
    assert event.reason == ada.get(memory.id).reason == "its expiry time has passed"
    assert event in list(ada.audit())
    assert db.maintain() == []
    assert ada.recall("lift", as_of=memory.valid_from)[0].memory.id == memory.id


def test_a_memory_that_expires_unapproved_was_never_valid(db, ada, clock):
    memory = ada.remember("Probably likes jazz.", origin="inferred", expires_at=clock.now + timedelta(days=1))
    clock.advance(days=2)
    assert actions(db.maintain()) == ["expire"]
    assert ada.recall("jazz", as_of=memory.valid_from + timedelta(hours=1)) == []


def test_only_the_unused_and_unimportant_fade(db, ada, clock):
    lunch = ada.remember("Had a sandwich at the station.", kind="event", importance=0.3)
    ada.observe("I'm allergic to peanuts.")
    ada.remember("Renew the passport.", kind="task", importance=0.1)
    ada.remember("The spare key is under the pot.", importance=0.1, pinned=True)
    ada.remember("Europe/Oslo", key="timezone", importance=0.1)
    clock.advance(days=5 * 365)
    assert [(event.action, event.subject) for event in db.maintain()] == [("archive", lunch.id)]
    assert not ada.get(lunch.id).withheld
    assert len(list(ada.memories())) == 4
    ada.restore(lunch.id)
    assert db.maintain() == []


def test_use_slows_decay(db, ada, clock):
    used = ada.remember("The boiler was serviced by Hanne.", kind="event", importance=0.5)
    unused = ada.remember("We watched a comet from the roof.", kind="event", importance=0.5)
    clock.advance(days=170)
    ada.recall("Who serviced the boiler?", limit=1)
    clock.advance(days=170)
    db.maintain()
    assert (ada.get(used.id).status, ada.get(unused.id).status) == ("active", "archived")


def test_the_cap_takes_the_weakest_and_spares_what_never_fades(open_store):
    db = open_store(policy=Policy(max_memories=2), curator=ScriptedCurator())
    ada = db.scope(user="ada")
    weak, strong = (ada.remember(f"Note {n}", kind="fact", importance=n / 10) for n in (2, 6))
    ada.remember("Pinned", pinned=True, importance=0.1)
    assert [event.subject for event in db.maintain()] == [weak.id]
    ada.remember("Buy stamps", kind="task")
    ada.remember("Vital", importance=0.9)
    assert [event.subject for event in db.maintain()] == [strong.id]
    assert len(list(ada.memories())) == 3


def test_retention_leaves_a_quote_and_no_bytes(open_store, path, clock):
    curator = ScriptedCurator(extract=lambda turn: Reading([Proposal(text=OSLO, quote=OSLO)]))
    db = open_store(path, policy=Policy(keep_messages=timedelta(days=30)), curator=curator)
    ada = db.scope(user="ada")
    [memory] = ada.observe(f"What a blustery morning. {OSLO}").added
    clock.advance(days=31)
    assert actions(db.maintain()) == ["discard", "scrub"]
    assert ada.get(memory.id).sources[0].quote == OSLO
    assert not any(
        b"blustery" in file.read_bytes() for file in path.parent.glob("store.db*") if file.suffix != ".db-shm"
    )
    assert db.maintain() == []


@pytest.mark.parametrize("rule", [{"check": lambda memory: "review"}, {"retention": {"fact": timedelta(days=1)}}])
def test_retention_does_not_uncover_an_echo_of_held_words(open_store, clock, rule):
    db = open_store(policy=Policy(keep_messages=timedelta(days=30), **rule), curator=ScriptedCurator())
    ada = db.scope(user="ada")
    ada.observe("My cabin is Quillwater.", thread="t")
    clock.advance(days=2)
    ada.observe({"role": "assistant", "content": "Quillwater sounds lovely. Anything else today?"}, thread="t")
    clock.advance(days=29)
    db.maintain()
    [reply] = ada.messages()
    assert "Quillwater" not in reply.text
    assert "Anything else" in reply.text
    assert not any("Quillwater" in hit.text for hit in ada.recall("Quillwater"))


def test_a_reader_that_blocks_scrubbing_is_reported(open_store, path, clock):
    db = open_store(path, policy=Policy(keep_messages=timedelta(days=1)))
    db.scope(user="ada").observe("Nice weather.", curate="never")
    reader = apsw.Connection(str(path))
    reader.execute("BEGIN; SELECT count(*) FROM messages").fetchall()
    clock.advance(days=2)
    assert actions(db.maintain()) == ["discard", "failed"]
    reader.close()
    assert actions(db.maintain()) == ["scrub"]


def test_a_broken_curator_is_reported_and_stops_nothing_else(open_store, clock):
    curator = ScriptedCurator()
    db = open_store(curator=curator)
    ada = db.scope(user="ada")
    ada.remember("Parking is free today.", expires_at=clock.now + timedelta(days=1))
    ada.observe(OSLO, curate="later")
    curator.broken = True
    for attempt in range(8):
        clock.advance(days=2)
        assert actions(db.maintain()) == (["failed"] if attempt else ["failed", "expire"])
    curator.broken = False
    assert actions(db.maintain()) == ["failed"]  # it has stopped retrying
    assert actions(db.maintain(retry_failed=True, jobs_only=True)) == ["add", "curate"]
    assert db.maintain() == []


def test_missing_vectors_are_made_once_the_embedder_is_back(open_store):
    embedder = WordEmbedder()
    db = open_store(embedder=embedder)
    ada = db.scope(user="ada")
    ada.observe("Hello there.", curate="never")
    embedder.broken = True
    with pytest.raises(ModelError):
        ada.observe(OSLO, curate="never")
    assert set(actions(db.maintain())) == {"failed"}
    embedder.broken = False
    assert db.maintain(dry_run=True) == db.maintain() != []
    assert db.status().unembedded == 0


@pytest.mark.parametrize("readers", [None, "hr"])
@pytest.mark.parametrize(
    ("verdict", "statuses"),
    [("replaces", ["superseded", "active"]), ("duplicate", ["active", "archived"]), ("conflicts", ["active"] * 2)],
)
def test_what_the_write_path_missed_is_judged(open_store, clock, verdict, statuses, readers):
    curator = ScriptedCurator({(OSLO, LISBON): verdict})
    db = open_store(curator=curator)
    ada = db.scope(user="ada", roles="hr")
    ada.remember(OSLO, readers=readers)
    clock.advance(days=1)
    unjudged(ada, curator, LISBON, readers=readers)
    assert db.maintain(dry_run=True) == db.maintain() != []
    assert [memory.status for memory in ada.memories(status="all")] == statuses
    assert all(memory.conflicts for memory in ada.memories()) == (verdict == "conflicts")
    assert db.maintain() == []


def test_a_fact_that_changed_and_changed_back_ends_as_it_was_last_said(open_store, clock):
    db = open_store(curator=ScriptedCurator({(OSLO, LISBON): "replaces", (LISBON, OSLO): "replaces"}))
    ada = db.scope(user="ada")
    for number, text in enumerate([OSLO, LISBON, OSLO]):
        clock.advance(days=1)
        ada.correct(ada.remember(f"Note {number}", kind="fact", importance=0.5).id, text)
    db.maintain()
    assert [memory.status for memory in ada.memories(status="all")] == ["superseded", "superseded", "active"]


def test_memories_with_other_readers_are_never_merged(open_store):
    db = open_store(curator=ScriptedCurator())
    ada = db.scope(user="ada", roles="hr")
    ada.remember(OSLO)
    ada.correct(ada.remember(LISBON, readers="hr").id, OSLO)
    assert db.maintain() == []
    assert len(list(ada.memories())) == 2


def test_a_store_with_nothing_due_is_maintained_while_another_writer_holds_it(open_store, path):
    db = open_store(path)
    db.scope(user="ada").observe(OSLO)
    db.maintain()
    writer, reports = apsw.Connection(str(path)), []
    writer.execute("BEGIN IMMEDIATE")
    worker = threading.Thread(target=lambda: reports.append(db.maintain()))
    worker.start()
    worker.join(30)
    finished = list(reports)
    writer.close()
    assert finished == [[]]


def test_recall_survives_the_purge_of_many_removals(open_store, clock):
    options = {"policy": Policy(keep_messages=timedelta(days=1)), "embedder": WordEmbedder()}
    db, other = open_store(**options), open_store(**options).scope(user="ada")
    other.observe([f"Parcel {number} arrived" for number in range(600)], curate="never")
    other.remember("Parcels go to the porch", kind="fact", importance=0.5)
    other.recall("parcel")
    clock.advance(days=2)
    assert actions(db.maintain()) == ["discard", "discard", "scrub"]
    assert [hit.text for hit in other.recall("parcel")] == ["Parcels go to the porch"]


NOTES = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["fact", "event", "task"]),
        "importance": st.sampled_from([0.1, 0.5, 0.9]),
        "expires_at": st.sampled_from([None, "2025-09-10"]),
    }
)


@settings(max_examples=20)
@given(notes=st.lists(st.tuples(NOTES, st.sampled_from([None, OSLO, LISBON])), max_size=8), days=st.integers(0, 900))
def test_a_dry_run_foretells_the_run_and_a_second_run_does_nothing(open_store, tmp_path_factory, clock, notes, days):
    clock.now = clock.now.replace(year=2025, month=9, day=1)
    policy = Policy(sensitive="keep", max_memories=3, keep_messages=timedelta(days=90))
    curator = ScriptedCurator({(OSLO, LISBON): "replaces", (LISBON, OSLO): "replaces"})
    db = open_store(tmp_path_factory.mktemp("run") / "db", policy=policy, curator=curator, embedder=WordEmbedder())
    ada = db.scope(user="ada")
    for number, (fields, correction) in enumerate(notes):
        clock.advance(minutes=1)
        memory = ada.remember(f"Note {number}", **fields)
        ada.observe("Show that as a table, please.", curate="never")
        if correction:
            ada.correct(memory.id, correction)
    clock.advance(days=days)
    before = everything(ada)
    foretold = db.maintain(dry_run=True)
    assert everything(ada) == before
    report = db.maintain()
    assert report == foretold
    assert all(event.reason and "Oslo" not in event.reason for event in report)
    after = everything(ada)
    assert db.maintain() == []
    assert everything(ada) == after
    db.close()
