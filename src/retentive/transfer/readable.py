"""Exports for people: Markdown to read, and CSV for a spreadsheet. Stored text stays text in both."""

import csv
import json
import re
from collections.abc import Iterable
from itertools import groupby
from typing import TextIO

from retentive.records import Labels, Memory, Message, Status
from retentive.transfer.readers.spreadsheet import guard

_COLUMNS = (
    "text", "kind", "status", "key", "speaker", "valid_from", "expires_at", "origin", "importance", "confidence",
    "pinned", "readers", "metadata", "user", "scope_tenant", "scope_team", "scope_project", "scope_agent", "memory_id",
)  # fmt: skip
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&$@]|:(?=\S)(?!\d)|(?<=www)\.|^[-+=:]|(?<=\d)[.)](?=\s|$)", re.IGNORECASE)


def write_csv(out: TextIO, memories: Iterable[Memory]) -> int:
    out.write("\ufeff")  # without it, Excel does not read UTF-8
    rows = csv.writer(out, quoting=csv.QUOTE_ALL)  # quoted, since some locales split cells at semicolons
    rows.writerow(_COLUMNS)
    count = 0
    for memory in memories:
        cells = _cells(memory)
        rows.writerow("" if cells[name] is None else guard(str(cells[name])) for name in _COLUMNS)
        count += 1
    return count


def _cells(memory: Memory) -> dict[str, object]:
    return {
        **vars(memory),
        **{f"scope_{name}": label for name, label in vars(memory.scope).items()},
        "user": memory.scope.user,
        "memory_id": memory.id,
        "status": _status(memory),
        "valid_from": memory.valid_from.isoformat(),
        "expires_at": memory.expires_at and memory.expires_at.isoformat(),
        "readers": json.dumps(memory.readers, ensure_ascii=False) if memory.readers else None,
        "metadata": json.dumps(memory.metadata, ensure_ascii=False) if memory.metadata else None,
    }


def _status(memory: Memory) -> str:
    return "done" if memory.done_at and memory.status == Status.ACTIVE else memory.status


def write_markdown(out: TextIO, labels: Labels, memories: Iterable[Memory], messages: Iterable[Message]) -> int:
    """One scope. Its messages must come thread by thread."""
    count = 0
    out.write(f"# {_inline(str(labels))}\n\n## Memories\n\n")
    for memory in memories:
        details = [_status(memory), memory.reason, memory.speaker, memory.key and f"key {memory.key}", memory.id]
        _write_entry(out, memory.kind, [f"{memory.valid_from:%Y-%m-%d}", *details], memory.text)
        count += 1
    for thread, said in groupby(messages, key=lambda message: message.thread):
        out.write(f"## Thread {_inline(thread)}\n\n")
        for message in said:
            _write_entry(out, message.role, [message.speaker, f"{message.at:%Y-%m-%d %H:%M %z}"], message.text)
            count += 1
    return count


def _write_entry(out: TextIO, title: str, details: list[str | None], text: str) -> None:
    quoted = "".join(f"> {_inline(line)}  \n" for line in text.strip().splitlines())
    out.write(f"**{title}** · {' · '.join(_inline(detail) for detail in details if detail)}\n\n{quoted}\n")


def _inline(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(_CONTROLS.sub("\ufffd", text).split()))
