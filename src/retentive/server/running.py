"""Runs the service in this process."""

import asyncio
import logging
import socket
import sys
import threading
import time
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from retentive.client import Retentive
from retentive.errors import InputError, RetentiveError
from retentive.server import middleware
from retentive.server.middleware import log

GRACE = 20  # seconds that requests get to finish
_WARM_AGAIN = 30


class _TimedProtocol(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Closes a connection whose headers do not arrive in time. uvicorn times only a silence that follows a reply.

    The rest of a body that was refused gets no longer. While a request is being answered, `Guard` times its body.
    """

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._time_headers()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._time_headers()

    def _time_headers(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._deadline = self._deadline or self.loop.call_later(middleware.READ_TIMEOUT, self.transport.close)
        elif self._deadline:
            self._deadline.cancel()
            self._deadline = None


SETTINGS: dict[str, Any] = {  # uvicorn's
    "http": _TimedProtocol,
    "access_log": False,  # it would show addresses whole, with users' names
    "log_level": "warning",
    "server_header": False,
    "ws": "none",
    "timeout_keep_alive": 75,  # longer than a load balancer's, so that it is the one to close
    "timeout_graceful_shutdown": GRACE,
}


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise InputError(f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio sets it only on its own sockets
    return listener


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until SIGINT or SIGTERM, and let requests finish. The signal is then raised again."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    # A read gives up the interpreter at every row, and would wait the default 5 ms each time for a busy import.
    sys.setswitchinterval(0.0005)
    uvicorn.Server(uvicorn.Config(app, **SETTINGS)).run([listener])


def warm(db: Retentive) -> threading.Event:
    """Load the models in the background. The event is set once they are loaded."""
    done = threading.Event()

    def keep_trying() -> None:
        while not done.is_set():
            try:
                db.warm()
                done.set()
            except RetentiveError as error:
                log.error("%s The server will try again.", error)
                time.sleep(_WARM_AGAIN)

    threading.Thread(target=keep_trying, name="warming", daemon=True).start()
    return done
