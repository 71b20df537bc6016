"""Shared fixtures. The models are the real ones, downloaded at first use."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from retentive.cli import COMMANDS, app
from retentive.models.encoder import Encoder
from tests import backends
from tests.support import scripted

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

BEHAVIOURAL = set(
    "briefing control curation learning maintenance messages search store transfer test_stateful.py".split()
)
ALSO_FAST = {"cli", "compatibility", "readers", "text", "test_api.py", "test_architecture.py"}


def pytest_addoption(parser):
    parser.addoption("--fast", action="store_true", help="run only the library's own tests, and only on SQLite")


def pytest_ignore_collect(collection_path, config):
    is_outside = collection_path.parent.name == "tests" and collection_path.name not in BEHAVIOURAL | ALSO_FAST
    return True if config.getoption("fast") and is_outside else None


def pytest_generate_tests(metafunc):
    """The behavioural suite runs on every back end. Choose one with, say, `-k postgres`."""
    marker = metafunc.definition.get_closest_marker("only_on")
    is_behavioural = BEHAVIOURAL.intersection(metafunc.definition.nodeid.partition("::")[0].split("/"))
    if "backend" in metafunc.fixturenames and (marker or is_behavioural):
        names = marker.args if marker else ["sqlite"] if "path" in metafunc.fixturenames else backends.NAMES
        is_fast = metafunc.config.getoption("fast")
        metafunc.parametrize("backend", [name for name in names if name == "sqlite" or not is_fast], indirect=True)


@pytest.fixture(autouse=True, scope="session")
def _each_text_runs_once():
    """The models are deterministic, and each back end shows them the same texts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "encode", lru_cache(maxsize=5000)(Encoder.encode))
        yield


class Clock:
    def __init__(self):
        self.now = datetime(2025, 9, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **period):
        self.now += timedelta(**period)


@pytest.fixture(autouse=True)
def _no_real_store(tmp_path, monkeypatch):
    monkeypatch.setenv("RETENTIVE_URL", str(tmp_path / "default.db"))
    for name in ("RETENTIVE_INDEX", "RETENTIVE_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def backend(request):
    return getattr(request, "param", "sqlite")


@pytest.fixture
def path(tmp_path):
    """For tests about the SQLite file itself."""
    return tmp_path / "store.db"


@pytest.fixture
def url(backend, tmp_path, request):
    """The database behind a test's `open_store` and `db`, as another process would name it."""
    about_opening = request.path.parent.name in ("store", "postgres", "compatibility", "faults")
    with backends.database(backend, tmp_path / "store.db", reuse=not about_opening) as location:
        yield location


@pytest.fixture
def open_store(backend, url, clock):
    """Opens the test's store with any options, as often as needed, and closes it afterwards."""
    with ExitStack() as opened:
        yield lambda location=url, **options: opened.enter_context(
            backends.store(backend, location, **{"clock": clock} | options)
        )


@pytest.fixture
def db(open_store):
    return open_store()


@pytest.fixture
def ada(db):
    return db.scope(user="ada")


@pytest.fixture
def scripted_ada(open_store):
    """Opens Ada's scope with a scripted curator, and any of the policy's options."""
    return lambda *script, **policy: open_store(**scripted(*script, **policy)).scope(user="ada")


@pytest.fixture
def run():
    """Runs a command in this process."""

    def run(*arguments, input=None, code=0):
        words = list(map(str, arguments))
        result = CliRunner().invoke(app.build(COMMANDS, *words[:1]), words, input=input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
