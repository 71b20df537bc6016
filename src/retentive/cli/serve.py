"""Commands that serve a store, over HTTP or to an MCP client, and make the keys that a server accepts."""

import os
import signal
import sys
import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from retentive import InputError
from retentive.checks import require
from retentive.cli import inputs, maintenance, terminal
from retentive.cli.app import CommandGroup, GlobalOptions
from retentive.cli.coding import projects
from retentive.cli.inputs import argument, option
from retentive.client import is_server
from retentive.records import Key

Port = Annotated[int, option("--port PORT", "0 takes any free port.", min=0, max=65_535)]
PORT = 8765


def serve(
    opts: GlobalOptions,
    host: Annotated[str, option("--host ADDRESS", "The address to listen on.")] = "127.0.0.1",
    port: Port = PORT,
    allow_hosts: Annotated[
        list[str] | None,
        option(
            "--allow-host NAME",
            "A name by which clients reach it, or * for any. Repeatable.",
            envvar="RETENTIVE_ALLOW_HOST",
        ),
    ] = None,
    rate_limit: Annotated[
        float, option("--rate-limit N", "Requests a second for each key, or 0 for no limit.", min=0)
    ] = 500,
    max_body: Annotated[int, option("--max-body MB", "The largest request.", min=1)] = 16,
    max_upload: Annotated[int, option("--max-upload MB", "The largest file to import.", min=1)] = 1024,
) -> None:
    """Serve the REST API, MCP and the page, and run the worker."""
    require_server()
    if is_server(opts.url):
        raise InputError("A server needs the database itself. Give --db a path or a postgresql:// URL.")
    from retentive.server import running
    from retentive.server.app import create_app

    with running.listen(host, port) as listener, maintenance.StopRequest() as stop:
        warmed = running.warm(opts.db)
        working = threading.Thread(target=maintenance.keep_working, args=(opts, stop), name="worker", daemon=True)
        app = create_app(
            opts.db,
            is_ready=lambda: warmed.is_set() and working.is_alive(),
            allow_hosts=[host, *(allow_hosts or ())],
            rate_limit=rate_limit,
            max_body=max_body << 20,
            max_upload=max_upload << 20,
        )
        _announce(opts, running.url_of(listener))
        working.start()
        try:
            if not stop.is_requested:
                running.run(app, listener)
        finally:
            stop.request()
            working.join(running.GRACE)  # a job that is cut short is run again


def mcp(
    opts: GlobalOptions,
    read_only: Annotated[bool, option("--read-only", "Offer only context, recall and list.")] = False,
    repo: Annotated[Path | None, option("--repo FOLDER", "Take --project from this folder's git repository.")] = None,
) -> None:
    """Serve memory to an MCP client, over standard input and output."""
    require("mcp")
    from retentive.integrations import _mcp_stdio

    scoped = projects.within(opts, repo) if repo else opts
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _mcp_stdio.serve(lambda: scoped.scope, lambda: scoped.db.warm(), read_only=read_only)
    scoped.close()
    sys.stderr.flush()
    os._exit(0)  # a usual exit would wait for a model that is still loading


def require_server() -> None:
    require("server", "fastapi", "uvicorn", "jinja2", "prometheus_client", "python_multipart", "mcp")


def create(
    opts: GlobalOptions,
    access: Annotated[Literal["read", "write", "admin"], option("--access LEVEL", "read, write or admin.")] = "write",
    name: Annotated[str, option("--name TEXT", "What it is for.")] = "",
    expires: Annotated[
        str | None, option("--expires WHEN", "An ISO time, or a period such as 15m, 12h or 90d.")
    ] = None,
    all_tenants: Annotated[
        bool, option("--all-tenants", "An operator's key, for the whole store. It needs --access admin.")
    ] = False,
) -> None:
    """Make a key, bound to the labels and roles given. With none, it covers the whole tenant."""
    period = inputs.period(expires or "", units="mhd")
    made = opts.db.keys.create(
        **opts.given_labels,
        roles=opts.roles,
        access=access,
        name=name,
        expires_at=expires if period is None else datetime.now(UTC) + period,
        all_tenants=all_tenants,
    )
    key = made.key
    opts.show({"secret": made.secret, **vars(key)}, lambda _: terminal.verbatim(f"{made.secret}\n"))
    if not opts.as_json:
        terminal.hint(f"Key {key.id} has {key.access} access to {_reach(key)}. Its secret is shown only now.")


def list_(opts: GlobalOptions) -> None:
    """List the keys that carry the labels, without their secrets."""
    wanted = opts.given_labels.items() - {("tenant", opts.tenant)}
    found = (key for key in opts.db.keys.list(tenant=opts.tenant) if wanted <= key.labels.items())
    opts.show_each(found, _show_key, if_none="There are no keys. Make one with `retentive keys create`.")


def revoke(opts: GlobalOptions, id: Annotated[str, argument("ID", "From `retentive keys list`.")]) -> None:
    """Delete a key, and the links that it minted."""
    opts.db.keys.revoke(id)
    opts.show({"revoked": id}, f"Revoked {id}.")


keys = CommandGroup("Make, list and revoke the keys that a server accepts.", [create, list_, revoke])


def _announce(opts: GlobalOptions, url: str) -> None:
    """A store with no key gets one, an admin's for the labels that were given."""
    first, lines = None, [f"Serving on {url}"]
    if all(key.is_link for key in opts.db.keys.list()):
        first = opts.db.keys.create(**opts.given_labels, roles=opts.roles, access="admin", name="first")
        lines += [f"Its first key, shown only now: {first.secret}", f"Sign in: {url}{first.url}"]
    report = {"url": url, "secret": first and first.secret, "sign_in": first and url + first.url}
    opts.show(report, lambda _: terminal.verbatim("\n".join(lines) + "\n"))
    if not first:
        terminal.hint("Sign in with a key. `retentive keys create` makes another.")
    print(end="", flush=True)


def _show_key(key: Key) -> None:
    expiry = f"until {key.expires_at:%Y-%m-%d %H:%M} UTC" if key.expires_at else "no expiry"
    terminal.row(key.id, key.access, _reach(key), expiry, "(link)" if key.is_link else key.name)


def _reach(key: Key) -> str:
    if key.tenant is None:
        return "all tenants"
    bounds = [("tenant", key.tenant), *key.labels.items(), *(("role", role) for role in key.roles)]
    return " ".join(f"{name}={value}" for name, value in bounds)
