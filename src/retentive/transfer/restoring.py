"""Puts the records of Retentive's own export into a store. It only adds: what is there, or was forgotten, wins."""

from dataclasses import replace

from retentive.engine import Handle
from retentive.errors import InputError
from retentive.index import embedding
from retentive.policy import Policy
from retentive.records import Event, ImportReport, Kind, Memory, Status
from retentive.storage import events, history, memories, messages, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import ticks
from retentive.text import chunks
from retentive.transfer import export_format
from retentive.transfer.readers.items import Entry
from retentive.transfer.validation import vet

_BATCH = 500
_BATCH_LENGTH = 8_000_000


class Restorer:
    """Gathers one scope's records, and stores each batch in one transaction."""

    def __init__(self, report: ImportReport) -> None:
        self._report = report
        self._handle: Handle | None = None
        self._batch: list[Entry] = []
        self._length = 0
        self._merging = False  # whether the scope has a past of its own, apart from the export's

    def add(self, handle: Handle, entry: Entry) -> None:
        record = vet(entry.record)
        elsewhere = self._handle is None or handle.labels != self._handle.labels
        if elsewhere or len(self._batch) >= _BATCH or self._length > _BATCH_LENGTH:
            self.flush()
        self._handle = handle
        self._batch.append(replace(entry, record=record))
        self._length += len(str(record))

    def flush(self) -> None:
        batch, self._batch, self._length = self._batch, [], 0
        if not (self._handle and batch):
            return
        with self._handle.change() as change:
            for entry in batch:
                try:
                    self._put(change, self._handle.engine.policy, entry.record)
                except InputError as error:
                    self._report.problems.append(f"{entry.position}: {error}")
        embedding.embed_missing(self._handle)

    def _put(self, change: Change, policy: Policy, record: export_format.Record) -> None:
        report = self._report
        match record:
            case export_format.ScopeRecord():
                _put_scope(change, record)
                self._merging = change.salts[0] not in record.salts
            case export_format.MemoryRecord() if _knows_memory(change, record.memory):
                report.known += 1
            case export_format.MemoryRecord():
                _put_memory(change, policy, record, unjudged=record.unjudged or self._merging)
                report.pending += record.memory.status == Status.PENDING
                report.memories += record.memory.status != Status.PENDING
            case export_format.MessageRecord() if _knows_message(change, _as_stored(record)):
                report.known += 1
            case export_format.MessageRecord():
                opens_thread = not messages.page(change, thread=record.thread, limit=1)
                _put_message(change, policy, record)
                report.messages += 1
                report.conversations += opens_thread
            case export_format.RelationRecord():
                _put_relation(change, record)
            case export_format.ThreadRecord():
                _put_thread(change, record)
            case export_format.EventRecord():
                _put_event(change, record)
            case export_format.TombstonesRecord():
                hashes = [{"hash": hash} for hash in record.hashes]
                change.insert("tombstones", hashes, otherwise="ON CONFLICT DO NOTHING")


def _put_scope(change: Change, record: export_format.ScopeRecord) -> None:
    if change.revision == 0 and change.last_seq == 0:
        change.salts, change.paused = [], record.paused
    change.salts = list(dict.fromkeys([*change.salts, *record.salts]))


def _was_forgotten(rows: Rows, id: str) -> bool:
    logged = "SELECT 1 FROM events WHERE scope = :scope AND subject = :id AND action = 'forget'"
    return bool(messages.buried(rows, [("memory", id)]) or rows.column(logged, id=id))


def _exists(rows: Rows, id: str) -> bool:
    return bool(rows.column("SELECT 1 FROM memories WHERE scope = :scope AND id = :id", id=id))


def _knows_memory(rows: Rows, memory: Memory) -> bool:
    if _exists(rows, memory.id):
        return True
    if memory.kind == Kind.SUMMARY and any(source.thread for source in memory.sources):
        # It goes without a tombstone whenever words that it may repeat are erased or withheld.
        query = "SELECT 1 FROM events WHERE scope = :scope AND (subject = :id OR action = 'forget') LIMIT 1"
        if rows.column(query, id=memory.id):
            return True
    return _was_forgotten(rows, memory.id)


def _put_memory(change: Change, policy: Policy, record: export_format.MemoryRecord, *, unjudged: bool) -> None:
    memory = record.memory
    memories.save(change, memory)
    for version in record.versions:
        memories.keep_version(change, version)
    if record.sayings:
        memories.save_assertion_times(change, memory.id, record.sayings)
    if unjudged:
        memories.mark_unjudged(change, [memory.id])
    embedding.index_memory(change, memory)
    if history.stands_in(memory):
        places = [(source.thread, source.message_id) for source in memory.sources]
        embedding.reindex(change, policy, messages.named(change, places))


def _put_relation(change: Change, record: export_format.RelationRecord) -> None:
    """Only a conflict may point into a wider scope."""
    id, other = record.memory, record.other
    reaches = _exists(change, other) or (record.relation == "conflicts" and not _was_forgotten(change, other))
    if reaches and _exists(change, id) and other not in memories.ever_related(change, id):
        change.insert("relations", [vars(record)])


def _put_thread(change: Change, record: export_format.ThreadRecord) -> None:
    if threads.get(change, record.thread) != threads.Thread(record.thread):
        return
    if not messages.page(change, thread=record.thread, limit=1):
        summarized = record.summary and (record.summary_stale or _exists(change, record.summary))
        thread = threads.Thread(**vars(record))
        threads.save(change, thread if summarized else replace(thread, summary=None))


def _as_stored(record: export_format.MessageRecord) -> StoredMessage:
    whole = chunks.FILLER not in record.text
    return StoredMessage(
        **{name: getattr(record, name) for name in ("thread", "id", "id_given", "role", "speaker", "at", "hidden")},
        digest=messages.content_digest(record.role, record.speaker, record.text) if whole else None,
        text=record.text,
    )


def _knows_message(rows: Rows, message: StoredMessage) -> bool:
    identities = [message.identity, ("message", message.thread, message.id)]
    return bool(messages.by_id(rows, message.thread, [message.id]) or messages.buried(rows, identities))


def _put_message(change: Change, policy: Policy, record: export_format.MessageRecord) -> None:
    """Memories come first in an export, so a span is withheld from the moment that its message is stored."""
    lost = [span for span in record.drawn if not _exists(change, span.memory) and _was_forgotten(change, span.memory)]
    text = chunks.blank(record.text, [(span.start, span.end) for span in lost])
    message = replace(_as_stored(replace(record, text=text)), seq=change.next_seq())
    shown = history.without(change, message) if record.withheld else ""
    if any(shown[span.start : span.end].strip(chunks.FILLER) for span in record.withheld):
        raise InputError("It holds words that must stay withheld, but the record that withholds them is missing.")
    if lost:
        messages.bury(change, [_as_stored(record).identity])
    messages.save(change, [message])
    embedding.reindex(change, policy, [message])
    if job := record.job:
        change.insert("jobs", [vars(job) | {"message": message.seq, "run_after": ticks(job.run_after)}])


def _put_event(change: Change, record: export_format.EventRecord) -> None:
    fields = {name: getattr(record, name) for name in ("actor", "action", "subject", "reason")}
    [alike] = change.column(
        """SELECT count(*) FROM events WHERE scope = :scope AND subject IS NOT DISTINCT FROM :subject
           AND at = :at AND actor = :actor AND action = :action AND reason IS NOT DISTINCT FROM :reason""",
        **fields,
        at=ticks(record.at),
    )
    if alike < record.occurrence:
        events.add(change, Event(record.at, change.labels, **fields))
