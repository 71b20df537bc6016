"""Keeps the search index in step. Terms are written with their text, and vectors just after the commit."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from retentive.engine import Handle
from retentive.errors import ModelError
from retentive.models.sentence_model import Embedding, Passage
from retentive.models.space import Space
from retentive.policy import Policy
from retentive.records import Memory
from retentive.storage import history, memories, messages, passages
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change, Rows
from retentive.text import chunks

_BATCH = 256


def index_new(change: Change, policy: Policy, added: list[StoredMessage]) -> None:
    """Nothing has been drawn from new messages yet, but the first that is spoken may answer an older one."""
    first = next((message for message in added if message.role in ("user", "assistant")), None)
    texts = [history.without(change, message) if message is first else message.text for message in added]
    passages.add(change, (row for pair in zip(added, texts, strict=True) for row in message_rows(policy, *pair)))


def reindex(change: Change, policy: Policy, changed: Iterable[StoredMessage]) -> None:
    """Index messages afresh, and their replies. A message whose passages come out the same keeps its vectors."""
    for message in changed:
        for one in filter(None, [message, history.reply_to(change, message)]):
            wanted = list(message_rows(policy, one, history.without(change, one)))
            if one is message or not passages.match(change, wanted, message=one.seq):
                passages.remove(change, messages=[one.seq])
                passages.add(change, wanted)


def index_memory(change: Change, memory: Memory, embedded: tuple[Space, Embedding] | None = None) -> None:
    rows = list(memory_rows(memory))
    if embedded and len(rows) == 1:
        rows[0] |= passages.embedded(embedded[1], embedded[0].generation)
    passages.remove(change, memories=[memory.id])
    passages.add(change, rows)


def message_rows(policy: Policy, message: StoredMessage, text: str) -> Iterator[dict[str, object]]:
    searched = message.role in ("user", "assistant") or (message.role == "tool" and policy.search_tools)
    for start, end in chunks.passages(text) if searched and not message.hidden else ():
        piece = text[start:end]
        if chunks.FILLER not in piece or chunks.has_words(piece):
            yield passages.describe(chunks.show(piece), (start, end), message.at) | {"message": message.seq}


def memory_rows(memory: Memory) -> Iterator[dict[str, object]]:
    for start, end in chunks.passages(memory.text):
        searched = " ".join(filter(None, [memory.key, memory.text[start:end]]))
        yield passages.describe(searched, (start, end), memory.valid_from) | {"memory": memory.id}


def embed_missing(handle: Handle, on_progress: Callable[[int], None] | None = None) -> int:
    """Give a vector to each of the scope's passages that lacks one, whoever wrote it. Returns how many."""
    done = 0
    while True:
        space = handle.engine.spaces.current()
        with handle.own() as rows:
            texts = _texts(rows, passages.lacking_vectors(rows, space.generation, _BATCH)) if rows else {}
        if not texts:
            return done
        embeddings = dict(zip(texts, space.passages(list(texts.values())), strict=True))
        with handle.change_existing() as change:
            if change:
                passages.set_embeddings(change, embeddings, space.generation)
        done += len(texts)
        if on_progress:
            on_progress(len(texts))


def catch_up(handle: Handle) -> None:
    """For calls that must work without the embedder, such as erasure. `status` counts what is left."""
    with handle.own() as rows:
        behind = rows and passages.lacking_vectors(rows, 1, 1)
    if behind:
        with suppress(ModelError):
            embed_missing(handle)


def _texts(rows: Rows, seqs: list[int]) -> dict[int, Passage]:
    places = passages.places(rows, seqs).values()
    said = messages.by_seq(rows, {place.message for place in places if place.message})
    kept = memories.by_id(rows, {place.memory for place in places if place.memory})
    cut = {place.message for place in places if place.cut}
    owners: dict[object, tuple[str | None, str]] = {
        **{seq: (one.speaker, history.without(rows, one) if seq in cut else one.text) for seq, one in said.items()},
        **{id: (memory.speaker, memory.text) for id, memory in kept.items()},
    }
    texts = {}
    for place in places:
        speaker, text = owners.get(place.message or place.memory, (None, ""))
        texts[place.seq] = Passage(speaker, text[place.start : place.end])
    return texts
