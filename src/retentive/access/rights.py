"""What a key allows. Each check returns what was asked for, narrowed to the key, or raises AccessError."""

from collections.abc import Mapping

from retentive import checks
from retentive.errors import AccessError
from retentive.records import Key, Labels

LEVELS = ("read", "write", "admin")
# These roles keep frameworks' items and files out of recall, not from anyone, so every key may take them.
SHELVES = frozenset({"langgraph", "langgraph:held", "memory-tool", "memory-tool:held"})


def allows(key: Key, access: str) -> bool:
    """`access` is a level, or "operator" for the whole store."""
    return key.tenant is None if access == "operator" else LEVELS.index(key.access) >= LEVELS.index(access)


def require(key: Key, access: str) -> None:
    if allows(key, access):
        return
    if access == "operator":
        raise AccessError(
            "This covers the whole store, so it needs an operator's key: "
            "retentive keys create --all-tenants --access admin"
        )
    raise AccessError(f"This needs {access} access, and the key has {key.access} access. Use another key.")


def is_unlimited(key: Key) -> bool:
    """Whether it administers everything in its tenant: it then has every role, and manages keys."""
    return key.access == "admin" and not key.labels and not key.roles


def require_unlimited(key: Key) -> None:
    if not is_unlimited(key):
        raise AccessError("This covers a whole tenant, so it needs an admin key with no labels or roles.")


def require_importer(key: Key) -> None:
    require(key, "write")
    if key.is_link:
        raise AccessError("A link cannot import. Ask the application to.")


def labels_within(key: Key, asked: Mapping[str, object]) -> dict[str, str]:
    """The key's own labels, with any others that narrow them."""
    given = checks.labels(asked)
    own = key.labels | ({} if key.tenant is None else {"tenant": key.tenant})
    for name, label in own.items():
        if given.get(name, label) != label:
            raise AccessError(f"This key is bound to {name}={label}. Leave {name} out, or use another key.")
    return given | own


def roles_within(key: Key, asked: object) -> tuple[str, ...]:
    """Some of the key's roles, and by default all of them."""
    roles = key.roles if asked is None else checks.names("roles", asked)
    if not is_unlimited(key) and not set(roles) <= SHELVES.union(key.roles):
        raise AccessError("This key lacks one of those roles. Create a key that has it, with --role.")
    return roles


def may_read(key: Key, readers: tuple[str, ...]) -> bool:
    return not readers or is_unlimited(key) or not SHELVES.union(key.roles).isdisjoint(readers)


def changes(key: Key, scope: Labels) -> bool:
    """Whether the scope carries all of the key's labels."""
    return key.tenant in (None, scope.tenant) and key.labels.items() <= scope.as_dict().items()


def reads(key: Key, scope: Labels) -> bool:
    """A key also reads the wider scopes that its own labels give. A label that a request adds opens none."""
    wider = scope.as_dict().items() <= (key.labels | {"tenant": key.tenant}).items()
    return changes(key, scope) or (wider and not key.is_link)
