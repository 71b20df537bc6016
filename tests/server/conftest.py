"""These tests are about the way in, not about judging memories, so they use the fakes."""

from contextlib import ExitStack

import httpx
import pytest

from retentive import Policy, Retentive
from tests.fakes import ScriptedCurator, WordEmbedder
from tests.server.harness import shared


@pytest.fixture
def curator():
    return ScriptedCurator()


@pytest.fixture
def db(open_store, curator):
    return open_store(embedder=WordEmbedder(), curator=curator, policy=Policy(sensitive="keep"))


@pytest.fixture
def base(db):
    with shared(db) as url:
        yield url


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def connect(base, opened):
    """The Python client, with a secret."""
    return lambda secret: opened(Retentive(base, api_key=secret))


@pytest.fixture
def client(db, connect):
    """The Python client, with a new key that has these rights."""
    return lambda **rights: connect(db.keys.create(**rights).secret)


@pytest.fixture
def http(base, opened):
    """Plain HTTP, with a secret or none."""

    def http(secret=None, url=base):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        return opened(httpx.Client(base_url=url, headers=headers, verify=False, trust_env=False, timeout=60))

    return http


@pytest.fixture
def api(db, http):
    """Plain HTTP with Ada's key."""
    return http(db.keys.create(user="ada").secret)
