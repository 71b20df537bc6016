"""The only way to change a scope. The index, raw history, summaries and audit log follow each change by themselves."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive.records import Event, Kind, Labels, Memory, Reason, Source, Status
from retentive.storage import (
    events,
    memories,
    messages,
    passages,
    relations,
    scrubbing,
    threads,
    tombstones,
    visibility,
)
from retentive.storage.messages import StoredMessage
from retentive.storage.passages import Described
from retentive.storage.scopes import ScopeWriter, Transaction
from retentive.text import chunks
from retentive.text.terms import terms


class UnitOfWork(ScopeWriter):
    def __init__(self, transaction: Transaction, labels: Labels, actor: str) -> None:
        super().__init__(transaction, labels)
        self.actor = actor
        self.after_commit: list[Callable[[], object]] = []

    def log(self, action: str, subject: str | None = None, reason: str | None = None) -> None:
        events.add(self, Event(self.now, self.labels, self.actor, action, subject, reason))

    # Memories

    def add(self, memory: Memory, embedded: Described | None = None) -> Memory:
        """`embedded` holds the columns of its vector, if that is known already."""
        memories.save(self, memory)
        self.index_memory(memory, embedded)
        if visibility.hides_sources(memory):
            self._redo_history(memory, memory.sources)
        self.log("add", memory.id, memory.reason)
        return memory

    def restore(self, memory: Memory) -> None:
        """Add a memory from an export, which brings its own audit log and summaries."""
        memories.save(self, memory)
        self.index_memory(memory)
        if visibility.hides_sources(memory):
            self.reindex(messages.cited(self, memory.sources))

    def revise(self, old: Memory, action: str, **changes: Any) -> Memory:
        new = replace(replace(old, updated_at=self.now), **changes)
        memories.save(self, new)
        if (new.text, new.key) != (old.text, old.key):
            self.index_memory(new)
        else:
            passages.touch(self, new.id)
        if visibility.hides_sources(new) != visibility.hides_sources(old) or (
            visibility.hides_sources(new) and new.text != old.text
        ):
            self._redo_history(new, new.sources)
        elif visibility.hides_sources(new):
            self._redo_history(new, set(new.sources) ^ set(old.sources))
        if new.kind != Kind.SUMMARY and (new.text != old.text or Status.SUPERSEDED in {new.status} ^ {old.status}):
            self.drop_summaries(_threads(new.sources))
        self.log(action, new.id, new.reason if new.status != old.status else None)
        return new

    def supersede(self, old: Memory, by: str | None, when: datetime, reason: str) -> Memory:
        if by:
            relations.add(self, by, "replaces", old.id)
        return self.revise(old, "supersede", status=Status.SUPERSEDED, valid_until=when, reason=reason)

    def archive(self, memory: Memory, reason: Reason) -> Memory:
        return self.revise(memory, "archive", status=Status.ARCHIVED, reason=reason)

    def remove(self, ids: Collection[str]) -> None:
        passages.remove(self, memories=ids)
        memories.delete(self, ids)

    def record_uses(self, times: Mapping[str, datetime]) -> None:
        used = memories.by_id(self, times).values()
        memories.record_use(self, [replace(one, uses=one.uses + 1, recalled_at=times[one.id]) for one in used])

    def index_memory(self, memory: Memory, embedded: Described | None = None) -> None:
        described = passages.of_memory(memory)
        if embedded and len(described) == 1:
            described[0] |= embedded
        passages.remove(self, memories=[memory.id])
        passages.add(self, described, memory=memory.id)

    def drop_summaries(self, names: Collection[str]) -> None:
        """A summary goes in the same transaction as any words that it may repeat, and is then rebuilt."""
        if names and (ids := threads.outdate_summaries(self, names)):
            self.remove(ids)

    # Messages

    def add_messages(
        self, new: Iterable[StoredMessage], prepared: Mapping[str, list[Described]]
    ) -> list[StoredMessage]:
        """`prepared` holds, by id, the passages that were worked out before the scope was locked.

        Nothing has been drawn from new messages yet, but the first that is spoken may echo an older one.
        """
        added = [replace(message, seq=self.next_seq()) for message in new]
        messages.save(self, added)
        first, described = next((message for message in added if message.is_spoken), None), []
        for message in added:
            text = visibility.visible_text(self, message) if message is first else message.text
            own = prepared.get(message.id) if text == message.text else None
            described += [
                one | {"message": message.seq} for one in own or passages.of_message(self.policy, message, text)
            ]
        passages.add(self, described)
        return added

    def reindex(self, changed: Iterable[StoredMessage]) -> None:
        """Index messages afresh, and their replies. A reply whose passages come out the same keeps its vectors."""
        for message in changed:
            for one in filter(None, [message, visibility.reply_to(self, message)]):
                wanted = passages.of_message(self.policy, one, visibility.visible_text(self, one))
                if one is message or not passages.match(self, wanted, message=one.seq):
                    passages.remove(self, messages=[one.seq])
                    passages.add(self, wanted, message=one.seq)

    def cut(self, message: StoredMessage, spans: Collection[chunks.Span]) -> None:
        """Erase spans of a message. One that is left with nothing to say goes altogether."""
        if not spans:
            return
        self.drop_summaries([message.thread])
        rest = replace(message, text=chunks.blank(message.text, spans), digest=None)
        tombstones.add(self, [message.identity])
        messages.save(self, [rest])
        if terms(rest.text):
            self.reindex([rest])
            scrubbing.owe(self)
        else:
            reply = visibility.reply_to(self, rest)
            self.discard([rest])
            self.reindex([reply] if reply else [])  # it now follows another message

    def discard(self, doomed: Sequence[StoredMessage]) -> None:
        """Delete messages. Memories drawn from them stay, each with a short quote as its source."""
        for message in doomed:
            for memory in memories.drawn_from(self, message.thread, [message.id]):
                memories.keep_quotes(self, memory, message.thread, message.id)
        seqs = [message.seq for message in doomed]
        tombstones.add_messages(self, doomed)
        passages.remove(self, messages=seqs)
        messages.delete(self, seqs)
        scrubbing.owe(self)

    def _redo_history(self, memory: Memory, sources: Collection[Source]) -> None:
        if memory.kind != Kind.SUMMARY:
            self.reindex(messages.cited(self, sources))
            self.drop_summaries(_threads(sources))


@contextmanager
def begin(
    writing: AbstractContextManager[Transaction], labels: Labels, actor: str, *, dry_run: bool
) -> Iterator[UnitOfWork]:
    """Commits when the block ends, and then runs what was left for afterwards."""
    with writing as transaction:
        yield (unit := UnitOfWork(transaction, labels, actor))
        unit.finish()
    for step in () if dry_run else unit.after_commit:
        step()


def _threads(sources: Collection[Source]) -> set[str]:
    return {source.thread for source in sources if source.thread}
