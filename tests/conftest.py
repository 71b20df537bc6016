"""Shared fixtures. The models are the real ones, downloaded at first use."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import HealthCheck, settings

from retentive import Retentive

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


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


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def path(tmp_path):
    """For tests about the SQLite file itself."""
    return tmp_path / "store.db"


@pytest.fixture
def url(path):
    """The store that a test's `open_store` and `db` use, as another process would name it."""
    return str(path)


@pytest.fixture
def open_store(url, clock):
    """Opens the test's store with any options, as often as needed, and closes it afterwards."""
    opened = []

    def open_store(location=url, **options):
        opened.append(Retentive(location, **{"clock": clock} | options))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def db(open_store):
    return open_store()


@pytest.fixture
def ada(db):
    return db.scope(user="ada")
