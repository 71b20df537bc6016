"""Stores with quick, predictable models: these tests are about moving records, not judging them."""

import itertools
from datetime import timedelta

import pytest

from retentive import Policy, Proposal, Reading
from tests.fakes import ScriptedCurator, WordEmbedder
from tests.readers.samples import chat


def first_sentence(turn):
    """Keeps a first sentence that starts with "I", and calls one about asthma sensitive."""
    said = turn.text.split(". ")[0]
    proposal = Proposal(text=said, quote=said, sensitivity="health" if "asthma" in said else None)
    return Reading([proposal] if said.startswith("I ") else [])


@pytest.fixture
def curator():
    return ScriptedCurator(extract=first_sentence)


@pytest.fixture
def embedder():
    return WordEmbedder()


@pytest.fixture
def db(open_store, embedder, curator):
    return open_store(embedder=embedder, curator=curator)


@pytest.fixture
def empty_store(open_store, tmp_path, curator):
    numbers = itertools.count()
    return lambda: open_store(tmp_path / f"other-{next(numbers)}.db", embedder=WordEmbedder(), curator=curator)


@pytest.fixture
def lived_in(db, ada, clock, curator, open_store):
    """A store with something of everything in it."""
    ada.observe(chat("I have asthma. Suggest a walk", "With asthma, go slowly. Try the river."), thread="health")
    ada.observe(chat("I own a cabin called Quillwater. Is it going to snow?", "Perhaps."), thread="cabin")
    ada.forget(next(memory.id for memory in ada.memories() if "Quillwater" in memory.text))
    ada.observe([{"role": "user", "content": "I keep bees. Tips?", "id": "m1", "at": "2024-03-01T09:00+05:30"}])
    ada.observe(["Yes", "Yes"], thread="twice")
    ada.forget(next(ada.messages(thread="twice")).id)
    ada.observe("I row on Sundays", thread="waiting", curate="later")
    ada.remember("Home is Oslo", key="home", at="2020-01-01", source="form:1")
    home = ada.remember("Home is Lisbon", key="home", metadata={"tags": ["é\u2028", 1.5]}, pinned=True)
    ada.correct(home.id, "Home is Porto")
    ada.feedback(home.id, helped=True)
    ada.feedback(home.id, helped=True)
    ada.remember("The bonus pool is small", readers="hr", link=("Ada", "works with", "Bo"))
    ada.remember("The door is being painted", expires_at=clock.now + timedelta(days=1))
    for year in (2021, 2022, 2023):
        ada.remember("Tea comes without milk", at=f"{year}-01-01")
    ada.observe({"role": "tool", "name": "shell", "content": "Exit code 0"}, thread="cabin")
    ada.observe("Don't remember this: the gift is a kite", thread="gift")
    ada.pause(thread="off")
    db.scope(project="x").remember("Deploys are on Monday", key="deploys")
    db.scope(user="ada", project="x").remember("Deploys are on Friday", key="deploys")
    db.scope(tenant="acme", user="bo").remember("Bo likes tea")
    db.scope(tenant="acme", user="bo").pause()
    strict = open_store(embedder=WordEmbedder(), curator=curator, policy=Policy(keep_messages=False))
    strict.scope(user="cy").observe("I play the oboe")
    strict.scope(user="cy").observe("I am not curated yet", curate="never")
    clock.advance(days=2)
    return db
