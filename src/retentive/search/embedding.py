"""Gives passages their vectors. Terms are written with their text, and vectors just after the commit."""

from collections.abc import Callable
from contextlib import suppress

from retentive.engine import Handle
from retentive.errors import ModelError
from retentive.models.sentence_model import Passage
from retentive.storage import memories, messages, passages, visibility
from retentive.storage.scopes import ScopeReader

_BATCH = 256


def embed_missing(handle: Handle, on_progress: Callable[[int], None] | None = None) -> int:
    """Give a vector to each of the scope's passages that lacks one, whoever wrote it. Returns how many."""
    done = 0
    while True:
        space = handle.engine.spaces.current()
        with handle.read() as scope:
            texts = _texts(scope, passages.lacking_vectors(scope, space.generation, _BATCH))
        if not texts:
            return done
        embeddings = dict(zip(texts, space.passages(list(texts.values())), strict=True))
        with handle.in_bulk().write() as unit:
            passages.set_embeddings(unit, embeddings, space.generation)
        done += len(texts)
        if on_progress:
            on_progress(len(texts))


def catch_up(handle: Handle) -> None:
    """For calls that must work without the embedder, such as erasure. `status` counts what is left."""
    with handle.read() as scope:
        behind = passages.lacking_vectors(scope, 1, 1)
    if behind:
        with suppress(ModelError):
            embed_missing(handle)


def _texts(scope: ScopeReader, seqs: list[int]) -> dict[int, Passage]:
    places = passages.places(scope, seqs).values()
    said = messages.by_seq(scope, {place.message for place in places if place.message})
    kept = memories.by_id(scope, {place.memory for place in places if place.memory})
    cut = {place.message for place in places if place.cut}
    owners: dict[object, tuple[str | None, str]] = {
        **{
            seq: (one.speaker, visibility.visible_text(scope, one) if seq in cut else one.text)
            for seq, one in said.items()
        },
        **{id: (memory.speaker, memory.text) for id, memory in kept.items()},
    }
    texts = {}
    for place in places:
        speaker, text = owners.get(place.message or place.memory, (None, ""))
        texts[place.seq] = Passage(speaker, text[place.start : place.end])
    return texts
