"""The report as one HTML page, with its plots as inline SVG. It runs no script and fetches nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import count
from pathlib import Path

from retentive.evaluation.report import (
    MEASURES,
    Check,
    CheckFault,
    Comparison,
    Figure,
    Report,
    ShownHit,
    grouped,
    p95,
    scores,
    summarise,
)
from retentive.evaluation.scenarios import DEPTH

_GROUPS = {"Quality": ("share",), "Safety": ("count",), "Cost": ("tokens", "ratio", "ms")}
_BY_CATEGORY = ("recall", "in_context", "ready", "answers")
_LONGEST = 1200  # characters of one text; the JSON holds all of it
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 286, 10, 130
_BINS = 12

Anchors = Mapping[int, str]  # by the identity of a failed check
Content = str | None | Iterable["Content"]


class Markup(str):
    """Already safe. Any other text is escaped."""


_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)


def render(report: Report) -> str:
    style = Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))
    anchors = {id(check): f"failure-{number}" for number, check in enumerate(report.failures, 1)}
    body = tag(
        "main",
        _header(report),
        _verdict(report),
        (_suite(report, suite, checks, anchors) for suite, checks in grouped(report.checks).items()),
        _failures(report.failures, anchors),
    )
    head = tag("head", _HEAD, tag("title", "Retentive evaluation"), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en')}\n"


def tag(name: str, *content: Content, **attributes: object) -> Markup:
    """`name` may carry classes, as in "p.note". An underscore in an attribute's name stands for a dash."""
    name, *classes = name.split(".")
    attributes |= {"class": " ".join(classes).strip() or None}
    written = (
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items() if value is not None
    )
    return Markup(f"<{name}{''.join(written)}>{_written(content)}</{name}>")


def _written(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return "".join(map(_written, content or ()))


def _header(report: Report) -> Markup:
    passed = len(report.checks) - len(report.failures)
    return tag(
        "header",
        tag("p.eyebrow", "Retentive evaluation"),
        tag("h1", f"{passed:,} of {len(report.checks):,} checks passed"),
        tag("p.dim", f"Run on {report.started_at:%Y-%m-%d at %H:%M} UTC, in {report.seconds:,.0f} s."),
        tag("dl", (tag("div", tag("dt", name), tag("dd", value)) for name, value in report.settings.items())),
    )


def _verdict(report: Report) -> Content:
    if not report.regressions:
        return tag("p.banner.good", "No regression against the baseline.") if report.changes else None
    lines = (tag("li", one.suite, ": ", one.sentence) for one in report.regressions)
    return tag("div.banner.bad", tag("strong", "Worse than the baseline"), tag("ul", lines))


def _suite(report: Report, suite: str, checks: Sequence[Check], anchors: Anchors) -> Markup:
    cards = []
    for title, units in _GROUPS.items():
        figures = {name: figure for name, figure in report.summary[suite].items() if MEASURES[name].unit in units}
        rows = [_measure(name, figure, report.change(suite, name)) for name, figure in figures.items()]
        cards += [tag(f"div.card.{title.lower()}", tag("h3", title), rows)] if rows else []
    return tag(
        "section",
        tag("h2", tag("bdi", suite), tag("span.dim", f"{len(checks):,} checks")),
        tag("div.measures", tag("div", cards[0]), tag("div", cards[1:]) if cards[1:] else None),
        tag("div.plots", _plots(checks)),
        _categories(checks),
        _scenarios(checks, anchors),
    )


def _measure(name: str, figure: Figure, change: Comparison | None) -> Markup:
    measure = MEASURES[name]
    alarm = "bad" if measure.unit == "count" and figure.value else ""
    return tag(
        "div.measure",
        tag("span.name", measure.title, tag("span.dim", f"n = {figure.checks:,}")),
        tag("span.figure", _moved(change) if change else None, tag(f"strong.{alarm}", measure.show(figure.value))),
        tag("span.meter", tag("span", style=f"width:{figure.value:.1%}")) if measure.unit == "share" else None,
        tag("span.meaning", measure.meaning),
    )


def _moved(change: Comparison) -> Markup:
    before = f"The baseline had {MEASURES[change.measure].show(change.before)}"
    return tag("span.change.bad" if change.regressed else "span.change", change.difference, title=before)


def _plots(checks: Sequence[Check]) -> Iterator[Markup]:
    drawn = {"Recall by depth": _recall_curve(checks)} if any(check.places for check in checks) else {}
    for title, score, unit in (("size of context", "tokens", "tokens"), ("recall time", "recall_ms", "ms")):
        if values := scores(checks, score):
            drawn[f"Checks by {title}"] = _histogram(values, unit)
    return (tag("figure.card", tag("figcaption", title), plot) for title, plot in drawn.items())


def _categories(checks: Sequence[Check]) -> Content:
    groups = grouped(checks, lambda check: check.category or "other")
    if len(groups) < 2:
        return None
    names = [name for name in _BY_CATEGORY if scores(checks, name)]
    rows = [tag("tr", (tag("th", title) for title in ("Category", "Passed", *(MEASURES[n].title for n in names))))]
    for category, group in sorted(groups.items()):
        figures = summarise(group)
        values = (MEASURES[name].show(figures[name].value) if name in figures else "–" for name in names)
        rows.append(tag("tr", (tag("td", cell) for cell in (category.replace("_", " "), _passed(group), *values))))
    return tag("div.card.wide", tag("h3", "By category"), tag("table", rows))


def _passed(checks: Sequence[Check]) -> str:
    return f"{sum(not check.faults for check in checks)} / {len(checks)}"


def _scenarios(checks: Sequence[Check], anchors: Anchors) -> Markup:
    def square(check: Check) -> Markup:
        if check.faults:
            return tag("a.square", "×", href=f"#{anchors[id(check)]}", title=check.question, aria_label=check.question)
        return tag("span.square", title=check.question)

    rows = (
        tag("div.scenario", tag("bdi", name), tag("span.squares", map(square, group)), tag("span.dim", _passed(group)))
        for name, group in grouped(checks, lambda check: check.scenario).items()
    )
    key = tag("p.meaning", "Each square is a check. A crossed one failed, and leads to its account.")
    return tag("div.card", tag("h3", "By scenario"), key, rows)


def _failures(failures: Sequence[Check], anchors: Anchors) -> Content:
    if not failures:
        return None
    heading = tag("h2", "Failures", tag("span.dim", f"{len(failures):,}"))
    return tag("section", heading, (_failure(check, anchors[id(check)]) for check in failures))


def _failure(check: Check, anchor: str) -> Markup:
    hits = tag("ol", map(_hit, check.hits)) if check.hits else tag("p.dim", "Nothing was found.")
    context = tag("pre", check.context) if check.context else tag("p.dim", "It is empty.")
    calls = (("Hits", hits, "recall_ms"), ("Context", context, "tokens"))  # a life's checks do not make both
    return tag(
        "details.card.failure",
        tag("summary", tag("bdi", _clipped(check.question))),
        tag("p.meaning", tag("bdi", check.scenario), " · ", tag("bdi", check.where)),
        map(_fault, check.faults),
        tag("div.evidence", (tag("div", tag("h3", name), got) for name, got, score in calls if score in check.scores)),
        id=anchor,
        open="",
    )


def _fault(fault: CheckFault) -> Markup:
    said = tag("blockquote", _clipped(fault.said)) if fault.said else None
    return tag("div.fault", tag("p", tag("span.chip.unwanted", MEASURES[fault.measure].title), fault.problem), said)


def _hit(hit: ShownHit) -> Markup:
    chip = tag(f"span.chip.{hit.verdict}", hit.verdict) if hit.verdict else None
    return tag("li", chip, tag("bdi", _clipped(hit.text)), tag("span.meaning", hit.note))


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def _recall_curve(checks: Sequence[Check]) -> Markup:
    """The share of expected statements that are within the first k hits, averaged over the checks."""
    asked = [check.places for check in checks if check.places]
    shares = [
        sum(sum(0 < (place or 0) <= depth for place in places) / len(places) for places in asked) / len(asked)
        for depth in range(1, DEPTH + 1)
    ]
    ticks = {(at + 0.5) / DEPTH: str(at + 1) for at in range(DEPTH)}
    points = [(_x(tick), _y(share), share) for tick, share in zip(ticks, shares, strict=True)]
    curve = tag("polyline.curve", points=" ".join(f"{x},{y}" for x, y, _ in points))
    dots = (tag("circle.mark", tag("title", f"{share:.1%}"), cx=x, cy=y, r=3) for x, y, share in points)
    description = f"Recall goes from {shares[0]:.0%} at 1 hit to {shares[-1]:.0%} at {DEPTH}"
    return _plot(description, "hits", ("0%", "50%", "100%"), ticks, curve, dots)


def _histogram(values: Sequence[float], unit: str) -> Markup:
    """The last bar also takes the outliers, which would squash the rest."""
    width = _round_step(min(max(values), 1.5 * p95(values)) / (_BINS - 1))
    counts = Counter(min(int(value / width), _BINS - 1) for value in values)
    half = _round_step(max(counts.values()) / 2)
    ticks = {at / _BINS: f"{at * width:,}" for at in range(0, _BINS + 1, 3)}
    ticks[1] += "+" * (max(values) > _BINS * width)
    bars = (_bar(at, number, number / (2 * half)) for at, number in counts.items())
    description = f"{len(values)} checks, from {min(values):,.0f} to {max(values):,.0f} {unit}"
    return _plot(description, unit, ("0", str(half), str(2 * half)), ticks, bars)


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


def _plot(description: str, unit: str, levels: Sequence[str], ticks: Mapping[float, str], *marks: Content) -> Markup:
    """`levels` label the y axis evenly, from the bottom. `ticks` label the x axis, by share of its length."""
    axes = []
    for at, label in enumerate(levels):
        y = _y(at / (len(levels) - 1))
        axes.append(tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y))
        axes.append(tag("text", label, x=_LEFT - 6, y=y + 4, text_anchor="end"))
    axes += (tag("text", label, x=_x(share), y=_BOTTOM + 15, text_anchor="middle") for share, label in ticks.items())
    caption = tag("text", unit, x=_x(0.5), y=_BOTTOM + 30, text_anchor="middle")
    return tag("svg", axes, marks, caption, viewBox="0 0 304 166", role="img", aria_label=description)
