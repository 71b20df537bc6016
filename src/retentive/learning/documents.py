"""Documents as trusted sources. A new version keeps the sections that it repeats, and retires the rest."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from retentive import checks, memory_fields
from retentive.curation import admission, remember
from retentive.engine import Handle
from retentive.errors import ConflictError, ModelError
from retentive.privacy import pauses
from retentive.records import Kind, Memory, Origin, Outcome, Reason, Skipped, Status
from retentive.search import embedding, lookup
from retentive.storage import memories
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import sections
from retentive.text.secrets import redact

_SECTION = "section"  # the metadata field that holds the heading path, and marks a memory as part of a document


@dataclass
class _Version:
    source: str
    at: datetime
    readers: tuple[str, ...] | None  # None keeps those of the version before
    sections: list[sections.Section]
    drafts: dict[str, Memory | Skipped] = field(default_factory=dict)  # by text, for the sections that are new


def ingest(handle: Handle, text: object, *, source: object, at: object, readers: object) -> Outcome:
    version = _Version(
        source=memory_fields.label("source", source),
        at=checks.optional_moment("at", at) or handle.engine.now(),
        readers=None if readers is None else checks.names("readers", readers),
        sections=sections.split(redact(checks.text("A document", text, checks.MESSAGE_LENGTH))),
    )
    while (outcome := _attempt(handle.in_bulk(), version)) is None:
        pass  # each attempt drafts more of the sections, so this ends
    try:
        embedding.embed_missing(handle)
    except ModelError as error:
        raise ModelError(f"{error} The document is saved, and maintain() or a worker will finish the job.") from error
    return lookup.fresh_outcome(handle, outcome)


def _attempt(handle: Handle, version: _Version) -> Outcome | None:
    """New sections are screened outside the transaction. None if another writer removed a known one meanwhile."""
    with handle.read() as scope:
        known = _held(handle, scope, version)
    for section in version.sections:
        if section.text not in known and section.text not in version.drafts:
            version.drafts[section.text] = _draft(handle, version, section)
    with handle.write() as unit:
        pauses.refuse_if_paused(unit)
        held = _held(handle, unit, version)
        if any(section.text not in held and section.text not in version.drafts for section in version.sections):
            return None
        if newer := [memory.valid_from for memory in held.values() if memory.valid_from > version.at]:
            raise ConflictError(
                f"A newer version of this document, from {max(newer).isoformat()}, is stored. Nothing was changed. "
                "Give a later at=, or another source=."
            )
        return _store(unit, version, held)


def _held(handle: Handle, scope: ScopeReader, version: _Version) -> dict[str, Memory]:
    """The stored sections by their words in the document, so that a person's correction or archiving stands."""
    held = {}
    for memory in memories.from_origin(scope, reference=version.source):
        put_away = memory.status == Status.ARCHIVED and memory.reason != Reason.REVISED
        stands = memory.status in (Status.ACTIVE, Status.PENDING) or put_away
        reachable = handle.may_read(memory.readers) or set(memory.readers) == set(version.readers or ())
        if stands and reachable and _SECTION in memory.metadata and not memory.reconcile:
            earlier = memories.earlier_versions(scope, memory.id) if memory.version > 1 else []
            held[[*earlier, memory][0].text] = memory
    return held


def _draft(handle: Handle, version: _Version, section: sections.Section) -> Memory | Skipped:
    try:
        return remember.admitted(
            handle,
            section.text,
            at=version.at,
            source=version.source,
            kind=Kind.FACT,
            origin=Origin.VERIFIED,
            reconcile=False,
            readers=version.readers,
            metadata={_SECTION: section.heading},
        )
    except admission.Dropped as dropped:
        return Skipped(None, f"dropped by the policy: {dropped.reason}")


def _store(unit: UnitOfWork, version: _Version, held: dict[str, Memory]) -> Outcome:
    outcome = Outcome(thread=version.source)
    for text, memory in held.items():
        if version.readers is not None and set(memory.readers) != set(version.readers):
            held[text] = unit.revise(memory, "set readers", readers=version.readers)
    before = {memory.metadata[_SECTION]: memory for memory in held.values()}
    successors: dict[str, Memory] = {}
    for heading, text in version.sections:
        if text in held:
            if held[text].status == Status.ARCHIVED:
                outcome.skipped.append(Skipped(None, f"it is archived as {held[text].id}; restore() brings it back"))
        elif isinstance(draft := version.drafts[text], Skipped):
            outcome.skipped.append(draft)
        else:
            like = before.get(heading) or next(iter(before.values()), draft)
            added = unit.add(replace(draft, readers=like.readers))
            (outcome.added if added.status == Status.ACTIVE else outcome.pending).append(added)
            successors.setdefault(heading, added)
    current = {section.text for section in version.sections}
    for old in (memory for text, memory in held.items() if text not in current and memory.status != Status.ARCHIVED):
        outcome.superseded.append(_retire(unit, old, successors.get(old.metadata[_SECTION]), version.at))
    return outcome


def _retire(unit: UnitOfWork, old: Memory, successor: Memory | None, when: datetime) -> Memory:
    if old.status == Status.PENDING:  # never approved, so it must not answer `as_of` searches
        return unit.archive(old, Reason.REVISED)
    return unit.supersede(old, successor.id if successor else None, when, Reason.REVISED)
