"""Control is about what happens to memories, not how they are found, so most of these tests use the fakes."""

import pytest

from retentive import Policy, Proposal, Reading
from retentive.text.chunks import sentences
from tests.fakes import ScriptedCurator, WordEmbedder


def first_person_sentences(turn):
    """Keeps what starts with "I" or "My", finds diabetes sensitive, and joins a "Yes" to its question."""
    proposals = []
    for quote in (turn.text[start:end] for start, end in sentences(turn.text)):
        text = f"{turn.previous} {quote}" if quote.startswith("Yes") else quote
        if quote.startswith(("I ", "My ", "Yes")):
            proposals.append(Proposal(text=text, quote=quote, sensitivity="health" if "diabetes" in text else None))
    return Reading(proposals)


@pytest.fixture
def curator():
    return ScriptedCurator(extract=first_person_sentences)


@pytest.fixture
def open_fake(open_store, curator):
    """Opens the store with the fakes and these rules. The application's check stands in for the local screening."""

    def open_fake(*location, **rules):
        rules = {"sensitive": "keep", "check": lambda memory: "review" if "diabetes" in memory.text else "keep"} | rules
        return open_store(*location, embedder=WordEmbedder(), curator=curator, policy=Policy(**rules))

    return open_fake


@pytest.fixture
def db(open_fake):
    return open_fake()
