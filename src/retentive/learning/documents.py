"""Documents as trusted sources. A new version keeps the sections that it repeats, and retires the rest."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from retentive import checks
from retentive.curation import admission, arguments, reconcile, remember
from retentive.engine import Handle
from retentive.errors import ConflictError, ModelError, PolicyError
from retentive.index import embedding
from retentive.records import Kind, Memory, Origin, Outcome, Skipped, Status
from retentive.search import lookup
from retentive.storage import memories, unit_of_work
from retentive.storage.scopes import Change, Rows
from retentive.text import sections
from retentive.text.secrets import redact

REVISED = "a new version of its document no longer says it"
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
        source=arguments.label("source", source),
        at=checks.optional_moment("at", at) or handle.engine.now(),
        readers=None if readers is None else checks.names("readers", readers),
        sections=sections.split(redact(checks.text("A document", text, checks.MESSAGE_LENGTH))),
    )
    while (outcome := _attempt(handle, version)) is None:
        pass  # each attempt drafts more of the sections, so this ends
    try:
        embedding.embed_missing(handle)
    except ModelError as error:
        raise ModelError(f"{error} The document is saved, and maintain() or a worker will finish the job.") from error
    for written in (outcome.added, outcome.superseded, outcome.pending):
        written[:] = lookup.fresh(handle, written)
    return outcome


def _attempt(handle: Handle, version: _Version) -> Outcome | None:
    """New sections are screened outside the transaction. None if another writer removed a known one meanwhile."""
    with handle.own() as rows:
        known = _held(handle, rows, version) if rows else {}
    for section in version.sections:
        if section.text not in known and section.text not in version.drafts:
            version.drafts[section.text] = _draft(handle, version, section)
    with handle.change() as change:
        if change.paused:
            raise PolicyError(f"Memory is paused for {handle.labels}, so nothing was stored. Call resume() first.")
        held = _held(handle, change, version)
        if any(section.text not in held and section.text not in version.drafts for section in version.sections):
            return None
        if newer := [memory.valid_from for memory in held.values() if memory.valid_from > version.at]:
            raise ConflictError(
                f"A newer version of this document, from {max(newer).isoformat()}, is stored. Nothing was changed. "
                "Give a later at=, or another source=."
            )
        return _store(handle, change, version, held)


def _held(handle: Handle, rows: Rows, version: _Version) -> dict[str, Memory]:
    """The stored sections by their words in the document, so that a person's correction or archiving stands."""
    held = {}
    for memory in memories.from_origin(rows, reference=version.source):
        put_away = memory.status == Status.ARCHIVED and memory.reason != REVISED
        stands = memory.status in (Status.ACTIVE, Status.PENDING) or put_away
        reachable = handle.may_read(memory.readers) or set(memory.readers) == set(version.readers or ())
        if stands and reachable and _SECTION in memory.metadata and not memory.reconcile:
            earlier = memories.earlier_versions(rows, memory.id) if memory.version > 1 else []
            held[[*earlier, memory][0].text] = memory
    return held


def _draft(handle: Handle, version: _Version, section: sections.Section) -> Memory | Skipped:
    try:
        return remember.draft(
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


def _store(handle: Handle, change: Change, version: _Version, held: dict[str, Memory]) -> Outcome:
    outcome, policy = Outcome(thread=version.source), handle.engine.policy
    for text, memory in held.items():
        if version.readers is not None and set(memory.readers) != set(version.readers):
            held[text] = unit_of_work.revise(change, policy, memory, "set readers", readers=version.readers)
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
            added = unit_of_work.add(change, policy, replace(draft, readers=like.readers))
            (outcome.added if added.status == Status.ACTIVE else outcome.pending).append(added)
            successors.setdefault(heading, added)
    current = {section.text for section in version.sections}
    for old in (memory for text, memory in held.items() if text not in current and memory.status != Status.ARCHIVED):
        outcome.superseded.append(_retire(handle, change, old, successors.get(old.metadata[_SECTION]), version.at))
    return outcome


def _retire(handle: Handle, change: Change, old: Memory, successor: Memory | None, when: datetime) -> Memory:
    policy = handle.engine.policy
    if old.status == Status.PENDING:  # never approved, so it must not answer `as_of` searches
        return unit_of_work.revise(change, policy, old, "archive", status=Status.ARCHIVED, reason=REVISED)
    if successor:
        return reconcile.supersede(handle, change, old, successor.id, when, REVISED)
    return unit_of_work.revise(
        change, policy, old, "supersede", status=Status.SUPERSEDED, valid_until=when, reason=REVISED
    )
