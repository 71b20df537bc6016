"""Salted hashes of what must not be added again: erased messages and memories, imported notes, proposed habits."""

from collections.abc import Collection, Iterable, Iterator

from retentive.storage.messages import StoredMessage, digest
from retentive.storage.scopes import ScopeReader, ScopeWriter

Identity = tuple[str, ...]


def add(scope: ScopeWriter, identities: Iterable[Identity]) -> None:
    add_hashes(scope, (digest(scope.salts[0], *identity) for identity in identities))


def add_messages(scope: ScopeWriter, gone: Iterable[StoredMessage]) -> None:
    """A transcript presents a message by its identity. An export, which may hold it in an older form, by its id."""
    listed = list(gone)
    add(scope, [("message", one.thread, one.id) for one in listed] + [one.identity for one in listed if one.digest])


def add_hashes(scope: ScopeWriter, hashes: Iterable[str]) -> None:
    scope.insert("tombstones", [{"hash": hash} for hash in hashes], otherwise="ON CONFLICT DO NOTHING")


def among(scope: ScopeReader, identities: Collection[Identity]) -> set[Identity]:
    if not exist(scope):
        return set()
    hashes = {digest(salt, *identity): identity for salt in scope.salts for identity in identities}
    found = scope.column("SELECT hash FROM tombstones WHERE scope = :scope AND hash IN :hashes", hashes=hashes)
    return {hashes[hash] for hash in found}


def exist(scope: ScopeReader) -> bool:
    return bool(scope.column("SELECT 1 FROM tombstones WHERE scope = :scope LIMIT 1"))


def pages(scope: ScopeReader) -> Iterator[tuple[str, ...]]:
    for page in scope.pages("SELECT hash FROM tombstones WHERE scope = :scope AND hash > :a ORDER BY hash", a=""):
        yield tuple(hash for (hash,) in page)
