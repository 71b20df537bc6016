"""The profile: each key that the application set, and what is current about the scope's own person or project."""

from collections import Counter
from collections.abc import Iterable, Sequence

from retentive.engine import Handle
from retentive.records import ASSISTANT, CORE, PERSONAL, Kind, Memory, Origin, Status, Subject
from retentive.search import lookup
from retentive.storage import memories
from retentive.storage.scopes import ScopeReader, breadth

_CLOSE = ("partner", "household", "pet")  # these are about someone else, and still say who this is


def profile(handle: Handle) -> dict[str, Memory]:
    with handle.visible() as visible:
        found = entries(handle, visible)
        keys = sorted(found)
        return dict(zip(keys, lookup.with_conflicts(handle, visible, [found[key] for key in keys]), strict=True))


def entries(handle: Handle, visible: Sequence[ScopeReader]) -> dict[str, Memory]:
    """A key that the application set hides whatever was heard of the attribute with that name."""
    found = [memory for scope in visible for memory in (*memories.keyed(scope), *memories.attributed(scope))]
    readable = [memory for memory in found if handle.may_read(memory.readers)]
    keyed = lookup.by_key(readable)
    heard = (one for one in readable if is_part(one) and one.attribute not in keyed)
    return _by_attribute(one for one in heard if not _is_anothers(handle, one)) | keyed


def is_part(memory: Memory) -> bool:
    """Whether it belongs in the profile by its attribute."""
    return (
        (memory.status, memory.key, memory.planned) == (Status.ACTIVE, None, False)
        and memory.attribute is not None
        and memory.importance >= CORE
        and (memory.subject == Subject.SELF or memory.attribute in _CLOSE)
        and memory.kind != Kind.TASK
        and memory.speaker != ASSISTANT
        and memory.origin != Origin.INFERRED
    )


def _is_anothers(handle: Handle, memory: Memory) -> bool:
    """What someone says of themselves in a shared scope is not about each user who can read it."""
    return memory.attribute in PERSONAL and memory.scope.user != handle.labels.user


def _by_attribute(chosen: Iterable[Memory]) -> dict[str, Memory]:
    """Further values are `diet.2`, `diet.3` and so on. Among several speakers, each one's own are `Ada.diet`."""
    ordered = sorted(chosen, key=lambda memory: memory.confirmed_at, reverse=True)
    ordered.sort(key=lambda memory: breadth(memory.scope))
    several = len({memory.speaker for memory in ordered} - {None}) > 1
    found, counts = {}, Counter[str]()
    for memory in ordered:
        is_own = several and memory.speaker and memory.attribute in PERSONAL
        key = f"{memory.speaker}.{memory.attribute}" if is_own else str(memory.attribute)
        counts[key] += 1
        found[key if counts[key] == 1 else f"{key}.{counts[key]}"] = memory
    return found
