"""From a request to an operation's arguments. The library judges their values, as it does for any caller."""

import inspect
import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import unquote

from starlette.datastructures import QueryParams
from starlette.requests import Request

from retentive import checks
from retentive.client import Keys, Retentive
from retentive.errors import InputError
from retentive.remote import wire
from retentive.remote.operations import PAGE, Operation
from retentive.scope import Scope

_HANDLE = list(inspect.signature(Retentive.scope).parameters.values())[1:]
_STAYS_HOME = ("self", "count_tokens", "on_progress", "embedder", "target", "path", "into", "fallback", "secret")


def method_of(operation: Operation) -> Callable[..., Any]:
    owner = {"Scope": Scope, "Retentive": Retentive, "Keys": Keys}[operation.owner]
    method: Callable[..., Any] = getattr(owner, operation.name.removeprefix("store_").removeprefix("keys_"))
    return method


@cache
def parameters(operation: Operation) -> dict[str, inspect.Parameter]:
    """What a request may give: the arguments of the library's own method."""
    taken = inspect.signature(method_of(operation), eval_str=True).parameters.values()
    own = [one for one in taken if one.name not in _STAYS_HOME]
    if operation.file == "upload":
        own = [*own[1:], _optional("keep_owners", bool, False), *_HANDLE]
    if operation.is_paged:
        own.append(_optional("limit", int, PAGE))
    return {one.name: one for one in (own + _HANDLE if operation.owner == "Scope" else own)}


def read(operation: Operation, request: Request, body: bytes) -> dict[str, Any]:
    if operation.has_body and request.url.query:
        raise InputError("This route takes its arguments, labels included, in a JSON body. Move them there.")
    given = _from_json(body) if operation.has_body else _from_query(operation, request.query_params)
    accepted = parameters(operation).keys() - request.path_params.keys()
    if unknown := sorted(given.keys() - accepted):
        raise InputError(f"There is no argument {unknown[0][:40]!r} here. Use: {', '.join(sorted(accepted))}.")
    given |= {name: unquote(value) for name, value in request.path_params.items()}
    for name, parameter in parameters(operation).items():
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
            given[name] = _typed(getattr(parameters(operation).get(name), "annotation", str), value)
    return given


def _typed(shape: object, value: str) -> object:
    if shape is bool and value.lower() in ("true", "false"):
        return value.lower() == "true"
    return int(value) if shape is int and re.fullmatch(r"-?[0-9]{1,18}", value) else value


def _optional(name: str, shape: Any, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=shape)
