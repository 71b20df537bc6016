"""What a key reaches, and how keys and links live and die."""

import io
from datetime import timedelta
from itertools import combinations

import pytest

from retentive import AccessError, InputError, NotFoundError, Proposal, Reading
from tests.support import texts

NAMES = ("user", "project", "agent")
SUBSETS = [dict.fromkeys(names, "x") for size in range(4) for names in combinations(NAMES, size)]
on_both = pytest.mark.only_on("sqlite", "postgres")


def note(scope, text, **options):
    return scope.remember(text, reconcile=False, **options)


def exported(db, **options):
    db.export(out := io.StringIO(), **options)
    return out.getvalue()


@on_both
def test_a_key_is_made_listed_verified_and_revoked(db, clock):
    made = db.keys.create(tenant="acme", user="ada", roles="hr", name="phone", expires_at=clock.now + timedelta(days=1))
    assert db.keys.list() == db.keys.list(tenant="acme") == [made.key] == [db.keys.verify(made.secret)]
    assert db.keys.list(tenant="other") == [] and made.secret not in repr(made)
    db.keys.revoke(made.key.id)
    with pytest.raises(AccessError):
        db.keys.verify(made.secret)
    with pytest.raises(NotFoundError):
        db.keys.revoke(made.key.id)


def test_the_files_hold_no_secret(db, path):
    secret = db.keys.create().secret
    assert not any(secret[4:].encode() in file.read_bytes() for file in path.parent.glob("store.db*"))


@pytest.mark.parametrize(
    "rights",
    [{"access": "root"}, {"user": ""}, {"expires_at": "2001-01-01"}, {"all_tenants": True}]
    + [{"all_tenants": True, "access": "admin", name: "x"} for name in ("tenant", "user", "roles")],
)
def test_a_key_that_makes_no_sense_is_refused(db, rights):
    with pytest.raises(InputError):
        db.keys.create(**rights)
    assert db.keys.list() == []


def test_a_label_that_a_request_adds_opens_no_wider_scope(db, client):
    for labels in SUBSETS:
        note(db.scope(tenant="default", **labels), f"note {' '.join(labels)}", key=f"k{' '.join(labels)}")
    for bound in SUBSETS:
        remote = client(**bound)
        for asked in (labels for labels in SUBSETS if labels.keys() >= bound.keys()):
            within = [one for one in SUBSETS if one.keys() <= asked.keys()]
            allowed = {
                f"note {' '.join(one)}" for one in within if one.keys() <= bound.keys() or one.keys() >= bound.keys()
            }
            scope = remote.scope(tenant="default", **asked)
            assert set(texts(scope.memories())) == set(texts(scope.recall("note"))) == allowed
            assert set(texts(scope.profile().values())) == allowed


def test_a_scope_has_the_labels_of_its_key(client):
    scope = client(tenant="acme", user="ada").scope(project="x")
    assert scope.labels == note(scope, "A note").scope
    assert scope.labels.as_dict() == {"tenant": "acme", "user": "ada", "project": "x"}


def test_a_key_with_no_labels_never_falls_back_on_the_scope_that_everyone_reads(db, http):
    reply = http(db.keys.create().secret).post("/v1/messages", json={"messages": "I have a secret plan"})
    assert reply.status_code == 400 and db.scopes() == []


def test_roles_come_from_the_key(db, ada, client):
    note(ada, "The bonus is small", readers="hr")
    assert texts(client(roles="hr").scope(user="ada").memories()) == ["The bonus is small"]
    assert client(roles="hr").scope(user="ada", roles=[]).entities() == {}
    assert texts(client(roles="hr").scope(user="ada", roles=[]).memories()) == []
    assert texts(client(access="admin").scope(user="ada", roles="hr").memories()) == ["The bonus is small"]
    for rights in ({}, {"roles": "it"}, {"access": "admin", "user": "ada"}):
        with pytest.raises(AccessError):
            client(**rights).scope(user="ada", roles="hr").recall("bonus")
        with pytest.raises(AccessError):  # which would merge, and return the memory
            client(**rights).scope(user="ada").remember("The bonus is small", readers="hr")


@pytest.fixture
def restricted(ada, curator):
    curator._extract = lambda turn: Reading([Proposal(text=part, quote=part) for part in turn.text.split("|")])
    bonus, _ = ada.observe("The bonus is small.|Lunch is at noon.", thread="talk").added
    ada.observe({"role": "assistant", "content": "A small bonus, then."}, thread="talk")
    earlier = note(ada, "The bonus was large", readers="hr")
    ada.correct(bonus.id, readers="hr")
    return earlier


@pytest.mark.parametrize("format", ["jsonl", "markdown", "csv"])
def test_an_export_leaves_out_what_the_key_may_not_read(db, client, restricted, format):
    db.scope(user="ada", roles="hr").correct(restricted.id, "Pay is public", readers=[])
    note(db.scope(user="bo"), "Bo has a bonus")
    without, with_role = (exported(client(user="ada", roles=roles), format=format) for roles in ([], ["hr"]))
    assert "Lunch" in without and "Pay is public" in without and "bonus" not in without
    assert "The bonus is small" in with_role and "Bo has" not in with_role


@on_both
def test_a_key_erases_nothing_that_it_may_not_read(db, ada, client, restricted):
    remote, before = client(user="ada"), exported(db)
    scope, message = remote.scope(user="ada"), next(ada.messages())
    for attempt in (
        lambda: remote.erase(),
        lambda: scope.forget(thread="talk"),
        lambda: scope.forget(message.id),
        lambda: scope.forget(containing="bonus", dry_run=True),
        lambda: scope.forget(containing="absent", dry_run=True),
    ):
        with pytest.raises(AccessError, match="no role"):
            attempt()
    assert exported(db) == before
    assert scope.forget(next(scope.memories()).id).memories == 1
    assert client(user="ada", roles="hr").erase().memories == 2


def test_only_an_admin_erases_more_than_a_user(db, client):
    note(db.scope(team="ops", user="ada"), "A note")
    for attempt in (lambda: client().erase(team="ops"), lambda: client().erase(tenant="default", whole_tenant=True)):
        with pytest.raises(AccessError):
            attempt()
    assert client(access="admin").erase(team="ops").memories == 1


@pytest.mark.parametrize("rights", [{"access": "admin"}, {"user": "bo"}])
def test_a_file_cannot_name_an_owner_beyond_the_key(db, client, rights):
    note(db.scope(tenant="acme", user="ada"), "A note")
    file = io.BytesIO(exported(db).encode())
    db.erase(tenant="acme", whole_tenant=True)
    remote = client(**rights)
    with pytest.raises(AccessError):
        remote.import_file(file, fallback=remote.scope(user="bo"))
    assert db.status().scopes == 0


def test_a_tenants_admin_looks_after_that_tenant_alone(db, client):
    for tenant in ("acme", "rival"):
        db.scope(tenant=tenant, user="ada").observe("I row", curate="later")
    admin = client(tenant="acme", access="admin")
    assert {event.scope.tenant for event in admin.maintain()} == {"acme"}
    assert (admin.status().queued_jobs, admin.status().messages, db.status().queued_jobs) == (0, 1, 1)
    assert [key.tenant for key in admin.keys.list()] == ["acme"]
    for attempt in (admin.reindex, admin.check, lambda: admin.keys.create(all_tenants=True, access="admin")):
        with pytest.raises(AccessError, match="operator"):
            attempt()


def test_the_audit_log_names_the_key(db, ada, connect):
    made = db.keys.create(user="ada")
    note(connect(made.secret).scope(user="ada"), "One")
    note(connect(made.secret).scope(user="ada", actor="support"), "Two")
    assert [event.actor for event in ada.audit()] == [f"key:{made.key.id}", f"support via key:{made.key.id}"]


def test_a_link_manages_just_one_users_memories(db, base, client, connect):
    for labels in ({"tenant": "default"}, {"user": "ada"}, {"agent": "chef"}, {"user": "ada", "agent": "chef"}):
        note(db.scope(**labels), " ".join(labels))
    link = client(agent="chef").keys.link(user="ada")
    assert link.url == f"{base}/sign-in#{link.secret}"
    own = connect(link.secret)
    assert texts(own.scope(user="ada").memories()) == ["user agent"]
    for attempt in (own.keys.link, own.keys.create, own.keys.list, lambda: own.import_file(io.BytesIO(b"text\nx"))):
        with pytest.raises(AccessError):
            attempt()


@pytest.mark.parametrize(
    ("parent", "asked", "error"),
    [
        ({"access": "read"}, {"user": "ada"}, AccessError),
        ({"user": "bo"}, {"user": "ada"}, AccessError),
        ({"roles": "it"}, {"user": "ada", "roles": "hr"}, AccessError),
        ({"access": "admin"}, {"user": "ada", "access": "admin"}, InputError),
        ({}, {"team": "ops"}, InputError),
        ({}, {"user": "ada", "expires_in": 10**7}, InputError),
    ],
)
def test_a_link_has_no_more_than_its_parent(client, parent, asked, error):
    with pytest.raises(error):
        client(**parent).keys.link(**asked)


@on_both
@pytest.mark.parametrize("end", ["time", "its parent's time", "revoking its parent", "erasing its user"])
def test_a_link_ends(db, connect, clock, end):
    parent = db.keys.create(expires_at=clock.now + timedelta(hours=1))
    link = connect(parent.secret).keys.link(user="ada", expires_in=60 if end == "time" else 86_400)
    other = db.keys.link(user="bo", expires_in=86_400)
    db.erase(user="ada", dry_run=True)
    assert db.keys.verify(link.secret) == link.key
    {
        "time": lambda: clock.advance(minutes=1),
        "its parent's time": lambda: clock.advance(hours=1),
        "revoking its parent": lambda: db.keys.revoke(parent.key.id),
        "erasing its user": lambda: connect(link.secret).erase(),
    }[end]()
    with pytest.raises(AccessError):
        db.keys.verify(link.secret)
    db.keys.link(user="cy")  # which clears away those that have lapsed
    assert link.key not in db.keys.list() and db.keys.verify(other.secret)
