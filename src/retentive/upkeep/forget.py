"""Erasure. What goes takes with it everything derived from it, and then its bytes."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from retentive import checks, plain
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.recall import repeats
from retentive.records import Erasure, Kind, Labels, Memory, Source
from retentive.storage import events, memories, messages, scopes, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change
from retentive.text import chunks
from retentive.write import admission, arguments, erasing, ledger


def forget(handle: Handle, *, id: object, thread: object, containing: object, source: object, dry_run: bool) -> Erasure:
    erase = _chosen(id, thread, containing, source)
    with handle.change_existing(rehearse=dry_run) as change:
        if change is None:
            if id is not None:
                raise handle.missing(str(id))
            return Erasure(dry_run=dry_run)
        eraser = _Eraser(handle, change, Erasure(dry_run=dry_run))
        erase(eraser)
    if eraser.statements:
        eraser.result.repeats = repeats.find(handle, eraser.statements[0], eraser.touched)
    return _finish(handle.engine, eraser.result)


def erase(engine: Engine, labels: dict[str, str], *, actor: str, dry_run: bool) -> Erasure:
    """Every scope that carries the labels, whole: not even a tombstone is left."""
    result = Erasure(dry_run=dry_run)
    with engine.database.write(rehearse=dry_run) as sql:
        for doomed in scopes.carrying(sql, labels):
            change = Change(sql, doomed, engine.now(), actor)
            result.scopes += 1
            result.memories += change.column("SELECT count(*) FROM memories WHERE scope = :scope")[0]
            result.messages += change.column("SELECT count(*) FROM messages WHERE scope = :scope")[0]
            if not dry_run:
                change.erase()
                erasing.owe_scrub(change)
        if result.scopes and labels.keys() != {"tenant"}:
            tenant = Change(sql, Labels(labels["tenant"]), engine.now(), actor)
            events.log(tenant, "erase", reason=_counts(result))
            tenant.finish()
    return _finish(engine, result)


def _finish(engine: Engine, result: Erasure) -> Erasure:
    if not result.dry_run:
        if result.scopes:
            engine.indexes.clear()
        result.scrubbed = erasing.scrub(engine)
    return result


def _chosen(id: object, thread: object, containing: object, source: object) -> Callable[["_Eraser"], None]:
    match (id is not None, thread is not None, containing is not None, source is not None):
        case (True, _, False, False):
            name, within = checks.name("id", id), checks.optional_name("thread", thread)
            return lambda eraser: eraser.by_id(name, within)
        case (False, True, False, False):
            name = checks.name("thread", thread)
            return lambda eraser: eraser.by_thread(name)
        case (False, False, False, True):
            name = arguments.label("source", source)
            return lambda eraser: eraser.by_source(name)
        case (False, False, True, False):
            needle = _folded(checks.text("containing", containing, checks.MEMORY_LENGTH))
            if len(needle.encode()) < 3:
                raise InputError(
                    "containing is so short that it would match nearly everything. Give three letters or more."
                )
            return lambda eraser: eraser.by_text(needle)
    raise InputError("Say what to forget with one of: an id, thread=, containing= or source=.")


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _counts(result: Erasure) -> str:
    counts = {name: getattr(result, name) for name in ("scopes", "memories", "messages", "spans")}
    return ", ".join(f"{name}: {count}" for name, count in counts.items() if count)


class _Eraser:
    def __init__(self, handle: Handle, change: Change, result: Erasure) -> None:
        self._handle, self._change, self._policy, self.result = handle, change, handle.engine.policy, result
        self.statements: list[str] = []  # forgotten by id, so other messages may still repeat them
        self.touched: set[int] = set()

    def by_id(self, id: str, thread: str | None) -> None:
        """A memory, or else a message."""
        change = self._change
        said = messages.with_id(change, id) if thread is None else list(messages.by_id(change, thread, [id]).values())
        if (thread is None and memories.get(change, id)) or not said:
            memory = self._handle.require(None if thread else change, id)
            self.statements.append(memory.text)
            self._memories([memory])
        elif len(said) > 1:
            raise InputError(f"{len(said)} threads have a message with this id. Name one with thread=.")
        else:
            self._messages(said)
        self._log(id if self.statements else None)

    def by_thread(self, thread: str) -> None:
        self._drop_sources(memories.from_origin(self._change, thread=thread), lambda source: source.thread == thread)
        self._messages(list(messages.every(self._change, thread=thread)))
        threads.save(self._change, threads.Thread(thread, paused=threads.get(self._change, thread).paused))
        self._log()

    def by_source(self, reference: str) -> None:
        self._memories(
            m for m in memories.from_origin(self._change, reference=reference) if self._handle.may_read(m.readers)
        )
        self._log()

    def by_text(self, needle: str) -> None:
        """Erasure outranks `readers`: the text goes wherever it is in the scope."""
        change = self._change

        def holds(*values: object) -> bool:
            return any(needle in _folded(text) for text in _strings(plain.dump(values)))

        def says(memory: Memory) -> bool:
            return holds(memory.text, memory.key, memory.speaker, memory.entities, memory.link, memory.metadata)

        doomed = []
        for memory in memories.every(change):
            if says(memory):
                doomed.append(memory)
            else:
                self._clean_history(memory, says, holds)
        self._memories(doomed)
        for message in messages.every(change):
            if holds(message.speaker):
                self._messages([message])
            elif needle in _folded(message.text):
                self._cut(message, _sentences_with(needle, message.text))
        self._log()

    def _clean_history(self, memory: Memory, says: Callable[[Memory], bool], holds: Callable[..., bool]) -> None:
        """The text may live on in an earlier version, a kept quote or a reference, though not in the memory."""
        for old in memories.earlier_versions(self._change, memory.id) if memory.version > 1 else ():
            if says(old):
                memories.drop_versions(self._change, memory.id, old.version)
                self.result.spans += 1
        clean = tuple(
            replace(s, quote=chunks.GAP, reference=None) if holds(s.quote, s.reference) else s for s in memory.sources
        )
        if clean != memory.sources:
            ledger.revise(self._change, self._policy, memory, "erase source", sources=clean)
            erasing.owe_scrub(self._change)

    def _memories(self, chosen: Iterable[Memory]) -> None:
        """These memories, what they absorbed, and the spans that they came from."""
        change, doomed = self._change, {memory.id: memory for memory in chosen}
        absorbed = memories.related(change, list(doomed), "absorbed")
        doomed |= memories.by_id(change, [id for ids in absorbed.values() for id in ids])
        spans = defaultdict(set)
        for memory in doomed.values():
            for source in memory.sources if memory.kind != Kind.SUMMARY else ():
                spans[source.thread, source.message_id].add((source.start, source.end))
        self._remove(doomed.values())
        for message in messages.named(change, spans):
            self._cut(message, spans[message.thread, message.id])

    def _remove(self, doomed: Collection[Memory]) -> None:
        ids = [memory.id for memory in doomed]
        threads.stop_summarizing(self._change, ids)
        ledger.remove(self._change, ids)
        messages.bury(self._change, [("memory", id) for id in ids])
        ledger.drop_summaries(self._change, {s.thread for memory in doomed for s in memory.sources if s.thread})
        self.result.memories += len(ids)

    def _cut(self, message: StoredMessage, spans: Collection[chunks.Span]) -> None:
        erasing.cut(self._change, self._policy, message, spans)
        self.touched.add(message.seq)
        if messages.by_seq(self._change, [message.seq]):
            self.result.spans += len(spans)
        else:
            self.result.messages += 1

    def _messages(self, doomed: list[StoredMessage]) -> None:
        places = {(message.thread, message.id) for message in doomed}
        ledger.drop_summaries(self._change, {message.thread for message in doomed})
        drawn = [memory for _, memory in memories.drawn_from_seqs(self._change, [message.seq for message in doomed])]
        self._drop_sources(drawn, lambda source: (source.thread, source.message_id) in places)
        erasing.discard(self._change, doomed)
        self.result.messages += len(doomed)

    def _drop_sources(self, drawn: list[Memory], goes: Callable[[Source], bool]) -> None:
        """A memory goes with its last source. One that was said elsewhere too stays, in the words said there."""
        rest = {memory.id: tuple(source for source in memory.sources if not goes(source)) for memory in drawn}
        self._remove([memory for memory in drawn if not rest[memory.id] and not memory.deliberate])
        for memory in memories.by_id(self._change, list(rest)).values():
            sources = rest[memory.id]
            quotes = [source.quote for source in sources if source.quote and not source.outdated]
            if quotes and not memory.deliberate and goes(memory.sources[0]) and quotes[0] != memory.text:
                memories.drop_versions(self._change, memory.id)
                worded = admission.enrich(replace(memory, text=quotes[0], entities=(), link=None))
                changes = {"text": worded.text, "entities": worded.entities, "link": None}
                ledger.revise(self._change, self._policy, memory, "erase source", sources=sources, **changes)
            else:
                ledger.revise(self._change, self._policy, memory, "erase source", sources=sources)

    def _log(self, subject: str | None = None) -> None:
        if counts := _counts(self.result):
            events.log(self._change, "forget", subject, counts)
            erasing.owe_scrub(self._change)


def _strings(value: object) -> Iterable[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return (text for inner in value for text in _strings(inner))
    return [] if value is None else [value if isinstance(value, str) else json.dumps(value)]


def _sentences_with(needle: str, text: str) -> list[chunks.Span]:
    """The sentences that hold the text, or between them hold it."""
    spans = chunks.sentences(text)
    folded = [_folded(text[start:end]) for start, end in spans]
    joined, found, at = " ".join(folded), [], 0
    for span, sentence in zip(spans, folded, strict=True):
        if joined.find(needle, max(0, at - len(needle) + 1), at + len(sentence) + len(needle) - 1) >= 0:
            found.append(span)
        at += len(sentence) + 1
    return found if found and needle not in _folded(chunks.blank(text, found)) else [(0, len(text))]
