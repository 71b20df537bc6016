"""A process stalls past its lease on a vector index's job, and its write lands amid another's work."""

import pytest

from retentive.storage import index_jobs
from tests.support import scripted

pytestmark = pytest.mark.only_on("sqlite", "postgres")


@pytest.mark.parametrize(
    "report",
    [index_jobs.finish, lambda sql, job: index_jobs.release(sql, job, generation=1, revision=0)],
    ids=["erased", "emptied"],
)
def test_the_job_stays_due_and_then_settles(open_store, clock, report):
    with open_store(**scripted())._backend.engine.database.write() as sql:
        index_jobs.enrol(sql, 7, "index", 0)
        stalled = index_jobs.claim(sql, 7, "index", clock())
        clock.advance(minutes=3)
        holder = index_jobs.claim(sql, 7, "index", clock())
        index_jobs.release(sql, stalled, revision=0)
        assert index_jobs.claim(sql, 7, "index", clock()) is None
        report(sql, holder)

        again = index_jobs.claim(sql, 7, "index", clock())
        assert again.generation == 0
        report(sql, again)
        assert index_jobs.due(sql) == []
