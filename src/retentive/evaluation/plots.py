"""The report's plots, as inline SVG that takes its colours from the page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from retentive.evaluation.marks import DEPTH
from retentive.evaluation.markup import Content, Markup, tag
from retentive.evaluation.measures import p95
from retentive.evaluation.report import Check

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 286, 10, 130
_BINS = 12


def recall_curve(checks: Sequence[Check]) -> Markup:
    """The share of expected statements that are within the first k hits, averaged over the checks."""
    asked = [check.places for check in checks if check.places]
    shares = [
        sum(sum(0 < (place or 0) <= depth for place in places) / len(places) for places in asked) / len(asked)
        for depth in range(1, DEPTH + 1)
    ]
    points = [(_x((at + 0.5) / DEPTH), _y(share)) for at, share in enumerate(shares)]
    return _plot(
        f"Recall goes from {shares[0]:.0%} at 1 hit to {shares[-1]:.0%} at {DEPTH}",
        "hits",
        _levels("0%", "50%", "100%"),
        (_tick((at + 0.5) / DEPTH, str(at + 1)) for at in range(DEPTH)),
        tag("polyline.curve", points=" ".join(f"{x},{y}" for x, y in points)),
        (
            tag("circle.mark", tag("title", f"{share:.1%}"), cx=x, cy=y, r=3)
            for (x, y), share in zip(points, shares, strict=True)
        ),
    )


def histogram(values: Sequence[float], unit: str) -> Markup:
    """The last bar also takes the outliers, which would squash the rest."""
    width = _round_step(min(max(values), 1.5 * p95(values)) / (_BINS - 1))
    counts = Counter(min(int(value / width), _BINS - 1) for value in values)
    half = _round_step(max(counts.values()) / 2)
    ticks = {at: f"{at * width:,}" for at in range(0, _BINS + 1, 3)}
    ticks[_BINS] += "+" * (max(values) > _BINS * width)
    return _plot(
        f"{len(values)} checks, from {min(values):,.0f} to {max(values):,.0f} {unit}",
        unit,
        _levels("0", str(half), str(2 * half)),
        (_tick(at / _BINS, label) for at, label in ticks.items()),
        (_bar(at, number, number / (2 * half)) for at, number in counts.items()),
    )


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    return next(step for step in steps if step >= least)


def _x(share: float) -> float:
    return round(_LEFT + share * (_RIGHT - _LEFT), 1)


def _y(share: float) -> float:
    return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)


def _bar(at: int, number: int, height: float) -> Markup:
    size = {"width": round((_RIGHT - _LEFT) / _BINS - 2, 1), "height": round(_BOTTOM - _y(height), 1)}
    return tag("rect.mark", tag("title", f"{number} checks"), x=_x(at / _BINS) + 1, y=_y(height), rx=1.5, **size)


def _levels(*labels: str) -> Iterator[Markup]:
    for at, label in enumerate(labels):
        y = _y(at / (len(labels) - 1))
        yield tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y)
        yield tag("text", label, x=_LEFT - 6, y=y + 4, text_anchor="end")


def _tick(share: float, label: str) -> Markup:
    return tag("text", label, x=_x(share), y=_BOTTOM + 15, text_anchor="middle")


def _plot(description: str, unit: str, *parts: Content) -> Markup:
    axis = tag("text", unit, x=_x(0.5), y=_BOTTOM + 30, text_anchor="middle")
    return tag("svg", parts, axis, viewBox="0 0 304 166", role="img", aria_label=description)
