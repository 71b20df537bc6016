"""Optional packages."""

from importlib.util import find_spec

from retentive.errors import MissingExtraError


def require(extra: str, *modules: str) -> None:
    """Fail early, naming the extra, unless its top-level modules are installed. By default, one of its own name."""
    if not all(find_spec(module) for module in modules or [extra]):
        raise MissingExtraError(f"This needs the extra {extra!r}. Install it with: pip install 'retentive[{extra}]'")
