"""Changing a store's embedder. Progress is committed batch by batch, so a second call resumes."""

from collections.abc import Callable

from retentive.engine import Engine, Handle
from retentive.models.embedders import Embedder
from retentive.upkeep import feeding
from retentive.write import indexing


def reindex(engine: Engine, embedder: Embedder | None, on_progress: Callable[[int], None] | None) -> int:
    engine.spaces.switch(embedder)
    space = engine.spaces.current()
    done = sum(indexing.embed_missing(Handle(engine, labels), on_progress) for labels in engine.scopes())
    engine.spaces.finish_switch(space)
    feeding.rebuild(engine)
    return done
