"""A deliberate write."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from retentive import checks
from retentive.curation import admission, arguments, candidates, reconcile
from retentive.engine import Engine, Handle
from retentive.errors import ModelError, PolicyError
from retentive.messages.intake import new_id
from retentive.models.curator import Proposal
from retentive.models.local_curator import LocalCurator
from retentive.records import Memory, Outcome, Source
from retentive.storage.scopes import Change


def remember(handle: Handle, text: object, *, at: object = None, source: object = None, **given: object) -> Memory:
    return keep(handle, draft(handle, text, at=at, source=source, **given))


def draft(handle: Handle, text: object, *, at: object = None, source: object = None, **given: object) -> Memory:
    """The memory that these arguments describe, as the policy admits it."""
    now, policy = handle.engine.now(), handle.engine.policy
    fields = arguments.fields(**given)
    cleaned = arguments.memory_text(text, fields.get("key"))
    said_at = checks.optional_moment("at", at) or now
    sources = () if source is None else (Source(at=said_at, reference=arguments.label("source", source)),)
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


def case_for(handle: Handle, memory: Memory) -> candidates.Case:
    return candidates.cases_for(handle, [memory])[0]


def keep(handle: Handle, memory: Memory, also: Callable[[Change], None] | None = None) -> Memory:
    """Reconcile and store it. `also` runs in the same transaction."""
    case = case_for(handle, memory)

    def commit(change: Change | None) -> Memory:
        assert change
        if change.paused:
            raise PolicyError(f"Memory is paused for {handle.labels}, so nothing was stored. Call resume() first.")
        if also:
            also(change)
        return reconcile.settle(handle, change, case, Outcome(thread=""))

    try:
        with candidates.judged(handle, [case], create=True) as change:
            kept = commit(change)
    except ModelError as error:
        case = replace(case, rivals=[], complete=False)
        with handle.change() as change:
            kept = commit(change)
        raise ModelError(f"{error} The memory is saved as {kept.id}, and maintain() will reconcile it.") from error
    return kept


def warm(engine: Engine) -> None:
    """Run each local model once."""
    sample = "I take the early ferry."
    engine.spaces.current().query(sample)
    describe(sample)
    if isinstance(engine.curator, LocalCurator):
        engine.curator.judge([(sample, "I cycle to work.")])
