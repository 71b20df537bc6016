"""The marked section of AGENTS.md."""

import re
from collections.abc import Sequence

from retentive.cli.coding.files import Unusable
from retentive.integrations._entries import clip
from retentive.records import Memory
from retentive.text import block

_BEGIN, _END = "<!-- retentive:begin -->", "<!-- retentive:end -->"
_MARKER = re.compile(rf"^[ \t]*({_BEGIN}|{_END})[ \t\r]*$", re.MULTILINE)
_HEADING = "## Project memory\n\nWritten by `retentive sync`, which overwrites changes to this section.\n"


def updated(text: str, memories: Sequence[Memory]) -> str:
    markers = list(_MARKER.finditer(text))
    if [marker[1] for marker in markers] == [_BEGIN, _END]:
        return text[: markers[0].end()] + _body(memories) + text[markers[1].start() :]
    if markers:
        raise Unusable(f"it needs one line {_BEGIN}, and later one line {_END}")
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
