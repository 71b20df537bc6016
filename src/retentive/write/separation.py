"""Taking apart what reconciliation joined: a memory and whatever replaced or absorbed it."""

from collections.abc import Collection
from dataclasses import replace

from retentive.policy import Policy
from retentive.records import Memory, Source
from retentive.storage import memories
from retentive.storage.scopes import Change, Rows
from retentive.write import ledger, reconcile


def separate(change: Change, policy: Policy, memory: Memory) -> None:
    """Take back what the others got from it, and never pair them again."""
    for successor in _pointing_at(change, memory, "replaces"):
        memories.relate(change, successor.id, "coexists", memory.id)
        if memory.reason == reconcile.BY_JUDGE:
            _take_back_key(change, policy, successor, memory.key)
    own = {place(source) for source in memory.sources}
    for twin in _pointing_at(change, memory, "absorbed"):
        memories.relate(change, twin.id, "coexists", memory.id)
        sources = tuple(source for source in twin.sources if place(source) not in own)
        key = None if twin.key == memory.key else twin.key
        ledger.revise(
            change, policy, twin, "separate", sources=sources if sources or twin.deliberate else twin.sources, key=key
        )


def absorbed(rows: Rows, ids: Collection[str]) -> list[Memory]:
    """The duplicates that were merged into these memories, and those that were merged into them."""
    found: dict[str, Memory] = {}
    while ids:
        ids = {id for merged in memories.related(rows, ids, "absorbed").values() for id in merged} - found.keys()
        found |= memories.by_id(rows, ids)
    return list(found.values())


def place(source: Source) -> Source:
    """What a source has in common with its copy on the survivor of a merge."""
    return replace(source, quote=None, outdated=False)


def _take_back_key(change: Change, policy: Policy, heir: Memory, key: str | None) -> None:
    """A judged replacement inherits the key, and hands it on when it is replaced in turn."""
    if key and heir.key == key:
        ledger.revise(change, policy, heir, "separate", key=None)
        for later in _pointing_at(change, heir, "replaces") if heir.reason == reconcile.BY_JUDGE else ():
            _take_back_key(change, policy, later, key)


def _pointing_at(rows: Rows, memory: Memory, relation: memories.Relation) -> list[Memory]:
    return list(memories.by_id(rows, memories.related(rows, [memory.id], relation, back=True)[memory.id]).values())
