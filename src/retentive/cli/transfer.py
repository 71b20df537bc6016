"""Commands that move data in and out of a store."""

import io
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Exit

from retentive import InputError
from retentive.cli import inputs, terminal, views
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import argument, option
from retentive.records import ImportReport

Format = Literal["jsonl", "markdown", "csv"]
_FORMATS: dict[str, Format] = {".md": "markdown", ".markdown": "markdown", ".csv": "csv"}


def import_(
    opts: GlobalOptions,
    files: Annotated[list[str], argument("FILE...", "Files, zip archives or folders, or - for standard input.")],
    curate: inputs.Curate = "now",
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, option("--date-order ORDER", "Whether 01/02/2024 in a table is dmy or mdy.")
    ] = None,
) -> None:
    """Import chat history, an export or a table."""
    owner = {"into" if opts.given_labels else "fallback": opts.scope}
    total = ImportReport()
    for file in files:
        report = _import_one(opts, file, **owner, curate=curate, date_order=date_order)
        total = ImportReport(**{name: so_far + getattr(report, name) for name, so_far in asdict(total).items()})
    opts.show(total, _summary(total))
    if total.pending:
        terminal.hint("Decide on what is pending with `retentive review`.")
    if curate == "later":
        terminal.hint("Run `retentive worker` to draw memories from them.")
    if total.problems:
        raise Exit(1)


def export(
    opts: GlobalOptions,
    file: Annotated[str, argument("FILE", "Where to write, or - for standard output.")] = "-",
    format: Annotated[
        Format | None, option("--format FORMAT", "jsonl (lossless), markdown or csv. The default follows FILE.")
    ] = None,
    everything: Annotated[bool, option("--all", "The whole store, with every tenant.")] = False,
) -> None:
    """Write out every scope that carries the labels."""
    if everything and opts.given_labels:
        raise InputError("--all exports the whole store. Leave out either it or the labels.")
    format = format or _FORMATS.get(Path(file).suffix.lower(), "jsonl")
    labels = {} if everything else opts.labels
    if file != "-":
        records = opts.db.export(file, format=format, **labels)
        opts.show({"path": file, "records": records}, f"Wrote {views.count(records, 'record')} to {file}.")
    elif opts.as_json and format != "jsonl":
        raise InputError(f"Standard output cannot be both JSON and {format}. Name a FILE, or leave out --json.")
    elif terminal.is_watched():
        opts.db.export(held := io.StringIO(newline=None), format=format, **labels)
        terminal.verbatim(held.getvalue())
    else:
        opts.db.export(sys.stdout, format=format, **labels)


def backup(opts: GlobalOptions, file: Annotated[str, argument("FILE", "A new file for the copy.")]) -> None:
    """Copy the whole store, even while it is in use."""
    if file == "-":
        raise InputError("A backup is a file. Give its path, or stream the store with `retentive export --all`.")
    opts.whole_store().backup(file)
    opts.show({"path": file}, f"Backed up to {file}.")


def copy(
    opts: GlobalOptions,
    source: Annotated[str, argument("SRC", "A store's path or postgresql:// URL.")],
    target: Annotated[str, argument("DST", "An empty store, or an earlier copy of SRC.")],
) -> None:
    """Move a store between SQLite and PostgreSQL. Run it again to resume."""
    if "://" not in source and not Path(source).expanduser().exists():
        raise InputError(f"There is no store at {source}. Check the path.")
    opts.url = source
    with terminal.progress("Copying") as advance:
        written = opts.whole_store().copy_to(
            target, on_progress=lambda done, total: advance(f"{done:,} of {total:,} scopes", done / total)
        )
    opts.show({"scopes": written}, f"Copied {views.count(written, 'scope')}. The copy is verified.")


def _import_one(opts: GlobalOptions, file: str, **options: Any) -> ImportReport:
    """A file that cannot be read is one problem, and does not stop the others."""
    name = "standard input" if file == "-" else file
    try:
        with terminal.progress(Path(name).name) as advance:
            report = opts.db.import_file(
                sys.stdin.buffer if file == "-" else file,
                on_progress=lambda so_far, share: advance(_kept(so_far), share),
                **options,
            )
    except InputError as error:
        report = ImportReport(problems=[str(error)])
    report.problems = [problem if name in problem else f"{name}: {problem}" for problem in report.problems]
    for problem in report.problems:
        terminal.say(terminal.one_line(problem), "yellow", stderr=True)
    return report


def _kept(report: ImportReport) -> str:
    return f"{views.count(report.messages, 'message')} and {views.count(report.memories, 'memory')}"


def _summary(report: ImportReport) -> str:
    origin = f" from {views.count(report.conversations, 'conversation')}" if report.conversations else ""
    notes = {
        f"{report.pending:,} pending": report.pending,
        f"{report.known:,} known already": report.known,
        views.count(len(report.problems), "problem"): report.problems,
    }
    return "; ".join([f"Imported {_kept(report)}{origin}", *(note for note, on in notes.items() if on)]) + "."
