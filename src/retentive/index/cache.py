"""Each recently used scope's search index, in memory as arrays, kept fresh by the scope's revision."""

import json
import threading
from collections import OrderedDict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import Floats
from retentive.models.sentence_model import TAGS, UNTAGGED
from retentive.storage import index_rows
from retentive.storage.index_rows import NUMBERS, ROLES, Extent
from retentive.storage.scopes import ScopeReader
from retentive.text.terms import term_id, terms

_BLOCK = 256  # rows widened to floats at a time, so that they stay in the cache

_Pairs = NDArray[np.uint64]  # a term's id in the high half and a row in the low half, once per occurrence
_BUDGET = 1 << 30  # bytes; beyond it, the scopes used longest ago are dropped
_ALL = slice(None)
_NO_TAGS = np.full(len(TAGS), UNTAGGED, np.int8).tobytes()


@dataclass(frozen=True)
class Matrix:
    """The vectors of some of an index's rows."""

    rows: NDArray[np.intp]  # ascending
    values: NDArray[np.int8]
    scale: Floats  # what gives each unit length

    @classmethod
    def of(cls, rows: Iterable[int], packed: Iterable[bytes], dimensions: int) -> Self:
        values = np.frombuffer(b"".join(packed), np.int8).reshape(-1, dimensions)
        norms = np.sqrt(np.einsum("ij,ij->i", values, values, dtype=np.int32), dtype=np.float32)
        return cls(np.fromiter(rows, np.intp), values, 1 / np.maximum(norms, 1))

    def vectors(self, rows: NDArray[np.intp]) -> Floats:
        """Zeros for a row that it lacks."""
        if not len(self.rows):
            return np.zeros((len(rows), self.values.shape[1]), np.float32)
        at = np.minimum(self.rows.searchsorted(rows), len(self.rows) - 1)
        vectors: Floats = self.values[at] * (self.scale[at] * (self.rows[at] == rows))[:, None]
        return vectors

    def cosines(self, vector: Floats, size: int) -> Floats:
        """For each of the index's `size` rows, its similarity to a unit vector, or 0 if it is not here."""
        dots, wide = np.empty(len(self.values), np.float32), np.empty((_BLOCK, len(vector)), np.float32)
        for start in range(0, len(dots), _BLOCK):
            block = self.values[start : start + _BLOCK]
            np.copyto(wide[: len(block)], block)
            np.dot(wide[: len(block)], vector, out=dots[start : start + _BLOCK])
        dots *= self.scale
        if len(dots) == size:
            return dots
        cosines = np.zeros(size, np.float32)
        cosines[self.rows] = dots
        return cosines


@dataclass(frozen=True)
class Postings:
    """Immutable. New rows go to the small array, so that a write doesn't sort the whole scope."""

    settled: _Pairs = field(default_factory=lambda: np.empty(0, np.uint64))
    recent: _Pairs = field(default_factory=lambda: np.empty(0, np.uint64))

    def plus(self, pairs: list[_Pairs]) -> "Postings":
        settle = len(self.recent) + sum(map(len, pairs)) > 10_000 + len(self.settled) // 64
        merged = np.concatenate([*([self.settled] if settle else []), self.recent, *pairs])
        merged.sort()
        return Postings(merged) if settle else Postings(self.settled, merged)

    def find(self, term: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows that hold a term, in order, and how often each does."""
        low, high = np.uint64(term << 32), np.uint64(term << 32 | 0xFFFFFFFF)
        runs = [pairs[pairs.searchsorted(low) : pairs.searchsorted(high)] for pairs in (self.settled, self.recent)]
        rows = np.concatenate([[-1], (np.concatenate(runs) - low).astype(np.intp), [-1]])
        edges = np.flatnonzero(rows[1:] != rows[:-1])
        return rows[edges[:-1] + 1], edges[1:] - edges[:-1]


def pairs_of(term_ids: NDArray[np.uint32], counts: NDArray[np.int32], first_row: int) -> _Pairs:
    rows = np.repeat(np.arange(first_row, first_row + len(counts), dtype=np.uint64), counts)
    return term_ids.astype(np.uint64) << np.uint64(32) | rows


@dataclass(frozen=True)
class Index:
    """A snapshot, which later writes leave untouched. `index["at"]` is a column, with a value for each row."""

    columns: dict[str, NDArray[Any]]
    alive: NDArray[np.bool_]
    earlier: NDArray[np.int32]  # the row before this one in its thread, or -1
    later: NDArray[np.int32]
    postings: Postings
    matrix: Matrix
    speakers: tuple[str | None, ...]  # what the codes in the "speaker" column stand for
    audiences: tuple[tuple[str, ...], ...]  # and those in "readers"
    metadata: dict[int, dict[str, Any]]  # by row; only ever added to

    def __getitem__(self, column: str) -> NDArray[Any]:
        return self.columns[column]

    def __len__(self) -> int:
        return len(self.alive)

    def is_memory(self, rows: NDArray[np.intp] | slice = _ALL) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = self["role"][rows] == ROLES.index("memory")
        return found

    def shared_words(self, text: str) -> NDArray[np.float32]:
        """For each row, the share of the text's words that it has, rare words counting most."""
        shared, total = np.zeros(len(self), np.float32), 1e-9
        for term in list(dict.fromkeys(terms(text)))[:64]:
            rows, _ = self.postings.find(term_id(term))
            weight = float(np.log1p(len(self) / (1 + len(rows))))
            shared[rows] += weight
            total += weight
        return shared / np.float32(total)


class IndexCache:
    def __init__(self) -> None:
        self._loaders: OrderedDict[tuple[int, Extent], _Loader] = OrderedDict()
        self._lock = threading.Lock()

    def of(self, scope: ScopeReader, extent: Extent, generation: int, dimensions: int) -> Index:
        """The scope's index, at least as fresh as the transaction."""
        key, basis = (scope.id, extent), (scope.sql.epoch, generation, dimensions)
        with self._lock:
            loader = self._loaders.get(key)
            if loader is None or loader.basis != basis or loader.is_spent(scope):
                loader = self._loaders[key] = _Loader(extent, *basis)
                self._evict(keep=scope.id)
            self._loaders.move_to_end(key)
        return loader.refreshed(scope)

    def drop(self, scopes: Collection[int] | None = None) -> None:
        """Let go of these scopes' indexes, or of all."""
        with self._lock:
            for key in [key for key in self._loaders if scopes is None or key[0] in scopes]:
                del self._loaders[key]

    def _evict(self, keep: int) -> None:
        size = sum(loader.size for loader in self._loaders.values())
        while size > _BUDGET and (oldest := next(iter(self._loaders)))[0] != keep:
            size -= self._loaders.pop(oldest).size


class _Loader:
    """Rows are only appended. A changed passage gets a new row, and its old one is marked dead."""

    def __init__(self, extent: Extent, epoch: object, generation: int, dimensions: int) -> None:
        self.basis, self._extent = (epoch, generation, dimensions), extent
        self._generation, self._dimensions = generation, max(dimensions, 1)
        self._lock = threading.Lock()
        self._reset()

    def _reset(self) -> None:
        self.size, self._revision, self._dead = 10_000, -1, 0
        self._codes: dict[str, dict[str | None, int]] = {name: {None: 0} for name in ("thread", "speaker", "readers")}
        matrix, nothing = Matrix.of([], [], self._dimensions), np.empty(0, np.int32)
        self._table, self._vectors = _Table(self._columns([])[0]), _Table(vars(matrix))
        self._index = Index(
            self._table.view(), np.empty(0, bool), nothing, nothing, Postings(), matrix, (None,), ((),), {}
        )

    def is_spent(self, scope: ScopeReader) -> bool:
        return 0 <= self._revision < scope.purged_revision or self._dead > 1000 + len(self._index) // 2

    def refreshed(self, scope: ScopeReader) -> Index:
        with self._lock:
            if self._revision < scope.revision:
                try:
                    self._index, self._revision = self._load(scope), scope.revision
                except BaseException:
                    self._reset()
                    raise
            return self._index

    def _load(self, scope: ScopeReader) -> Index:
        old, changed, pairs = self._index, [], []
        for page in index_rows.changed(scope, self._extent, self._generation, self._revision):
            changed.append(np.array([row[7] for row in page]))
            present = [row for row in page if row[1] is not None]
            columns, term_ids = self._columns(present)
            numbered = list(enumerate(present, self._table.count))
            pairs.append(pairs_of(term_ids, columns["length"], self._table.count))
            old.metadata.update({at: json.loads(row[6]) for at, row in numbered if row[6]})
            vectors = {at: row[2] for at, row in numbered if row[2]}
            self._vectors.append(vars(Matrix.of(vectors, vectors.values(), self._dimensions)))
            self._table.append(columns)
        if not changed:
            return old

        columns = self._table.view()
        replaced = np.flatnonzero(np.isin(old["seq"], np.concatenate(changed)) & old.alive)
        alive = np.concatenate([old.alive, np.ones(self._table.count - len(old), bool)])
        alive[replaced] = False
        self._dead += len(replaced)
        touched = np.union1d(columns["thread"][len(old) :], columns["thread"][replaced])
        postings = old.postings.plus(pairs)
        self.size = 10_000 + self._table.size() + self._vectors.size() + postings.settled.nbytes
        return Index(
            columns,
            alive,
            *_neighbours(old, columns, alive, touched[touched > 0]),
            postings,
            Matrix(**self._vectors.view()),
            tuple(self._codes["speaker"]),
            tuple(tuple(json.loads(readers or "[]")) for readers in self._codes["readers"]),
            old.metadata,
        )

    def _columns(self, page: list[tuple[Any, ...]]) -> tuple[dict[str, NDArray[Any]], NDArray[np.uint32]]:
        _, hashes, _, *rest, tags = zip(*page, strict=True) if page else [()] * (8 + len(NUMBERS))
        columns: dict[str, NDArray[Any]] = {
            name: np.array(values, dtype) for (name, (dtype, _)), values in zip(NUMBERS.items(), rest[4:], strict=True)
        }
        for (name, codes), values in zip(self._codes.items(), rest[:3], strict=True):
            columns[name] = np.array([codes.setdefault(value, len(codes)) for value in values], np.int32)
        columns["tags"] = np.frombuffer(b"".join(one or _NO_TAGS for one in tags), np.int8).reshape(-1, len(TAGS))
        return columns, np.frombuffer(b"".join(hashes), "<u4")


class _Table:
    """Arrays that grow together. A view of them is not disturbed by what is appended later."""

    def __init__(self, empty: dict[str, NDArray[Any]]) -> None:
        self._buffers, self.count = dict(empty), 0

    def view(self) -> dict[str, NDArray[Any]]:
        return {name: buffer[: self.count] for name, buffer in self._buffers.items()}

    def size(self) -> int:
        return sum(column.nbytes for column in self.view().values())

    def append(self, columns: dict[str, NDArray[Any]]) -> None:
        if not (added := len(next(iter(columns.values())))):
            return
        end = self.count + added
        for name, values in columns.items():
            buffer = self._buffers[name]
            if end > len(buffer):  # untouched pages of the spare room cost no memory
                self._buffers[name] = np.empty((end + end // 2, *buffer.shape[1:]), buffer.dtype)
                self._buffers[name][: self.count] = buffer[: self.count]
            self._buffers[name][self.count : end] = values
        self.count = end


def _neighbours(
    old: Index, columns: dict[str, NDArray[Any]], alive: NDArray[np.bool_], threads: NDArray[np.int32]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Link each passage of these threads to the ones said just before and after it."""
    unlinked = np.full(len(alive) - len(old), -1, np.int32)
    earlier, later = np.concatenate([old.earlier, unlinked]), np.concatenate([old.later, unlinked])
    rows = np.flatnonzero(np.isin(columns["thread"], threads) & alive)
    rows = rows[np.lexsort([columns[name][rows] for name in ("start", "owner", "at", "thread")])]
    joined = columns["thread"][rows[1:]] == columns["thread"][rows[:-1]]
    earlier[rows] = later[rows] = -1
    earlier[rows[1:][joined]], later[rows[:-1][joined]] = rows[:-1][joined], rows[1:][joined]
    return earlier, later
