"""Writing a file so that it appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path, mode: int = 0o600) -> Iterator[Path]:
    """An empty draft beside the target. It takes the target's place once the block has ended without an error."""
    draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.partial")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
