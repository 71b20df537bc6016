"""What the adapters share: a client for each process, errors in our terms, and requests of a legal size."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, Generic, TypeVar
from urllib.parse import quote
from uuid import UUID

from retentive.errors import RetentiveError, StoreError
from retentive.index.databases.address import Address, Form
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

CONNECT_SECONDS = 2
ANSWER_SECONDS = 5  # requests are small, and the store tries a failed write again

_BYTES_A_NUMBER = 25  # the longest float in JSON, with its comma
_REQUEST_BYTES = 1_900_000  # the strictest service takes 2 MB
_LONGEST_CAUSE = 300

Client = TypeVar("Client")


class Service(ABC, Generic[Client]):
    form: ClassVar[Form]
    needs: ClassVar[str]  # what to check about the server when it fails
    lag = 0.0

    def __init__(self, address: Address) -> None:
        self.name = f"{self.form.scheme}://{address.bracketed_host}:{address.port}/{address.collection}"
        self._address = address
        self._clients: dict[int, Client] = {}  # by process: a forked child must neither use nor close its parent's

    def close(self) -> None:
        if (client := self._clients.pop(os.getpid(), None)) is not None:
            self._disconnect(client)

    @abstractmethod
    def _connect(self) -> Client: ...

    @abstractmethod
    def _disconnect(self, client: Client) -> None: ...

    @contextmanager
    def _client(self) -> Iterator[Client]:
        advice = (
            f"Check that {self.needs}, and that the URL, its tls option and the key "
            f"(in the URL or {self.form.key_variable}) are right."
        )
        with translated(self.name, advice, self._address.key):
            yield self._connected()

    def _connected(self) -> Client:
        """Takes no lock, so that threads do not queue up to wait for a dead server one by one."""
        if (client := self._clients.get(os.getpid())) is None:
            mine = self._connect()
            if (client := self._clients.setdefault(os.getpid(), mine)) is not mine:
                self._disconnect(mine)
        return client


@contextmanager
def translated(name: str, advice: str, key: str = "") -> Iterator[None]:
    """Catches everything, since some clients raise a bare Exception. The original may quote the key, so it is cut."""
    try:
        yield
    except RetentiveError:
        raise
    except Exception as error:  # noqa: BLE001
        cause = f"{type(error).__name__}: {error}"
        for secret in filter(None, (key, quote(key, safe=""))):
            cause = cause.replace(secret, "***")
        cause = " ".join(cause.split())[:_LONGEST_CAUSE].rstrip(".:")
        raise StoreError(f"The index {name} failed ({cause}). {advice}") from None


def batches(ids: Sequence[int], most: int) -> Iterator[Sequence[int]]:
    return (ids[start : start + most] for start in range(0, len(ids), most))


def vector_batches(ids: Sequence[int], vectors: Floats, most: int) -> Iterator[tuple[Sequence[int], Floats]]:
    """Each has at most `most` vectors, and fewer if they are too long for one request."""
    size = max(1, min(most, _REQUEST_BYTES // (_BYTES_A_NUMBER * vectors.shape[-1] + 200)))
    return ((ids[start : start + size], vectors[start : start + size]) for start in range(0, len(ids), size))


def point_id(partition: Partition, id: int) -> UUID:
    """Unique across scopes. Both numbers can be read back, around the bits that make it a valid version 4 UUID."""
    return UUID(int=int(partition.scope) << 80 | int(id), version=4)


def id_of(point: UUID) -> int:
    return point.int % 2**48
