"""A small multilingual encoder, adapted on whole conversations. It gives a sentence a vector and tags."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import ADAPTERS, Encoder, Floats, load, product, sigmoid, unit
from retentive.text import chunks

BASE_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
ADAPTER = ADAPTERS / "sentences.safetensors"
DIMENSIONS = 256

TAGS = (
    "fact",  # worth knowing weeks later
    "core",  # says who this is, or is a rule
    "rule",  # a vital constraint, or an instruction for every reply
    "open",  # a task, plan or promise
    "change",  # ends or corrects something said before
    "leans",  # makes sense only after the turn before
    "sensitive",
)
INTENTS = (  # what a query wants
    "open",  # what is unfinished or coming up
    "overview",  # the main facts
    "unrelated",  # nothing that could be remembered
    "past",  # how things were before they changed
)
TAG_SCALE, UNTAGGED = 12, -128  # a tag is stored as log-odds in one byte
SENTENCE = np.dtype([("span", "<u2", 2), ("tags", "i1", len(TAGS)), ("vector", "i1", DIMENSIONS)])

Sentences = NDArray[Any]  # of SENTENCE


class Passage(NamedTuple):
    speaker: str | None
    text: str  # which may have blanked spans

    def __str__(self) -> str:
        """As an embedder is shown it."""
        text = chunks.show(self.text).strip()
        return f"{self.speaker}: {text}" if self.speaker else text


class Embedding(NamedTuple):
    """Other embedders give only the vector."""

    vector: Floats
    sentences: Sentences | None = None  # of a passage
    intents: Floats | None = None  # of a query, as log-odds
    english: bool = False


def encode_passage(passage: Passage) -> Embedding:
    """The passage's vector is the mean of its sentences', in which the longer ones and the facts count for more."""
    model, spans = encoder(), chunks.quotable(passage.text) or [(0, 0)]
    encoded = np.array([pooled(str(passage._replace(text=passage.text[start:end]))) for start, end in spans])
    vectors, tags = unit(model.dense("head.statement", encoded)), model.dense("head.tags", encoded)
    sentences = np.zeros(len(spans), SENTENCE)
    sentences["span"], sentences["tags"] = spans, np.clip(np.rint(tags * TAG_SCALE), -127, 127)
    sentences["vector"] = np.rint(vectors * (127 / np.abs(vectors).max(axis=1, keepdims=True)))
    lengths = np.sqrt([1 + end - start for start, end in spans], dtype=np.float32)
    vector = unit((lengths * (1 + sigmoid(tags[:, TAGS.index("fact")]))) @ vectors)
    return Embedding(vector, sentences=sentences, english=bool(lengths @ model.dense("head.english", encoded) > 0))


def encode_query(text: str) -> Embedding:
    model, encoded = encoder(), pooled(text)
    vector, intents = unit(model.dense("head.query", encoded)), model.dense("head.intents", encoded)
    return Embedding(vector, intents=intents, english=bool(model.dense("head.english", encoded) > 0))


def bearing(query: Floats, statements: Floats) -> Floats:
    """This model's own cosines, from vectors that begin with its part. It was taught that 0.3 or less is unrelated."""
    cosines: Floats = np.einsum("ij,j->i", unit(statements[:, :DIMENSIONS]), unit(query[:DIMENSIONS]))
    return cosines


def general(text: str, side: str) -> Floats:
    """The base model's own vector, measured from a typical "query" or "statement", along its main axes."""
    head = encoder().head
    return unit(product(unadapted(text) - head[f"head.general_{side}"], head["head.general_axes"].T))


def unadapted(text: str) -> Floats:
    return unit(load(BASE_MODEL).encode(text)[1][0])


def general_likeness(query: Floats, statements: Floats) -> Floats:
    """The base model's cosines, from vectors that have its part second."""
    return bearing(query[DIMENSIONS:], statements[:, DIMENSIONS:])


def chances(tags: NDArray[np.int8]) -> dict[str, Floats]:
    """Each tag's column of stored log-odds, as chances. What is untagged has none."""
    odds = np.exp(tags.T / np.float32(TAG_SCALE)) * (tags.T != UNTAGGED)
    return dict(zip(TAGS, odds / (1 + odds), strict=True))


def encoder() -> Encoder:
    return load(BASE_MODEL, ADAPTER)


def pooled(text: str) -> Floats:
    model = encoder()
    encoded: Floats = (model.encode(text)[1][0] - model.head["head.centre"]) * model.head["head.scale"]
    return encoded
