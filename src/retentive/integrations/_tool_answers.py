"""How the memory tools answer: a dated line for each memory or message, in the block that is never observed back."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from retentive.records import Hit, Kind, Labels, Memory, Message, Origin, Status
from retentive.scope import Scope
from retentive.text import block

_MOST_ENTRIES = 40


def answer(lead: str, entries: Sequence[str] = (), *, room: int = 12_000) -> str:
    """`lead` holds no stored text. The entries share `room` characters, and those past the most are only counted."""
    if not entries:  # some loops pass an answer on as the user's words, where even "Saved as…" could pass for a fact
        return f"{block.OPEN}\n{lead}\n{block.CLOSE}"
    shown = entries[:_MOST_ENTRIES]
    lines = [clip(entry, room // len(shown)) for entry in shown]
    more = f" Only the first {len(shown)} of {len(entries)} entries are shown." if len(entries) > len(shown) else ""
    return block.wrap(lines).replace(block.OPEN, f"{block.OPEN}\n{lead}{more}", 1)


def saved(scope: Scope, memory: Memory) -> str:
    if not _may_show(memory):
        return _held_back(memory)
    replaced, rivals = _shown(scope, memory.replaces), _shown(scope, memory.conflicts)
    own = [rival for rival in rivals if rival.scope == scope.labels]
    shared = [rival for rival in rivals if rival not in own]
    sentences = {
        f"Saved as {memory.id}.": True,
        "A later memory has already superseded it.": memory.status == Status.SUPERSEDED,
        f"It superseded {_ids(replaced)}.": replaced,
        f"It may contradict {_ids(own)}. To retire what is no longer true, call remember again with the true text "
        "and the untrue memory's id in replaces. If all are true, do nothing. If you cannot tell, ask the user.": own,
        f"It differs from {_ids(shared)}, which is shared and cannot be changed from here.": shared,
    }
    lead = " ".join(sentence for sentence, applies in sentences.items() if applies)
    return answer(lead, of_memories([memory, *replaced, *rivals], scope.labels))


def corrected(scope: Scope, memory: Memory) -> str:
    entries = of_memories([memory], scope.labels)
    return answer(f"Corrected {memory.id}.", entries) if entries else _held_back(memory)


def erased(repeats: Sequence[Message]) -> str:
    entries = [_of_message(one.at, one.id, one.thread, one.speaker or one.role, "(not shown)") for one in repeats]
    return answer("Erased. These messages still say the same, so forget them too." if entries else "Erased.", entries)


def _held_back(memory: Memory) -> str:
    if memory.status == Status.PENDING:
        return answer(f"Saved as {memory.id}. It is not recalled until a person approves it. Don't save it again.")
    return answer(f"Saved as {memory.id}, but it is {memory.status} and will not be recalled.")


def _shown(scope: Scope, ids: Sequence[str]) -> list[Memory]:
    return [memory for memory in map(scope.get, ids[-10:]) if memory and _may_show(memory)]


def _ids(memories: Sequence[Memory]) -> str:
    return ", ".join(memory.id for memory in memories)


def _may_show(memory: Memory) -> bool:
    return memory.status in (Status.ACTIVE, Status.SUPERSEDED) and not memory.withheld


def _of_memory(memory: Memory, viewer: Labels) -> str:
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
    text = f"{memory.key} = {memory.text}" if memory.key else memory.text
    return block.line(memory.valid_from.date().isoformat(), about, text)


def of_memories(memories: Iterable[Memory], viewer: Labels) -> list[str]:
    return [_of_memory(memory, viewer) for memory in memories if _may_show(memory)]


def of_hits(hits: Iterable[Hit], viewer: Labels) -> list[str]:
    entries = []
    for hit in hits:
        if hit.memory:
            entries += of_memories([hit.memory], viewer)
        else:
            who = clip(hit.speaker or hit.role or "", 40) + (", outdated" if hit.outdated else "")
            entries.append(_of_message(hit.at, hit.message_ids[0], hit.thread or "", who, hit.text))
    return entries


def _of_message(at: datetime, id: str, thread: str, who: str, text: str) -> str:
    about = f"id {clip(id, 100)} (message in thread {clip(thread, 100)}, said by {clip(who, 60)})"
    return block.line(at.date().isoformat(), about, text)


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
