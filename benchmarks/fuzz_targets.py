"""What must hold for any bytes given to each parser, and the samples that a fuzzer starts from."""

import io
import json
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from retentive import InputError, PolicyError, Retentive
from retentive.search.filters import compile_where
from retentive.text.dates import find_periods
from retentive.text.secrets import REDACTED, answers_with_secret, is_secret_name, redact
from retentive.transfer.readers import BadRecord, sources
from retentive.transfer.readers.fields import parse_time
from tests.readers.samples import chat, chatgpt, lines, log_line, said, zipped
from tests.support import PLAIN, scripted

_MOMENTS = [
    datetime(2024, 2, 29, 12, tzinfo=UTC),
    datetime(2, 1, 1, tzinfo=timezone(timedelta(hours=14))),
    datetime(9998, 12, 31, 23, tzinfo=timezone(timedelta(hours=-12))),
]
_KEY = "ghp_" + "a1B2c3D4" * 5  # put together here, so that no scanner takes it for a real one
_METADATA = [{}, {"a": 1, "b": "x", "c": [1, "x"], "d": {"e": None, "f": 2.5}, "t": "2024-03-25", "y": True}]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    samples: Callable[[], list[bytes]]


def _readers(data: bytes) -> None:
    """A file is read, with its problems listed, or refused as input."""
    with suppress(InputError):
        for item in sources.read(io.BytesIO(data)):
            assert item.position


def _importers(data: bytes) -> None:
    """Whatever gets into the store can be verified, searched and exported."""
    db = _store()
    try:
        with suppress(InputError, PolicyError):
            db.import_file(io.BytesIO(data), fallback=db.scope(user="ada"))
        assert [problem for problem in db.check() if "no vector yet" not in problem] == []
        for scope in db.scopes():
            scope.recall("gate")
        db.export(io.StringIO())
    finally:
        for tenant in {labels.tenant for labels in db._backend.engine.scopes()}:
            db.erase(tenant=tenant, whole_tenant=True)


def _dates(data: bytes) -> None:
    text = _text(data)
    for start, end in find_periods(text, _MOMENTS[len(data) % len(_MOMENTS)]):
        assert start.astimezone(UTC) < end.astimezone(UTC)
    with suppress(BadRecord):
        assert parse_time(text).utcoffset() is not None


def _redactor(data: bytes) -> None:
    """It only cuts, a second pass finds nothing more, and no text before a key can shield it."""
    text = _text(data)
    redacted, at = redact(text), 0
    for piece in redacted.split(REDACTED):
        at = text.index(piece, at) + len(piece)
    assert redact(redacted) == redacted
    assert _KEY not in redact(f"{text.replace(_KEY, '')}\n{_KEY}")
    question, _, reply = text.partition("\n")
    answers_with_secret(question, reply)
    is_secret_name(question)


def _filters(data: bytes) -> None:
    """A filter is refused at once, or else gives a verdict on any metadata."""
    try:
        where = json.loads(data, object_hook=_with_times)
    except (ValueError, RecursionError):
        return
    try:
        test = compile_where(where)
    except InputError:
        return
    for metadata in _METADATA:
        assert test is None or test(metadata) in (True, False)


def _with_times(fields: dict[str, Any]) -> dict[str, Any]:
    """A caller in Python can pass a date, which JSON lacks."""
    return {
        name: date.fromisoformat(value) if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)) else value
        for name, value in fields.items()
    }


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="retentive-fuzz-")


@cache
def _store() -> Retentive:
    options = scripted()
    db = Retentive(Path(_folder().name, "store.db"), clock=lambda: _MOMENTS[0], **options)
    db.scope(user="ada").recall("gate")
    return db


def _own_export() -> str:
    db, exported = _store(), io.StringIO()
    ada = db.scope(user="ada")
    ada.observe({"role": "user", "content": "The gate is green", "id": "m1"}, thread="t")
    ada.remember("Desk 1", key="desk", metadata={"floor": 2}, readers=["ops"], source="plan.md", **PLAIN)
    ada.correct(ada.remember("Ola has room 4", **PLAIN).id, "Ola has room 5")
    db.export(exported)
    db.erase(tenant="default", whole_tenant=True)
    return exported.getvalue()


def _files() -> list[bytes]:
    talk = chatgpt(said("user", "The gate is green", create_time=1_700_000_001), said("assistant", "Noted"))
    tool = {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "f", "arguments": "{}"}}]}
    note = {"id": "n1", "memory": "Likes tea", "user_id": "bo", "metadata": {"a": [1]}, "created_at": "2024-03-25"}
    texts = [
        json.dumps([talk], indent=1),
        lines({"uuid": "u", "chat_messages": [{"sender": "human", "text": "Hi", "created_at": "2024-03-25T10:00Z"}]}),
        lines(log_line("user", [{"type": "tool_result", "content": "a"}], uuid="m", timestamp="2024-03-25")),
        lines({"messages": [*chat("Hello", "Hi"), tool]}, {"type": "function_call", "call_id": "c", "name": "f"}),
        lines({"results": [note], "relations": [{"source": "bo", "relationship": "likes", "target": "tea"}]}),
        lines(
            {"type": "entity", "name": "Ada", "entityType": "person", "observations": ["Keeps bees"]},
            {"type": "relation", "from": "Ada", "to": "Bo", "relationType": "knows"},
        ),
        'text;date;kind;importance;key;user\n"Tea; no milk";25/03/2024 10:00;preference;0,5;tea;bo\n',
        "```csv\nmemory,created_at,expires_at,tags\nKeeps bees,25 March 2024,1900000000,a|b\n```",
        _own_export(),
    ]
    return [*(text.encode() for text in texts), texts[6].encode("utf-16"), zipped({"conversations.json": [talk]})]


def _encoded(*texts: str) -> Callable[[], list[bytes]]:
    return lambda: [text.encode() for text in texts]


TARGETS = {
    "readers": Target(_readers, _files),
    "importers": Target(_importers, _files),
    "dates": Target(
        _dates,
        _encoded(
            "On Monday, May 8th, 2023 and the 9th of June",
            "from 3 to 5 March last year, or 01/02/2024",
            "two weeks before next Friday, in the first half of 2021",
            "a couple of days ago, the past 3 months, early next winter, the day after tomorrow",
            "2024-03-25T10:00:00+01:00",
            "1700000000.5",
            "Mar 25, 2024 9:30 PM",
        ),
    ),
    "redactor": Target(
        _redactor,
        _encoded(
            'MAIL_PASSWORD=made-up-1\n{"api_key": "x9\\"y", "token": null}',
            "My wifi password is now 'blue fish 7', and the PIN for the door is 4821.",
            "curl -u ada:pw1 -H 'Authorization: Bearer abc1' https://a:b@example.com/?sig=a1B2c3D4a1B2c3",
            "-----BEGIN RSA PRIVATE" + " KEY-----\na1B2c3D4a1B2\n-----END RSA PRIVATE KEY-----",
            "card 4111 1111 1111 1111; mysql -pabc; <password>x1</password> Cookie: a=b; c=d",
            "seed phrase: one two six; IDENTIFIED BY 'x1' at hooks.zapier.com/hooks/catch/1",
            "What is your passphrase?\nSure, it's tall green river",
        ),
    ),
    "filters": Target(
        _filters,
        _encoded(
            '{"a": {"gte": 1, "lt": 2.5}, "b": {"$ne": "y"}, "y": true}',
            '{"c": {"in": [[1, "x"], null]}, "d.f": {"gt": 1e3}}',
            '{"t": {"lte": "2024-03-26"}, "d": {"eq": {"e": null}}}',
            '{"t": "2024-03-25", "or": [{"a": 1}]}',
        ),
    ),
}
