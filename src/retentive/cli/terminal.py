"""Every write to the standard streams. Text from a store or a file cannot control the terminal through here."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.text import Text

from retentive import serialization

# Control codes, line separators, direction overrides, and surrogates, which UTF-8 cannot encode.
_ACTIVE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def use_utf8() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def inert(text: str) -> str:
    """Spell out what a terminal would obey. The spelling is JSON's, so JSON keeps its value."""
    return _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return inert(" ".join(text.split()))


def is_watched() -> bool:
    return sys.stdout.isatty()


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def say(text: str = "", style: str = "", *, lead: str = "", lead_style: str = "", stderr: bool = False) -> None:
    """On a terminal, the text wraps and hangs under its `lead`. In a pipe it is plain."""
    stream = sys.stderr if stderr else sys.stdout
    if not stream.isatty():
        print(inert(lead + text), file=stream)
        return
    console, margin = Console(file=stream), Text(inert(lead), lead_style)
    for line in Text(inert(text)).wrap(console, max(20, console.width - margin.cell_len)):
        line.rstrip()
        console.print(Text.assemble(margin, (line.plain, style)), soft_wrap=True)
        margin = Text(" " * margin.cell_len)


def verbatim(text: str) -> None:
    """Never wrapped, so that it can be copied."""
    sys.stdout.write(inert(text))


def row(*cells: str) -> None:
    print("\t".join(map(one_line, cells)))


def heading(title: str, style: str = "bold") -> None:
    say()
    say(title, style)


def fields(values: Mapping[str, object]) -> None:
    """Aligned names and values, without the empty ones."""
    shown = {one_line(name): str(value) for name, value in values.items() if value not in (None, "")}
    width = max(map(len, shown), default=0)
    for name, value in shown.items():
        say(one_line(value), lead=f"  {name:{width}}  ", lead_style="dim")


def hint(text: str) -> None:
    """Advice for a person, which a pipe does not get."""
    if is_watched():
        say(text, "dim", stderr=True)


def warn(text: str) -> None:
    say(text, lead="Warning: ", lead_style="yellow", stderr=True)


def complain(text: str) -> None:
    say(text, lead="Error: ", lead_style="bold red", stderr=True)


def choose(question: str, *answers: str) -> str:
    """Ask until the reply begins one of the answers."""
    menu = ", ".join(f"[{answer[0]}]{answer[1:]}" for answer in answers)
    while True:
        reply = input(f"{question} {menu}: ").strip().lower()
        if reply and (chosen := [answer for answer in answers if answer.startswith(reply)]):
            return chosen[0]


def as_json(value: Any) -> str:
    return inert(json.dumps(serialization.dump(value), ensure_ascii=False))


def json_array(values: Iterable[Any]) -> None:
    """An item a line, written as they come, so that a long listing needs no memory."""
    count = 0
    for count, value in enumerate(values, 1):
        print("[" if count == 1 else ",", as_json(value), sep="\n", end="")
    print("\n]" if count else "[]")


@contextmanager
def progress(title: str) -> Iterator[Callable[[str, float | None], None]]:
    """Yields a function that takes a note and the share done. Only a terminal sees the bar."""
    if not sys.stderr.isatty():
        yield lambda note, share: None
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(16), TimeElapsedColumn()
    notes = TextColumn("{task.fields[note]}", style="dim", markup=False)
    with Progress(*columns, notes, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(one_line(title)[:24], total=None, note="")
        yield lambda note, share: bar.update(task, note=note, completed=share, total=None if share is None else 1)
