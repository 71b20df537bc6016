"""The commands that give a coding agent a memory."""

import json
import os
import shlex
from contextlib import closing
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from retentive.checks import require
from retentive.cli import terminal
from retentive.cli.app import Group
from retentive.cli.coding import choosing, files, hooks, launch, projects, section
from retentive.cli.invocation import Invocation

if TYPE_CHECKING:
    from retentive.cli.coding.configuration import Setting

DryRun = Annotated[bool, Option("--dry-run", help="Show the change, and make none.")]
_MOST_SYNCED = 60

hook = Group("What Claude Code runs when a session starts and ends.", [hooks.start, hooks.end, hooks.ingest])


def connect(
    call: Invocation,
    tool: Annotated[
        Literal["claude-code", "cursor", "codex"], Argument(metavar="TOOL", help="claude-code, cursor or codex.")
    ],
    everywhere: Annotated[bool, Option("--global", help="For all your projects, not only this one.")] = False,
    read_only: Annotated[bool, Option("--read-only", help="The agent recalls, and stores nothing.")] = False,
    undo: Annotated[bool, Option("--undo", help="Take Retentive out again. Memories stay.")] = False,
    dry_run: DryRun = False,
) -> None:
    """Add Retentive to a coding agent's configuration."""
    from retentive.cli.coding import configuration  # the hooks start sooner without it

    if not undo:
        require("mcp")
        launch.refuse_credentials(call)
    folder = None if everywhere else projects.root(Path())
    settings = configuration.settings(configuration.Agent(tool), call, folder, read_only=read_only)
    planned = [(one, edit) for one in settings if (edit := configuration.plan(one, undo=undo)).changes]
    for _, edit in () if dry_run else planned:
        edit.apply(mode=0o600 if everywhere else 0o666)
    if call.as_json:
        changed = {str(one.file): None if undo else one.additions for one, _ in planned}
        call.show({"files": changed, "dry_run": dry_run}, "")
        return
    _show_settings([one for one, _ in planned], undo=undo, dry_run=dry_run)
    if not undo and not dry_run:
        _advise(call, tool, everywhere=everywhere)


def sync(
    call: Invocation,
    file: Annotated[
        Path | None, Option("--file", metavar="PATH", help="The default is AGENTS.md, at the top of the repository.")
    ] = None,
    dry_run: DryRun = False,
) -> None:
    """Write the project's memories into a marked section of AGENTS.md."""
    path = file or projects.root(Path()) / "AGENTS.md"
    with closing(projects.within(replace(call, user=None, roles=None), path.parent)) as scoped:
        chosen = choosing.foremost(filter(choosing.may_be_committed, scoped.scope.memories()), _MOST_SYNCED)
    edit = files.plan(path, lambda text: section.updated(text, chosen))
    if not dry_run:
        edit.apply()
    if not call.as_json:
        _show_difference(edit)
    state = "Nothing to change in" if not edit.changes else "Would change" if dry_run else "Changed"
    result = {"file": str(path), "project": scoped.project, "memories": len(chosen), "changed": edit.changes}
    call.show(result | {"dry_run": dry_run}, f"{state} {path}. Memories of {scoped.project} in it: {len(chosen)}.")


def _show_settings(changed: list["Setting"], *, undo: bool, dry_run: bool) -> None:
    """Only what is Retentive's own. A diff would show the secrets of the entries around it."""
    for setting in changed:
        terminal.say(f"{'Would change' if dry_run else 'Changed'} {setting.file}", "bold")
        for name, value in setting.additions.items():
            terminal.verbatim(f"- {name}\n" if undo else f"+ {name} = {json.dumps(value, ensure_ascii=False)}\n")
    if not changed:
        terminal.say("Nothing to change.")


def _advise(call: Invocation, tool: str, *, everywhere: bool) -> None:
    terminal.say(f"Restart {tool} to use it." if everywhere else f"Restart {tool}, and approve the server if it asks.")
    if not everywhere or call.project:
        options = shlex.join(launch.options(projects.within(call, Path())))
        terminal.verbatim(f"See what it remembers with: retentive list {options}\n")
    if call.user and not everywhere:
        terminal.warn(f"Whoever gets these files will act as {call.user}. Don't commit them, or use --global.")
    if needed := [name for name in launch.variables(call) if os.environ.get(name)]:
        terminal.warn(f"These variables were not copied, so start {tool} with them set: {', '.join(needed)}.")


def _show_difference(edit: files.Edit) -> None:
    for line in list(unified_diff(edit.before.splitlines(), edit.after.splitlines(), n=0, lineterm=""))[2:]:
        if not line.startswith("@@"):
            terminal.say(line, "green" if line.startswith("+") else "red")
