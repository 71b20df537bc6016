"""A deliberate write."""

from collections.abc import Callable
from typing import Any

from retentive import checks, memory_fields
from retentive.curation import admission, candidates, reconcile
from retentive.curation.candidates import Draft
from retentive.engine import Handle
from retentive.errors import ModelError
from retentive.models.curator import Proposal
from retentive.models.local_curator import LocalCurator
from retentive.privacy import pauses
from retentive.records import Memory, Source, new_id
from retentive.search import lookup
from retentive.storage.unit_of_work import UnitOfWork


def remember(handle: Handle, /, text: object, **fields: object) -> Memory:
    memory = admitted(handle, text, **fields)
    return lookup.as_written(handle, keep(handle, memory))


def admitted(handle: Handle, text: object, *, at: object = None, source: object = None, **given: object) -> Memory:
    """The memory that these arguments describe, as the policy admits it."""
    now, policy = handle.engine.now(), handle.engine.policy
    fields = memory_fields.fields(**given)
    cleaned = memory_fields.memory_text(text, fields.get("key"))
    said_at = checks.optional_moment("at", at) or now
    sources = () if source is None else (Source(at=said_at, reference=memory_fields.label("source", source)),)
    guesses = fields.get("reconcile", True) and not fields.keys() >= {"kind", "importance"}
    described = describe(cleaned) if guesses or admission.screens(policy) else Proposal(text=cleaned, quote=cleaned)
    guessed: dict[str, Any] = (
        {"kind": described.kind, "importance": admission.importance_of(described)} if guesses else {}
    )
    memory = Memory(
        id=new_id(),
        scope=handle.labels,
        text=cleaned,
        sensitivity=described.sensitivity,
        sources=sources,
        deliberate=True,
        valid_from=said_at,
        confirmed_at=said_at,
        created_at=now,
        updated_at=now,
        **guessed | fields,
    )
    return admission.admit(policy, admission.enrich(memory))


def describe(text: str) -> Proposal:
    """The local model screens every text, whichever curator is chosen."""
    return LocalCurator().describe(text)


def keep(
    handle: Handle, memory: Memory, *, thread: str | None = None, check: Callable[[UnitOfWork], None] | None = None
) -> Memory:
    """Embed, judge, reconcile and store it. `check` runs first in the same transaction, and may refuse."""

    def commit(unit: UnitOfWork, draft: Draft) -> Memory:
        pauses.refuse_if_paused(unit, thread)
        if check:
            check(unit)
        return reconcile.settle(handle, unit, draft).memory

    [draft] = candidates.embed(handle, [memory])
    try:
        with candidates.judged(handle, [draft]) as (unit, [judged]):
            return commit(unit, judged)
    except ModelError as error:
        with handle.write() as unit:
            kept = commit(unit, draft)
        raise ModelError(f"{error} The memory is saved as {kept.id}, and maintain() will reconcile it.") from error
