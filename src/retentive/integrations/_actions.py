"""What each memory tool does. Its arguments have been checked against its schema."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from retentive.errors import ConflictError, InputError
from retentive.integrations import _entries
from retentive.integrations._entries import answer, remark
from retentive.records import Memory, Origin, Status
from retentive.scope import Scope

_PAGE = 25
_RELEVANT = 0.3


def remember(scope: Scope, text: str, inferred: bool = False, **options: Any) -> str:
    return _saved(scope, scope.remember(text, origin=Origin.INFERRED if inferred else None, **options))


def reflect(scope: Scope, task: str, outcome: str, steps: Sequence[str] = ()) -> str:
    return _saved(scope, scope.reflect(task, outcome, steps=steps))


def context(scope: Scope, task: str = "", budget: int = 1000) -> str:
    return scope.context(task, budget=budget).text or remark("Nothing in memory bears on this.")


def recall(scope: Scope, query: str, limit: int = 8, kind: str | None = None, **times: Any) -> str:
    """Within given dates, the query may be as vague as "what happened", so nothing there is left out."""
    least = 0 if times.keys() & {"since", "until"} else _RELEVANT
    found = _entries.of_hits(scope.recall(query, limit=limit, kinds=kind, min_relevance=least, **times), scope.labels)
    return answer("The closest matches, best first." if found else "Nothing in memory matches.", found)


def list_(scope: Scope, kind: str | None = None, key_prefix: str | None = None, offset: int = 0) -> str:
    ahead = list(islice(scope.memories(kinds=kind, key_prefix=key_prefix), offset, offset + _PAGE + 1))
    if not (page := ahead[:_PAGE]):
        return remark("There are no more memories." if offset else "No memories match.")
    rest = f"For more, call list with offset={offset + _PAGE}." if ahead[_PAGE:] else "There are no more."
    return answer(f"Memories {offset + 1} to {offset + len(page)}. {rest}", _entries.of_memories(page, scope.labels))


def correct(scope: Scope, id: str, text: str | None = None, done: bool | None = None) -> str:
    if (text is None) == (done is None):
        raise InputError("Give either the corrected text or done, but not both.")
    if (old := scope.get(id)) and old.status != Status.ACTIVE:
        raise ConflictError(f"Memory {id} is {old.status}, and only a current one can be corrected. Use remember.")
    memory = scope.correct(id, text) if done is None else scope.complete(id, done=done)
    if not _entries.may_show(memory):
        return _held_back(memory)
    return answer(f"Corrected {memory.id}.", _entries.of_memories([memory], scope.labels))


def forget(scope: Scope, id: str, thread: str | None = None) -> str:
    repeats = [_entries.of_message(one, "(not shown)") for one in scope.forget(id, thread=thread).repeats]
    return answer("Erased. These messages still say the same, so forget them too." if repeats else "Erased.", repeats)


def profile(scope: Scope) -> str:
    found = _entries.of_memories(scope.profile().values(), scope.labels)
    return answer("Each key's current value." if found else "No memory has a key yet.", found)


def tasks(scope: Scope) -> str:
    found = _entries.of_memories(scope.tasks(), scope.labels)
    return answer("Open tasks, soonest first." if found else "There are no open tasks.", found)


def _saved(scope: Scope, memory: Memory) -> str:
    if not _entries.may_show(memory):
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
    return answer(lead, _entries.of_memories([memory, *replaced, *rivals], scope.labels))


def _held_back(memory: Memory) -> str:
    if memory.status == Status.PENDING:
        return remark(f"Saved as {memory.id}. It is not recalled until a person approves it. Don't save it again.")
    return remark(f"Saved as {memory.id}, but it is {memory.status} and will not be recalled.")


def _shown(scope: Scope, ids: Sequence[str]) -> list[Memory]:
    return [memory for memory in map(scope.get, ids[-10:]) if memory and _entries.may_show(memory)]


def _ids(memories: Sequence[Memory]) -> str:
    return ", ".join(memory.id for memory in memories)


ACTIONS: dict[str, Callable[..., str]] = {
    action.__name__.rstrip("_"): action for action in (remember, context, recall, correct, forget, reflect, list_)
}
