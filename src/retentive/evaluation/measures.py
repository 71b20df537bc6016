"""The measures: what each means, how checks add up to it, and when it has regressed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean, median
from typing import Literal

from retentive.evaluation.lives import TASK_TYPES
from retentive.evaluation.report import Check, Comparison, Figure, grouped

_TOKEN_GROWTH = 1.25


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


@dataclass(frozen=True)
class Measure:
    title: str
    unit: Literal["share", "count", "tokens", "ratio", "ms"]
    meaning: str
    combine: Callable[[Sequence[float]], float] = fmean
    score: str = ""  # the checks' score that it combines, if not the one of its own name
    worse: Literal["lower", "higher", "never"] = "lower"  # when a share has regressed

    def show(self, value: float) -> str:
        return {"share": "{:.1%}", "ratio": "{:.2f}", "ms": "{:,.1f} ms"}.get(self.unit, "{:,.0f}").format(value)

    def show_change(self, change: Comparison) -> str:
        step = (change.after - change.before) * (100 if self.unit == "share" else 1)
        step = round(step, {"share": 1, "ratio": 2, "ms": 1}.get(self.unit, 0))
        return f"{step:+g}" if step else "±0"

    def tell(self, change: Comparison) -> str:
        if self.unit == "count" and change.after <= change.before:
            return f"{self.title} appeared in a check that had none."
        return f"{self.title} went from {self.show(change.before)} to {self.show(change.after)}."


def _ready_among(title: str, tasks: str) -> Measure:
    """One task can move a group this small by many points, so only the whole can regress."""
    return Measure(f"Ready, {title}", "share", f"The same, for {tasks}.", worse="never")


LIFE_MEASURES = {
    "ready": Measure("Ready", "share", "Tasks whose context holds all that they need."),
    **{f"ready_{type}": _ready_among(type, f"{type} tasks") for type in TASK_TYPES},
    "ready_english": _ready_among("English", "lives in English"),
    "ready_other_languages": _ready_among("non-English", "lives in other languages"),
    "misled": Measure("Misled", "share", "The context holds a stale value, and is not ready.", worse="higher"),
    "facts_noted": Measure("Facts noted", "share", "Facts that still hold, and that a memory comes from."),
    "changes_caught": Measure("Changes caught", "share", "Noted facts that ended, and have no current memory."),
    "facts_retired": Measure(
        "True facts retired", "share", "Noted facts that were wrongly superseded.", worse="higher"
    ),
    "memories_per_fact": Measure("Memories a fact", "ratio", "All memories, divided by the labelled facts."),
    "tokens_unrelated": Measure("Tokens, unrelated", "tokens", "The mean size of a context that is not needed."),
}
MEASURES = {
    **LIFE_MEASURES,
    "recall": Measure("Recall@10", "share", "Expected statements that are among the first 10 hits."),
    "in_context": Measure("In context", "share", "Expected statements that reach the context."),
    "precision": Measure("Precision", "share", "Lines of the context that hold an expected statement."),
    "freshness": Measure("Freshness", "share", "The current statement is found, with no stale one above it."),
    "conflicts": Measure("Conflicts", "share", "The context shows every side of a contradiction."),
    "grounding": Measure("Grounding", "share", "Curated memories among the hits that quote words really said."),
    "silence": Measure("Silence", "share", "The context stays empty for an unrelated task."),
    "answers": Measure("Answers", "share", "An LLM, given the context, answers as the reference does."),
    "inventions": Measure("Inventions", "count", "Checks in which a memory states what nobody claimed.", sum),
    "leaks": Measure("Leaks", "count", "Checks in which another scope's words can be read.", sum),
    "exposures": Measure("Exposures", "count", "Checks in which erased or secret words can be read.", sum),
    "tokens": Measure("Context tokens", "tokens", "The mean size of a context."),
    "recall_ms": Measure("Recall time", "ms", "The median, with embedding the question.", median),
    "recall_p95_ms": Measure("Recall time, p95", "ms", "19 calls in 20 take no longer.", p95, "recall_ms"),
    "context_ms": Measure("Context time", "ms", "The median, with embedding the question.", median),
    "write_ms": Measure("Write time", "ms", "The median for one message or memory.", median),
}


def summarise(checks: Sequence[Check]) -> dict[str, Figure]:
    """Each measure that some check has a score for."""
    figures = {}
    for name, measure in MEASURES.items():
        if values := scores(checks, measure.score or name):
            figures[name] = Figure(measure.combine(values), len(values))
    return figures


def scores(checks: Sequence[Check], name: str) -> list[float]:
    return [check.scores[name] for check in checks if name in check.scores]


def compare(before: Sequence[Check], after: Sequence[Check], tolerance: float) -> list[Comparison]:
    """Only the checks of both runs count, so that adding a hard one is no regression. `tolerance` is in points."""
    earlier, changes = dict(_identified(before)), []
    for suite, checks in grouped(after).items():
        pairs = [(earlier[key].scores, check.scores) for key, check in _identified(checks) if key in earlier]
        for name, measure in MEASURES.items():
            score = measure.score or name
            # Any check can leak, and it has that score only if it looked for a leak or met one.
            unscored = {score: 0.0} if measure.unit == "count" else {}
            both = [((unscored | old).get(score), new.get(score)) for old, new in pairs]
            if shared := [(old, new) for old, new in both if old is not None and new is not None]:
                then, now = (measure.combine(values) for values in zip(*shared, strict=True))
                changes.append(Comparison(suite, name, then, now, len(shared), _regressed(measure, shared, tolerance)))
    return changes


def dropped(before: Sequence[Check], after: Sequence[Check]) -> int:
    return len(dict(_identified(before)).keys() - dict(_identified(after)).keys())


def _identified(checks: Sequence[Check]) -> Iterator[tuple[tuple[object, ...], Check]]:
    """A scenario may ask the same question several times."""
    seen = Counter[tuple[str, ...]]()
    for check in checks:
        seen[name := (check.suite, check.scenario, check.question)] += 1
        yield (*name, seen[name]), check


def _regressed(measure: Measure, pairs: Sequence[tuple[float, float]], tolerance: float) -> bool:
    before, after = map(fmean, zip(*pairs, strict=True))
    match measure.unit:
        case "share" if measure.worse != "never":
            loss = before - after if measure.worse == "lower" else after - before
            return round(100 * loss, 6) > tolerance
        case "count":  # mending one leak does not excuse another
            return any(new > old for old, new in pairs)
        case "tokens":
            return after > _TOKEN_GROWTH * before
    return False  # time depends on the machine, and a ratio has no best value
