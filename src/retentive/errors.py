"""Everything that Retentive raises. Each message names the cause and the fix."""

from collections.abc import Iterator
from contextlib import contextmanager


class RetentiveError(Exception):
    """The root of every error."""


class InputError(RetentiveError, ValueError):
    """An argument or a file is malformed or past a limit. Nothing was written."""


class NotFoundError(RetentiveError, LookupError):
    """The id names nothing that this scope may see or change."""


class ConflictError(RetentiveError):
    """The record is no longer in the state that the call expected."""


class PolicyError(RetentiveError):
    """The policy forbids keeping this."""


class StoreError(RetentiveError):
    """The database cannot be opened, read or written."""


class ModelError(RetentiveError):
    """An embedder, reranker or curator cannot be loaded, failed, or does not fit the store."""


class MissingExtraError(RetentiveError, ImportError):
    """An optional package is not installed."""


class AccessError(RetentiveError):
    """A server does not accept the key, or the key does not allow this."""


@contextmanager
def plug_in(name: str, raised: type[RetentiveError] = ModelError) -> Iterator[None]:
    """Around code that may be anyone's. Its error's own words may repeat a user's text, so they are left out."""
    try:
        yield
    except Exception as error:
        if isinstance(error, raised | MissingExtraError):
            raise
        cause = f"{type(error).__name__} {getattr(error, 'status_code', '')}".strip()
        raise raised(f"{name} raised {cause}. Check its set-up, then try again.") from error
