"""Taking words out of raw history, and then out of the files."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from retentive.engine import Engine
from retentive.errors import StoreError
from retentive.index import embedding
from retentive.policy import Policy
from retentive.storage import history, memories, messages, passages, settings, unit_of_work
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change
from retentive.text import chunks
from retentive.text.terms import terms

_QUICK_TO_REWRITE = 16 << 20  # bytes; a larger file waits for maintenance


def cut(change: Change, policy: Policy, message: StoredMessage, spans: Collection[chunks.Span]) -> None:
    """Erase spans of a message. One that is left with nothing to say goes altogether."""
    if not spans:
        return
    unit_of_work.drop_summaries(change, [message.thread])
    rest = replace(message, text=chunks.blank(message.text, spans), digest=None)
    messages.bury(change, [message.identity])
    messages.save(change, [rest])
    if terms(rest.text):
        embedding.reindex(change, policy, [rest])
        owe_scrub(change)
    else:
        reply = history.reply_to(change, rest)
        discard(change, [rest])
        embedding.reindex(change, policy, [reply] if reply else [])  # it now follows another message


def discard(change: Change, doomed: Sequence[StoredMessage]) -> None:
    """Delete messages. Memories drawn from them stay, each with a short quote as its source."""
    for message in doomed:
        for memory in memories.drawn_from(change, message.thread, [message.id]):
            memories.keep_quotes(change, memory, message.thread, message.id)
    seqs = [message.seq for message in doomed]
    bury(change, doomed)
    passages.remove(change, messages=seqs)
    messages.delete(change, seqs)
    owe_scrub(change)


def bury(change: Change, gone: Iterable[StoredMessage]) -> None:
    """A transcript presents a message by its identity. An export, which may hold it in an older form, by its id."""
    identities: list[tuple[str, ...]] = []
    for message in gone:
        identities += [("message", message.thread, message.id), *([message.identity] if message.digest else [])]
    messages.bury(change, identities)


def owe_scrub(change: Change) -> None:
    """Note, in the erasing transaction, that deleted bytes may linger. A crash then cannot lose the debt."""
    if change.sql.leaves_bytes:
        for debt in ("journal_to_scrub", "file_to_scrub"):
            settings.put(change.sql, debt, f"{change.id}.{change.revision}")


def scrub(engine: Engine, *, rewrite_up_to: float = _QUICK_TO_REWRITE) -> bool:
    """Pay that debt. False means that it is still owed: someone was in the way, or the file is too large for now."""
    debts = ["journal_to_scrub", "file_to_scrub"] if rewrite_up_to == math.inf else ["journal_to_scrub"]
    with engine.database.read() as sql:
        owed = {debt: mark for debt in debts if (mark := settings.get(sql, debt))}
    if not owed:
        return True
    try:
        if not engine.database.scrub(rewrite_up_to=rewrite_up_to):
            return False
        with engine.database.write() as sql:
            for debt, mark in owed.items():
                if settings.get(sql, debt) == mark:  # otherwise something more was erased meanwhile
                    settings.put(sql, debt, None)
    except StoreError:
        return False
    return True
