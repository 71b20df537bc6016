"""The OpenAPI document, derived from the table of operations and the library's own signatures."""

import inspect
from datetime import datetime
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from retentive.records import LABELS, Kind, Origin, Status
from retentive.remote.operations import ERROR_CODES, IDEMPOTENCY_KEY, OPERATIONS, PREFIX, Operation
from retentive.server import rest, streaming

Json = dict[str, Any]
_ABOUT = (
    "Long-term memory for AI agents. Name a scope with tenant, user, team, project and agent; "
    "the labels that the key is bound to are added. Times are ISO 8601."
)
_TEXT = Annotated[str, Field(min_length=1)]
_MESSAGE = str | Annotated[dict[str, Any], Field(description="OpenAI's or Anthropic's shape; may add id, name and at.")]
_SHAPES: dict[str, Any] = {  # where JSON can be told more exactly than Python's annotation does
    **dict.fromkeys(("at", "since", "until", "as_of", "expires_at", "happened_at"), datetime | None),
    **dict.fromkeys(("roles", "readers", "replaces", "entities"), list[str] | None),
    **dict.fromkeys(("importance", "confidence"), Annotated[float, Field(ge=0, le=1)] | None),
    **dict.fromkeys(LABELS, _TEXT | None),
    "messages": list[_MESSAGE] | _MESSAGE,
    "steps": list[str | dict[str, Any]],
    "kind": Kind | None,
    "kinds": list[Kind] | None,
    "origin": Origin | None,
    "status": list[Status] | Status | Literal["all"] | None,
    "link": Annotated[list[str], Field(min_length=3, max_length=3)] | None,
}
_ERROR: Json = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {"code": {"type": "string", "enum": list(ERROR_CODES)}, "message": {"type": "string"}},
        }
    },
}
_FILE = {"schema": {"type": "string", "format": "binary"}}


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # generators would make a class of each title

    def named_tuple_schema(self, schema: Any) -> Json:
        return {"type": "array", "items": {"type": "string"}, "description": "A subject, a relation and an object."}

    call_schema = named_tuple_schema  # as older releases of pydantic see one


@cache
def document() -> Json:
    shapes: list[tuple[str, JsonSchemaMode, TypeAdapter[Any]]] = []
    for operation in OPERATIONS:
        shapes.append((operation.name, "validation", TypeAdapter(_request(operation))))
        shapes.append((operation.name, "serialization", TypeAdapter(_reply(operation))))
    found, shared = TypeAdapter.json_schemas(
        shapes, ref_template="#/components/schemas/{model}", schema_generator=_Schemas
    )
    schemas = shared["$defs"] | {"Error": _ERROR}
    paths: dict[str, Json] = {}
    for operation in OPERATIONS:
        described = _described(operation) | _takes(operation, found[operation.name, "validation"], schemas)
        described["responses"] = _gives(operation, found[operation.name, "serialization"])
        paths.setdefault(PREFIX + operation.route, {})[operation.method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "Retentive", "version": version("retentive"), "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
        "security": [{"key": []}],
    }


def _request(operation: Operation) -> Any:
    fields: Json = {}
    for name, parameter in rest.parameters(operation).items():
        shape, default = _SHAPES.get(name, parameter.annotation), parameter.default
        if default is parameter.empty:
            fields[name] = (_TEXT if shape is str else shape, ...)
        else:  # None is left unsaid: a generated client would send it, and null clears an expiry
            is_plain = isinstance(default, str | int | float) and name != "actor"
            fields[name] = (shape, default if is_plain else Field(default_factory=lambda: None))
    if "{id}" in operation.route:
        del fields["id"]
    return create_model(f"{_title(operation)}Request", __config__=ConfigDict(extra="forbid"), **fields)


def _reply(operation: Operation) -> Any:
    if not operation.envelope or operation.file == "download":
        return operation.result
    fields: Json = {operation.envelope: (operation.result, ...)}
    if operation.is_paged:
        fields["cursors"] = (list[str], Field(description="For each item, the `after` that resumes after it."))
        fields["next"] = (str | None, Field(description="The `after` of the next page, or null on the last."))
    return create_model(f"{_title(operation)}Reply", **fields)


def _title(operation: Operation) -> str:
    return operation.name.title().replace("_", "")


def _described(operation: Operation) -> Json:
    about = " ".join((inspect.getdoc(rest.method_of(operation)) or "").split())
    return {
        "operationId": operation.name,
        "tags": [{"Scope": "memory", "Retentive": "store", "Keys": "keys"}[operation.owner]],
        "description": f"{about} Needs {operation.least_access} access.".strip(),
    }


def _takes(operation: Operation, request: Json, schemas: Json) -> Json:
    text = {"type": "string", "minLength": 1}
    parameters = [{"name": "id", "in": "path", "required": True, "schema": text}] if "{id}" in operation.route else []
    if operation.is_replayed:
        about = "Any unique text. A retry with the same one, within a day, is not carried out again."
        parameters.append({"name": IDEMPOTENCY_KEY, "in": "header", "schema": text, "description": about})
    if operation.has_body:
        return {"parameters": parameters, "requestBody": {"required": True, "content": _json(request)}}
    for name, schema in schemas.pop(f"{_title(operation)}Request")["properties"].items():
        parameters.append({"name": name, "in": "query", "schema": schema.get("anyOf", [schema])[0]})
    upload = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}
    return {"parameters": parameters} | (upload if operation.file == "upload" else {})


def _gives(operation: Operation, reply: Json) -> Json:
    failure = {"default": {"description": "An error.", "content": _json({"$ref": "#/components/schemas/Error"})}}
    if operation.file == "download":
        kinds = [streaming.BACKUP] if operation.result is None else streaming.EXPORTS.values()
        return {"200": {"description": "The file.", "content": dict.fromkeys(kinds, _FILE)}} | failure
    if operation.result is None:
        return {"204": {"description": "Done."}} | failure
    return {"200": {"description": "The result.", "content": _json(reply)}} | failure


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
