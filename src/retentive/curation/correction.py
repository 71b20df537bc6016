"""What a memory becomes when a person corrects it."""

from dataclasses import dataclass, replace
from typing import Any

from retentive import arguments
from retentive.curation import admission, remember
from retentive.errors import ConflictError
from retentive.policy import Policy
from retentive.records import Memory, Origin, Status, link_within


@dataclass(frozen=True)
class Wording:
    text: str
    sensitivity: str | None


def screen(policy: Policy, text: object, key: str | None) -> Wording:
    """This runs a model, so it belongs before the transaction."""
    cleaned = arguments.memory_text(text, key)
    return Wording(cleaned, remember.describe(cleaned).sensitivity if admission.screens(policy) else None)


def corrected(policy: Policy, old: Memory, wording: Wording | None, fields: dict[str, Any]) -> Memory:
    if old.status == Status.EXPIRED and "expires_at" in fields:
        raise ConflictError(f"Memory {old.id} has expired. Call restore() first, then set its expiry.")
    if "metadata" in fields:
        fields = fields | arguments.fields(metadata=_merged(old.metadata, fields["metadata"]))
    new = _reworded(old, wording) if wording and wording.text != old.text else old
    return _admitted(policy, old, replace(new, **fields))


def _merged(metadata: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in (metadata | given).items() if value is not None or name not in given}


def _reworded(old: Memory, wording: Wording) -> Memory:
    new = replace(
        old,
        text=wording.text,
        sensitivity=wording.sensitivity,
        entities=(),
        happened_at=None,
        link=link_within(old.link, wording.text),
        origin=Origin.STATED if old.origin == Origin.INFERRED else old.origin,
        confidence=1.0,
        sources=tuple(replace(source, outdated=True) for source in old.sources),
    )
    new = admission.enrich(new)
    return replace(new, happened_at=new.happened_at or old.happened_at)


def _admitted(policy: Policy, old: Memory, new: Memory) -> Memory:
    """New words face the policy, except for a category that this memory was already allowed.

    A new kind or expiry faces its retention.
    """
    if (new.text, new.kind, new.expires_at) == (old.text, old.kind, old.expires_at):
        return new
    ruled = admission.admit(policy, new, asked_for=new.sensitivity == old.sensitivity)
    if (new.kind, new.expires_at) != (old.kind, old.expires_at):
        new = replace(new, expires_at=ruled.expires_at)
    if new.text != old.text and old.status in (Status.ACTIVE, Status.PENDING) and ruled.status == Status.PENDING:
        return replace(new, status=Status.PENDING, reason=ruled.reason, withheld=ruled.withheld or old.withheld)
    return new
