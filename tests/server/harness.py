"""Real servers on loopback, each in a thread of this process."""

import atexit
import os
import threading
import time
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache

import uvicorn

from retentive import Retentive
from retentive.local import LocalStore
from retentive.server.app import create_app
from retentive.server.running import SETTINGS, listen, url_of

_store = ContextVar("store")
_stores = {}  # by port
_MOST_STORES = 128  # open at once

# The client honours proxies, and a developer's proxy could not reach these servers.
os.environ["no_proxy"] = f"127.0.0.1,{os.environ.get('no_proxy', os.environ.get('NO_PROXY', ''))}"


@contextmanager
def serving(db, **options):
    """The base URL of a store's server. The options are those of `create_app`."""
    with running(create_app(db, **options)) as url:
        yield url


@contextmanager
def running(app):
    """The base URL of any ASGI application."""
    with listen("127.0.0.1", 0) as listener, _running(app, [listener]):
        yield url_of(listener)


@contextmanager
def _running(app, listeners):
    server = uvicorn.Server(uvicorn.Config(app, **SETTINGS | {"log_config": None, "timeout_graceful_shutdown": 2}))
    thread = threading.Thread(target=server.run, args=(listeners,), daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.005)
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


@contextmanager
def client_of(local):
    """An operator's client of a store."""
    secret = local.keys.create(all_tenants=True, access="admin").secret
    with shared(local) as url, Retentive(url, api_key=secret) as client:
        yield client


@contextmanager
def shared(db):
    """Like `serving`, but with no limits, and cheap: every store has one server, and a port of its own there."""
    ports = _shared_server()
    port = ports.pop()
    _stores[port] = db
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        del _stores[port]
        ports.insert(0, port)


def routes():
    return _shared_app().routes


class _StoreOfTheRequest:
    _backend = property(lambda self: _store.get()._backend if _store.get(None) else LocalStore(None))

    def __getattr__(self, name):
        return getattr(_store.get(), name)


@cache
def _shared_app():
    return create_app(_StoreOfTheRequest(), rate_limit=0, max_body=1 << 30)


@cache
def _shared_server():
    """The ports on which it listens and that no store is using."""

    async def routed(connection, receive, send):
        _store.set(_stores.get(connection.get("server", (None, None))[1]))
        await _shared_app()(connection, receive, send)

    stack = ExitStack()
    atexit.register(stack.close)
    listeners = [stack.enter_context(listen("127.0.0.1", 0)) for _ in range(_MOST_STORES)]
    stack.enter_context(_running(routed, listeners))
    return [listener.getsockname()[1] for listener in listeners]
