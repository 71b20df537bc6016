import os
import threading
from datetime import UTC, datetime

import pytest

from retentive import Turn
from retentive.models.llm_curator import LLMCurator
from tests.llm.server import KEY, Server


@pytest.fixture(autouse=True)
def _no_real_endpoint(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def server():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(params=["openai", "anthropic"])
def provider(request):
    return request.param


@pytest.fixture
def make_curator(server, provider):
    return lambda **options: LLMCurator(f"{provider}:tiny", base_url=server.url(provider), api_key=KEY, **options)


@pytest.fixture
def curator(make_curator):
    return make_curator()


@pytest.fixture
def db(open_store, curator):
    return open_store(curator=curator)


@pytest.fixture
def turn():
    return lambda text="I keep bees.", **fields: Turn(text=text, at=datetime(2025, 9, 1, tzinfo=UTC), **fields)
