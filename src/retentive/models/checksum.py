"""Notices a prepared model that was copied in part, cut short or overwritten, before it gives wrong answers.

Only each file's size and two ends are compared: reading it all would slow every start.
"""

import os
import zlib
from pathlib import Path

_SEAL = "seal.txt"
_END = 1 << 16


def apply(folder: Path) -> None:
    """It also syncs the files, so that a power cut cannot leave the folder in place and them empty."""
    (folder / _SEAL).write_text("\n".join(sorted(_marks(folder))), encoding="utf-8")
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def is_broken(folder: Path) -> bool:
    """Files that someone has added do no harm."""
    try:
        seal = folder / _SEAL
        return seal.exists() and not set(seal.read_text(encoding="utf-8").split("\n")) <= _marks(folder)
    except (OSError, UnicodeError):
        return True


def _marks(folder: Path) -> set[str]:
    return {f"{path.relative_to(folder).as_posix()} {_mark(path)}" for path in folder.rglob("*") if path.is_file()}


def _mark(path: Path) -> str:
    size = path.stat().st_size
    with path.open("rb") as file:
        start = file.read(_END)
        file.seek(max(0, size - _END))
        return f"{size} {zlib.crc32(start + file.read()):08x}"
