"""Where each coding agent keeps its settings, and what connecting adds to them."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from retentive.cli.coding import files, json_text, launch, toml_text
from retentive.cli.coding.files import Edit, Unusable
from retentive.cli.invocation import Invocation

_OUR_HOOK = re.compile(r"\bretentive(?:\.exe)?['\"]? hook (?:start|end)\b")


class Agent(StrEnum):
    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    CODEX = "codex"


@dataclass(frozen=True)
class Server:
    """The entry for the MCP server. Whatever a person has added to it stays."""

    file: Path
    section: str
    entry: dict[str, Any]

    @property
    def additions(self) -> dict[str, object]:
        return {f"{self.section}.retentive.{name}": value for name, value in self.entry.items()}

    def edit(self, text: str, *, undo: bool) -> str:
        syntax, path = toml_text if self.file.suffix == ".toml" else json_text, (self.section, "retentive")
        old = syntax.get(text, path) or {}
        if not undo and (not isinstance(old, dict) or "url" in old):
            raise Unusable("it has another kind of server named retentive, which --undo removes")
        edited: str = syntax.put(text, path, None if undo else old | self.entry)
        return edited


@dataclass(frozen=True)
class Hooks:
    """Claude Code's hooks, beside any others for the same events."""

    file: Path
    commands: dict[str, str | None]  # None for an event that is not wanted

    @property
    def additions(self) -> dict[str, object]:
        return {f"hooks.{event}": command for event, command in self.commands.items() if command}

    def edit(self, text: str, *, undo: bool) -> str:
        for event, command in self.commands.items():
            groups = json_text.get(text, ("hooks", event)) or []
            if not _are_groups(groups):
                raise Unusable(f"hooks.{event} is not a list of hooks")
            ours = [hook["command"] for group in groups for hook in group.get("hooks", []) if _is_ours(hook)]
            if ours != (wanted := [command] if command and not undo else []):
                added = [{"hooks": [{"type": "command", "command": one, "timeout": 15}]} for one in wanted]
                text = json_text.put(text, ("hooks", event), _without_ours(groups) + added or None)
        return text


Setting = Server | Hooks


def settings(agent: Agent, call: Invocation, project: Path | None, *, read_only: bool) -> list[Setting]:
    """For one project's folder, or with None for all of this user's."""
    program, options = launch.program(portable=project is not None), launch.options(call)
    folder = "${workspaceFolder}" if agent == Agent.CURSOR else "."  # the others start a server in the project
    flags = [*([] if call.project else ["--repo", folder]), *(["--read-only"] if read_only else [])]
    entry = {"command": program[0], "args": [*program[1:], "mcp", *flags, *options]}
    match agent:
        case Agent.CURSOR:
            return [Server((project or Path.home()) / ".cursor/mcp.json", "mcpServers", {"type": "stdio"} | entry)]
        case Agent.CODEX:  # it passes on only the variables that are listed
            home = project / ".codex" if project else _moved("CODEX_HOME") or Path.home() / ".codex"
            return [Server(home / "config.toml", "mcp_servers", entry | {"env_vars": launch.variables(call)})]
        case Agent.CLAUDE_CODE:
            servers, hooks = _claude_files(project)
            start, end = (_hook_command(program, name, options) for name in ("start", "end"))
            commands = {"SessionStart": start, "SessionEnd": None if read_only else end}
            return [Server(servers, "mcpServers", {"type": "stdio"} | entry), Hooks(hooks, commands)]


def plan(setting: Setting, *, undo: bool) -> Edit:
    return files.plan(setting.file, lambda text: setting.edit(text, undo=undo))


def _claude_files(project: Path | None) -> tuple[Path, Path]:
    if project:
        return project / ".mcp.json", project / ".claude/settings.json"
    moved = _moved("CLAUDE_CONFIG_DIR")
    return (moved or Path.home()) / ".claude.json", (moved or Path.home() / ".claude") / "settings.json"


def _moved(variable: str) -> Path | None:
    return Path(folder).expanduser() if (folder := os.environ.get(variable)) else None


def _hook_command(program: Sequence[str], name: str, options: Sequence[str]) -> str:
    """It succeeds even for someone who has this file and not Retentive."""
    return f"{shlex.join([*program, 'hook', name, *options])} || true"


def _are_groups(groups: object) -> bool:
    return isinstance(groups, list) and all(
        isinstance(g, dict) and isinstance(g.get("hooks", []), list) for g in groups
    )


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and bool(_OUR_HOOK.search(str(hook.get("command"))))


def _without_ours(groups: list[dict[str, Any]]) -> list[dict[str, Any]]:
    kept = []
    for group in groups:
        others = [hook for hook in group.get("hooks", []) if not _is_ours(hook)]
        if others == group.get("hooks", []):
            kept.append(group)
        elif others:
            kept.append(group | {"hooks": others})
    return kept
