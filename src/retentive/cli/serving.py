"""The command that serves the REST API, MCP and the page."""

import threading
from typing import Annotated, Any

from typer import Option

from retentive import InputError
from retentive.checks import require
from retentive.cli import terminal, worker
from retentive.cli.invocation import Invocation
from retentive.client import is_server

Port = Annotated[int, Option("--port", metavar="PORT", min=0, max=65_535, help="0 takes any free port.")]
PORT = 8765
_LOOPBACK = "127.0.0.1"


def serve(
    call: Invocation,
    host: Annotated[str, Option("--host", metavar="ADDRESS", help="The address to listen on.")] = _LOOPBACK,
    port: Port = PORT,
    allow_hosts: Annotated[
        list[str] | None,
        Option(
            "--allow-host",
            metavar="NAME",
            envvar="RETENTIVE_ALLOW_HOST",
            help="A name by which clients reach it, or * for any. Repeatable.",
        ),
    ] = None,
    rate_limit: Annotated[
        float, Option("--rate-limit", metavar="N", min=0, help="Requests a second for each key, or 0 for no limit.")
    ] = 500,
    max_body: Annotated[int, Option("--max-body", metavar="MB", min=1, help="The largest request.")] = 16,
    max_upload: Annotated[int, Option("--max-upload", metavar="MB", min=1, help="The largest file to import.")] = 1024,
) -> None:
    """Serve the REST API, MCP and the page, and run the worker."""
    require_server()
    if is_server(call.url):
        raise InputError("A server needs the database itself. Give --db a path or a postgresql:// URL.")
    limits: dict[str, Any] = {"rate_limit": rate_limit, "max_body": max_body << 20, "max_upload": max_upload << 20}
    _serve(call, host, port, allow_hosts=[host, *(allow_hosts or ())], **limits)


def require_server() -> None:
    require("server", "fastapi", "uvicorn", "jinja2", "prometheus_client", "python_multipart", "mcp")


def _serve(call: Invocation, host: str, port: int, **options: Any) -> None:
    from retentive.server import running
    from retentive.server.app import create_app

    with running.listen(host, port) as listener, worker.stop_requests() as stop:
        db, warmed = call.db, running.warm(call.db)
        working = threading.Thread(target=worker.keep_working, args=(call, db, stop), name="worker", daemon=True)
        app = create_app(db, is_ready=lambda: warmed.is_set() and working.is_alive(), **options)
        _announce(call, running.url_of(listener))
        working.start()
        try:
            if not stop.is_requested:
                running.run(app, listener)
        finally:
            stop.request()
            working.join(running.GRACE)  # a job that is cut short is run again


def _announce(call: Invocation, url: str) -> None:
    """A store with no key gets one, an admin's for the labels that were given."""
    has_key = any(not key.is_link for key in call.db.keys.list())
    first = (
        None if has_key else call.db.keys.create(**call.given_labels, roles=call.roles, access="admin", name="first")
    )
    lines = [f"Serving on {url}"]
    if first:
        lines += [f"Its first key, shown only now: {first.secret}", f"Sign in: {url}{first.url}"]
    report = {"url": url, "secret": first and first.secret, "sign_in": first and url + first.url}
    call.show(report, lambda _: terminal.verbatim("\n".join(lines) + "\n"))
    if not first:
        terminal.hint("Sign in with a key. `retentive keys create` makes another.")
    print(end="", flush=True)
