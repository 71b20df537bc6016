"""The command that measures a configuration."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit

from retentive import InputError, Policy
from retentive.cli import inputs, terminal
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import argument, option
from retentive.cli.terminal import one_line
from retentive.evaluation import html_report, report, runner
from retentive.evaluation.grading import AnswerGrader
from retentive.evaluation.report import MEASURES, Check, Report

_FAILURES_LISTED = 10
_file = partial(option, dir_okay=False)


def eval_(
    opts: GlobalOptions,
    files: Annotated[
        list[Path] | None,
        argument(
            "[FILE...]",
            "Scenarios or lives in YAML, LoCoMo, LongMemEval, REALTALK or BEAM. By default, the built-in suite.",
        ),
    ] = None,
    html: Annotated[Path | None, _file("--html FILE", "Write a report with plots and every failure.")] = None,
    save: Annotated[Path | None, _file("--save FILE", "Write the results as JSON.")] = None,
    baseline: Annotated[Path | None, _file("--baseline FILE", "Earlier results. A regression exits with 1.")] = None,
    tolerance: Annotated[float, option("--tolerance POINTS", "How far a percentage may fall.", min=0, max=100)] = 2,
    llm: Annotated[str | None, option("--llm MODEL", "Score answers, with openai:MODEL or anthropic:MODEL.")] = None,
    budget: Annotated[int, option("--budget TOKENS", "The most for each context.", min=1)] = 1000,
    curate: Annotated[
        Literal["now", "never"], option("--curate WHEN", "now, or never to search raw history only.")
    ] = "now",
    rerank: inputs.Rerank = False,
    limit: Annotated[int | None, option("--limit N", "Only the first N scenarios of each FILE.", min=1)] = None,
    among: Annotated[Path | None, _file("--among FILE", "Bury each life among the chats in this JSON file.")] = None,
    show: Annotated[bool, option("--show", "Print every failure, with its context.")] = False,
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
    settings = {
        "retentive": version("retentive"),
        "embedder": opts.embedder or "default",
        "curator": (opts.curator or "local") if curate == "now" else "none",
        "reranker": "default" if rerank else "none",
        "policy": str(opts.policy_path or "default"),
        "sensitive": (store["policy"] or Policy()).sensitive,
        "budget": str(budget),
        "llm": llm or "none",
        "among": str(among or "none"),
    }
    with terminal.progress("Evaluating") as advance:
        scenarios = runner.load(files or [], limit, among)
        results = runner.run(scenarios, setup, settings, lambda name, share: advance(one_line(name)[:40], share))
    if earlier:
        results = replace(results, changes=report.compare(earlier.checks, results.checks, tolerance))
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


def _view(results: Report, *, in_full: bool) -> None:
    for suite, checks in report.grouped(results.checks).items():
        passed = sum(not check.faults for check in checks)
        terminal.say(f"{one_line(suite)}: {passed:,} of {len(checks):,} checks passed", "bold")
        terminal.say(f"{'':20}{'Result':>10}{'Checks':>8}{'Change':>9}"[: None if results.changes else -9], "dim")
        for name, figure in results.summary[suite].items():
            measure, change = MEASURES[name], results.change(suite, name)
            moved = f"{change.difference:>9}{'  regressed' * change.regressed}" if change else ""
            line = f"  {measure.title:18}{measure.show(figure.value):>10}{figure.checks:>8,}{moved}"
            terminal.say(line, "red" if change and change.regressed else "")
        terminal.say()
    listed = results.failures[: None if in_full else _FAILURES_LISTED]
    for check in listed:
        _view_failure(check, in_full)
    if more := len(results.failures) - len(listed):
        terminal.say(f"And {more:,} more.")


def _view_failure(check: Check, in_full: bool) -> None:
    terminal.say(one_line(f"{check.scenario}: {check.question[:200]}"), lead="Failed  ", lead_style="red")
    for fault in check.faults[: None if in_full else 1]:
        terminal.say(one_line(fault.problem), "dim", lead=" " * 8)
        if in_full and fault.said:
            terminal.say(one_line(fault.said), "dim", lead=" " * 8 + "> ")
    if in_full and check.context:
        terminal.verbatim(f"{check.context}\n\n")


def _judge(results: Report, earlier: Report) -> None:
    if not results.changes:
        raise InputError("The baseline shares no check with this run, so nothing was compared. Give the same files.")
    if left_out := report.dropped(earlier.checks, results.checks):
        terminal.warn(f"{left_out:,} of the baseline's checks are not in this run, and were not compared.")
    for change in results.regressions:
        terminal.complain(f"{one_line(change.suite)}: {change.sentence}")
    if results.regressions:
        raise Exit(1)
