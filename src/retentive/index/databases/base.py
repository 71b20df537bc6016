"""What the adapters share: one form of URL, a client for each process, errors in our terms, and batches.

A URL is `service://[:KEY@]host[:port][/collection][?option=value]`. No error here repeats any part of one, since a
misplaced key could be anywhere in it.
"""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlsplit
from uuid import UUID

from retentive.errors import InputError, RetentiveError, StoreError
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

DEFAULT_COLLECTION = "retentive"
CONNECT_SECONDS = 2
ANSWER_SECONDS = 5  # requests are small, and the store tries a failed write again

_COLLECTION = re.compile(r"[a-z][a-z0-9_-]{0,31}")  # fits every service's rules, with room for a suffix
_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+")
_BYTES_A_NUMBER = 25  # the longest float in JSON, with its comma
_REQUEST_BYTES = 1_900_000  # the strictest service takes 2 MB
_LONGEST_CAUSE = 300
_Client = TypeVar("_Client", bound=Any)


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    tls: bool
    collection: str
    options: Mapping[str, str]
    user: str = field(repr=False)
    key: str = field(repr=False)

    @property
    def bracketed_host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def origin(self) -> str:
        return f"{'https' if self.tls else 'http'}://{self.bracketed_host}:{self.port}"


@dataclass(frozen=True)
class UrlFormat:
    """What one service's URLs may hold."""

    scheme: str
    key_variable: str
    port: int
    tls_port: int = 443
    options: Mapping[str, str] = field(default_factory=dict)  # with their defaults
    has_users: bool = False

    def parse(self, url: str) -> Address:
        try:
            parts = urlsplit(url)
            is_sound = parts.port != 0 and "#" not in url and "@" not in parts.path + parts.query
        except ValueError:
            is_sound = False
        if not is_sound:
            raise self.error("has a bad port, or a key whose punctuation is not percent-encoded")
        options = self._options(parts.query)
        tls = options.pop("tls") == "true"
        if not _HOST.fullmatch(host := parts.hostname or ""):
            raise self.error("has no valid host")
        if parts.username and not self.has_users:
            raise self.error("has a user's name, but only a key belongs there, after a colon")
        collection = parts.path.strip("/") or DEFAULT_COLLECTION
        if not _COLLECTION.fullmatch(collection):
            raise self.error("needs a collection of up to 32 small letters, digits, - and _, starting with a letter")
        key = unquote(parts.password or "") or os.environ.get(self.key_variable, "").strip()
        if not self.has_users and not re.fullmatch(r"[!-~]*", key):  # it travels in a header
            raise InputError(f"The index's key has a space or an odd character. Check its URL and {self.key_variable}.")
        port = parts.port or (self.tls_port if tls else self.port)
        return Address(host, port, tls, collection, options, unquote(parts.username or ""), key)

    def error(self, fault: str) -> InputError:
        shape = f"{self.scheme}://[:KEY@]host[:port][/collection][?tls=true]"
        return InputError(f"The index's URL {fault}. Its form is {shape}.")

    def _options(self, query: str) -> dict[str, str]:
        defaults = {"tls": "false", **self.options}
        given = parse_qsl(query, keep_blank_values=True)
        if any(name not in defaults for name, _ in given):
            raise self.error(f"has an unknown option; it takes only {', '.join(defaults)}")
        if len(dict(given)) < len(given) or not all(value for _, value in given):
            raise self.error("has an option that is repeated or has no value")
        options = defaults | dict(given)
        if options["tls"] not in ("true", "false"):
            raise self.error("needs true or false for tls")
        return options


class VectorDatabase(ABC, Generic[_Client]):
    url_format: ClassVar[UrlFormat]
    needs: ClassVar[str]  # what to check about the server when it fails
    lag = 0.0

    def __init__(self, address: Address) -> None:
        self.name = f"{self.url_format.scheme}://{address.bracketed_host}:{address.port}/{address.collection}"
        self._address = address
        self._clients: dict[int, _Client] = {}  # by process: a forked child must neither use nor close its parent's
        self._advice = (
            f"Check that {self.needs}, and that the URL, its tls option and the key "
            f"(in the URL or {self.url_format.key_variable}) are right."
        )

    def close(self) -> None:
        if (client := self._clients.pop(os.getpid(), None)) is not None:
            self._disconnect(client)

    @abstractmethod
    def _connect(self) -> _Client: ...

    def _disconnect(self, client: _Client) -> None:
        client.close()

    @contextmanager
    def _client(self) -> Iterator[_Client]:
        """Takes no lock, so that threads do not queue up to wait for a dead server one by one."""
        try:
            if (client := self._clients.get(os.getpid())) is None:
                mine = self._connect()
                if (client := self._clients.setdefault(os.getpid(), mine)) is not mine:
                    self._disconnect(mine)
            yield client
        except RetentiveError:
            raise
        except Exception as error:  # noqa: BLE001 - some clients raise a bare Exception
            cause, key = f"{type(error).__name__}: {error}", self._address.key
            for secret in filter(None, (key, quote(key, safe=""))):  # the error may quote the key, so it is not chained
                cause = cause.replace(secret, "***")
            cause = " ".join(cause.split())[:_LONGEST_CAUSE].rstrip(".:")
            raise StoreError(f"The index {self.name} failed ({cause}). {self._advice}") from None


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
