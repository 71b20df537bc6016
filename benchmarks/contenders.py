"""Retentive and its peers behind one interface, for `benchmarks.peers`. Each imports its package only when opened."""

import atexit
import sqlite3
import sys
import time
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Protocol

Turn = dict[str, Any]
DEPTH = 10


class Contender(Protocol):
    """A store of one user's messages, in a folder."""

    title: ClassVar[str]
    environment: ClassVar[str]
    configuration: ClassVar[str]

    def __init__(self, folder: Path, embedder: Any) -> None: ...
    def add(self, thread: str, turns: Sequence[Turn]) -> None: ...
    def search(self, query: str) -> list[str]: ...


def spoken(turn: Turn) -> str:
    """With the speaker's name, as Retentive embeds it."""
    return f"{turn['name']}: {turn['content']}"


class Ours:
    title, environment = "Retentive", "retentive"
    configuration = 'the defaults, on SQLite, with curate="never", as mem0 is without its LLM'

    def __init__(self, folder: Path, embedder: Any) -> None:
        from retentive import Policy, Retentive

        self._scope = Retentive(folder / "store.db", embedder=embedder, policy=Policy(sensitive="keep")).scope(user="u")

    def add(self, thread: str, turns: Sequence[Turn]) -> None:
        self._scope.observe(turns, thread=thread, curate="never")

    def search(self, query: str) -> list[str]:
        return [id for hit in self._scope.recall(query, limit=DEPTH) for id in hit.message_ids]


class Mem0:
    title, environment = "mem0, hybrid", "mem0"
    configuration = (
        "without its LLM (infer=False), so it extracts no facts or entities; its default store, Qdrant in local mode "
        "(a Qdrant server would be faster); BM25 from fastembed, over spaCy's lemmas and with spaCy's stop words"
    )

    def __init__(self, folder: Path, embedder: Any) -> None:
        from mem0 import Memory
        from mem0.memory import main
        from mem0.utils.lemmatization import lemmatize_for_bm25

        main.lemmatize_for_bm25 = cache(lemmatize_for_bm25)  # filling repeats its texts; timed calls do not
        unused = {"provider": "openai", "config": {"api_key": "unused"}}  # mem0 builds these clients regardless
        config = {"llm": unused, "embedder": unused, "history_db_path": str(folder / "history.db")}
        self._memory = Memory.from_config(config | {"vector_store": self._store(folder, embedder.dimensions)})
        self._memory.embedding_model = _Mem0Embedder(embedder)
        self._add_keywords(folder)
        atexit.register(self._memory.vector_store.client.close)

    def _store(self, folder: Path, dimensions: int) -> dict[str, Any]:
        config = {"path": str(folder / "qdrant"), "on_disk": True, "embedding_model_dims": dimensions}
        return {"provider": "qdrant", "config": config}

    def _add_keywords(self, folder: Path) -> None:
        """Left alone, mem0 would download a list of stop words, and go on without keywords if anything failed."""
        from fastembed import SparseTextEmbedding
        from mem0.utils.spacy_models import get_nlp_lemma

        words = get_nlp_lemma().Defaults.stop_words
        encoder = SparseTextEmbedding("Qdrant/bm25", specific_model_path=str(folder), stopwords=words)
        self._memory.vector_store._bm25_encoder = encoder

    def add(self, thread: str, turns: Sequence[Turn]) -> None:
        for turn in turns:
            self._memory.add(spoken(turn), user_id="u", metadata={"turn": turn["id"]}, infer=False)

    def search(self, query: str) -> list[str]:
        found = self._memory.search(query, filters={"user_id": "u"}, top_k=DEPTH, threshold=0)
        return [hit["metadata"]["turn"] for hit in found["results"]]


class _Mem0Embedder:
    def __init__(self, embedder: Any) -> None:
        self._embedder = embedder

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        if memory_action == "search":
            return self._embedder.embed_query(text).tolist()
        return self._embedder.embed_documents([text])[0].tolist()

    def embed_batch(self, texts: Sequence[str], memory_action: str | None = None) -> list[list[float]]:
        return [self.embed(text, memory_action) for text in texts]


class LangGraph:
    title, environment = "LangGraph, SQLite", "langgraph"
    configuration = "SqliteStore with a vector index (sqlite-vec, cosine); it has no keyword search"

    def __init__(self, folder: Path, embedder: Any) -> None:
        self._embedder, self._searching = embedder, False
        self._store = self._open(folder, {"dims": embedder.dimensions, "embed": self._embed, "fields": ["text"]})

    def _open(self, folder: Path, index: dict[str, Any]) -> Any:
        from langgraph.store.sqlite import SqliteStore

        driver = sqlite3 if hasattr(sqlite3.Connection, "enable_load_extension") else import_module("pysqlite3")
        connection = driver.connect(folder / "store.db", isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA journal_mode = WAL")
        store = SqliteStore(connection, index=index | {"text_fields": index["fields"]})  # its own name for them
        store.setup()
        return store

    def _embed(self, texts: Sequence[str]) -> list[list[float]]:
        """SqliteStore embeds a query as if it were a document, which would cost it recall with this model."""
        if self._searching:
            return [self._embedder.embed_query(text).tolist() for text in texts]
        return self._embedder.embed_documents(texts).tolist()

    def add(self, thread: str, turns: Sequence[Turn]) -> None:
        from langgraph.store.base import PutOp

        self._searching = False
        # InMemoryStore refuses a batch that holds the same text twice.
        unique = len({spoken(turn) for turn in turns}) == len(turns)
        for batch in [turns] if unique else [[turn] for turn in turns]:
            self._store.batch([PutOp(("u",), turn["id"], {"text": spoken(turn)}) for turn in batch])

    def search(self, query: str) -> list[str]:
        self._searching = True
        return [item.key for item in self._store.search(("u",), query=query, limit=DEPTH)]


class LangGraphInMemory(LangGraph):
    title = "LangGraph, in memory"
    configuration = "InMemoryStore with a vector index and numpy; nothing outlasts the process"

    def _open(self, folder: Path, index: dict[str, Any]) -> Any:
        from langgraph.store.memory import InMemoryStore

        return InMemoryStore(index=index)


class Chroma:
    title, environment = "Chroma", "chroma"
    configuration = "PersistentClient, HNSW with cosine; a collection for the user, so that a search needs no filter"

    def __init__(self, folder: Path, embedder: Any) -> None:
        import chromadb

        client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
        self._embedder = embedder
        self._collection = client.get_or_create_collection(
            "user", embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )

    def add(self, thread: str, turns: Sequence[Turn]) -> None:
        texts = [spoken(turn) for turn in turns]
        self._collection.add([turn["id"] for turn in turns], self._embedder.embed_documents(texts), documents=texts)

    def search(self, query: str) -> list[str]:
        return self._collection.query([self._embedder.embed_query(query)], n_results=DEPTH)["ids"][0]


class ChromaFiltered(Chroma):
    title = "Chroma, filtered"
    configuration = "the same, but as users share a collection: each search filters on the user's label"

    def add(self, thread: str, turns: Sequence[Turn]) -> None:
        ids, texts = [turn["id"] for turn in turns], [spoken(turn) for turn in turns]
        self._collection.add(ids, self._embedder.embed_documents(texts), [{"user": "u"}] * len(ids), texts)

    def search(self, query: str) -> list[str]:
        vector = self._embedder.embed_query(query)
        return self._collection.query([vector], n_results=DEPTH, where={"user": "u"})["ids"][0]


CONTENDERS: dict[str, type[Contender]] = {
    "retentive": Ours,
    "mem0": Mem0,
    "langgraph": LangGraph,
    "langgraph-memory": LangGraphInMemory,
    "chroma": Chroma,
    "chroma-filtered": ChromaFiltered,
}

if __name__ == "__main__":  # start-up: imports, opening a store, loading the models and one search
    from retentive.models.embedders import DefaultEmbedder

    CONTENDERS[sys.argv[1]](Path(sys.argv[2]), DefaultEmbedder()).search("Where did they go on holiday?")
    print(time.time())
