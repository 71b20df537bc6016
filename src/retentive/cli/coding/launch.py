"""The command lines with which an agent, or a hook, starts Retentive again."""

import os
import re
import shutil
import sys
from pathlib import Path

from retentive.cli.invocation import Invocation
from retentive.errors import InputError

THIS_PROGRAM = [sys.executable, "-P", "-m", "retentive"]  # -P: a project's own modules must not shadow ours
_CREDENTIAL = re.compile(
    r"^(?:[\w+]+://[^@/:]*:|(?!postgres)[\w+]+://).*@|[?&][\w-]*(?:password|key|token|secret)=", re.I
)
_SETTINGS = ["RETENTIVE_URL", "RETENTIVE_API_KEY", "RETENTIVE_INDEX", "RETENTIVE_CACHE", "PGPASSWORD"]
_SERVICE_SETTINGS = {
    "openai": ["OPENAI_API_KEY", "OPENAI_BASE_URL"],
    "anthropic": ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"],
    "redis": ["REDIS_PASSWORD"],
} | {name: [f"{name.upper()}_API_KEY"] for name in ("chroma", "pinecone", "qdrant", "weaviate")}


def program(*, portable: bool) -> list[str]:
    """The bare name suits a shared file, but only if it is found without an environment being activated."""
    activated = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    return ["retentive"] if portable and shutil.which("retentive") and not activated else THIS_PROGRAM


def options(call: Invocation) -> list[str]:
    """The options that were given, in a form that means the same from any folder."""
    given = call.given_labels | {
        "db": call.url and (call.url if "://" in call.url else _absolute(call.url)),
        "embedder": _absolute(call.embedder) if call.embedder and Path(call.embedder).is_dir() else call.embedder,
        "curator": call.curator,
        "index": _given_index(call),
        "policy": call.policy_path and _absolute(call.policy_path),
        "sensitive": call.sensitive,
    }
    pairs = [*given.items(), *(("role", role) for role in call.roles or ())]
    return [word for name, value in pairs if value is not None for word in (f"--{name}", str(value))]


def refuse_credentials(call: Invocation) -> None:
    for flag, url, variable in ("--db", call.url, "RETENTIVE_URL"), ("--index", _given_index(call), "RETENTIVE_INDEX"):
        if url and _CREDENTIAL.search(url):
            raise InputError(
                f"{flag} holds a password or key, and an agent's configuration may get committed. Leave it out, and "
                f"start the agent with the URL in {variable}."
            )


def variables(call: Invocation) -> list[str]:
    """The environment variables that the server may need."""
    chosen = [choice for choice in (call.embedder, call.curator, call.index) if choice]
    used = [service for service in _SERVICE_SETTINGS if any(choice.startswith(service) for choice in chosen)]
    return _SETTINGS + [name for service in used for name in _SERVICE_SETTINGS[service]]


def _given_index(call: Invocation) -> str | None:
    """One from the environment stays there, as it may hold a key."""
    return None if call.index == os.environ.get("RETENTIVE_INDEX") else call.index


def _absolute(path: str | Path) -> str:
    return str(Path(path).expanduser().absolute())
