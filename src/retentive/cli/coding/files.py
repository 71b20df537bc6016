"""Changes to files that belong to someone else: planned first, then made whole or not at all."""

import os
import secrets
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from retentive.errors import ConflictError, InputError

_BOM = "\ufeff"


class Unusable(Exception):
    """A file's text cannot be edited safely. The message says why, without quoting it."""


@dataclass(frozen=True)
class Edit:
    path: Path
    before: str  # empty if there is no file
    after: str

    @property
    def changes(self) -> bool:
        return self.before != self.after

    def apply(self, *, mode: int = 0o666) -> None:
        """A link stays a link, and a file that is left empty goes. `mode` is for a new file."""
        if not self.changes:
            return
        if _read(self.path) != self.before:
            raise ConflictError(f"Another program has just changed {self.path}. Run the command again.")
        if self.after.strip(f"{_BOM}{{}} \r\n") or self.path.is_symlink():
            _replace(self.path.resolve(), self.after.encode(errors="surrogateescape"), mode)
        else:
            self.path.unlink(missing_ok=True)


def plan(path: Path, change: Callable[[str], str]) -> Edit:
    """`change` sees plain text. The file's byte order mark and line ends are put back afterwards."""
    before = _read(path)
    mark = _BOM if before.startswith(_BOM) else ""
    line_end = "\r\n" if before.count("\r\n") == before.count("\n") > 0 else "\n"
    try:
        after = change(before.removeprefix(mark).replace(line_end, "\n"))
    except Unusable as error:
        raise InputError(f"Cannot edit {path}: {error}. Nothing was changed. Fix the file and try again.") from None
    edit = Edit(path, before, mark + after.replace("\n", line_end))
    if edit.changes and path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise InputError(f"{path} is read-only, so nothing was changed. Make it writable and try again.")
    return edit


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode(errors="surrogateescape")
    except FileNotFoundError:
        return ""


def _replace(target: Path, content: bytes, mode: int) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    old = target.stat() if target.exists() else None
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old else mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _inherit(draft, old)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _inherit(draft: Path, old: os.stat_result) -> None:
    new = draft.stat()
    if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        os.chown(draft, old.st_uid, old.st_gid)
    draft.chmod(stat.S_IMODE(old.st_mode))
