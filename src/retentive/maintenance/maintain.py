"""Maintenance: each scope in turn, step by step, and then the bytes of whatever was erased."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from retentive import checks
from retentive.curation import candidates, reconcile, worker
from retentive.curation.candidates import Draft
from retentive.engine import Engine, Handle
from retentive.errors import ModelError, PolicyError
from retentive.learning import habits, summaries
from retentive.maintenance import ageing, indexes
from retentive.maintenance.caretaker import ACTOR, Caretaker, batches
from retentive.models.sentence_model import Embedding
from retentive.models.space import unpack
from retentive.records import Event, Labels, Memory, Status
from retentive.search import embedding, usage
from retentive.storage import embedders, jobs, memories, passages, schedule, scrubbing
from retentive.storage.schedule import Due
from retentive.storage.scopes import ScopeReader

FAILED = "failed"
_MANY_REMOVALS = 200  # purging has every process reload the scope's index, so it waits for this many


class _Chore(NamedTuple):
    name: str
    run: Callable[[Caretaker], None]
    because: str = ""


def maintain(engine: Engine, *, tenant: object, dry_run: bool, jobs_only: bool, retry_failed: bool) -> list[Event]:
    within = checks.labels({"tenant": tenant})
    curate = partial(_curate, retry_failed=retry_failed, recap=not jobs_only)
    steps = [_Chore("embedding", _embed), _Chore("curation", curate, "it was drawn from a message")]
    doubted = not jobs_only and ageing.clock_has_leapt(engine, dry_run=dry_run)
    if not jobs_only and not doubted:
        steps += [  # those that add memories come before expiry and the cap, or a second run would find work
            _Chore("retention", ageing.discard_messages),
            _Chore("decay", ageing.fade),
            _Chore("finding habits", habits.propose, "it was asked for in three threads"),
            _Chore("judging", _rejudge, "it repeats or replaces another memory"),
            _Chore("summarizing", partial(summaries.refresh_stale, dry_run=dry_run), "its thread has changed"),
            _Chore("expiry", ageing.expire),
            _Chore("the cap", ageing.cap),
            _Chore("indexing", _tidy_index),
        ]
    if not dry_run:
        usage.flush(engine)
    chosen = _chosen(engine, within, dry_run=dry_run, jobs_only=jobs_only and not retry_failed)
    report = [event for labels in chosen for event in _tend(Caretaker(engine, labels, dry_run=dry_run), steps)]
    failures = [ageing.DOUBTED] if doubted else []
    if not dry_run:
        worker.record_llm_usage(Handle(engine, Labels(**within)))
        failures += indexes.catch_up(engine, None if jobs_only else within)
        if not jobs_only:
            _put_off(engine, chosen)
    report += [Event(engine.now(), Labels(**within), ACTOR, FAILED, None, reason) for reason in failures]
    return report if jobs_only else report + _scrub(engine, Labels(**within), report, dry_run=dry_run)


def _chosen(engine: Engine, within: dict[str, str], *, dry_run: bool, jobs_only: bool) -> list[Labels]:
    """Only scopes with something due are visited. A new policy or embedder makes every scope due."""
    with engine.read() as transaction:
        if jobs_only or schedule.is_current(transaction):
            return [scope.labels for scope in (transaction.with_jobs if jobs_only else transaction.due)(within)]
    if not dry_run:
        with engine.write() as transaction:
            schedule.reset(transaction)
    return engine.scopes(**within)


def _put_off(engine: Engine, visited: list[Labels]) -> None:
    for batch in batches(visited):
        with engine.read() as transaction:
            times = [(scope.id, scope.revision, schedule.next_due(scope)) for scope in map(transaction.scope, batch)]
        with engine.write() as transaction:
            if schedule.is_current(transaction):  # or else a process with another policy has been here meanwhile
                schedule.put_off(transaction, times)


def _tend(caretaker: Caretaker, steps: list[_Chore]) -> list[Event]:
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
    with caretaker.read() as scope:
        lacking = _unembedded(scope)
    if lacking:
        done = lacking if caretaker.dry_run else embedding.embed_missing(caretaker)
        caretaker.note("embed", f"passages without a vector: {done}")


def _curate(caretaker: Caretaker, *, retry_failed: bool, recap: bool) -> None:
    """With `recap`, jobs that failed earlier are reported too. A dry run does not read the messages."""
    with caretaker.read() as scope:
        retry = bool(retry_failed and jobs.failed(scope))
        due = retry or jobs.any_due(scope)
    if retry:
        with caretaker.write() as unit:
            jobs.retry_failed(unit)
    if due and not caretaker.dry_run:
        worker.curate_due(caretaker)
    with caretaker.read() as scope:
        failed = jobs.failed(scope) if due or recap else []
    if due and (caretaker.dry_run or not failed):
        caretaker.note("curate", "messages were waiting")
    elif failed:
        caretaker.note(FAILED, f"messages that could not be curated: {len(failed)}; status() has the errors")


def _tidy_index(caretaker: Caretaker) -> None:
    """Embed what this run added, and clear away the marks of removed passages."""
    with caretaker.read() as scope:
        if caretaker.dry_run:
            return
        lacking, removed = _unembedded(scope), passages.count_removed(scope)
    if removed >= max(_MANY_REMOVALS, scope.last_seq // 100):
        with caretaker.write() as unit:
            passages.purge(unit)
    if lacking:
        embedding.embed_missing(caretaker)


def _unembedded(scope: ScopeReader) -> int:
    return passages.count_lacking_vectors(scope, embedders.record(scope.sql).generation)


def _scrub(engine: Engine, tenant: Labels, report: list[Event], *, dry_run: bool) -> list[Event]:
    with engine.database.read() as sql:
        owed = scrubbing.owed(sql, rewriting=True)
    if not owed and not any(event.action == "discard" for event in report):
        return []
    action, reason = "scrub", "erased text lingered in the files"
    if not dry_run and not scrubbing.scrub(engine.database, rewrite_up_to=math.inf):
        action, reason = FAILED, "erased text may linger in the files; end any long read or write, then run it again"
    return [Event(engine.now(), tenant, ACTOR, action, None, reason)]


def _rejudge(caretaker: Caretaker) -> None:
    """Finds the duplicates and conflicts that the write path had no chance to judge.

    In the order said, each blind to those still waiting, so the result is what the write path would have given.
    """
    with caretaker.read() as scope:
        if not schedule.any_unjudged(scope):
            return
    waiting = set(queue := caretaker.due(Due.JUDGING))
    for id in queue:
        waiting.remove(id)
        with caretaker.read() as scope:
            memory = memories.get(scope, id)
        if memory and memory.status == Status.ACTIVE and id not in caretaker.retired:
            _settle(replace(caretaker, roles=frozenset(memory.readers)), memory, waiting)
    for batch in batches(caretaker.due(Due.NO_JUDGING)):
        with caretaker.write() as unit:
            memories.mark_unjudged(unit, schedule.memories(unit, Due.NO_JUDGING, among=batch), False)


def _settle(caretaker: Caretaker, memory: Memory, waiting: set[str]) -> None:
    with candidates.judged(caretaker, _embedded(caretaker, memory)) as (unit, [draft]):
        current = memories.get(unit, memory.id)
        if current and (current.version, current.status) == (memory.version, Status.ACTIVE):
            verdicts = [
                one for one in draft.verdicts if one[0].id not in caretaker.retired and one[0].id not in waiting
            ]
            alone = replace(current, replaces=())  # those are retired already, and may have other readers
            reconcile.settle(caretaker, unit, replace(draft, memory=alone, verdicts=verdicts), stored=True)


def _embedded(caretaker: Caretaker, memory: Memory) -> list[Draft]:
    space = caretaker.engine.spaces.current()
    with caretaker.read() as scope:
        packed = passages.vector_of(scope, memory.id, space.generation)
    return [Draft(memory, space, Embedding(unpack(packed)))] if packed else candidates.embed(caretaker, [memory])
