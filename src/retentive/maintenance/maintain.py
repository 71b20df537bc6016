"""Maintenance: each scope in turn, step by step, and then the bytes of whatever was erased."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from retentive.curation import worker
from retentive.engine import Engine
from retentive.errors import ModelError, PolicyError
from retentive.index import embedding
from retentive.learning import habits, summaries
from retentive.maintenance import ageing, indexes, rejudging
from retentive.maintenance.caretaker import ACTOR, Caretaker
from retentive.privacy import scrubbing
from retentive.records import Event, Labels, Outcome
from retentive.search import usage
from retentive.storage import embedders, jobs, passages, scopes, settings
from retentive.storage.scopes import Rows

FAILED = "failed"
_MANY_REMOVALS = 200  # purging has every process reload the scope's index, so it waits for this many


class _Step(NamedTuple):
    name: str
    run: Callable[[Caretaker], None]
    because: str = ""


def maintain(
    engine: Engine, within: dict[str, str], *, dry_run: bool, jobs_only: bool, retry_failed: bool
) -> list[Event]:
    curate = partial(_curate, retry_failed=retry_failed, recap=not jobs_only)
    steps = [_Step("embedding", _embed), _Step("curation", curate, "it was drawn from a message")]
    doubted = not jobs_only and ageing.is_doubted(engine, dry_run=dry_run)
    if not jobs_only and not doubted:
        steps += [  # those that add memories come before expiry and the cap, or a second run would find work
            _Step("retention", ageing.discard_messages),
            _Step("decay", ageing.fade),
            _Step("finding habits", habits.propose, "it was asked for in three threads"),
            _Step("judging", rejudging.rejudge, "it repeats or replaces another memory"),
            _Step("summarizing", summaries.refresh_stale, "its thread has changed"),
            _Step("expiry", ageing.expire),
            _Step("the cap", ageing.cap),
            _Step("indexing", _tidy_index),
        ]
    if not dry_run:
        usage.flush(engine)
    chosen = _with_work(engine, within) if jobs_only and not retry_failed else engine.scopes(**within)
    caretakers = (Caretaker(engine, labels, dry_run=dry_run) for labels in chosen)
    report = [event for caretaker in caretakers for event in _tend(caretaker, steps)]
    if doubted:
        report.append(Event(engine.now(), Labels(**within), ACTOR, FAILED, None, ageing.DOUBTED))
    if not dry_run:
        worker.record_llm_usage(engine)
        failures = indexes.catch_up(engine, [] if jobs_only else chosen)
        report += [Event(engine.now(), Labels(**within), ACTOR, FAILED, None, reason) for reason in failures]
    return report if jobs_only else report + _scrub(engine, Labels(**within), report, dry_run=dry_run)


def _with_work(engine: Engine, within: dict[str, str]) -> list[Labels]:
    with engine.database.read() as sql:
        return [labels for labels in scopes.with_work(sql, engine.now()) if within.items() <= vars(labels).items()]


def _tend(caretaker: Caretaker, steps: list[_Step]) -> list[Event]:
    """A step that needs a model may fail. The rest still run, and the next run tries it again."""
    for step in steps:
        try:
            step.run(replace(caretaker, because=step.because))
        except ModelError:
            caretaker.note(FAILED, f"{step.name} stopped because a model failed; check the embedder and the curator")
        except PolicyError:
            caretaker.note(FAILED, f"{step.name} stopped because Policy.check failed; fix that function")
    return caretaker.report


def _embed(caretaker: Caretaker) -> None:
    with caretaker.own() as rows:
        lacking = _unembedded(rows) if rows else 0
    if lacking:
        done = lacking if caretaker.dry_run else embedding.embed_missing(caretaker)
        caretaker.note("embed", f"passages without a vector: {done}")


def _curate(caretaker: Caretaker, *, retry_failed: bool, recap: bool) -> None:
    """With `recap`, jobs that failed earlier are reported too. A dry run does not read the messages."""
    with caretaker.own() as rows:
        retry = bool(rows and retry_failed and jobs.failed(rows))
        due = retry or bool(rows and jobs.any_due(rows))
    if retry:
        with caretaker.change_existing() as change:
            if change:
                jobs.retry_failed(change)
    if due and not caretaker.dry_run:
        worker.curate_due(caretaker, Outcome(thread=""))
    with caretaker.own() as rows:
        failed = jobs.failed(rows) if rows and (due or recap) else []
    if due and (caretaker.dry_run or not failed):
        caretaker.note("curate", "messages were waiting")
    elif failed:
        caretaker.note(FAILED, f"messages that could not be curated: {len(failed)}; status() has the errors")


def _tidy_index(caretaker: Caretaker) -> None:
    """Embed what this run added, and clear away the marks of removed passages."""
    with caretaker.own() as rows:
        if rows is None or caretaker.dry_run:
            return
        lacking, removed = _unembedded(rows), passages.count_removed(rows)
    if removed >= max(_MANY_REMOVALS, rows.last_seq // 100):
        with caretaker.change_existing() as change:
            if change:
                passages.purge(change)
    if lacking:
        embedding.embed_missing(caretaker)


def _unembedded(rows: Rows) -> int:
    return passages.count_lacking_vectors(rows, embedders.record(rows.sql).generation)


def _scrub(engine: Engine, tenant: Labels, report: list[Event], *, dry_run: bool) -> list[Event]:
    with engine.database.read() as sql:
        owed = settings.get(sql, "file_to_scrub") or settings.get(sql, "journal_to_scrub")
    if not owed and not any(event.action == "discard" for event in report):
        return []
    action, reason = "scrub", "erased text lingered in the files"
    if not dry_run and not scrubbing.scrub(engine, rewrite_up_to=math.inf):
        action, reason = FAILED, "erased text may linger in the files; end any long read or write, then run it again"
    return [Event(engine.now(), tenant, ACTOR, action, None, reason)]
