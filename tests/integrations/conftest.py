import threading

import pytest

from retentive import Policy
from tests.fakes import ScriptedCurator, WordEmbedder
from tests.integrations import frameworks
from tests.llm.server import Server


@pytest.fixture(autouse=True)
def _nothing_leaves_loopback(monkeypatch):
    for name, value in frameworks.QUIET.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def quick(open_store):
    """A store that runs no model."""
    return open_store(embedder=WordEmbedder(), curator=ScriptedCurator(), policy=Policy(sensitive="keep"))


@pytest.fixture
def server():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.shutdown()
