"""The optional second opinion on the best hits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from retentive.errors import InputError
from retentive.models.encoder import in_parallel, load


class Reranker(Protocol):
    """Anything that scores texts against a query, higher being better."""

    def score(self, query: str, texts: list[str], /) -> Sequence[float]: ...


class LocalReranker:
    """A BERT cross-encoder, by hub name or folder, run on the CPU in int8."""

    def __init__(self, model: str | Path = "cross-encoder/ms-marco-MiniLM-L6-v2") -> None:
        self._model = str(model)

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        encoder = load(self._model)

        def judge(text: str) -> float:
            pooled = np.tanh(encoder.dense("pooler.dense", encoder.encode(query, text)[1][0]))
            return float(encoder.dense("classifier", pooled)[-1])

        return in_parallel(judge, texts)


def reranker_from(choice: Reranker | str | bool | None) -> Reranker | None:
    if choice is None or choice is False:
        return None
    if choice is True or choice in ("local", "default"):
        return LocalReranker()
    if isinstance(choice, str):
        return LocalReranker(choice)
    if not hasattr(choice, "score"):
        raise InputError("A reranker needs the method score(query, texts). Pass True for the default one.")
    return choice
