"""Every index, by URL. Set RETENTIVE_TEST_{QDRANT,WEAVIATE,PINECONE}_URL to test a live service, not a stand-in."""

import os
import secrets
import socket
import warnings
from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests import backends
from tests.indexes import services
from tests.servers import setting

SETTINGS = (
    "QDRANT_API_KEY CHROMA_API_KEY CHROMA_TENANT CHROMA_DATABASE REDIS_PASSWORD WEAVIATE_API_KEY PINECONE_API_KEY"
)


def live_url(request):
    name = request.node.callspec.params.get("index_url") if hasattr(request.node, "callspec") else None
    return name not in services.REAL and os.environ.get(f"RETENTIVE_TEST_{str(name).upper()}_URL")


@pytest.fixture(autouse=True)
def _only_loopback(request, monkeypatch, tmp_path):
    """No client may look up its vendor's hosts, even if it would hide the failure."""
    looked_up, resolve = [], socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host not in ("127.0.0.1", "localhost"):
            looked_up.append(host)
            raise socket.gaierror(f"{host} is not on loopback")
        return resolve(host, *arguments, **options)

    if "open_store" not in request.fixturenames and not live_url(request):  # a store may download its models
        monkeypatch.setattr(socket, "getaddrinfo", guarded)
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))  # saves each client from reading every authority
    warnings.filterwarnings("ignore", "Api key is used with an insecure connection")
    if not live_url(request):
        for variable in SETTINGS.split():
            monkeypatch.delenv(variable, raising=False)
    yield
    assert not looked_up


@pytest.fixture(scope="module")
def stand_in():
    with ExitStack() as running:
        yield cache(lambda name: running.enter_context(services.own_server(name)))


@pytest.fixture(params=services.WITH_PGVECTOR)
def index_url(request, stand_in, tmp_path):
    """An index of the test's own. A live one is used as it is given, since plans allow few collections."""
    name = request.param
    if name == "pgvector":
        with backends.database("postgres", None) as url:
            yield url
    elif name == "qdrant-local":
        yield f"qdrant://{tmp_path}/qdrant"
    elif url := live_url(request):
        yield url
    else:
        server = setting(f"{name.upper()}_URL") if name in services.REAL else stand_in(name).url
        yield services.with_collection(server, f"test-{secrets.token_hex(4)}_a")


@pytest.fixture
def index(index_url):
    with closing(services.index_at(index_url)) as opened:
        yield opened
