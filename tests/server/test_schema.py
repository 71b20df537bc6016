"""The OpenAPI document, and requests generated from it."""

import inspect
import json
from itertools import cycle
from types import SimpleNamespace

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from retentive import RetentiveError
from retentive.access.caller import authenticate
from retentive.remote.operations import BY_NAME, HANDLE_NAMES, OPERATIONS
from retentive.server import openapi, rest
from retentive.server.rest import parameters

ODD = [None, True, -1, 1e308, 10**30, "", "\0\ud800", "0001-01-01", [], [[]], [None], {}, {"a": {"b": []}}]
USUAL = {"helped": True, "outcome": True, "messages": ["I row"]}


@pytest.fixture
def admin(db, http):
    return http(db.keys.create(access="admin").secret)


@pytest.fixture
def memory(ada):
    return ada.observe("I keep bees in Oslo", thread="chat").added[0]


def aim_at(case, memory):
    """Or most requests would stop at a label or an id that names nothing."""
    operation = BY_NAME[case.operation.definition.raw["operationId"]]
    if "user" in parameters(operation):
        place = "body" if operation.has_body else "query"
        others = {name: value for name, value in (getattr(case, place) or {}).items() if name not in HANDLE_NAMES}
        setattr(case, place, others | {"user": "ada"})
    if operation.owner == "Scope" and "{id}" in operation.route:
        case.path_parameters = {"id": memory.id}


def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(db, base, admin, memory):
    schema = schemathesis.openapi.from_dict(admin.get("/openapi.json").json())
    schema.validate()
    headers = {"Authorization": f"Bearer {db.keys.create(all_tenants=True, access='admin').secret}"}
    checks = [not_a_server_error, content_type_conformance, response_schema_conformance]
    answered, turns = set(), cycle([True, False])
    for operation in (found.ok() for found in schema.get_all_operations()):

        @settings(max_examples=4, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy())
        def attempt(case):
            if next(turns):
                aim_at(case, memory)
            if case.call_and_validate(base_url=base, headers=headers, checks=checks).status_code < 300:
                answered.add(case.operation.label)

        attempt()
    assert len(answered) > len(OPERATIONS) / 2


@pytest.mark.parametrize("operation", [one for one in OPERATIONS if one.has_body], ids=lambda one: one.name)
def test_a_value_of_any_type_in_any_argument_is_no_server_error(db, memory, operation):
    """It skips HTTP, since there are thousands of them."""
    caller = authenticate(db, db.keys.create(all_tenants=True, access="admin").secret)
    in_path = {"id": memory.id} if "{id}" in operation.route else {}
    request = SimpleNamespace(url=SimpleNamespace(query=""), path_params=in_path, headers={}, base_url="")
    names = parameters(operation).keys() - in_path.keys()
    needed = {
        name: USUAL.get(name, "chat")
        for name in names
        if parameters(operation)[name].default is inspect.Parameter.empty
    }
    usual = needed | {
        name: value for name, value in {"user": "ada", "reconcile": False, "kind": "fact"}.items() if name in names
    }
    refused = 0
    for name, value in ((name, value) for name in sorted(names) for value in ODD):
        try:
            rest._answer(operation, caller, request, json.dumps(usual | {name: value}).encode())
        except RetentiveError:
            refused += 1
    assert refused or not names


def test_no_route_takes_a_users_words_in_its_url():
    in_urls = {
        parameter["name"]
        for methods in openapi.document()["paths"].values()
        for operation in methods.values()
        for parameter in operation["parameters"]
    }
    assert not in_urls & {"text", "query", "task", "messages", "containing", "entity", "thread", "key", "where"}
