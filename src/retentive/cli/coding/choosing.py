"""Which memories an agent is given before it has a task. No model is needed."""

import re
from collections.abc import Iterable
from heapq import nlargest

from retentive.records import Kind, Memory, Origin

_WORK = (Kind.DECISION, Kind.LESSON, Kind.PROCEDURE)
_ABOUT_A_PERSON = re.compile(
    r"(?<![\w/.-])(?:i|im|ive|me|my|mine|myself|he|him|his|she|her|hers)(?![\w/-]|\.\w)"
    r"|\b(?:user|developer)(?:['’]s| (?:is|was|has|had|prefers|likes|dislikes|wants|lives|works|said|asked))\b"
    r"|\w@[\w-]+\.[a-z]{2}",
    re.IGNORECASE,
)


def foremost(memories: Iterable[Memory], most: int) -> list[Memory]:
    """Pinned memories, then open tasks and settings, then the most important and the latest."""
    return nlargest(most, (memory for memory in memories if memory.done_at is None), key=_standing)


def may_be_committed(memory: Memory) -> bool:
    """Whether it is the project's own, fit for anyone who can read the repository, and meant to last."""
    restricted = memory.scope.user or memory.readers or memory.sensitivity or memory.withheld
    meant = memory.kind in _WORK or (memory.deliberate and memory.kind != Kind.SUMMARY)
    unsure = memory.origin == Origin.INFERRED or memory.expires_at
    personal = _ABOUT_A_PERSON.search(memory.text)
    return memory.scope.project is not None and meant and not (restricted or unsure or personal)


def _standing(memory: Memory) -> tuple[object, ...]:
    standing = memory.kind == Kind.TASK or memory.key is not None
    return memory.pinned, standing, round(memory.importance, 1), memory.confirmed_at, memory.id
