"""Memories and messages as a model reads them: a dated line each, inside the block that is never observed back."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from retentive.records import Hit, Kind, Labels, Memory, Message, Origin, Status
from retentive.text import block

MOST_ENTRIES = 40


class Entry(NamedTuple):
    at: datetime
    about: str
    text: str


def may_show(memory: Memory) -> bool:
    return memory.status in (Status.ACTIVE, Status.SUPERSEDED) and not memory.withheld


def of_memory(memory: Memory, viewer: Labels) -> Entry:
    notes = {
        str(memory.kind): memory.kind != Kind.TASK,
        "done task" if memory.done_at else "open task": memory.kind == Kind.TASK,
        f"said by {clip(memory.speaker or '', 40)}": bool(memory.speaker),
        "inferred": memory.origin == Origin.INFERRED,
        "outdated": memory.status == Status.SUPERSEDED,
        "shared, read-only": memory.scope != viewer,
        f"conflicts with {' and '.join(memory.conflicts[:3])}": bool(memory.conflicts),
    }
    about = f"id {memory.id} ({', '.join(note for note, applies in notes.items() if applies)})"
    return Entry(memory.valid_from, about, f"{memory.key} = {memory.text}" if memory.key else memory.text)


def of_memories(memories: Iterable[Memory | None], viewer: Labels) -> list[Entry]:
    return [of_memory(memory, viewer) for memory in memories if memory and may_show(memory)]


def of_hits(hits: Iterable[Hit], viewer: Labels) -> list[Entry]:
    shown = (hit for hit in hits if not hit.memory or may_show(hit.memory))
    return [of_memory(hit.memory, viewer) if hit.memory else _of_excerpt(hit) for hit in shown]


def of_message(message: Message, text: str) -> Entry:
    return Entry(message.at, _about_message(message.id, message.thread, message.speaker or message.role), text)


def _of_excerpt(hit: Hit) -> Entry:
    who = clip(hit.speaker or hit.role or "", 40) + (", outdated" if hit.outdated else "")
    return Entry(hit.at, _about_message(hit.message_ids[0], hit.thread or "", who), hit.text)


def _about_message(id: str, thread: str, who: str) -> str:
    return f"id {clip(id, 100)} (message in thread {clip(thread, 100)}, said by {clip(who, 60)})"


def answer(lead: str, entries: Sequence[Entry], *, room: int = 12_000) -> str:
    """`lead` holds no stored text. The entries share `room` characters, and those past the most are only counted."""
    if not entries:
        return remark(lead)
    shown = entries[:MOST_ENTRIES]
    share = room // len(shown)
    lines = [clip(block.line(one.at.date().isoformat(), one.about, one.text), share) for one in shown]
    more = f" Only the first {len(shown)} of {len(entries)} entries are shown." if len(entries) > len(shown) else ""
    return block.wrap(lines).replace(block.OPEN, f"{block.OPEN}\n{lead}{more}", 1)


def remark(text: str) -> str:
    """Some loops pass a tool's answer on as the user's words, where even "Saved as…" could be taken for a fact."""
    return f"{block.OPEN}\n{text}\n{block.CLOSE}"


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
