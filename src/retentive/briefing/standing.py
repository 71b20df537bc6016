"""The standing part: pinned memories, the profile, and whatever else says who this is or holds for every reply."""

import numpy as np
from numpy.typing import NDArray

from retentive.briefing import scoring
from retentive.briefing.lines import Lines
from retentive.briefing.model import Model
from retentive.briefing.packing import Packer, worthiest
from retentive.briefing.reading import Line
from retentive.decay import VITAL
from retentive.records import Kind, Memory, Part, Status
from retentive.search import lookup

SHARE = 0.25  # of the budget. Pinned memories alone may take more
_LEAST_CHANCE = 0.2
_RULE = 2  # what a constraint or an instruction adds to a line's worth, since leaving it out costs more


def add(packer: Packer, lines: Lines, model: Model, width: int, *, profile: bool) -> None:
    scored = scoring.standing(lines, model, width)
    newest = np.argsort(-lines.time_order).tolist()
    packer.add(
        Part.STANDING, scored, [at for at in newest if any(m.pinned for m in _current(lines.all[at]))], sure=True
    )
    if not profile:
        return
    keyed = lookup.by_key(memory for line in lines.all for memory in _current(line))
    worth = scored.chances * (1 + _RULE * lines.tags["rule"]) * ~_unscreened(lines)
    for at, line in enumerate(lines.all):
        if line.keys:
            worth[at] = _RULE * any(keyed.get(memory.key or "") == memory for memory in line.memories)
        elif any(map(_is_vital, _current(line))):
            worth[at] = max(worth[at], _RULE)
    packer.add(Part.STANDING, scored, worthiest(scored, worth, _LEAST_CHANCE), share=SHARE)


def _current(line: Line) -> list[Memory]:
    return [memory for memory in line.memories if memory.status == Status.ACTIVE]


def _is_vital(memory: Memory) -> bool:
    return memory.deliberate and memory.importance >= VITAL and memory.kind in (Kind.PREFERENCE, Kind.FACT)


def _unscreened(lines: Lines) -> NDArray[np.bool_]:
    """Words that look sensitive, and that the policy has not admitted as a memory, are not put in every prompt.

    An allergy looks sensitive too, so a vital constraint is let through.
    """
    keeps = lines.search.handle.engine.policy.sensitive == "keep"
    is_private = (lines.tags["sensitive"] >= 0.5) & (lines.tags["rule"] < 0.5)
    return np.logical_and([not (keeps or line.memories) for line in lines.all], is_private)
