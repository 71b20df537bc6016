"""The same calls, awaited. Each runs its synchronous twin in a thread."""

from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from functools import wraps
from itertools import islice
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from retentive.client import Keys, Retentive
from retentive.records import Labels
from retentive.scope import Scope

_P = ParamSpec("_P")
_Result = TypeVar("_Result")
_Twin = TypeVar("_Twin")


class _Wrapper(Generic[_Twin]):
    sync: _Twin


class Pages(Generic[_Result]):
    """Use `async for` to go through it, or `await` it for a list. `cursor` follows what it has given."""

    def __init__(self, start: Callable[[], Iterator[_Result]]) -> None:
        self._start = start
        self.cursor: str | None = None

    def __await__(self) -> Generator[Any, None, list[_Result]]:
        return self._listed().__await__()

    async def __aiter__(self) -> AsyncIterator[_Result]:
        items = await _in_thread(self._start)
        self.cursor = getattr(items, "cursor", None)
        while page := await _in_thread(lambda: [(one, getattr(items, "cursor", None)) for one in islice(items, 200)]):
            for item, self.cursor in page:
                yield item

    async def _listed(self) -> list[_Result]:
        return [item async for item in self]


async def _in_thread(call: Callable[[], _Result]) -> _Result:
    import asyncio  # it is slow to import, and loaded already by anyone who gets here

    return await asyncio.to_thread(call)


def _awaited(
    method: Callable[Concatenate[_Twin, _P], _Result],
) -> Callable[Concatenate[_Wrapper[_Twin], _P], Coroutine[Any, Any, _Result]]:
    @wraps(method)
    async def call(self: _Wrapper[_Twin], /, *args: _P.args, **kwargs: _P.kwargs) -> _Result:
        kwargs.update({name: value.sync for name, value in kwargs.items() if isinstance(value, AsyncScope)})
        return await _in_thread(lambda: method(self.sync, *args, **kwargs))

    return call


def _paged(
    method: Callable[Concatenate[_Twin, _P], Iterator[_Result]],
) -> Callable[Concatenate[_Wrapper[_Twin], _P], Pages[_Result]]:
    @wraps(method)
    def call(self: _Wrapper[_Twin], /, *args: _P.args, **kwargs: _P.kwargs) -> Pages[_Result]:
        return Pages(lambda: method(self.sync, *args, **kwargs))

    return call


def _one_scope(
    method: Callable[Concatenate[Retentive, _P], Scope],
) -> Callable[Concatenate[_Wrapper[Retentive], _P], "AsyncScope"]:
    @wraps(method)
    def call(self: _Wrapper[Retentive], /, *args: _P.args, **kwargs: _P.kwargs) -> AsyncScope:
        return AsyncScope(method(self.sync, *args, **kwargs))

    return call


def _many_scopes(
    method: Callable[Concatenate[Retentive, _P], list[Scope]],
) -> Callable[Concatenate[_Wrapper[Retentive], _P], Coroutine[Any, Any, list["AsyncScope"]]]:
    @wraps(method)
    async def call(self: _Wrapper[Retentive], /, *args: _P.args, **kwargs: _P.kwargs) -> list[AsyncScope]:
        return [AsyncScope(scope) for scope in await _awaited(method)(self, *args, **kwargs)]

    return call


def _opening(open: Callable[_P, Retentive]) -> Callable[Concatenate[_Wrapper[Retentive], _P], None]:
    @wraps(Retentive.__init__)
    def call(self: _Wrapper[Retentive], /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        self.sync = open(*args, **kwargs)

    return call


class AsyncScope(_Wrapper[Scope]):
    """`Scope`, awaited. `sync` is the scope itself."""

    def __init__(self, scope: Scope) -> None:
        self.sync = scope

    @property
    def labels(self) -> Labels:
        return self.sync.labels

    observe = _awaited(Scope.observe)
    remember = _awaited(Scope.remember)
    ingest = _awaited(Scope.ingest)
    recall = _awaited(Scope.recall)
    context = _awaited(Scope.context)
    get = _awaited(Scope.get)
    profile = _awaited(Scope.profile)
    memories = _paged(Scope.memories)
    messages = _paged(Scope.messages)
    versions = _paged(Scope.versions)
    tasks = _awaited(Scope.tasks)
    entities = _awaited(Scope.entities)
    related = _awaited(Scope.related)
    explain = _awaited(Scope.explain)
    audit = _paged(Scope.audit)
    status = _awaited(Scope.status)
    correct = _awaited(Scope.correct)
    approve = _awaited(Scope.approve)
    reject = _awaited(Scope.reject)
    keep_both = _awaited(Scope.keep_both)
    archive = _awaited(Scope.archive)
    archive_all = _awaited(Scope.archive_all)
    restore = _awaited(Scope.restore)
    complete = _awaited(Scope.complete)
    feedback = _awaited(Scope.feedback)
    forget = _awaited(Scope.forget)
    pause = _awaited(Scope.pause)
    resume = _awaited(Scope.resume)
    is_paused = _awaited(Scope.is_paused)
    summarize = _awaited(Scope.summarize)
    reflect = _awaited(Scope.reflect)


class AsyncKeys(_Wrapper[Keys]):
    def __init__(self, keys: Keys) -> None:
        self.sync = keys

    create = _awaited(Keys.create)
    link = _awaited(Keys.link)
    list = _awaited(Keys.list)
    revoke = _awaited(Keys.revoke)
    verify = _awaited(Keys.verify)


class AsyncRetentive(_Wrapper[Retentive]):
    """`Retentive`, awaited. `sync` is the store itself. Opening it and `scope` are not awaited."""

    __init__ = _opening(Retentive)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    @property
    def keys(self) -> AsyncKeys:
        return AsyncKeys(self.sync.keys)

    scope = _one_scope(Retentive.scope)
    scopes = _many_scopes(Retentive.scopes)
    warm = _awaited(Retentive.warm)
    close = _awaited(Retentive.close)
    erase = _awaited(Retentive.erase)
    maintain = _awaited(Retentive.maintain)
    status = _awaited(Retentive.status)
    activity = _awaited(Retentive.activity)
    reindex = _awaited(Retentive.reindex)
    check = _awaited(Retentive.check)
    backup = _awaited(Retentive.backup)
    copy_to = _awaited(Retentive.copy_to)
    export = _awaited(Retentive.export)
    import_file = _awaited(Retentive.import_file)
