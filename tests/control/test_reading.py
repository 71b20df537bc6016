"""Explanations, tasks, feedback, the audit log and the status."""

import pytest

from retentive import InputError, ModelError, NotFoundError, decay
from tests.control.helpers import said, who
from tests.support import texts, user


def test_an_explanation_tells_the_whole_story(db, ada, curator, clock):
    curator.verdicts["I live in Oslo.", "I live in Lisbon."] = "replaces"
    oslo = said(ada, [user("I live in Oslo.", name="Ada")])
    clock.advance(days=1)
    lisbon = said(ada, [user("Big news. I live in Lisbon.", name="Ada", id="m2")], thread="move")
    db.scope(user="ada", actor="support").correct(lisbon.id, "I live near Lisbon.")

    story = ada.explain(lisbon.id)
    assert [(m.id, m.thread, m.speaker, m.at) for m in story.messages] == [("m2", "move", "Ada", clock.now)]
    assert story.memory.sources[0].quote == "I live in Lisbon."
    assert texts(story.versions) == ["I live in Lisbon.", "I live near Lisbon."]
    assert texts(story.replaced) == [oslo.text]
    assert [(event.action, who(event)) for event in story.events] == [("add", "application"), ("correct", "support")]
    assert texts(ada.explain(oslo.id).replaced_by) == ["I live near Lisbon."]


def test_an_explanation_keeps_to_the_walls(db, ada):
    row = said(ada, "I row. I have diabetes.")
    assert texts(ada.explain(row.id).messages) == ["I row. […]"]
    assert db.scope(user="ada", project="boat").explain(row.id).memory == row
    for read in (db.scope(user="rosa").explain, db.scope(user="rosa").versions):
        with pytest.raises(NotFoundError):
            read(row.id)


def test_a_version_keeps_its_own_readers(db, ada):
    hr = db.scope(user="ada", roles="hr")
    memory = hr.remember("Left after a dispute", readers="hr")
    hr.correct(memory.id, "Left in May", readers=[])
    assert texts(ada.versions(memory.id)) == ["Left in May"]
    assert texts(hr.versions(memory.id)) == ["Left after a dispute", "Left in May"]


def test_tasks_are_open_until_completed(ada, clock):
    someday = ada.remember("Paint the hull", kind="task")
    later = ada.remember("Renew the licence", kind="task", happened_at="2025-12-01")
    sooner = ada.remember("Call the yard", kind="task", happened_at="2025-09-03")
    assert ada.tasks() == [sooner, later, someday]

    done_at = ada.complete(sooner.id).done_at
    assert done_at == clock.now
    clock.advance(days=1)
    assert ada.complete(sooner.id).done_at == done_at
    ada.archive(later.id)
    assert ada.tasks() == [someday]
    ada.complete(sooner.id, done=False)
    assert texts(ada.tasks()) == ["Call the yard", "Paint the hull"]
    with pytest.raises(InputError, match="not a task"):
        ada.complete(ada.remember("The hull is oak", kind="fact").id)


@pytest.mark.parametrize("helped", [True, False])
def test_feedback_moves_rank_and_lifetime(ada, clock, helped):
    memory = ada.remember("Retry the upload in parts", kind="lesson")
    clock.advance(days=100)
    before = ada.recall("upload")[0]
    rated = ada.feedback(memory.id, helped=helped)
    after = ada.recall("upload")[0]

    assert rated.feedback == (1 if helped else -1)
    assert after.score > before.score if helped else after.score < before.score
    assert (rated.updated_at > memory.updated_at) == helped
    assert decay.lifetime(rated) > decay.lifetime(memory) or not helped


def test_feedback_is_yes_or_no(ada):
    with pytest.raises(InputError, match="True or False"):
        ada.feedback(ada.remember("I row").id, helped="no")


def test_the_audit_log_says_who_did_what_and_holds_no_text(db):
    ada = db.scope(user="ada", actor="support")
    memory = ada.remember("Quillwater is mine", key="quillwater", source="quillwater.md")
    ada.correct(memory.id, "Quillwater is ours", metadata={"name": "Quillwater"})
    ada.archive(memory.id)
    ada.restore(memory.id)
    ada.forget(memory.id)
    ada.observe("Quillwater again", thread="quillwater")
    ada.forget(containing="Quillwater", dry_run=True)
    ada.forget(thread="quillwater")
    ada.pause(thread="quillwater")

    log = list(ada.audit())
    assert [(event.action, event.subject) for event in log] == [
        *((action, memory.id) for action in ("add", "correct", "archive", "restore", "forget")),
        ("forget", None),
        ("pause", None),
    ]
    assert {who(event) for event in log} == {"support"}
    assert "quillwater" not in repr(log).lower()
    assert list(db.scope(user="ada", project="boat").audit()) == []


def test_status_counts_a_scope_or_the_store(db, ada, curator, clock):
    ada.observe("I row. I have diabetes.")
    ada.remember("The lift is out", expires_at="2025-09-02")
    ada.observe("I sing.", curate="later")
    curator.broken = True
    with pytest.raises(ModelError):
        db.scope(user="rosa").observe("I knit.", thread="t")
    clock.advance(days=2)

    own, whole = ada.status(), db.status()
    assert own.memories == {"active": 1, "pending": 1, "superseded": 0, "archived": 0, "expired": 1}
    assert (own.scopes, own.messages, own.queued_jobs, own.failed_jobs) == (1, 2, 1, [])
    assert (whole.scopes, whole.messages, [job.scope.user for job in whole.failed_jobs]) == (2, 3, ["rosa"])
    assert db.scope(user="nobody").status().scopes == 0
