"""From an index's URL to its adapter. Nothing connects until the index is used."""

from importlib import import_module

from retentive.errors import InputError
from retentive.extras import require
from retentive.storage.vectors.contract import VectorIndex

# Each is also the name of an extra, and of a module here with a `from_url`.
_PACKAGES = {
    "qdrant": "qdrant_client",
    "chroma": "chromadb",
    "redis": "redis",
    "weaviate": "weaviate",
    "pinecone": "pinecone",
}
_MEMBERS = ("name", "lag", "upsert", "delete", "drop", "search", "count", "close")


def index_from(choice: VectorIndex | str) -> VectorIndex:
    if isinstance(choice, str):
        return _from_url(choice.strip())
    if missing := [member for member in _MEMBERS if not hasattr(choice, member)]:
        raise InputError(f"An index must be a URL or an index, but {type(choice).__name__} lacks {', '.join(missing)}.")
    return choice


def _from_url(url: str) -> VectorIndex:
    scheme, separator, rest = url.partition("://")
    scheme = scheme.lower()
    service = "redis" if scheme == "rediss" else scheme
    if not separator or service not in _PACKAGES:
        schemes = ", ".join(f"{name}://" for name in _PACKAGES)
        raise InputError(f"An index's URL must start with one of {schemes}. For TLS, end it with ?tls=true.")
    require(service, _PACKAGES[service])
    index: VectorIndex = import_module(f"{__package__}.{service}").from_url(f"{scheme}://{rest}")
    return index
