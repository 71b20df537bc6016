"""An embedder as a store uses it: checked, normalized, and calibrated so that thresholds suit any model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from retentive.errors import ModelError, plug_in
from retentive.models.embedders import DefaultEmbedder, Embedder, LocalEmbedder
from retentive.models.encoder import Floats, unit
from retentive.models.sentence_model import Embedding, Passage

_BATCH = 64
_LONGEST = 4000  # characters that an embedder is shown
_PROBES = {  # each query is answered by its own statement and by no other
    "what instrument do I play?": "I've been learning the clarinet since spring.",
    "When is the invoice due?": "Payment has to reach them by the 30th.",
    "Suggest something to cook tonight": "I love spicy noodle soups.",
    "Why did the build fail?": "The compiler ran out of memory on the test runner.",
    "Where does her brother live?": "Jonas has a flat in Utrecht.",
    "Can you recommend a film for the weekend?": "I can't stand horror movies.",
    "how do we handle refunds": "Returned items are credited within five working days.",
    "What should I wear for the hike?": "Bring boots and a rain jacket, the trail is muddy.",
    "Who looks after the cat?": "Our neighbour feeds Misha when we are away.",
    "Explain how tides work.": "The moon's gravity pulls the oceans into a bulge.",
    "Which degree did he take?": "He graduated in civil engineering.",
    "Write a short note to my manager": "Keep my work emails brief and formal.",
    "what's wrong with the car": "The clutch slips in third gear.",
    "How did the match go?": "We lost two to one in extra time, such a shame!",
    "I need help planning a garden. What grows well here?": "My yard is shady, with heavy clay soil.",
    "Is the meeting still on?": "Thanks, that works. See you all at the call on Thursday.",
}
_known: dict[str, "Calibration"] = {}


@dataclass(frozen=True)
class Calibration:
    """Where an embedder puts a typical query and a typical statement, and how near a real answer comes."""

    query_centre: list[float]
    document_centre: list[float]
    answer: float  # the cosine, measured from those centres, of a statement that answers a query
    spread: float  # the standard deviation of a query's plain cosines to unrelated statements


def calibrate(embedder: Embedder) -> Calibration:
    is_local = type(embedder) in (DefaultEmbedder, LocalEmbedder)
    if is_local and embedder.name in _known:
        return _known[embedder.name]
    documents = embed_documents(embedder, list(_PROBES.values()))
    queries = np.array([embed_query(embedder, query) for query in _PROBES])
    centred = [unit(vectors - vectors.mean(axis=0)) for vectors in (queries, documents)]
    unrelated = (queries @ documents.T)[~np.eye(len(_PROBES), dtype=bool)].reshape(len(_PROBES), -1)
    calibration = Calibration(
        query_centre=queries.mean(axis=0).round(5).tolist(),
        document_centre=documents.mean(axis=0).round(5).tolist(),
        answer=max(0.25, float(np.mean(np.sum(centred[0] * centred[1], axis=1)))),
        spread=max(0.005, float(unrelated.std(axis=1).mean())),
    )
    if is_local:
        _known[embedder.name] = calibration
    return calibration


class Space:
    """The vectors of one store. `generation` counts the embedders that it has had."""

    def __init__(self, embedder: Embedder, generation: int, calibration: Calibration) -> None:
        self.embedder, self.generation = embedder, generation
        self.query_centre = np.array(calibration.query_centre, np.float32)
        self.document_centre = np.array(calibration.document_centre, np.float32)
        self.dimensions, self.spread = len(self.query_centre), calibration.spread
        self._answer = calibration.answer
        self.family = "default" if isinstance(embedder, DefaultEmbedder) else "other"  # each has its fitted weights

    def passages(self, passages: Sequence[Passage]) -> list[Embedding]:
        if not passages:
            return []
        if isinstance(self.embedder, DefaultEmbedder):
            return self.embedder.encode_passages([Passage(who, text[:_LONGEST]) for who, text in passages])
        return list(map(Embedding, self._same_size(embed_documents(self.embedder, list(map(str, passages))))))

    def query(self, text: str) -> Embedding:
        if isinstance(self.embedder, DefaultEmbedder):
            return self.embedder.encode_query(text[:_LONGEST])
        return Embedding(self._same_size(embed_query(self.embedder, text)))

    def closeness(self, query: Floats, documents: Floats) -> Floats:
        """About 0 for an unrelated document and about 1 for one that answers the query."""
        return unit(documents - self.document_centre) @ unit(query - self.query_centre) / np.float32(self._answer)

    def asks(self, documents: Floats) -> Floats:
        """How much each reads like a request. Requests resemble each other whatever they are about."""
        return unit(documents - self.document_centre) @ unit(self.query_centre - self.document_centre)

    def likeness(self, document: Floats, documents: Floats) -> Floats:
        """About 0 for an unrelated document and 1 for the same one."""
        return unit(documents - self.document_centre) @ unit(document - self.document_centre)

    def _same_size(self, vectors: Floats) -> Floats:
        if vectors.shape[-1] != self.dimensions:
            raise ModelError(
                f"{self.embedder.name} gives {vectors.shape[-1]} dimensions, and this store holds {self.dimensions}. "
                "Re-embed it with `retentive reindex` or db.reindex(embedder)."
            )
        return vectors


def embed_documents(embedder: Embedder, texts: Sequence[str]) -> Floats:
    batches = [[text[:_LONGEST] for text in texts[at : at + _BATCH]] for at in range(0, len(texts), _BATCH)]
    return np.concatenate([_checked(embedder, embedder.embed_documents, batch, (len(batch),)) for batch in batches])


def embed_query(embedder: Embedder, text: str) -> Floats:
    return _checked(embedder, embedder.embed_query, text[:_LONGEST], ())


def pack(vector: Floats) -> bytes:
    """One byte for each dimension. Only the direction matters, so no scale is kept."""
    return bytes(np.rint(vector * (127 / max(float(np.abs(vector).max()), 1e-9))).astype(np.int8))


def unpack(packed: bytes) -> Floats:
    return unit(np.frombuffer(packed, np.int8).astype(np.float32))


def _checked(embedder: Embedder, embed: Callable[[Any], ArrayLike], given: object, rows: tuple[int, ...]) -> Floats:
    with plug_in(f"The embedder {embedder.name}"):
        vectors = np.asarray(embed(given), np.float32)
    if not vectors.ndim or vectors.shape[:-1] != rows or not vectors.size or not np.isfinite(vectors).all():
        raise ModelError(f"The embedder {embedder.name} must give one vector of finite numbers for each text.")
    return unit(vectors)
