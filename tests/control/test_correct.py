from datetime import timedelta

import pytest

from retentive import ConflictError, InputError, NotFoundError, Policy, PolicyError
from tests.control.helpers import readable, said
from tests.support import CHANGES, assistant, texts, user


def test_each_correction_is_a_version(ada):
    memory = ada.remember("The boat is blue", importance=0.3)
    ada.correct(memory.id, "The boat is green")
    latest = ada.correct(memory.id, importance=0.9)

    assert (latest.id, latest.version, latest.valid_from) == (memory.id, 3, memory.valid_from)
    assert [(old.version, old.text, old.importance) for old in ada.versions(memory.id)] == [
        (1, "The boat is blue", 0.3),
        (2, "The boat is green", 0.3),
        (3, "The boat is green", 0.9),
    ]


def test_a_correction_that_changes_nothing_makes_no_version(ada):
    memory = ada.remember("The boat is blue")
    assert ada.correct(memory.id, "The boat is blue", pinned=False) == memory


def test_a_stale_editor_is_refused(ada):
    memory = ada.remember("The boat is blue")
    ada.correct(memory.id, "The boat is green", expected_version=1)
    with pytest.raises(ConflictError, match="version 2, not 1"):
        ada.correct(memory.id, "The boat is red", expected_version=1)
    assert ada.get(memory.id).text == "The boat is green"


def test_metadata_is_merged_and_never_moves_a_memory(db, ada):
    memory = ada.remember("The boat is blue", metadata={"berth": 4, "insured": True, "owner": None})
    assert ada.correct(memory.id, "The boat is green").metadata == memory.metadata

    edited = ada.correct(memory.id, metadata={"user": "rosa", "insured": None})
    assert edited.metadata == {"berth": 4, "owner": None, "user": "rosa"}
    assert db.scope(user="rosa").recall("boat") == []
    assert texts(ada.recall("boat", where={"user": "rosa"})) == ["The boat is green"]


def test_the_old_wording_no_longer_finds_it(open_store):
    ada = open_store(policy=Policy(sensitive="keep")).scope(user="ada")
    memory = ada.remember("Marek plays the trombone", reconcile=False)
    for text in ("The school band needs a new tuba", "Parking is free on Sundays"):
        ada.remember(text, reconcile=False)
    assert ada.recall("trombone")[0].memory.id == memory.id

    corrected = ada.correct(memory.id, "Invoices go to Ingrid")
    assert corrected.entities == ("Ingrid",)
    assert ada.recall("trombone")[0].text == "The school band needs a new tuba"
    assert ada.recall("who gets the invoices?")[0].memory.id == memory.id


def test_the_source_is_outdated_and_ranks_below_the_correction(ada):
    memory = said(ada, "I moor at pier nine.")
    assert ada.correct(memory.id, "I tie up at the east jetty.").sources[0].outdated
    assert [(hit.text, hit.outdated) for hit in ada.recall("moor pier nine")] == [
        ("I tie up at the east jetty.", False),
        ("I moor at pier nine.", True),
    ]


def test_new_words_face_the_policy(open_fake):
    ada = open_fake(check=lambda m: "drop" if "salary" in m.text else "review" if "diabetes" in m.text else None).scope(
        user="ada"
    )
    memory = ada.remember("I swim")
    assert ada.correct(memory.id, "My password is hunter2").text == "My password is [redacted]"
    with pytest.raises(PolicyError):
        ada.correct(memory.id, "My salary doubled")
    assert ada.correct(memory.id, "I have diabetes").status == "pending"
    assert ada.recall("diabetes") == []


def test_rewording_does_not_approve(ada):
    pending = said(ada, "I have diabetes.")
    assert ada.correct(pending.id, "I swim.").status == "pending"
    assert "diabetes" not in readable(ada, "diabetes")


def test_rewording_a_pending_memory_does_not_reveal_its_echo(db, ada):
    [pending] = ada.observe([user("I have diabetes."), assistant("Sorry about the diabetes. Rest well.")]).pending
    ada.correct(pending.id, "I am unwell.")
    assert "diabetes" not in readable(ada, "diabetes")
    assert db.check() == []


@pytest.mark.parametrize("change", [{"expires_at": None}, {"expires_at": "2040-01-01"}])
def test_retention_stays_a_ceiling(open_fake, clock, change):
    ada = open_fake(retention={"event": timedelta(days=30)}).scope(user="ada")
    end = clock.now + timedelta(days=30)
    memory = ada.remember("The regatta was wet", kind="fact")
    assert ada.correct(memory.id, kind="event").expires_at == end
    assert ada.correct(memory.id, **change).expires_at == end


def test_expiry_can_be_changed_only_until_it_has_passed(ada, clock):
    kept, lapsing = (ada.remember(text, expires_at="2025-09-02") for text in ("The gate is open", "The lift is out"))
    assert ada.correct(kept.id, pinned=True).expires_at == kept.expires_at
    assert ada.correct(kept.id, expires_at=None).expires_at is None
    clock.advance(days=2)
    with pytest.raises(ConflictError, match="restore"):
        ada.correct(lapsing.id, expires_at=None)


def test_taking_a_key_retires_its_holder(ada):
    holder, other = ada.remember("Oslo", key="home"), ada.remember("Lisbon")
    assert ada.correct(other.id, key="home").replaces == (holder.id,)
    assert ada.get(key="home").id == other.id
    assert ada.get(holder.id).status == "superseded"


def test_readers_cover_the_source_and_the_merged_duplicates(db, ada, curator):
    curator.verdicts["I earn a bonus.", "I get a bonus."] = "duplicate"
    memory = said(ada, "I earn a bonus.")
    said(ada, "I get a bonus.")
    ada.correct(memory.id, readers="hr")

    assert "bonus" not in readable(ada, "bonus")
    assert list(ada.memories(status="all")) == []
    db.scope(user="ada", roles="hr").correct(memory.id, readers=[])
    assert texts(ada.messages()) == ["I earn a bonus.", "I get a bonus."]


def test_rewording_closes_a_conflict(ada, curator):
    curator.verdicts["The boat is blue", "The boat is red"] = "conflicts"
    blue, red = ada.remember("The boat is blue"), ada.remember("The boat is red")
    assert ada.get(blue.id).conflicts == (red.id,)
    assert ada.correct(blue.id, "The dinghy is blue").conflicts == ada.get(red.id).conflicts == ()


@pytest.mark.parametrize(
    "change", [{}, {"text": " "}, {"kind": "rumour"}, {"importance": 2}, {"text": "x", "expected_version": 0}]
)
def test_bad_corrections_change_nothing(ada, change):
    memory = ada.remember("The boat is blue")
    with pytest.raises(InputError):
        ada.correct(memory.id, **change)
    assert ada.get(memory.id) == memory


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_only_its_own_scope_and_readers_can_change_a_memory(db, change):
    owner = db.scope(user="ada", roles="hr")
    plain, restricted = owner.remember("Call the yard", kind="task"), owner.remember("Sign the raise", readers="hr")
    for scope, memory in [
        (db.scope(user="rosa"), plain),
        (db.scope(user="ada", project="boat"), plain),
        (db.scope(user="ada", tenant="other"), plain),
        (db.scope(user="ada"), restricted),
    ]:
        with pytest.raises(NotFoundError):
            change(scope, memory.id)
    assert list(owner.memories()) == [plain, restricted]
    assert db.status().scopes == 1
