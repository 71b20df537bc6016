"""Real servers on loopback, each in a thread of this process."""

import atexit
import threading
import time
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache

import uvicorn

from retentive import Retentive
from retentive.server.app import create_app
from retentive.server.running import listen, url_of

_store = ContextVar("store")
_stores = {}  # by the Authorization header of each one's client


@contextmanager
def running(app):
    """The base URL of any ASGI application."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=2))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.005)
        try:
            yield url_of(listener)
        finally:
            server.should_exit = True
            thread.join()


def serving(db, **options):
    """A context that gives the base URL. The options are those of `create_app`."""
    return running(create_app(db, **options))


@contextmanager
def client_of(local):
    """An operator's client of a store. All stores share one server, so it is cheap."""
    secret = local.keys.create(all_tenants=True, access="admin").secret
    header = f"Bearer {secret}".encode()
    _stores[header] = local
    try:
        with Retentive(_shared_server(), api_key=secret) as client:
            yield client
    finally:
        del _stores[header]


class _StoreOfTheRequest:
    _engine = property(lambda self: _store.get()._engine if _store.get(None) else None)

    def __getattr__(self, name):
        return getattr(_store.get(), name)


@cache
def _shared_server():
    app = create_app(_StoreOfTheRequest(), rate_limit=0, max_body=1 << 30)

    async def routed(connection, receive, send):
        _store.set(_stores.get(dict(connection.get("headers", ())).get(b"authorization")))
        await app(connection, receive, send)

    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(running(routed))
