"""Which project a folder belongs to, and which of its memories an agent gets before it has a task."""

import re
import subprocess
from collections.abc import Iterable
from dataclasses import replace
from heapq import nlargest
from os import environ
from pathlib import Path

from retentive.cli.app import GlobalOptions
from retentive.errors import InputError
from retentive.records import Kind, Memory

_URL = re.compile(r"(?!file:)[a-z][\w+.-]*://(?:.*@)?([^/:]+)(?::\d*)?/(.+)", re.IGNORECASE)
_SCP = re.compile(r"(?:[^/]*@)?([^/:]{2,}):(?!//)(.+)")
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR")  # git sets them for its hooks, whatever folder we ask about


def within(opts: GlobalOptions, folder: Path) -> GlobalOptions:
    """The same options, with the folder's project unless one is named."""
    return replace(opts, project=identify(folder) if opts.project is None else opts.project)


def identify(folder: Path) -> str:
    """The name in git's configuration, or else the address of `origin`, or else the main checkout's path."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the project's folder, or name it with --project.")
    if not (shared := _git(folder, "rev-parse", "--git-common-dir")):
        return _spelled(folder.resolve())
    store = (folder / shared).resolve()
    return (
        _git(folder, "config", "--local", "retentive.project")
        or _address(_git(folder, "config", "--local", "remote.origin.url"))
        or _spelled(store.parent if store.name == ".git" else store)
    )


def root(folder: Path) -> Path:
    """The top of the folder's checkout, or the folder itself outside git."""
    return Path(_git(folder, "rev-parse", "--show-toplevel") or folder).resolve()


def top_memories(memories: Iterable[Memory], most: int) -> list[Memory]:
    """Pinned memories, then open tasks and settings, then the most important and the latest."""
    return nlargest(most, (memory for memory in memories if memory.done_at is None), key=_priority)


def _priority(memory: Memory) -> tuple[object, ...]:
    standing = memory.kind == Kind.TASK or memory.key is not None
    return memory.pinned, standing, round(memory.importance, 1), memory.confirmed_at, memory.id


def _address(remote: str) -> str:
    """The same for SSH and HTTPS, and without any credentials. A remote on this disk has none."""
    found = _URL.fullmatch(remote) or _SCP.fullmatch(remote)
    return f"{found[1].lower()}/{found[2].partition('?')[0].strip('/').removesuffix('.git')}" if found else ""


def _spelled(path: Path) -> str:
    return str(path).encode(errors="backslashreplace").decode()


def _git(folder: Path, *arguments: str) -> str:
    """Its answer, or nothing if it has none or git is not installed."""
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env={name: value for name, value in environ.items() if name not in _REDIRECTS},
            check=False,
        )
    except FileNotFoundError:
        return ""
    return done.stdout.decode(errors="surrogateescape").strip("\r\n") if done.returncode == 0 else ""
