"""What the stand-ins share. They answer the real clients as each service's documentation says that it does."""

import json
import re
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import numpy as np

KEY = "s3cret-key"


class Refusal(Exception):
    """An answer that is not a success: a status and a body."""


class StandIn:
    """Like a `tests.servers.Server`, it keeps its port and its data from one `start` to the next."""

    routes = ()  # "METHOD /pattern", and the name of the method that answers it
    key_header = ("api-key", KEY)
    most_bytes = 2**25

    def __init__(self):
        self.port, self.lock, self.connections, self.server = 0, threading.Lock(), [], None
        self.lose_data()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        self.server = _Server(("127.0.0.1", self.port), _Handler)
        self.server.stand_in, self.port = self, self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
        while self.connections:
            with suppress(OSError):
                self.connections.pop().shutdown(socket.SHUT_RDWR)

    def answer(self, method, path, headers, content):
        name, expected = self.key_header
        if headers.get(name) != expected:
            raise Refusal(401, {"error": {"message": f"Invalid key: {headers.get(name)}"}})
        if len(content) > self.most_bytes:
            raise Refusal(400, {"error": {"message": "The request is too large"}})
        for pattern, handler in self.routes:
            if match := re.fullmatch(pattern.replace("*", "([^/]+)"), f"{method} {path}"):
                with self.lock:
                    return getattr(self, handler)(*match.groups(), *([json.loads(content)] if content else []))
        raise Refusal(404, None)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.stand_in.connections.append(self.connection)

    def respond(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            status, body = (
                200,
                self.server.stand_in.answer(self.command, urlsplit(self.path).path, self.headers, content),
            )
        except Refusal as refusal:
            status, body = refusal.args
        data = b"" if body is None or self.command == "HEAD" else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = respond

    def log_message(self, *arguments):
        """Silent."""


def nearest(vectors, query, limit):
    """The keys of a dict of unit vectors, by brute force."""
    keys = list(vectors)
    return [keys[at] for at in np.argsort(-(np.array(list(vectors.values())) @ query))[:limit]] if keys else []
