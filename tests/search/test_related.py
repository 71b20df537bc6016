import pytest

from retentive import InputError


def link(scope, subject, object, **fields):
    text = f"{subject} depends on {object}"
    return scope.remember(text, link=(subject, "depends on", object), reconcile=False, **fields)


def test_the_walk_goes_as_deep_as_asked_and_ends_in_a_cycle(ada):
    for subject, object in [("billing", "ledger"), ("ledger", "db-01"), ("db-01", "billing2"), ("billing2", "ledger")]:
        link(ada, subject, object)
    link(ada, "search", "db-02")
    near = ada.related("Billing")
    assert near.entities == {"billing": 0, "ledger": 1}
    assert near.links == [("billing", "depends on", "ledger")]
    far = ada.related("billing", depth=10)
    assert far.entities == {"billing": 0, "ledger": 1, "db-01": 2, "billing2": 2}
    assert len(far.memories) == 4


def test_names_in_a_conversation_connect(ada):
    ada.observe("My sister Ingrid works at Fjordbank.")
    assert "Fjordbank" in ada.related("ingrid").entities


def test_only_the_timeline_holds_what_was_replaced(ada):
    old = link(ada, "billing", "ledger", at="2024-01-01")
    new = link(ada, "billing", "vault", at="2025-01-01", replaces=old.id)
    link(ada, "billing", "cache", at="2023-01-01", expires_at="2023-06-01")
    link(ada, "billing", "queue", origin="inferred")
    ada.archive(link(ada, "billing", "mailer").id)
    found = ada.related("billing")
    assert [memory.id for memory in found.memories] == [new.id]
    assert [memory.id for memory in found.timeline] == [old.id, new.id]


def test_the_walk_stays_within_scopes_and_readers(db, ada):
    link(ada, "billing", "ledger")
    link(db.scope(tenant="default"), "ledger", "db-01")
    link(db.scope(user="rosa"), "ledger", "diary")
    link(ada, "ledger", "payroll", readers="hr")
    link(ada, "payroll", "bank")
    assert set(ada.related("billing", depth=3).entities) == {"billing", "ledger", "db-01"}
    assert "bank" in db.scope(user="ada", roles="hr").related("billing", depth=3).entities


def test_an_unknown_name_is_empty_and_a_bad_depth_is_refused(ada):
    assert ada.related("nobody").entities == {}
    with pytest.raises(InputError, match="depth"):
        ada.related("billing", depth=0)
