"""Every route and tool, tried with every key that should not get through.

The requests are generated from the application's own routes, so a new route is tried without anyone listing it.
"""

import io
import json
import re
from dataclasses import dataclass
from datetime import timedelta

import pytest

from retentive.integrations import _mcp_catalog
from retentive.remote.operations import BY_NAME
from retentive.server.page.scope_set import place
from retentive.server.rest import parameters
from tests.server.harness import routes

SECRET = "quillwater"
ADA = {"tenant": "acme", "user": "ada"}
OPEN_TO_ALL = {"/health", "/ready", "/openapi.json"}
TOOLS = _mcp_catalog.listings(read_only=False)["tools/list"]["tools"]
STRANGERS = {
    "another tenant's admin": {"tenant": "rival", "access": "admin"},
    "another tenant's namesake": {"tenant": "rival", "user": "ada", "access": "admin"},
    "another user": {"tenant": "acme", "user": "bo", "access": "admin", "roles": ["hr"]},
}


@dataclass
class Victim:
    ids: dict
    key: str

    def arguments(self, name):
        """What a well-formed call of this operation, tool or form takes."""
        id = self.ids.get(name, self.ids["any"])
        return {
            "id": self.key if name == "keys_revoke" else id,
            "other": self.ids["other"],
            "thread": "chat",
            **dict.fromkeys(("text", "query", "task", "messages", "phrase"), "cabin"),
            "source": "notes",
            "entity": "Cabin",
            "outcome": "It failed, as the lock was stiff.",
            "helped": True,
            "format": "jsonl",
        }


@pytest.fixture
def victim(db, curator):
    ada = db.scope(**ADA)
    plain = {"kind": "fact", "importance": 0.5, "entities": ["Cabin"]}
    ada.observe(f"My cabin is called {SECRET}", thread="chat")
    first = ada.remember(f"The cabin {SECRET} is red", key="cabin", pinned=True, **plain)
    curator.verdicts[first.text, f"The cabin {SECRET} is blue"] = "conflicts"
    second = ada.remember(f"The cabin {SECRET} is blue", **plain)
    task = ada.remember(f"Paint {SECRET}", kind="task", reconcile=False)
    archived = ada.archive(ada.remember(f"Sell {SECRET}", reconcile=False).id)
    ids = {"any": first.id, "other": second.id, "complete": task.id, "restore": archived.id}
    return Victim(ids, db.keys.create(**ADA, name=SECRET).key.id)


def state(db):
    """Everything of Ada's, apart from how often it was recalled."""
    db.export(out := io.StringIO(), **ADA)
    keys = [key for key in db.keys.list(tenant="acme") if key.labels.get("user") != "bo" and not key.is_link]
    return re.sub(r'"(uses|recalled_at|exported_at)": [^,}]*', "", out.getvalue()), keys


def call(http, operation, victim, labels):
    known = victim.arguments(operation.name)
    needed = [name for name, one in parameters(operation).items() if one.default is one.empty]
    needed += {"get": ["id"], "forget": ["id"], "correct": ["text"], "archive_all": ["thread"]}.get(operation.name, [])
    given = {name: known[name] for name in needed} | {k: v for k, v in labels.items() if k in parameters(operation)}
    path = "/v1" + (operation.route.format(id=given.pop("id")) if "{id}" in operation.route else operation.route)
    if operation.has_body:
        return http.request(operation.method, path, json=given)
    return http.request(operation.method, path, params=given, content="text\ncabin\n" if operation.file else None)


def use_mcp(http, method, params, labels):
    headers = {"Accept": "application/json, text/event-stream"} | {f"Retentive-{k}": v for k, v in labels.items()}
    return http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers=headers)


def use_tool(http, tool, victim, labels):
    known = victim.arguments(tool["name"])
    needed = tool["inputSchema"].get("required", []) + (["text"] if tool["name"] == "correct" else [])
    return use_mcp(http, "tools/call", {"name": tool["name"], "arguments": {n: known[n] for n in needed}}, labels)


def visit(http, route, victim, labels, token, db):
    where = place(db.scope(**ADA).labels)
    path = route.path.format(place=where, id=victim.ids["any"], position=0, action="archive", name="page.css")
    form = {"csrf": token, "place": where, "version": 1, "confirmed": 1, "confirmation": "erase everything"}
    form |= victim.arguments("") | {"thread": ""}
    return http.get(path, params=labels) if "GET" in route.methods else http.post(path, params=labels, data=form)


def sign_in(http, secret):
    """The token that the page's forms then carry."""

    def token(page):
        return re.search(r'name="csrf" value="([^"]*)"', page.text)[1]

    http.post("/sign-in", data={"key": secret, "csrf": token(http.get("/sign-in"))})
    return token(http.get("/sign-in"))


def try_everything(db, http, victim, labels, token=""):
    """Each way in, with its reply. Those that would end the visitor's own session come last."""
    for route in sorted(routes(), key=lambda route: ("erase" in route.path) + 2 * ("sign-" in route.path)):
        if route.path.startswith("/v1/"):
            yield "api", route.name, call(http, BY_NAME[route.name], victim, labels)
        elif route.path == "/mcp":
            yield from (("tool", tool["name"], use_tool(http, tool, victim, labels)) for tool in TOOLS)
            yield from (
                ("tool", uri, use_mcp(http, "resources/read", {"uri": uri}, labels)) for uri in _mcp_catalog.READERS
            )
        elif route.path in OPEN_TO_ALL | {"/metrics"}:
            yield "open" if route.path in OPEN_TO_ALL else "api", route.path, http.get(route.path)
        else:
            is_open = route.path.startswith(("/sign-", "/static"))
            yield "open" if is_open else "page", route.path, visit(http, route, victim, labels, token, db)


@pytest.mark.parametrize("fault", ["missing", "made up", "revoked", "expired", "a revoked key's link"])
def test_nothing_answers_without_a_valid_key(db, http, connect, victim, clock, fault):
    made = db.keys.create(tenant="acme", access="admin", expires_at=clock.now + timedelta(hours=1))
    secret = {"missing": None, "made up": "rtv_" + "0" * 64}.get(fault, made.secret)
    if "link" in fault:
        secret = connect(made.secret).keys.link(user="ada").secret
    token = sign_in(visitor := http(secret), secret)
    if "revoked" in fault:
        db.keys.revoke(made.key.id)
    clock.advance(hours=fault == "expired")
    before = state(db)
    for kind, name, reply in try_everything(db, visitor, victim, ADA, token):
        assert SECRET not in reply.text, name
        if kind == "page":
            assert reply.headers["location"] == "/sign-in", name
        elif kind != "open":
            assert (reply.status_code, reply.json()["error"]["code"]) == (401, "unauthenticated"), name
    assert state(db) == before


@pytest.mark.parametrize("labels", [ADA, {}], ids=["naming her", "by her ids alone"])
@pytest.mark.parametrize("stranger", [*STRANGERS, "another user's link"])
def test_a_stranger_sees_and_changes_nothing(db, http, victim, stranger, labels):
    made = db.keys.create(**STRANGERS[stranger]) if stranger in STRANGERS else db.keys.link(tenant="acme", user="bo")
    before, token = state(db), sign_in(visitor := http(made.secret), made.secret)
    own = made.key.labels or {"user": "ada"}
    for kind, name, reply in try_everything(db, visitor, victim, labels or own, token):
        assert reply.status_code < 500 and SECRET not in reply.text, name
        if labels == ADA and kind != "open" and name not in ("keys_verify", "keys_revoke", "/metrics"):
            assert reply.status_code in (403, 303), name
    assert state(db) == before


@pytest.mark.parametrize("labels", [ADA, {"tenant": "acme"}], ids=["her own", "her tenant's"])
def test_a_key_that_reads_changes_nothing(db, http, victim, labels):
    secret = db.keys.create(**labels, access="read").secret
    before, token = state(db), sign_in(visitor := http(secret), secret)
    showing = set()
    for kind, name, reply in try_everything(db, visitor, victim, ADA, token):
        assert reply.status_code < 500, name
        if kind == "api" and name in BY_NAME and (BY_NAME[name].least_access != "read" or name == "keys_link"):
            assert reply.status_code == 403, name
        showing |= {name} if SECRET in reply.text else set()
    assert state(db) == before
    assert showing >= {"recall", "get", "explain", "store_export", "list", "retentive://profile", "/", "/export"}


@pytest.mark.parametrize("name", sorted(BY_NAME))
def test_the_same_request_works_with_the_right_key(db, http, victim, name):
    operation = BY_NAME[name]
    rights = {"operator": {"all_tenants": True, "access": "admin"}, "admin": {"tenant": "acme", "access": "admin"}}
    reply = call(http(db.keys.create(**rights.get(operation.least_access, ADA)).secret), operation, victim, ADA)
    assert reply.status_code in ((409,) if name in ("approve", "reject") else (200, 204)), reply.text  # none is pending


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool["name"])
def test_the_same_tool_call_works_with_the_right_key(db, http, victim, tool):
    reply = use_tool(http(db.keys.create(**ADA).secret), tool, victim, {})
    assert json.loads(reply.text)["result"]["isError"] is False


def test_another_scopes_id_looks_like_a_missing_one(db, http, victim):
    bo = http(db.keys.create(tenant="acme", user="bo").secret)
    bo.post("/v1/memories", json={"text": "Bo rows", "reconcile": False})
    nobody = Victim(dict.fromkeys(victim.ids, "f" * 16), "")
    for operation in BY_NAME.values():
        if operation.owner == "Scope" and "id" in parameters(operation):
            hers, none = (call(bo, operation, target, {}) for target in (victim, nobody))
            assert (hers.status_code, re.sub("[0-9a-f]{16}", "f" * 16, hers.text)) == (none.status_code, none.text)
