"""Short runs of `python -m benchmarks.faults`. The seed fixes the calls, but not how the processes interleave."""

from contextlib import contextmanager

import pytest

from benchmarks import faults
from benchmarks.crash_workers import Site
from retentive.index import vector_sync
from retentive.privacy.cascade import Eraser
from retentive.storage import sqlite

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def assert_unharmed(result):
    history = result.history
    assert result.violations == []
    assert any(map(history.is_kept, history.writes))
    assert any(map(history.erasures_of, history.writes))


@pytest.mark.only_on("sqlite", "postgres")
def test_kills(tmp_path, url):
    assert_unharmed(faults.kills(Site(tmp_path, url), 10, seed=1, writers=2))


def test_outages(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_sync, "_REST", 0.1)
    result = faults.outages(tmp_path, 3, seed=1, writers=2, longest=0.4)
    assert_unharmed(result)
    assert result.history.errors


def test_the_harness_notices_a_store_that_loses_and_keeps_what_it_should_not(tmp_path, path, monkeypatch):
    write = sqlite.Sqlite.write

    @contextmanager
    def forgetful_write(self, **options):
        with write(self, **options) as sql:
            yield sql
            sql.all("DELETE FROM jobs")

    Site(tmp_path, str(path)).open().close()
    monkeypatch.setattr(sqlite.Sqlite, "write", forgetful_write)
    monkeypatch.setattr(Eraser, "erase_memories", lambda *arguments, **options: None)
    found = faults.kills(Site(tmp_path, str(path)), 8, seed=1).violations
    assert {"lost", "resurrected", "not scrubbed"} <= {violation.partition(":")[0] for violation in found}
