"""The command that measures a configuration."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

from retentive import InputError, Policy
from retentive.cli import inputs, terminal
from retentive.cli.app import GlobalOptions
from retentive.evaluation import html_report, lives, measures, report, runner, suites
from retentive.evaluation.grading import AnswerGrader
from retentive.evaluation.measures import MEASURES
from retentive.evaluation.report import Check, Report

_FAILURES_LISTED = 10


def _file(flag: str, help: str) -> Any:
    return Option(flag, metavar="FILE", help=help, dir_okay=False)


def eval_(
    opts: GlobalOptions,
    files: Annotated[
        list[Path] | None,
        Argument(
            metavar="[FILE...]",
            help="Scenarios or lives in YAML, LoCoMo, LongMemEval, REALTALK or BEAM. By default, the built-in suite.",
        ),
    ] = None,
    html: Annotated[Path | None, _file("--html", "Write a report with plots and every failure.")] = None,
    save: Annotated[Path | None, _file("--save", "Write the results as JSON.")] = None,
    baseline: Annotated[Path | None, _file("--baseline", "Earlier results. A regression exits with 1.")] = None,
    tolerance: Annotated[
        float, Option("--tolerance", metavar="POINTS", min=0, max=100, help="How far a percentage may fall.")
    ] = 2,
    llm: Annotated[
        str | None, Option("--llm", metavar="MODEL", help="Score answers, with openai:MODEL or anthropic:MODEL.")
    ] = None,
    budget: Annotated[int, Option("--budget", metavar="TOKENS", min=1, help="The most for each context.")] = 1000,
    curate: Annotated[
        Literal["now", "never"], Option("--curate", metavar="WHEN", help="now, or never to search raw history only.")
    ] = "now",
    rerank: inputs.Rerank = False,
    limit: Annotated[
        int | None, Option("--limit", metavar="N", min=1, help="Only the first N scenarios of each FILE.")
    ] = None,
    among: Annotated[Path | None, _file("--among", "Bury each life among the chats in this JSON file.")] = None,
    show: Annotated[bool, Option("--show", help="Print every failure, with its context.")] = False,
) -> None:
    """Measure recall, freshness, leaks and more, in a scratch store."""
    if opts.url or opts.index or opts.given_labels:
        terminal.warn("An evaluation runs in scratch stores of its own, whatever --db, --index and the labels say.")
    _check_outputs(
        [path for path in (html, save) if path], [*(files or ()), among, opts.policy_path, html and baseline]
    )
    earlier = report.read(baseline) if baseline else None
    store = opts.configuration(rerank=rerank)
    setup = runner.Setup(store=store, curate=curate, budget=budget, answer_grader=AnswerGrader(llm) if llm else None)

    results = _run(files or [], limit, among, setup, _settings(opts, setup, llm, among))
    if earlier:
        results = replace(results, changes=measures.compare(earlier.checks, results.checks, tolerance))
    for path, render in ((save, report.as_json), (html, html_report.render)):
        if path:
            path.write_text(render(results), encoding="utf-8", errors="backslashreplace")
    opts.show(results, partial(_view, in_full=show))
    if results.failures and not (html or show):
        terminal.hint("Add --show or --html report.html to see what came back for each failure.")
    if earlier:
        _judge(results, earlier)


def _check_outputs(outputs: Sequence[Path], read: Iterable[Path | None]) -> None:
    """Before the run, which may take hours."""
    taken = {path.resolve() for path in read if path}
    for path in outputs:
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}. Make it first.")
        if path.resolve() in taken:
            raise InputError(f"Writing {path} would overwrite another of this run's files. Choose another name.")
        taken.add(path.resolve())


def _settings(opts: GlobalOptions, setup: runner.Setup, llm: str | None, among: Path | None) -> dict[str, str]:
    return {
        "retentive": version("retentive"),
        "embedder": opts.embedder or "default",
        "curator": (opts.curator or "local") if setup.curate == "now" else "none",
        "reranker": "default" if setup.store["reranker"] else "none",
        "policy": str(opts.policy_path or "default"),
        "sensitive": (setup.store["policy"] or Policy()).sensitive,
        "budget": str(setup.budget),
        "llm": llm or "none",
        "among": str(among or "none"),
    }


def _run(
    files: Sequence[Path], limit: int | None, among: Path | None, setup: runner.Setup, settings: dict[str, str]
) -> Report:
    started_at, started = datetime.now(UTC), time.perf_counter()
    with terminal.progress("Evaluating") as advance:
        scenarios = suites.load(files, limit, among)
        checks = list(runner.run(scenarios, setup, lambda name, share: advance(terminal.one_line(name)[:40], share)))
    if not checks:
        raise InputError("These files hold no question whose evidence is in its conversation. Check the paths.")
    summary = {suite: measures.summarise(group) for suite, group in report.grouped(checks).items()}
    if lives.SUITE in summary and not setup.store["policy"]:
        settings = settings | {"sensitive": "keep" if len(summary) == 1 else f"{settings['sensitive']}; keep for lives"}
    seconds = round(time.perf_counter() - started, 1)
    return Report(started_at=started_at, seconds=seconds, settings=settings, summary=summary, checks=checks)


def _view(results: Report, *, in_full: bool) -> None:
    for suite, checks in report.grouped(results.checks).items():
        passed = sum(not check.faults for check in checks)
        terminal.say(f"{terminal.one_line(suite)}: {passed:,} of {len(checks):,} checks passed", "bold")
        terminal.say(f"{'':20}{'Result':>10}{'Checks':>8}{'Change':>9}"[: None if results.changes else -9], "dim")
        for name, figure in results.summary[suite].items():
            measure, change = MEASURES[name], results.change(suite, name)
            moved = f"{measure.show_change(change):>9}{'  regressed' * change.regressed}" if change else ""
            line = f"  {measure.title:18}{measure.show(figure.value):>10}{figure.checks:>8,}{moved}"
            terminal.say(line, "red" if change and change.regressed else "")
        terminal.say()
    listed = results.failures[: None if in_full else _FAILURES_LISTED]
    for check in listed:
        _view_failure(check, in_full)
    if more := len(results.failures) - len(listed):
        terminal.say(f"And {more:,} more.")


def _view_failure(check: Check, in_full: bool) -> None:
    terminal.say(terminal.one_line(f"{check.scenario}: {check.question[:200]}"), lead="Failed  ", lead_style="red")
    for fault in check.faults[: None if in_full else 1]:
        terminal.say(terminal.one_line(fault.problem), "dim", lead=" " * 8)
        if in_full and fault.said:
            terminal.say(terminal.one_line(fault.said), "dim", lead=" " * 8 + "> ")
    if in_full and check.context:
        terminal.verbatim(f"{check.context}\n\n")


def _judge(results: Report, earlier: Report) -> None:
    if not results.changes:
        raise InputError("The baseline shares no check with this run, so nothing was compared. Give the same files.")
    if left_out := measures.dropped(earlier.checks, results.checks):
        terminal.warn(f"{left_out:,} of the baseline's checks are not in this run, and were not compared.")
    for change in results.regressions:
        terminal.complain(f"{terminal.one_line(change.suite)}: {MEASURES[change.measure].tell(change)}")
    if results.regressions:
        raise Exit(1)
