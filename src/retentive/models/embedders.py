"""Embedders: the default models, any other local model, and OpenAI-compatible endpoints."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike

from retentive.checks import require
from retentive.errors import InputError, ModelError
from retentive.models import sentence_model
from retentive.models.encoder import Encoder, Floats, in_parallel, load, unit
from retentive.models.endpoints import openai_client
from retentive.models.sentence_model import Embedding, Passage

if TYPE_CHECKING:
    from openai import OpenAI

ENGLISH_MODEL = "intfloat/e5-small-v2"
_ENGLISH_DIMENSIONS = 384
_PRESETS = {"multilingual": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"}
_PREFIXES = {  # for families whose files don't state them
    r"\be5-": ("query: ", "passage: "),
    r"\bbge-\w+-en": ("Represent this sentence for searching relevant passages: ", ""),
}
_POOLINGS: dict[str, Callable[[Floats], Floats]] = {
    "mean": lambda tokens: tokens.mean(axis=0),
    "cls": lambda tokens: tokens[0],
    "max": lambda tokens: tokens.max(axis=0),
}


class Embedder(Protocol):
    """Anything that turns text into vectors. Stores tell embedders apart by `name`."""

    @property
    def name(self) -> str: ...
    @property
    def dimensions(self) -> int: ...
    def embed_documents(self, texts: list[str], /) -> ArrayLike: ...
    def embed_query(self, text: str, /) -> ArrayLike: ...


class LocalEmbedder:
    """A BERT-family model, by hub name, folder or preset, run on the CPU in int8.

    Pooling and prefixes come from the model's own files unless they are given.
    """

    def __init__(
        self,
        model: str | Path = ENGLISH_MODEL,
        *,
        pooling: Literal["mean", "cls", "max"] | None = None,
        query_prefix: str | None = None,
        document_prefix: str | None = None,
    ) -> None:
        if pooling not in (None, *_POOLINGS):
            raise InputError(f"Unknown pooling {pooling!r}. Use one of: {', '.join(_POOLINGS)}.")
        source = _PRESETS.get(str(model), str(model))
        self._model = str(Path(source).resolve()) if Path(source).is_dir() else source
        chosen = {"pooling": pooling, "query_prefix": query_prefix, "document_prefix": document_prefix}
        self._chosen = {option: value for option, value in chosen.items() if value is not None}
        self.arguments = {"model": self._model} | self._chosen
        self.name = " ".join([self._model, *(f"{option}={value!r}" for option, value in self._chosen.items())])

    @property
    def dimensions(self) -> int:
        return load(self._model).dimensions

    def embed_documents(self, texts: Sequence[str]) -> Floats:
        prefix = self._options["document_prefix"]
        vectors = in_parallel(self._embed, [prefix + text for text in texts])
        return np.array(vectors, np.float32).reshape(len(texts), self.dimensions)

    def embed_query(self, text: str) -> Floats:
        return self._embed(self._options["query_prefix"] + text)

    def _embed(self, text: str) -> Floats:
        vector = _POOLINGS[self._options["pooling"]](load(self._model).encode(text)[1])
        return vector / np.linalg.norm(vector)

    @property
    def _options(self) -> dict[str, str]:
        return _stated_options(self._model, load(self._model)) | self._chosen


@cache  # Python 3.11's cached_property would hold a lock while the model loads, and a forked child would inherit it
def _stated_options(model: str, encoder: Encoder) -> dict[str, str]:
    if any("Dense" in module["type"] for module in encoder.settings("modules.json")):
        raise ModelError(f"{model} projects its vectors after pooling. Serve it from an endpoint instead.")
    query, document = next((pair for name, pair in _PREFIXES.items() if re.search(name, model)), ("", ""))
    prompts = encoder.settings("config_sentence_transformers.json").get("prompts") or {}
    return {
        "pooling": _stated_pooling(encoder.settings("1_Pooling/config.json")),
        "query_prefix": prompts.get("query") or query,
        "document_prefix": prompts.get("document") or prompts.get("passage") or document,
    }


def _stated_pooling(config: dict[str, Any]) -> str:
    for mode in _POOLINGS:
        switches = (on for key, on in config.items() if key.startswith(f"pooling_mode_{mode}"))
        if config.get("pooling_mode") == mode or any(switches):
            return mode
    return "mean"


class DefaultEmbedder:
    """Three vectors end to end: the sentence model's, its base's, and for English text e5's.

    The first knows what bears on a task, but has lost some general vocabulary, which its base still has in every
    language. e5 knows English in finer detail, but sees any two texts in another language as alike.
    """

    name = "retentive/multilingual-1"
    dimensions = 2 * sentence_model.DIMENSIONS + _ENGLISH_DIMENSIONS

    def __init__(self) -> None:
        self._english = LocalEmbedder(ENGLISH_MODEL)

    def embed_documents(self, texts: Sequence[str]) -> Floats:
        return np.array([one.vector for one in self.encode_passages([Passage(None, text) for text in texts])])

    def embed_query(self, text: str) -> Floats:
        return self.encode_query(text).vector

    def encode_passages(self, passages: Sequence[Passage]) -> list[Embedding]:
        return in_parallel(self._encode_passage, passages)

    def encode_query(self, text: str) -> Embedding:
        return _joined(sentence_model.encode_query(text), text, lambda: self._english.embed_query(text), "query")

    def _encode_passage(self, passage: Passage) -> Embedding:
        encoded = sentence_model.encode_passage(passage)
        return _joined(encoded, text := str(passage), lambda: self._english.embed_documents([text])[0], "statement")


def _joined(encoded: Embedding, text: str, embed_english: Callable[[], Floats], side: str) -> Embedding:
    """e5's vector is measured from that of a typical text, so that zeros in its place say nothing."""
    centre = sentence_model.encoder().head[f"head.english_{side}"]
    english = unit(embed_english() - centre) if encoded.english else np.zeros_like(centre)
    return encoded._replace(vector=unit(np.concatenate([encoded.vector, sentence_model.general(text, side), english])))


class OpenAIEmbedder:
    """Any OpenAI-compatible embeddings endpoint. The URL and key default to the SDK's variables."""

    def __init__(self, model: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        require("openai")
        self.name = f"openai:{model}"
        self._model, self._base_url, self._api_key = model, base_url, api_key

    @cached_property
    def dimensions(self) -> int:
        return len(self.embed_query("size"))

    def embed_documents(self, texts: Sequence[str]) -> list[list[float]]:
        answer = self._client.embeddings.create(model=self._model, input=list(texts), encoding_format="float")
        return [item.embedding for item in sorted(answer.data, key=lambda item: item.index)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    @cached_property
    def _client(self) -> "OpenAI":
        return openai_client(self._base_url, self._api_key, timeout=60)


def embedder_from(choice: Embedder | str) -> Embedder:
    """An embedder from an object, a preset, a hub name, a folder or `openai:MODEL`."""
    if isinstance(choice, str | Path):
        if (name := str(choice)) in ("default", DefaultEmbedder.name):
            return DefaultEmbedder()
        return OpenAIEmbedder(name.removeprefix("openai:")) if name.startswith("openai:") else LocalEmbedder(name)
    if not all(hasattr(choice, part) for part in ("name", "embed_documents", "embed_query")):
        raise InputError("An embedder needs name, dimensions, embed_documents(texts) and embed_query(text).")
    return choice
