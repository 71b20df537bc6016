"""Every change to a memory goes through here, so that the index, history and audit log follow it."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from retentive.index import embedding
from retentive.models.sentence_model import Embedding
from retentive.models.space import Space
from retentive.policy import Policy
from retentive.records import Kind, Memory, Source, Status
from retentive.storage import events, history, memories, messages, passages, threads
from retentive.storage.scopes import Change


def add(change: Change, policy: Policy, memory: Memory, embedded: tuple[Space, Embedding] | None = None) -> Memory:
    memories.save(change, memory)
    embedding.index_memory(change, memory, embedded)
    if history.stands_in(memory):
        _redo_history(change, policy, memory, memory.sources)
    events.log(change, "add", memory.id, memory.reason)
    return memory


def revise(change: Change, policy: Policy, old: Memory, action: str, **changes: Any) -> Memory:
    new = replace(old, updated_at=change.now, **changes)
    memories.save(change, new)
    if (new.text, new.key) != (old.text, old.key):
        embedding.index_memory(change, new)
    else:
        passages.touch(change, new.id)
    if history.stands_in(new) != history.stands_in(old) or (history.stands_in(new) and new.text != old.text):
        _redo_history(change, policy, new, new.sources)
    elif history.stands_in(new):
        _redo_history(change, policy, new, set(new.sources) ^ set(old.sources))
    if new.kind != Kind.SUMMARY and (new.text != old.text or Status.SUPERSEDED in {new.status} ^ {old.status}):
        drop_summaries(change, _threads(new.sources))
    events.log(change, action, new.id, new.reason if new.status != old.status else None)
    return new


def remove(change: Change, ids: Collection[str]) -> None:
    passages.remove(change, memories=ids)
    memories.delete(change, ids)


def drop_summaries(change: Change, names: Collection[str]) -> None:
    """A summary goes in the same transaction as any words that it may repeat, and is then rebuilt."""
    if names and (ids := threads.outdate_summaries(change, names)):
        remove(change, ids)


def _redo_history(change: Change, policy: Policy, memory: Memory, sources: Collection[Source]) -> None:
    if memory.kind != Kind.SUMMARY:
        embedding.reindex(change, policy, messages.named(change, [(one.thread, one.message_id) for one in sources]))
        drop_summaries(change, _threads(sources))


def _threads(sources: Collection[Source]) -> set[str]:
    return {source.thread for source in sources if source.thread}
