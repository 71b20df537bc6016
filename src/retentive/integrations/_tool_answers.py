"""What each memory tool does, and how it answers. Its arguments have been checked against its schema.

An answer has a dated line for each memory or message, inside the block that is never observed back.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from retentive.errors import ConflictError, InputError
from retentive.records import Hit, Kind, Labels, Memory, Message, Origin, Status
from retentive.scope import Scope
from retentive.text import block

_PAGE = 25
_RELEVANT = 0.3
_MOST_ENTRIES = 40


def remember(scope: Scope, text: str, inferred: bool = False, **options: Any) -> str:
    return _saved(scope, scope.remember(text, origin=Origin.INFERRED if inferred else None, **options))


def reflect(scope: Scope, task: str, outcome: str, steps: Sequence[str] = ()) -> str:
    return _saved(scope, scope.reflect(task, outcome, steps=steps))


def context(scope: Scope, task: str = "", budget: int = 1000) -> str:
    return scope.context(task, budget=budget).text or _remark("Nothing in memory bears on this.")


def recall(scope: Scope, query: str, limit: int = 8, kind: str | None = None, **times: Any) -> str:
    """Within given dates, the query may be as vague as "what happened", so nothing there is left out."""
    least = 0 if times.keys() & {"since", "until"} else _RELEVANT
    found = _of_hits(scope.recall(query, limit=limit, kinds=kind, min_relevance=least, **times), scope.labels)
    return answer("The closest matches, best first." if found else "Nothing in memory matches.", found)


def list_(scope: Scope, kind: str | None = None, key_prefix: str | None = None, offset: int = 0) -> str:
    ahead = list(islice(scope.memories(kinds=kind, key_prefix=key_prefix), offset, offset + _PAGE + 1))
    if not (page := ahead[:_PAGE]):
        return _remark("There are no more memories." if offset else "No memories match.")
    rest = f"For more, call list with offset={offset + _PAGE}." if ahead[_PAGE:] else "There are no more."
    return answer(f"Memories {offset + 1} to {offset + len(page)}. {rest}", of_memories(page, scope.labels))


def correct(scope: Scope, id: str, text: str | None = None, done: bool | None = None) -> str:
    if (text is None) == (done is None):
        raise InputError("Give either the corrected text or done, but not both.")
    if (old := scope.get(id)) and old.status != Status.ACTIVE:
        raise ConflictError(f"Memory {id} is {old.status}, and only a current one can be corrected. Use remember.")
    memory = scope.correct(id, text) if done is None else scope.complete(id, done=done)
    if not _may_show(memory):
        return _held_back(memory)
    return answer(f"Corrected {memory.id}.", of_memories([memory], scope.labels))


def forget(scope: Scope, id: str, thread: str | None = None) -> str:
    repeats = [_of_message(one, "(not shown)") for one in scope.forget(id, thread=thread).repeats]
    return answer("Erased. These messages still say the same, so forget them too." if repeats else "Erased.", repeats)


def profile(scope: Scope) -> str:
    found = of_memories(scope.profile().values(), scope.labels)
    return answer("Each key's current value." if found else "No memory has a key yet.", found)


def tasks(scope: Scope) -> str:
    found = of_memories(scope.tasks(), scope.labels)
    return answer("Open tasks, soonest first." if found else "There are no open tasks.", found)


def _saved(scope: Scope, memory: Memory) -> str:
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


def _held_back(memory: Memory) -> str:
    if memory.status == Status.PENDING:
        return _remark(f"Saved as {memory.id}. It is not recalled until a person approves it. Don't save it again.")
    return _remark(f"Saved as {memory.id}, but it is {memory.status} and will not be recalled.")


def _shown(scope: Scope, ids: Sequence[str]) -> list[Memory]:
    return [memory for memory in map(scope.get, ids[-10:]) if memory and _may_show(memory)]


def _ids(memories: Sequence[Memory]) -> str:
    return ", ".join(memory.id for memory in memories)


ACTIONS: dict[str, Callable[..., str]] = {
    action.__name__.rstrip("_"): action for action in (remember, context, recall, correct, forget, reflect, list_)
}


# Wording


class AnswerLine(NamedTuple):
    at: datetime
    about: str
    text: str


def _may_show(memory: Memory) -> bool:
    return memory.status in (Status.ACTIVE, Status.SUPERSEDED) and not memory.withheld


def _of_memory(memory: Memory, viewer: Labels) -> AnswerLine:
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
    return AnswerLine(memory.valid_from, about, f"{memory.key} = {memory.text}" if memory.key else memory.text)


def of_memories(memories: Iterable[Memory | None], viewer: Labels) -> list[AnswerLine]:
    return [_of_memory(memory, viewer) for memory in memories if memory and _may_show(memory)]


def _of_hits(hits: Iterable[Hit], viewer: Labels) -> list[AnswerLine]:
    shown = (hit for hit in hits if not hit.memory or _may_show(hit.memory))
    return [_of_memory(hit.memory, viewer) if hit.memory else _of_excerpt(hit) for hit in shown]


def _of_message(message: Message, text: str) -> AnswerLine:
    return AnswerLine(message.at, _about_message(message.id, message.thread, message.speaker or message.role), text)


def _of_excerpt(hit: Hit) -> AnswerLine:
    who = clip(hit.speaker or hit.role or "", 40) + (", outdated" if hit.outdated else "")
    return AnswerLine(hit.at, _about_message(hit.message_ids[0], hit.thread or "", who), hit.text)


def _about_message(id: str, thread: str, who: str) -> str:
    return f"id {clip(id, 100)} (message in thread {clip(thread, 100)}, said by {clip(who, 60)})"


def answer(lead: str, entries: Sequence[AnswerLine], *, room: int = 12_000) -> str:
    """`lead` holds no stored text. The entries share `room` characters, and those past the most are only counted."""
    if not entries:
        return _remark(lead)
    shown = entries[:_MOST_ENTRIES]
    share = room // len(shown)
    lines = [clip(block.line(one.at.date().isoformat(), one.about, one.text), share) for one in shown]
    more = f" Only the first {len(shown)} of {len(entries)} entries are shown." if len(entries) > len(shown) else ""
    return block.wrap(lines).replace(block.OPEN, f"{block.OPEN}\n{lead}{more}", 1)


def _remark(text: str) -> str:
    """Some loops pass a tool's answer on as the user's words, where even "Saved as…" could be taken for a fact."""
    return f"{block.OPEN}\n{text}\n{block.CLOSE}"


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
