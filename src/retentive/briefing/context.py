"""Builds a briefing, step by step."""

import numpy as np

from retentive import checks
from retentive.briefing import candidates, intents, model, reading, scoring, standing
from retentive.briefing.intents import Intents
from retentive.briefing.lines import Lines
from retentive.briefing.packing import Counter, Packer, worthiest
from retentive.briefing.reading import Line
from retentive.briefing.scoring import Scored
from retentive.engine import Handle
from retentive.models.encoder import Floats
from retentive.records import Context, Kind, Part, Status
from retentive.search import query, usage
from retentive.search.filters import Filter
from retentive.search.recall import Search, searching
from retentive.text.tokens import estimate_tokens

NO_TASK = "Where were we? What is still open or coming up?"
_USUAL_BUDGET = 1000
_LEAST_CHANCE = 0.012  # of bearing on the task, at the usual budget
_AMPLE_CHANCE = 0.15
_RARE_CHANGE = 0.35


def context(handle: Handle, task: object, *, budget: object, profile: object, count_tokens: Counter | None) -> Context:
    room, asked = checks.count("budget", budget), query.clean("The task", task)
    with_profile = checks.flag("profile", profile)
    with searching(handle, asked or NO_TASK, Filter(superseded=True), width_for(room)) as search:
        if search is None:
            return Context()
        packer = Packer(room, count_tokens or estimate_tokens, search.query.asked_at.date())
        brief(search, packer, room, profile=with_profile, has_task=bool(asked))
        briefing = packer.context()
    usage.record(handle, briefing.hits)
    return briefing


def brief(search: Search, packer: Packer, budget: int, *, profile: bool, has_task: bool) -> None:
    fitted, width = model.fitted(), width_for(budget)
    wants = intents.of(search.query, fitted) | ({} if has_task else {"open": 1.0})
    about, lines = gather(search, wants, width)
    if about:
        standing.add(packer, Lines(search, about), fitted, width, profile=profile)
    if lines:
        scored = scoring.evidence(Lines(search, lines), wants, fitted, width)
        if wants["open"] >= 0.5:
            _add_open(packer, scored)
        wanted = worthiest(scored, scored.chances, _least_chances(scored, budget, wants))
        packer.add(Part.EVIDENCE if has_task else Part.OPEN, scored, wanted)


def gather(search: Search, wants: Intents, width: int) -> tuple[list[Line], list[Line]]:
    """The lines that the standing part is chosen from, and those for the rest, which include them."""
    rows = [candidates.for_standing(scan, width) for scan in search.scans]
    more = [candidates.for_task(search.query, scan, width, wants) for scan in search.scans]
    about = reading.read(search, rows)
    lines = about + reading.read(search, list(map(np.setdiff1d, more, rows)))
    shown = [line for line in lines if wants["past"] >= 0.5 or not line.is_retracted]
    return [line for line in about if not line.is_retracted], shown


def width_for(budget: int) -> int:
    """How many passages of each sort are read."""
    return min(400, max(50, budget // 20))


def _least_chances(scored: Scored, budget: int, wants: Intents) -> Floats:
    """More room admits longer shots, and a task that needs nothing admits fewer.

    Among few lines, one must also beat a blind pick, unless search finds it relevant or an overview is wanted.
    Nothing is asked of one of the only changes since a good match, as a missed change costs more than a line.
    """
    for_room = _LEAST_CHANCE * max(0.25, min(1.0, _USUAL_BUDGET / max(budget, 1)))
    blind = min(_AMPLE_CHANCE, 0.5 / len(scored.lines)) * (1 - wants["overview"])
    usual = np.maximum(blind * (scored.signals["search.relevance"] < 0), for_room)
    usual *= scored.signals["change.only_since_match"] < _RARE_CHANGE
    least: Floats = np.maximum(usual, _AMPLE_CHANCE * wants["unrelated"] ** 2)
    return least


def _add_open(packer: Packer, scored: Scored) -> None:
    """Tasks that were set by a call are open for certain. The model judges the rest."""
    lines = scored.lines
    tasks = [
        at
        for at in np.argsort(-lines.time_order).tolist()
        for memory in lines.all[at].memories
        if memory.deliberate and (memory.kind, memory.status, memory.done_at) == (Kind.TASK, Status.ACTIVE, None)
    ]
    packer.add(Part.OPEN, scored, tasks, sure=True)
    is_open = (
        (lines.tags["open"] >= 0.5) | (scored.signals["memory.task"] > 0) | scored.signals["recency.latest_thread"]
    )
    is_open &= scored.signals["memory.done"] == 0
    packer.add(Part.OPEN, scored, worthiest(scored, scored.chances * is_open, _AMPLE_CHANCE))
