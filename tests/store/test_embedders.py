"""A store's vectors come from one model."""

import pytest

from retentive import ModelError
from tests.fakes import WordEmbedder
from tests.support import PLAIN, scripted, texts, user

OTHERS = {"same size": ("other", 96), "other size": ("other", 32), "same name": ("words", 32)}


@pytest.fixture
def db(open_store):
    db = open_store(**scripted())
    db.scope(user="ada").remember("The kiln fires on Fridays", **PLAIN)
    return db


@pytest.mark.parametrize("other", OTHERS.values(), ids=OTHERS)
@pytest.mark.only_on("sqlite", "postgres")
def test_another_embedder_is_refused_until_the_store_is_reindexed(db, ada, open_store, other):
    with pytest.raises(ModelError, match="retentive reindex"):
        open_store(embedder=WordEmbedder(*other))
    assert open_store().reindex(WordEmbedder(*other)) == 1
    assert open_store(embedder=WordEmbedder(*other)).scope(user="ada").recall("kiln")
    with pytest.raises(ModelError, match="retentive reindex"):
        ada.recall("kiln")  # it was opened before the change


def test_the_default_embedder_never_stands_in_for_a_custom_one(db, open_store):
    ada = open_store().scope(user="ada")
    assert texts(ada.memories()) == ["The kiln fires on Fridays"]
    with pytest.raises(ModelError, match="words"):
        ada.recall("kiln")


def test_an_embedder_that_changes_size_unannounced_is_caught(open_store):
    options = scripted()
    ada = open_store(**options).scope(user="ada")
    ada.remember("The kiln fires on Fridays", **PLAIN)
    options["embedder"].dimensions = 48
    with pytest.raises(ModelError, match="48 dimensions"):
        ada.recall("kiln")


@pytest.mark.only_on("sqlite", "postgres")
def test_an_interrupted_reindex_resumes(db, ada, open_store):
    ada.observe([user(f"Pot {number} is glazed") for number in range(300)], curate="never")
    failing, done = WordEmbedder("other"), []

    def interrupt(count):
        done.append(count)
        failing.broken = True

    with pytest.raises(ModelError):
        db.reindex(failing, on_progress=interrupt)
    reopened = open_store(embedder=WordEmbedder("other"))
    assert reopened.status().unembedded == 301 - sum(done) > 0
    with pytest.raises(ModelError, match="re-embedded"):
        reopened.scope(user="ada").recall("kiln")
    assert reopened.reindex() == 301 - sum(done)
    assert reopened.scope(user="ada").recall("kiln")[0].text == "The kiln fires on Fridays"


@pytest.mark.only_on("sqlite", "postgres")
def test_a_reindex_with_a_broken_embedder_changes_nothing(db, ada):
    broken = WordEmbedder("other")
    broken.broken = True
    with pytest.raises(ModelError):
        db.reindex(broken)
    assert texts(ada.recall("kiln")) == ["The kiln fires on Fridays"]


@pytest.mark.parametrize("used_before", [False, True])
def test_messages_outlast_an_embedder_that_is_down(open_store, used_before):
    options = scripted()
    db = open_store(**options)
    ada = db.scope(user="ada")
    if used_before:
        ada.observe("Hello", curate="never")
    options["embedder"].broken = True
    with pytest.raises(ModelError, match="messages are saved"):
        ada.observe("The kiln fires on Fridays")
    with pytest.raises(ModelError):
        ada.recall("kiln")
    assert (db.status().unembedded, db.status().queued_jobs) == (1, 1)
    options["embedder"].broken = False
    db.maintain()
    assert (db.status().unembedded, db.status().queued_jobs) == (0, 0)
    assert ada.recall("kiln")[0].memory.text == "The kiln fires on Fridays"
