"""From a request to an operation's arguments. The library judges their values, as it does for any caller."""

import json
import re
from typing import Any
from urllib.parse import unquote

from starlette.datastructures import QueryParams
from starlette.requests import Request

from retentive import checks
from retentive.errors import InputError
from retentive.remote import wire
from retentive.remote.operations import Operation


def read(operation: Operation, request: Request, body: bytes) -> dict[str, Any]:
    if operation.has_body and request.url.query:
        raise InputError("This route takes its arguments, labels included, in a JSON body. Move them there.")
    given = _from_json(body) if operation.has_body else _from_query(operation, request.query_params)
    accepted = operation.parameters.keys() - request.path_params.keys()
    if unknown := sorted(given.keys() - accepted):
        raise InputError(f"There is no argument {unknown[0][:40]!r} here. Use: {', '.join(sorted(accepted))}.")
    given |= {name: unquote(value) for name, value in request.path_params.items()}
    for name, parameter in operation.parameters.items():
        if parameter.default is parameter.empty and name not in given:
            raise InputError(f"The argument {name!r} is missing. Add it.")
        if parameter.annotation is bool and name in given:
            checks.flag(name, given[name])
    return given | ({"where": wire.with_times(given["where"])} if "where" in given else {})


def _from_json(body: bytes) -> dict[str, Any]:
    try:
        given = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise InputError('The body must be a JSON object in UTF-8, such as {"user": "ada", "query": "diet"}.')
    return given


def _from_query(operation: Operation, query: QueryParams) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, value in query.multi_items():
        if name == "roles":
            given[name] = list(filter(None, query.getlist(name)))  # a blank one stands for none at all
        elif name in given:
            raise InputError(f"{name[:40]!r} is given twice. Give it once.")
        else:
            given[name] = _typed(getattr(operation.parameters.get(name), "annotation", str), value)
    return given


def _typed(shape: object, value: str) -> object:
    if shape is bool and value.lower() in ("true", "false"):
        return value.lower() == "true"
    return int(value) if shape is int and re.fullmatch(r"-?[0-9]{1,18}", value) else value
