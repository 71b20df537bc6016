"""What the tests of the store and the write path share."""

from datetime import UTC, datetime, timedelta

from retentive import Policy, Proposal, Reading
from tests.fakes import ScriptedCurator, WordEmbedder

PLAIN = {"kind": "fact", "importance": 0.5}  # given both, `remember` has nothing to ask the local model


def scripted(verdicts=None, extract=None, **policy):
    """A store's options, with no real model."""
    return {
        "embedder": WordEmbedder(),
        "curator": ScriptedCurator(verdicts, extract),
        "policy": Policy(**{"sensitive": "keep"} | policy),
    }


def proposing(**fields):
    """An `extract` that keeps each message whole, with these fields."""
    return lambda turn: Reading([Proposal(**{"text": turn.text, "quote": turn.text} | fields)])


def day(number):
    return datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=number)


def user(content, **fields):
    return {"role": "user", "content": content} | fields


def assistant(content, **fields):
    return {"role": "assistant", "content": content} | fields


def texts(records):
    return [record.text for record in records]


def visible(scope, query):
    """All the text that recall and history show."""
    return " ".join(texts([*scope.recall(query, limit=100), *scope.messages()]))


def stored_bytes(path):
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
