"""Where hooks leave their failures, since they must not trouble the agent with them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_state_path

from retentive.cli import terminal
from retentive.errors import RetentiveError
from retentive.text.secrets import redact

_LARGEST = 1_000_000


def folder() -> Path:
    path = user_state_path("retentive") / "hooks"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


@contextmanager
def noted(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 - whatever went wrong, the agent must go on
        explained = isinstance(error, RetentiveError | OSError)  # other errors may quote the conversation
        note(f"{what} failed: {error if explained else type(error).__name__}")


def note(problem: str) -> None:
    line = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {terminal.one_line(redact(problem))}\n"
    sys.stderr.write(line)
    with suppress(OSError):  # standard error has it
        log = folder() / "failures.log"
        if log.exists() and log.stat().st_size > _LARGEST:
            log.replace(log.with_suffix(".old"))
        with log.open("a", encoding="utf-8") as file:
            file.write(line)
        (folder() / "unreported").touch()


def news() -> str | None:
    """A line for the person, once after each run of failures."""
    try:
        (folder() / "unreported").unlink()
    except OSError:
        return None
    return f"A Retentive hook failed. See {folder() / 'failures.log'}"
