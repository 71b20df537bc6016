"""Scopes, readers and roles are walls on every call."""

from itertools import product

import pytest

from retentive import InputError, NotFoundError, RetentiveError
from tests.support import CHANGES, PLAIN, scripted, texts, visible

OUTSIDERS = {
    "another user": {"user": "rosa", "roles": "board"},
    "another tenant": {"tenant": "other", "user": "ada", "roles": "board"},
    "a wider scope": {"tenant": "default", "roles": "board"},
    "another kind of label": {"project": "ada", "roles": "board"},
    "no role": {"user": "ada"},
    "another role": {"user": "ada", "roles": ["Board", "b"]},
}


@pytest.fixture
def db(open_store):
    return open_store(**scripted())


@pytest.fixture
def owner(db):
    return db.scope(user="ada", roles="board")


@pytest.fixture
def secret(owner):
    [memory] = owner.observe("Sign the Kestrel merger", thread="t").added
    return owner.correct(memory.id, kind="task", key="deal", pinned=True, readers="board")


@pytest.mark.parametrize("labels", OUTSIDERS.values(), ids=OUTSIDERS)
def test_an_outsider_reads_nothing(db, owner, secret, labels):
    outsider = db.scope(**labels)
    assert "Kestrel" in visible(owner, "Kestrel")
    assert "Kestrel" not in visible(outsider, "Kestrel") + str(outsider.context("Kestrel merger"))
    assert outsider.get(secret.id) is outsider.get(key="deal") is None
    assert outsider.profile() == {}
    assert list(outsider.memories(status="all")) == outsider.tasks() == outsider.related("Kestrel").memories == []
    for read in (outsider.versions, outsider.explain):
        with pytest.raises(NotFoundError):
            read(secret.id)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_only_its_own_scope_changes_a_memory(db, owner, secret, change):
    for labels in [*OUTSIDERS.values(), {"user": "ada", "project": "narrower", "roles": "board"}]:
        with pytest.raises(NotFoundError):
            change(db.scope(**labels), secret.id)
    assert owner.get(secret.id) == secret


@pytest.mark.parametrize("labels", OUTSIDERS.values(), ids=OUTSIDERS)
def test_an_outsiders_writes_neither_reveal_nor_retire(db, owner, secret, labels):
    outsider = db.scope(**labels)
    for written in (outsider.remember(secret.text, **PLAIN), outsider.remember("Called off", key="deal", **PLAIN)):
        assert secret.id not in (written.id, *written.replaces, *written.conflicts)
    outsider.archive_all(everything=True)
    assert owner.get(secret.id) == secret


def test_a_handle_reads_exactly_the_subsets_of_its_labels(db):
    options = {"tenant": ["a", "b"], "user": [None, "x", "y"], "team": [None, "x"], "project": [None, "x"]}
    every = [db.scope(**dict(zip(options, values, strict=True))) for values in product(*options.values())]
    for number, scope in enumerate(every):
        scope.observe(f"Note {number}")
    for scope in every:
        expected = {one.labels for one in every if one.labels.as_dict().items() <= scope.labels.as_dict().items()}
        assert {memory.scope for memory in scope.memories()} == expected
        assert {hit.scope for hit in scope.recall("note", limit=100)} == expected
        assert len(list(scope.messages())) == len(expected)


def test_labels_compare_exactly(db):
    names = ["ada", "Ada", "ada ", "ad_", "%", "a' OR '1'='1", "é", "e\u0301", "None", "0", "00"]
    for name in names:
        db.scope(user=name).remember(f"For [{name}]", **PLAIN)
    assert [texts(db.scope(user=name).memories()) for name in names] == [[f"For [{name}]"] for name in names]


@pytest.mark.parametrize("label", [None, "", " ", "a\0", "\ud800", True, 1.5, ["ada"], "x" * 1001], ids=range(9))
def test_a_bad_label_never_falls_back_to_a_wider_scope(db, label):
    with pytest.raises(InputError):
        db.scope(user=label)


def test_scopes_lists_one_tenants_scopes_that_carry_the_labels(db):
    for labels in ({"user": "ada"}, {"user": "ada", "project": "x"}, {"project": "x"}, {"tenant": "t", "user": "ada"}):
        db.scope(**labels).remember("A note", **PLAIN)
    db.scope(user="ada", project="only read").recall("note")
    assert [scope.labels.project for scope in db.scopes(user="ada")] == [None, "x"]


def test_the_narrowest_wins_and_the_wider_is_linked_not_retired(db):
    team, ada = db.scope(team="core"), db.scope(team="core", user="ada")
    own = ada.remember("Tabs", key="indent", **PLAIN)
    shared = team.remember("Spaces", key="indent", **PLAIN)
    assert ada.get(key="indent").id == ada.profile()["indent"].id == own.id
    assert ada.remember("Two tabs", key="indent", **PLAIN).conflicts == (shared.id,)
    assert team.get(key="indent") == shared


def test_metadata_survives_an_edit_and_never_moves_a_memory(db, ada):
    note = ada.remember("The shed is locked", metadata={"room": "garden"}, **PLAIN)
    assert ada.correct(note.id, "The shed is open").metadata == {"room": "garden"}
    assert ada.correct(note.id, metadata={"user": "rosa"}).metadata == {"room": "garden", "user": "rosa"}
    assert db.scope(user="rosa").recall("shed", where={"user": "rosa"}) == []
    assert ada.get(note.id).scope == ada.labels


def test_an_error_does_not_tell_a_hidden_id_from_a_missing_one(db, secret):
    def refusal(id):
        with pytest.raises(RetentiveError) as caught:
            db.scope(user="ada").archive(id)
        return str(caught.value).replace(id, "")

    assert refusal(secret.id) == refusal("0123456789abcdef")
