"""The command that writes a project's memories into a marked section of AGENTS.md."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path
from typing import Annotated

from retentive.cli import inputs, terminal
from retentive.cli.app import GlobalOptions
from retentive.cli.coding import file_edits, projects
from retentive.cli.coding.file_edits import CannotEdit
from retentive.cli.inputs import option
from retentive.integrations._tool_answers import clip
from retentive.records import Kind, Memory, Origin
from retentive.text import block

_BEGIN, _END = "<!-- retentive:begin -->", "<!-- retentive:end -->"
_MARKER = re.compile(rf"^[ \t]*({_BEGIN}|{_END})[ \t\r]*$", re.MULTILINE)
_HEADING = "## Project memory\n\nWritten by `retentive sync`, which overwrites changes to this section.\n"
_MOST_SYNCED = 60
_WORK = (Kind.DECISION, Kind.LESSON, Kind.PROCEDURE)
_ABOUT_A_PERSON = re.compile(
    r"(?<![\w/.-])(?:i|im|ive|me|my|mine|myself|he|him|his|she|her|hers)(?![\w/-]|\.\w)"
    r"|\b(?:user|developer)(?:['’]s| (?:is|was|has|had|prefers|likes|dislikes|wants|lives|works|said|asked))\b"
    r"|\w@[\w-]+\.[a-z]{2}",
    re.IGNORECASE,
)


def sync(
    opts: GlobalOptions,
    file: Annotated[
        Path | None, option("--file PATH", "The default is AGENTS.md, at the top of the repository.")
    ] = None,
    dry_run: inputs.ShowOnly = False,
) -> None:
    """Write the project's memories into a marked section of AGENTS.md."""
    path = file or projects.root(Path()) / "AGENTS.md"
    with closing(projects.within(replace(opts, user=None, roles=None), path.parent)) as scoped:
        chosen = projects.top_memories(filter(_may_be_committed, scoped.scope.memories()), _MOST_SYNCED)
    edit = file_edits.plan(path, lambda text: _with_section(text, chosen))
    if not dry_run:
        edit.apply()
    if not opts.as_json:
        _show_difference(edit)
    state = "Nothing to change in" if not edit.changes else "Would change" if dry_run else "Changed"
    result = {"file": str(path), "project": scoped.project, "memories": len(chosen), "changed": edit.changes}
    opts.show(result | {"dry_run": dry_run}, f"{state} {path}. Memories of {scoped.project} in it: {len(chosen)}.")


def _may_be_committed(memory: Memory) -> bool:
    """Whether it is the project's own, fit for anyone who can read the repository, and meant to last."""
    restricted = memory.scope.user or memory.readers or memory.sensitivity or memory.withheld
    meant = memory.kind in _WORK or (memory.deliberate and memory.kind != Kind.SUMMARY)
    unsure = memory.origin == Origin.INFERRED or memory.expires_at
    personal = _ABOUT_A_PERSON.search(memory.text)
    return memory.scope.project is not None and meant and not (restricted or unsure or personal)


def _show_difference(edit: file_edits.Edit) -> None:
    for line in list(unified_diff(edit.before.splitlines(), edit.after.splitlines(), n=0, lineterm=""))[2:]:
        if not line.startswith("@@"):
            terminal.say(line, "green" if line.startswith("+") else "red")


def _with_section(text: str, memories: Sequence[Memory]) -> str:
    markers = list(_MARKER.finditer(text))
    if [marker[1] for marker in markers] == [_BEGIN, _END]:
        return text[: markers[0].end()] + _body(memories) + text[markers[1].start() :]
    if markers:
        raise CannotEdit(f"it needs one line {_BEGIN}, and later one line {_END}")
    if not memories:
        return text
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return f"{text}{gap}{_BEGIN}{_body(memories)}{_END}\n"


def _body(memories: Sequence[Memory]) -> str:
    """In a code block, stored text is neither rendered nor taken for an @import. Oldest first keeps diffs small."""
    lines = map(_line, sorted(memories, key=lambda memory: (memory.valid_from, memory.id)))
    return f"\n{_HEADING}\n```text\n{block.wrap(lines)}\n```\n" if memories else "\n"


def _line(memory: Memory) -> str:
    text = f"{memory.key} = {memory.text}" if memory.key else memory.text
    about = f"{memory.kind} (conflict)" if memory.conflicts else str(memory.kind)
    line = block.line(memory.valid_from.date().isoformat(), about, text)
    return clip(line.replace("<!--", "‹!--").replace("-->", "--›"), 500)
