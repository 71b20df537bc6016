from datetime import timedelta

import pytest

from retentive import ModelError, NotFoundError, Policy, PolicyError
from tests.fakes import ScriptedCurator
from tests.learning.writers import ScriptedWriter

CABIN, FERRY = "My cabin is called Quillwater.", "We take the early ferry on Fridays."
CHAT = [CABIN, {"role": "assistant", "content": "Quillwater is a lovely name for a cabin."}, FERRY]


def summarized(open_store, curator=None, **policy):
    db = open_store(curator=curator or ScriptedCurator(), policy=Policy(**policy))
    ada = db.scope(user="ada", roles="family")
    cabin = ada.observe(CHAT, thread="t").added[0]
    return db, ada, cabin, ada.summarize("t")


def test_a_summary_is_short_cites_its_messages_and_is_recalled(ada):
    chatter = [{"role": role, "content": "Okay, thanks!"} for _ in range(10) for role in ("assistant", "user")]
    ada.observe(["I'm planning a trip to Kyoto in April with my sister.", *chatter], thread="t", curate="later")
    summary = ada.summarize("t")
    assert summary.kind == "summary"
    assert "Kyoto" in summary.text
    assert "thanks" not in summary.text
    assert all(source.thread == "t" and source.quote in summary.text for source in summary.sources)
    assert ada.recall("trip to Japan", kinds="summary")[0].memory.id == summary.id
    assert ada.summarize("t").updated_at == summary.updated_at


def test_maintenance_refreshes_it_under_the_same_id(open_store):
    db, ada, _, summary = summarized(open_store)
    ada.observe("The roof needs new shingles before winter.", thread="t")
    assert db.maintain(dry_run=True) == db.maintain() != []
    assert "shingles" in ada.get(summary.id).text
    assert db.maintain() == []


CHANGES = {
    "corrected": lambda ada, id: ada.correct(id, "My cabin is called Fernhollow."),
    "superseded": lambda ada, id: ada.remember("I sold the cabin.", replaces=id),
    "archived": lambda ada, id: ada.archive(id),
    "restricted": lambda ada, id: ada.correct(id, readers="family"),
    "expiring": lambda ada, id: ada.correct(id, expires_at="2030-01-01"),
    "forgotten": lambda ada, id: ada.forget(id),
}


@pytest.mark.parametrize("keep_messages", [True, False])
@pytest.mark.parametrize("change", CHANGES)
def test_words_that_no_longer_stand_leave_it_at_once(open_store, change, keep_messages):
    _, ada, cabin, summary = summarized(open_store, keep_messages=keep_messages)
    assert "Quillwater" in summary.text
    CHANGES[change](ada, cabin.id)
    rebuilt = ada.get(summary.id)
    assert "Quillwater" not in repr(rebuilt)
    assert "ferry" in rebuilt.text
    assert ("Fernhollow" in rebuilt.text) == (change == "corrected")


def test_a_writer_writes_it_and_secrets_are_redacted(open_store):
    writer = ScriptedWriter("They discussed a cabin. MAIL_PASSWORD=made-up-value-123")
    *_, summary = summarized(open_store, writer)
    assert summary.text == "They discussed a cabin. MAIL_PASSWORD=[redacted]"
    assert FERRY in writer.shown[0]


def test_a_written_summary_faces_the_policy(open_store):
    with pytest.raises(PolicyError):
        summarized(open_store, ScriptedWriter("Gossip."), check=lambda memory: "Gossip" not in memory.text)


def test_a_broken_writer_never_blocks_erasure_and_is_reported(open_store):
    writer = ScriptedWriter("A talk about Quillwater.")
    db, ada, cabin, summary = summarized(open_store, writer)
    writer.broken = True
    ada.forget(cabin.id)
    assert "Quillwater" not in ada.get(summary.id).text
    assert "failed" in [event.action for event in db.maintain()]
    with pytest.raises(ModelError):
        ada.summarize("t")
    writer.broken, writer.text = False, "A talk about a ferry."
    db.maintain()
    assert ada.get(summary.id).text == writer.text
    assert "Quillwater" not in writer.shown[-1]


def test_words_that_go_while_it_is_being_written_are_not_stored(open_store):
    writer = ScriptedWriter("A talk about Quillwater.")
    ada = open_store(curator=writer).scope(user="ada")
    cabin = ada.observe(CHAT, thread="t").added[0]
    writer.meanwhile = lambda: ada.archive(cabin.id) if len(writer.shown) == 1 else setattr(writer, "text", "A ferry.")
    assert ada.summarize("t").text == "A ferry."


def test_it_outlives_its_messages_and_can_be_asked_for_after_fading(open_store, clock):
    db, ada, _, summary = summarized(open_store, keep_messages=timedelta(days=30))
    clock.advance(days=400)
    db.maintain()
    assert ada.get(summary.id).status == "archived"
    again = ada.summarize("t")
    assert (again.id, again.status) == (summary.id, "active")


def test_another_scopes_thread_cannot_be_summarized(open_store):
    db, *_ = summarized(open_store)
    with pytest.raises(NotFoundError, match="nothing to summarize"):
        db.scope(user="ada", project="x").summarize("t")
