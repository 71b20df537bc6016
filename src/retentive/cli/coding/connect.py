"""The command that adds Retentive to a coding agent's settings, and where each agent keeps them."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from retentive.checks import require
from retentive.cli import inputs, terminal
from retentive.cli.app import THIS_PROGRAM, GlobalOptions
from retentive.cli.coding import file_edits, projects
from retentive.cli.coding.file_edits import CannotEdit, get_json, get_toml, put_json, put_toml
from retentive.cli.inputs import argument, option
from retentive.errors import InputError

Tool = Literal["claude-code", "cursor", "codex"]

_OUR_HOOK = re.compile(r"\bretentive(?:\.exe)?['\"]? hook (?:start|end)\b")
_CREDENTIAL = re.compile(
    r"^(?:[\w+]+://[^@/:]*:|(?!postgres)[\w+]+://).*@|[?&][\w-]*(?:password|key|token|secret)=", re.I
)
_VARIABLES = ["RETENTIVE_URL", "RETENTIVE_API_KEY", "RETENTIVE_INDEX", "RETENTIVE_CACHE", "PGPASSWORD"]
_SERVICE_VARIABLES = {
    "openai": ["OPENAI_API_KEY", "OPENAI_BASE_URL"],
    "anthropic": ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"],
    "redis": ["REDIS_PASSWORD"],
} | {name: [f"{name.upper()}_API_KEY"] for name in ("chroma", "pinecone", "qdrant", "weaviate")}


class AgentSetting(NamedTuple):
    file: Path
    additions: dict[str, object]  # by their dotted names, to show
    edit: Callable[[str], str]


def connect(
    opts: GlobalOptions,
    tool: Annotated[Tool, argument("TOOL", "claude-code, cursor or codex.")],
    everywhere: Annotated[bool, option("--global", "For all your projects, not only this one.")] = False,
    read_only: Annotated[bool, option("--read-only", "The agent recalls, and stores nothing.")] = False,
    undo: Annotated[bool, option("--undo", "Take Retentive out again. Memories stay.")] = False,
    dry_run: inputs.ShowOnly = False,
) -> None:
    """Add Retentive to a coding agent's configuration."""
    if not undo:
        require("mcp")
        _refuse_credentials(opts)
    settings = _settings(tool, opts, None if everywhere else projects.root(Path()), read_only, undo)
    edits = [file_edits.plan(one.file, one.edit) for one in settings]
    for edit in () if dry_run else edits:
        edit.apply(mode=0o600 if everywhere else 0o666)
    changed = [one for one, edit in zip(settings, edits, strict=True) if edit.changes]
    result = {"files": {str(one.file): None if undo else one.additions for one in changed}, "dry_run": dry_run}
    opts.show(result, lambda _: _show_settings(changed, undo=undo, dry_run=dry_run))
    if not (undo or dry_run or opts.as_json):
        _advise(opts, tool, everywhere=everywhere)


def _settings(tool: Tool, opts: GlobalOptions, project: Path | None, read_only: bool, undo: bool) -> list[AgentSetting]:
    """For one project's folder, or with None for all of this user's."""
    program, options = _program(portable=project is not None), opts.as_arguments()
    folder = "${workspaceFolder}" if tool == "cursor" else "."  # the others start a server in the project
    flags = [*([] if opts.project else ["--repo", folder]), *(["--read-only"] if read_only else [])]
    entry = {"command": program[0], "args": [*program[1:], "mcp", *flags, *options]}
    stdio_entry = {"type": "stdio"} | entry
    match tool:
        case "cursor":
            return [_server((project or Path.home()) / ".cursor/mcp.json", "mcpServers", stdio_entry, undo)]
        case "codex":  # it passes on only the variables that are listed
            home = project / ".codex" if project else _moved("CODEX_HOME") or Path.home() / ".codex"
            return [_server(home / "config.toml", "mcp_servers", entry | {"env_vars": _variables(opts)}, undo)]
        case "claude-code":
            servers, hooks = _claude_files(project)
            # With `|| true` it succeeds even for someone who has this file and not Retentive.
            start, end = (f"{shlex.join([*program, 'hook', name, *options])} || true" for name in ("start", "end"))
            commands = {"SessionStart": start, "SessionEnd": None if read_only else end}
            return [_server(servers, "mcpServers", stdio_entry, undo), _hooks(hooks, commands, undo)]


def _server(file: Path, section: str, entry: dict[str, Any], undo: bool) -> AgentSetting:
    """The entry for the MCP server. Whatever a person has added to it stays."""
    get, put = (get_toml, put_toml) if file.suffix == ".toml" else (get_json, put_json)

    def edit(text: str) -> str:
        old = get(text, (section, "retentive")) or {}
        if not undo and (not isinstance(old, dict) or "url" in old):
            raise CannotEdit("it has another kind of server named retentive, which --undo removes")
        return put(text, (section, "retentive"), None if undo else old | entry)

    return AgentSetting(file, {f"{section}.retentive.{name}": value for name, value in entry.items()}, edit)


def _hooks(file: Path, commands: dict[str, str | None], undo: bool) -> AgentSetting:
    """Claude Code's hooks, beside any others for the same events. An event that is not wanted has no command."""

    def edit(text: str) -> str:
        for event, command in commands.items():
            groups = get_json(text, ("hooks", event)) or []
            if not isinstance(groups, list) or not all(map(_is_group, groups)):
                raise CannotEdit(f"hooks.{event} is not a list of hooks")
            ours = [hook["command"] for group in groups for hook in group.get("hooks", []) if _is_ours(hook)]
            if ours != (wanted := [command] if command and not undo else []):
                added = [{"hooks": [{"type": "command", "command": one, "timeout": 15}]} for one in wanted]
                text = put_json(text, ("hooks", event), _without_ours(groups) + added or None)
        return text

    return AgentSetting(file, {f"hooks.{event}": command for event, command in commands.items() if command}, edit)


def _claude_files(project: Path | None) -> tuple[Path, Path]:
    if project:
        return project / ".mcp.json", project / ".claude/settings.json"
    moved = _moved("CLAUDE_CONFIG_DIR")
    return (moved or Path.home()) / ".claude.json", (moved or Path.home() / ".claude") / "settings.json"


def _moved(variable: str) -> Path | None:
    return Path(folder).expanduser() if (folder := os.environ.get(variable)) else None


def _is_group(group: object) -> bool:
    return isinstance(group, dict) and isinstance(group.get("hooks", []), list)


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


def _program(*, portable: bool) -> list[str]:
    """The bare name suits a shared file, but only if it is found without an environment being activated."""
    activated = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    return ["retentive"] if portable and shutil.which("retentive") and not activated else THIS_PROGRAM


def _refuse_credentials(opts: GlobalOptions) -> None:
    for flag, url, variable in ("--db", opts.url, "RETENTIVE_URL"), ("--index", opts.given_index, "RETENTIVE_INDEX"):
        if url and _CREDENTIAL.search(url):
            raise InputError(
                f"{flag} holds a password or key, and an agent's configuration may get committed. Leave it out, and "
                f"start the agent with the URL in {variable}."
            )


def _variables(opts: GlobalOptions) -> list[str]:
    """The environment variables that the server may need."""
    chosen = [choice for choice in (opts.embedder, opts.curator, opts.index) if choice]
    used = [service for service in _SERVICE_VARIABLES if any(choice.startswith(service) for choice in chosen)]
    return _VARIABLES + [name for service in used for name in _SERVICE_VARIABLES[service]]


def _show_settings(changed: list[AgentSetting], *, undo: bool, dry_run: bool) -> None:
    """Only what is Retentive's own. A diff would show the secrets of the entries around it."""
    for setting in changed:
        terminal.say(f"{'Would change' if dry_run else 'Changed'} {setting.file}", "bold")
        for name, value in setting.additions.items():
            terminal.verbatim(f"- {name}\n" if undo else f"+ {name} = {json.dumps(value, ensure_ascii=False)}\n")
    if not changed:
        terminal.say("Nothing to change.")


def _advise(opts: GlobalOptions, tool: str, *, everywhere: bool) -> None:
    terminal.say(f"Restart {tool} to use it." if everywhere else f"Restart {tool}, and approve the server if it asks.")
    if not everywhere or opts.project:
        options = shlex.join(projects.within(opts, Path()).as_arguments())
        terminal.verbatim(f"See what it remembers with: retentive list {options}\n")
    if opts.user and not everywhere:
        terminal.warn(f"Whoever gets these files will act as {opts.user}. Don't commit them, or use --global.")
    if needed := [name for name in _variables(opts) if os.environ.get(name)]:
        terminal.warn(f"These variables were not copied, so start {tool} with them set: {', '.join(needed)}.")
