"""What a key or a role allows. With no key, the caller is the application itself, which may do anything.

Each check returns what was asked for, narrowed to the key, or raises AccessError.
"""

from collections.abc import Collection, Mapping

from retentive import checks
from retentive.errors import AccessError
from retentive.records import Key, Labels

LEVELS = ("read", "write", "admin")
# These roles keep frameworks' items and files out of recall, not from anyone, so every key may take them.
FRAMEWORK_ROLES = frozenset({"langgraph", "langgraph:held", "memory-tool", "memory-tool:held"})


def allows(key: Key | None, access: str) -> bool:
    """`access` is a level, or "operator" for the whole store."""
    if key is None:
        return True
    return key.tenant is None if access == "operator" else LEVELS.index(key.access) >= LEVELS.index(access)


def require(key: Key | None, access: str) -> None:
    if key is None or allows(key, access):
        return
    if access == "operator":
        raise AccessError(
            "This covers the whole store, so it needs an operator's key: "
            "retentive keys create --all-tenants --access admin"
        )
    raise AccessError(f"This needs {access} access, and the key has {key.access} access. Use another key.")


def is_unlimited(key: Key | None) -> bool:
    """Whether it administers everything in its tenant: it then has every role, and manages keys."""
    return key is None or (key.access == "admin" and not key.labels and not key.roles)


def require_unlimited(key: Key | None) -> None:
    if not is_unlimited(key):
        raise AccessError("This covers a whole tenant, so it needs an admin key with no labels or roles.")


def require_importer(key: Key) -> None:
    require(key, "write")
    if key.is_link:
        raise AccessError("A link cannot import. Ask the application to.")


def labels_within(key: Key | None, asked: Mapping[str, object]) -> dict[str, str]:
    """The key's own labels, with any others that narrow them."""
    given = checks.labels(asked)
    if key is None:
        return given
    own = key.labels | ({} if key.tenant is None else {"tenant": key.tenant})
    for name, label in own.items():
        if given.get(name, label) != label:
            raise AccessError(f"This key is bound to {name}={label}. Leave {name} out, or use another key.")
    return given | own


def roles_within(key: Key, asked: object) -> tuple[str, ...]:
    """Some of the key's roles, and by default all of them."""
    roles = key.roles if asked is None else checks.names("roles", asked)
    if not is_unlimited(key) and not set(roles) <= FRAMEWORK_ROLES.union(key.roles):
        raise AccessError("This key lacks one of those roles. Create a key that has it, with --role.")
    return roles


def roles_may_read(roles: frozenset[str], readers: Collection[str]) -> bool:
    """Whether these roles may read a memory that has these readers."""
    return not readers or not roles.isdisjoint(readers)


def may_read(key: Key | None, readers: Collection[str]) -> bool:
    return key is None or is_unlimited(key) or roles_may_read(FRAMEWORK_ROLES.union(key.roles), readers)


def require_reader(key: Key, readers: object) -> None:
    """A writer could otherwise merge into, and so read, a memory that has those readers."""
    if not may_read(key, checks.names("readers", readers)):
        raise AccessError("A key cannot write a memory that it could not read. Give the key one of those roles.")


def refuse_if_unreadable(unreadable: Collection[object]) -> None:
    """A key may not erase what it may not read."""
    if unreadable:
        raise AccessError(
            "This could erase memories that the key has no role to read, so nothing was erased. "
            "Forget memories one by one, or ask an administrator."
        )


def may_change_scope(key: Key, scope: Labels) -> bool:
    """Whether the scope carries all of the key's labels."""
    return key.tenant in (None, scope.tenant) and key.labels.items() <= scope.as_dict().items()


def require_reach(key: Key | None, scope: Labels) -> None:
    if key and not may_change_scope(key, scope):
        raise AccessError(f"This key does not reach the scope {scope}. Use another key.")


def may_read_scope(key: Key | None, scope: Labels) -> bool:
    """A key also reads the wider scopes that its own labels give. A label that a request adds opens none."""
    if key is None or may_change_scope(key, scope):
        return True
    return not key.is_link and scope.as_dict().items() <= (key.labels | {"tenant": key.tenant}).items()


def needed_to_export(labels: dict[str, str]) -> str:
    """A whole tenant takes an admin."""
    return "read" if labels.keys() - {"tenant"} else "admin"


def needed_to_erase(labels: dict[str, str]) -> str:
    """A key that writes may erase a user. More than that takes an admin."""
    return "write" if "user" in labels else "admin"
