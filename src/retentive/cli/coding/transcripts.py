"""Takes in what is new in a Claude Code log.

Each line that has been dealt with leaves a fingerprint. Unlike an offset, that holds when a log is rewritten or is
copied into another session, so neither brings back what has been forgotten or erased since.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from retentive.cli.app import GlobalOptions
from retentive.cli.coding import failures
from retentive.errors import PolicyError
from retentive.records import ImportReport
from retentive.text.secrets import redact


def take_in(opts: GlobalOptions, log: Path) -> ImportReport:
    ledger = _ledger(opts)
    seen = set(ledger.read_text(errors="replace").split()) if ledger.exists() else set()
    new = {mark: line for mark, line in _spoken_lines(log) if mark not in seen}
    report = ImportReport()
    if new:
        with suppress(PolicyError):  # memory is paused, so these lines are passed over for good
            report = opts.db.import_file(BytesIO(b"\n".join(new.values()) + b"\n"), into=opts.scope)
        with ledger.open("a") as file:
            file.write("".join(f"\n{mark}" for mark in new))
    return report


def _ledger(opts: GlobalOptions) -> Path:
    store = redact(opts.url or os.environ.get("RETENTIVE_URL", ""))
    return failures.folder() / f"{_fingerprint([store, opts.labels])}.seen"


def _spoken_lines(log: Path) -> Iterator[tuple[str, bytes]]:
    with log.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                record = json.loads(line.decode(errors="replace").lstrip("\ufeff").strip() or "{}")
            except (ValueError, RecursionError):
                if line.endswith(b"\n"):  # otherwise it is still being written
                    failures.note(f"Line {number} of {log} is not JSON, so it was left out.")
                continue
            if isinstance(record, dict) and record.get("type") in ("user", "assistant") and "message" in record:
                yield _fingerprint([record.get("uuid") or record.get("timestamp"), _content(record)]), line.strip()


def _content(record: dict[str, object]) -> object:
    message = record["message"]
    return message.get("content") if isinstance(message, dict) else message


def _fingerprint(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()
