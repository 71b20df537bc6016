"""The command lines with which an agent, or a hook, starts Retentive again."""

import os
import re
import shutil
import sys
from pathlib import Path

from retentive.cli.invocation import Invocation
from retentive.errors import InputError

THIS_PROGRAM = [sys.executable, "-P", "-m", "retentive"]  # -P: a project's own modules must not shadow ours
_CREDENTIAL = re.compile(r"^postgres\w*://[^@/]*:.*@|^https?://.*@|[?&]\w*(?:password|key|token|secret)=", re.I)
_SETTINGS = ["RETENTIVE_URL", "RETENTIVE_API_KEY", "RETENTIVE_INDEX", "RETENTIVE_CACHE", "PGPASSWORD"]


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
        "policy": call.policy_path and _absolute(call.policy_path),
        "sensitive": call.sensitive,
    }
    pairs = [*given.items(), *(("role", role) for role in call.roles or ())]
    return [word for name, value in pairs if value is not None for word in (f"--{name}", value)]


def refuse_credentials(call: Invocation) -> None:
    if call.url and _CREDENTIAL.search(call.url):
        raise InputError(
            "--db holds a password or key, and an agent's configuration may get committed. Leave it out, and start "
            "the agent with it in PGPASSWORD, RETENTIVE_API_KEY or RETENTIVE_URL."
        )


def variables(call: Invocation) -> list[str]:
    """The environment variables that the server may need."""
    models = [model or "" for model in (call.embedder, call.curator)]
    providers = [name for name in ("openai", "anthropic") if any(model.startswith(f"{name}:") for model in models)]
    return _SETTINGS + [f"{name.upper()}_{suffix}" for name in providers for suffix in ("API_KEY", "BASE_URL")]


def _absolute(path: str | Path) -> str:
    return str(Path(path).expanduser().absolute())
