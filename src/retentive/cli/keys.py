"""Commands for the keys that a server accepts."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from typer import Argument, Option

from retentive.cli import terminal
from retentive.cli.app import Group
from retentive.cli.invocation import Invocation
from retentive.records import Key, NewKey

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def create(
    call: Invocation,
    access: Annotated[
        Literal["read", "write", "admin"], Option("--access", metavar="LEVEL", help="read, write or admin.")
    ] = "write",
    name: Annotated[str, Option("--name", metavar="TEXT", help="What it is for.")] = "",
    expires: Annotated[
        str | None, Option("--expires", metavar="WHEN", help="An ISO time, or a period such as 15m, 12h or 90d.")
    ] = None,
    all_tenants: Annotated[
        bool, Option("--all-tenants", help="An operator's key, for the whole store. It needs --access admin.")
    ] = False,
) -> None:
    """Make a key, bound to the labels and roles given. With none, it covers the whole tenant."""
    made = call.db.keys.create(
        **call.given_labels,
        roles=call.roles,
        access=access,
        name=name,
        expires_at=expires and _expiry(expires),
        all_tenants=all_tenants,
    )
    call.show({"secret": made.secret, **vars(made.key)}, lambda _: _show_new(made))


def list_(call: Invocation) -> None:
    """List the keys that carry the labels, without their secrets."""
    wanted = call.given_labels.items() - {("tenant", call.tenant)}
    found = (key for key in call.db.keys.list(tenant=call.tenant) if wanted <= key.labels.items())
    call.show_each(found, _show, if_none="There are no keys. Make one with `retentive keys create`.")


def revoke(call: Invocation, id: Annotated[str, Argument(metavar="ID", help="From `retentive keys list`.")]) -> None:
    """Delete a key, and the links that it minted."""
    call.db.keys.revoke(id)
    call.show({"revoked": id}, f"Revoked {id}.")


keys = Group("Make, list and revoke the keys that a server accepts.", [create, list_, revoke])


def _expiry(when: str) -> datetime | str:
    if period := re.fullmatch(r"([0-9]{1,6})([mhd])", when):
        return datetime.now(UTC) + timedelta(**{_UNITS[period[2]]: int(period[1])})
    return when


def _show_new(made: NewKey) -> None:
    terminal.verbatim(f"{made.secret}\n")
    key = made.key
    terminal.hint(f"Key {key.id} has {key.access} access to {_reach(key)}. Its secret is shown only now.")


def _show(key: Key) -> None:
    expiry = f"until {key.expires_at:%Y-%m-%d %H:%M} UTC" if key.expires_at else "no expiry"
    terminal.row(key.id, key.access, _reach(key), expiry, "(link)" if key.is_link else key.name)


def _reach(key: Key) -> str:
    if key.tenant is None:
        return "all tenants"
    bounds = [("tenant", key.tenant), *key.labels.items(), *(("role", role) for role in key.roles)]
    return " ".join(f"{name}={value}" for name, value in bounds)
