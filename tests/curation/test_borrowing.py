"""A memory keeps borrowed words only for as long as they may be shown."""

import pytest

from tests.support import PLAIN, assistant, stored_bytes, texts, user
from tests.transfer.helpers import exported, load

NAME, LENT, OWN = "Quillwater", "My cabin is Quillwater", "It has a sauna"
WHOLE = f"{LENT} … {OWN}"
SCRIPT = {LENT: {}, OWN: {"borrows": LENT}}
FIRST, SECOND = user(f"Good news. {LENT}", id="first"), user(OWN, id="second")
ERASURES = {
    "memory": lambda ada: ada.forget(lender(ada).id),
    "message": lambda ada: ada.forget("first"),
    "text": lambda ada: ada.forget(containing=NAME),
    "thread": lambda ada: ada.forget(thread="t"),
}
HIDINGS = {
    "archived": lambda ada: ada.archive(lender(ada).id),
    "restricted": lambda ada: ada.correct(lender(ada).id, readers="hr"),
}
EDIT = {"edited": lambda ada: ada.observe(user("Never mind", id="first"), thread="t", curate="later")}
CHANGES = ERASURES | HIDINGS | EDIT


@pytest.fixture
def db(open_read):
    return open_read()


def lender(ada):
    return next(memory for memory in ada.memories() if memory.text == LENT)


def borrowers(ada):
    return [memory for memory in ada.memories(status="all") if OWN in memory.text]


def assert_given_back(db, ada):
    for memory in borrowers(ada):
        assert NAME not in str([*ada.versions(memory.id)])
        assert memory.context == ()
    assert not any(NAME in line and OWN in line for line in exported(db).splitlines())
    assert (db.check(), ada.status().queued_jobs) == ([], 0)


@pytest.mark.parametrize(
    ("change", "kept"), [*((one, True) for one in CHANGES), *((one, False) for one in ERASURES | HIDINGS)]
)
def test_afterwards(open_read, backend, tmp_path, change, kept):
    ada = (db := open_read(keep_messages=kept)).scope(user="ada")
    borrower = ada.observe([FIRST, SECOND], thread="t").added[1]
    assert ada.correct(borrower.id, importance=0.6).text == WHOLE
    CHANGES[change](ada)
    db.maintain(jobs_only=True)
    assert_given_back(db, ada)
    assert texts(borrowers(ada)) == ([] if change in ("text", "thread") else [OWN])
    if backend != "postgres" and change in ERASURES:
        assert NAME.encode() not in stored_bytes(tmp_path / "store.db")


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("when", ["before", "meanwhile"])
def test_before_or_during_curation(db, ada, reader, change, when):
    ada.observe(FIRST, thread="t")
    if when == "before":
        CHANGES[change](ada)
    else:
        reader.meanwhile = lambda: CHANGES[change](ada)
    ada.observe(SECOND, thread="t")
    db.maintain(jobs_only=True)
    assert_given_back(db, ada)
    assert texts(borrowers(ada)) == ([] if (change, when) == ("thread", "meanwhile") else [OWN])


@pytest.mark.parametrize(
    ("change", "when"), [("text", "meanwhile"), ("message", "meanwhile"), ("memory", "while_judging")]
)
def test_during_curation_when_messages_are_not_kept(open_read, reader, change, when):
    ada = (db := open_read(keep_messages=False)).scope(user="ada")
    setattr(reader, when, lambda: CHANGES[change](ada))
    ada.observe([FIRST, SECOND], thread="t")
    assert (texts(borrowers(ada)), ada.status().messages) == ([OWN], 0)
    assert NAME not in exported(db)


@pytest.mark.parametrize("action", ["review", "drop", "private"])
@pytest.mark.parametrize("fields", [{"borrows": LENT}, {"text": f"{OWN} in {NAME.lower()}"}], ids=["cited", "uncited"])
@pytest.mark.parametrize("kept", [True, False])
def test_what_is_held_back_is_never_lent(open_read, reader, action, fields, kept):
    reader.script = {LENT: "private" if action == "private" else {}, OWN: fields}
    db = open_read(keep_messages=kept, check=lambda memory: action if memory.text == LENT else "keep")
    assert texts(db.scope(user="ada").observe([FIRST, SECOND]).added) == [OWN]


def test_a_question_is_lent_while_the_policy_holds_messages_back(open_read, reader):
    reader.script = {"Yes": {"borrows": "Is the cabin heated?"}}
    said = [user("About my cabin"), assistant("Is the cabin heated?"), user("Yes")]
    assert texts(open_read(keep_messages=False).scope(user="ada").observe(said).added) == ["Is the cabin heated? … Yes"]


def test_archiving_both_does_not_put_the_words_back(ada):
    ada.observe([FIRST, SECOND], thread="t")
    ada.archive_all(thread="t")
    assert texts(borrowers(ada)) == [OWN]


def test_an_edit_leaves_a_memory_its_own_words(ada):
    ada.observe(user(f"{LENT}. {OWN}.", id="m"), thread="t")
    ada.observe(user(f"Oh well. {OWN}.", id="m"), thread="t")
    assert texts(ada.memories()) == [OWN]


def test_a_memory_whose_own_message_was_edited_keeps_nothing_borrowed(db, ada):
    ada.observe([FIRST, SECOND], thread="t")
    ada.observe(user("Never mind", id="second"), thread="t")
    ada.forget("first")
    assert NAME not in exported(db)


@pytest.mark.parametrize("steps", [[{"thread": "t"}], [{"id": "second"}, {"thread": "t"}]])
@pytest.mark.parametrize("again", ["said", "written"])
def test_one_that_is_known_from_elsewhere_stays_without_them(db, ada, reader, steps, again):
    reader.verdicts[WHOLE, OWN] = "duplicate"
    ada.observe([FIRST, SECOND], thread="t")
    ada.observe(OWN) if again == "said" else ada.remember(OWN, **PLAIN)
    for step in steps:
        ada.forget(**step)
    assert texts(ada.memories()) == [OWN]
    assert NAME not in exported(db)


def test_a_persons_wording_stays_and_earlier_versions_go(db, ada):
    borrower = ada.observe([FIRST, SECOND], thread="t").added[1]
    ada.correct(borrower.id, "The hut has a sauna")
    ada.forget("first")
    assert texts(ada.versions(borrower.id)) == ["The hut has a sauna"]


def test_an_export_carries_the_new_fields(db, ada, reader):
    reader.script[OWN] = {"borrows": LENT, "kind": "event", "planned": True, "subject": "other", "attribute": "home"}
    before = ada.observe([FIRST, SECOND], thread="t").added
    file = exported(db)
    db.erase(user="ada")
    assert load(db, file).problems == []
    assert list(ada.memories()) == before
    ada.forget("first")
    assert_given_back(db, ada)
