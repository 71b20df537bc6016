from dataclasses import replace

import pytest

from retentive import InputError
from tests.control.helpers import who
from tests.support import texts, user

LABELS = [
    {"user": "ada"},
    {"user": "ada", "project": "boat"},
    {"user": "adam"},
    {"project": "boat"},
    {"tenant": "other", "user": "ada"},
]


@pytest.fixture
def db(db):
    for labels in LABELS:
        db.scope(**labels).observe([user("I row.", id="1")], thread="t")
    return db


def holding(db):
    return [db.scope(**labels).status().messages for labels in LABELS]


@pytest.mark.parametrize(
    ("call", "left"),
    [
        ({"user": "ada"}, [0, 0, 1, 1, 1]),
        ({"project": "boat"}, [1, 0, 1, 0, 1]),
        ({"user": "ada", "project": "boat"}, [1, 0, 1, 1, 1]),
        ({"tenant": "other", "user": "ada"}, [1, 1, 1, 1, 0]),
        ({"tenant": "default", "whole_tenant": True}, [0, 0, 0, 0, 1]),
        ({"user": "%"}, [1, 1, 1, 1, 1]),
    ],
)
def test_every_scope_with_the_labels_goes(db, call, left):
    rehearsed = db.erase(**call, dry_run=True)
    assert (holding(db), db.status().scopes) == ([1] * 5, 5)

    erased = db.erase(**call)
    assert rehearsed == replace(erased, dry_run=True)
    assert erased.scopes == erased.memories == erased.messages == left.count(0)
    assert holding(db) == left
    assert db.check() == []


@pytest.mark.parametrize(
    "call",
    [
        {},
        {"user": None},
        {"user": ""},
        {"tenant": "default"},
        {"whole_tenant": True},
        {"tenant": "x", "whole_tenant": 1},
    ],
)
def test_no_stray_call_erases_anything(db, call):
    with pytest.raises(InputError):
        db.erase(**call)
    assert holding(db) == [1] * 5


def test_the_tenant_logs_who_erased_but_not_whom(db, ada):
    db.erase(user="ada", actor="officer")
    [event] = db.scope(tenant="default").audit()
    assert (who(event), event.action, event.reason) == ("officer", "erase", "scopes: 2, memories: 2, messages: 2")
    assert list(ada.audit()) == []


def test_not_even_a_tombstone_is_kept(db, ada):
    ada.forget(thread="t")
    db.erase(user="ada")
    assert texts(ada.observe([user("I row.", id="1")], thread="t").added) == ["I row."]


def test_another_open_store_stops_recalling_it(db, open_fake):
    elsewhere = open_fake().scope(user="ada")
    assert texts(elsewhere.recall("row")) == ["I row."]
    db.erase(user="ada")
    assert elsewhere.recall("row") == []
    db.scope(user="ada").observe("I sing.")
    assert texts(elsewhere.recall("row")) == ["I sing."]
