"""What the tests share."""

from datetime import UTC, datetime, timedelta

from retentive import Policy, Proposal, Reading
from tests.fakes import ScriptedCurator, WordEmbedder

PLAIN = {"kind": "fact", "importance": 0.5}  # given both, `remember` has nothing to ask the local model
CHANGES = {
    "correct": lambda scope, id: scope.correct(id, "Changed"),
    "approve": lambda scope, id: scope.approve(id),
    "reject": lambda scope, id: scope.reject(id),
    "archive": lambda scope, id: scope.archive(id),
    "restore": lambda scope, id: scope.restore(id),
    "complete": lambda scope, id: scope.complete(id),
    "feedback": lambda scope, id: scope.feedback(id, helped=False),
    "forget": lambda scope, id: scope.forget(id),
    "replaces": lambda scope, id: scope.remember("Changed", replaces=id, **PLAIN),
}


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
