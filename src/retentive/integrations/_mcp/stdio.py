"""MCP on the standard streams: greet at once, load the rest meanwhile, and end when the client does."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import chain
from threading import Lock, Thread
from typing import TextIO

from retentive.errors import RetentiveError
from retentive.integrations._mcp import greeting
from retentive.scope import Scope

_SURROGATE = r"\\u[dD][89a-fA-F][0-9a-fA-F]{2}"
_ESCAPE = re.compile(rf"(\\\\|\\u[dD][89abAB][0-9a-fA-F]{{2}}\\u[dD][c-fC-F][0-9a-fA-F]{{2}})|{_SURROGATE}")


def serve(open_scope: Callable[[], Scope], load_models: Callable[[], None], *, read_only: bool) -> None:
    """Returns when the client leaves. Threads may still be loading a model then, so the caller must not wait."""
    incoming, outgoing = _take_streams()
    opened = _once(open_scope)
    sdk = Thread(target=import_module, args=[f"{__package__}.server"], daemon=True)
    sdk.start()
    Thread(target=_warm, args=[opened, None if read_only else load_models, sdk], daemon=True).start()
    lines = map(_mended, incoming)
    with suppress(BrokenPipeError):
        if backlog := greeting.greet(lines, outgoing.write, read_only=read_only):
            sdk.join()
            _hand_over(chain(backlog, lines), outgoing, opened, read_only)


def _take_streams() -> tuple[TextIO, TextIO]:
    """The protocol gets private copies in UTF-8. Whatever a library prints from now on goes to standard error."""
    incoming = open(os.dup(0), encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    outgoing = open(os.dup(1), "w", buffering=1, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    os.dup2(2, 1)
    return incoming, outgoing


def _mended(line: str) -> str:
    """The SDK refuses a whole request for one half of an emoji, which a client that cuts text short may send."""
    return _ESCAPE.sub(lambda found: found[1] or "\ufffd", line)


def _once(open_scope: Callable[[], Scope]) -> Callable[[], Scope]:
    """A failure is not kept, so a store that comes back is picked up."""
    lock, cached = Lock(), cache(open_scope)

    def opened() -> Scope:
        with lock:
            return cached()

    return opened


def _warm(open_scope: Callable[[], Scope], load_models: Callable[[], None] | None, after: Thread) -> None:
    after.join()
    try:
        open_scope().recall("warm up", limit=0)
        if load_models:
            load_models()
    except RetentiveError as error:
        print(f"Warning: {error}", file=sys.stderr)


def _hand_over(lines: Iterator[str], outgoing: TextIO, open_scope: Callable[[], Scope], read_only: bool) -> None:
    import anyio
    from mcp.server.stdio import stdio_server

    from retentive.integrations._mcp import server

    caller = server.Caller(open_scope, read_only)
    app, wire = server.build(lambda _: caller), _Wire(lines, outgoing)

    async def run() -> None:
        async with stdio_server(anyio.wrap_file(wire), anyio.wrap_file(wire)) as (reading, writing):
            await app.run(reading, writing, app.create_initialization_options())

    anyio.run(run)


class _Wire(io.StringIO):
    """The streams as the SDK sees them: the greeting is heard again, but not answered again."""

    def __init__(self, lines: Iterator[str], outgoing: TextIO) -> None:
        super().__init__()
        self._lines, self._outgoing = lines, outgoing

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return next(self._lines, "")

    def write(self, line: str, /) -> int:
        if f'"id":"{greeting.REPLAYED}"' not in line:
            with suppress(BrokenPipeError):  # the end of the input follows
                self._outgoing.write(line)
        return len(line)
