"""Which part of life a text is about. That links a nut allergy to dinner, though they share no word.

It is one linear layer over the default embedder's vectors. Other embedders go without.
"""

from functools import cache

import numpy as np
from safetensors.numpy import load_file

from retentive.models.embedders import DEFAULT_MODEL
from retentive.models.encoder import Floats, product
from retentive.models.labels import ADAPTERS
from retentive.models.space import Space
from retentive.models.tagger import softmax

FILE = ADAPTERS / "topics.safetensors"
EVERY_TOPIC = 0  # the column for instructions that bear on every reply


def available(space: Space) -> bool:
    return space.embedder.name == DEFAULT_MODEL and space.dimensions == len(_layer()["weight"])


def of_query(vector: Floats) -> Floats:
    return softmax(vector @ _layer()["weight"] + _layer()["query_bias"])


def of_documents(vectors: Floats) -> Floats:
    return softmax(product(vectors, _layer()["weight"]) + _layer()["document_bias"])


def agreement(query: Floats, documents: Floats) -> Floats:
    """The log of the chance that each document is on the query's topic."""
    return np.log(of_documents(documents) @ of_query(query) + np.float32(1e-3))


@cache
def _layer() -> dict[str, Floats]:
    return load_file(FILE)
