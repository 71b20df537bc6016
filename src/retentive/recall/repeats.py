"""Finds messages that say again what a forgotten memory said. It needs no model."""

from collections.abc import Collection

import numpy as np

from retentive.engine import Handle
from retentive.recall import lookup, nearest
from retentive.records import Memory, Message
from retentive.storage import history, messages, spaces
from retentive.storage.scopes import Rows
from retentive.text.terms import terms

_MOST = 100
_ENOUGH = 0.5  # of the statement's words


def suspects(handle: Handle, rows: Rows, memory: Memory) -> set[int]:
    """Messages with enough of its words, the rare ones counting most, and the replies to its sources."""
    index = handle.engine.index(rows, spaces.record(rows.sql), nearest.extent(handle.engine, rows))
    shared = index.shared_words(memory.text) * (index.alive & ~index.is_memory())
    best = np.flatnonzero(shared >= _ENOUGH - 1e-6)
    seqs = index["owner"][best[np.argsort(-shared[best])]][: _MOST + len(memory.sources)].tolist()
    said = messages.named(rows, [(source.thread, source.message_id) for source in memory.sources])
    return {*seqs, *(reply.seq for message in said if (reply := history.reply_to(rows, message)))}


def remaining(handle: Handle, rows: Rows, memory: Memory, suspected: Collection[int]) -> list[Message]:
    """Those of the suspects that still repeat it, now that it has been cut out of its sources."""
    wanted = set(terms(memory.text))
    sources = {(source.thread, source.message_id) for source in memory.sources}

    def repeats(message: Message) -> bool:
        shared = wanted.intersection(terms(message.text))
        return len(shared) > (_ENOUGH * len(wanted) if (message.thread, message.id) in sources else 0)

    found = sorted(messages.by_seq(rows, suspected).values(), key=messages.cursor)
    return list(filter(repeats, lookup.shown(handle, rows, found)))
