"""A short story, played on the real engine by two processes that share nothing but the store."""

import os
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from retentive import Context, Hit, InputError, Outcome, Scope
from retentive.cli import terminal
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import option
from retentive.cli.serve import PORT, Port, require_server, serve
from retentive.cli.terminal import say

_STORY = (  # days ago, and what was said
    (200, "I'm vegetarian. I live in Oslo."),
    (199, "Haha, thanks, that's great!"),
    (120, "Why does the login fail? My password is hunter2-Xk91"),
    (30, "We moved to Lisbon last month."),
)
_CHATS = (  # the user and the assistant take turns
    (160, ["need a quick lunch idea", "A noodle salad?", "ok but NO peanuts, i end up in hospital"]),
    (140, ["whats 15% of 80", "That's 12."]),
    (90, ["pls stop with the giant answers, 3 sentences max", "Understood."]),
    (12, ["ana turns 40 on the 4th and im taking her out", "Lovely. I'll note the 4th.", "no wait 5th"]),
    (5, ["how long do u boil an egg", "Six minutes for a runny yolk."]),
)
_MORE = (
    (180, "My sister Ingrid lives in Bergen and works at Fjordlab."),
    (75, "I work at Tessera, where Rui is my manager."),
    (21, "Rui and I decided to move the Atlas project to PostgreSQL."),
    (9, "I was diagnosed with asthma last week."),
)
_QUESTION, _TASK, _BEFORE_THE_MOVE = "Where do I live?", "book a table for Ana's birthday", 150


@dataclass
class DemoTurn:
    said: str
    at: datetime
    stored: list[str]
    outcome: Outcome


@dataclass
class SecondProcess:
    process: int
    recall: list[Hit]
    context: Context
    as_of: datetime
    recall_as_of: list[Hit]


def demo(
    opts: GlobalOptions,
    then_serve: Annotated[bool, option("--serve", "Then serve the page on the demo's memories.")] = False,
    port: Port = PORT,
) -> None:
    """Watch it keep, skip, redact, update and recall."""
    if opts.url is not None and ("://" in opts.url or Path(opts.url).expanduser().exists()):
        raise InputError("That store exists, and the demo makes its facts up. Give a new path, or leave out --db.")
    if then_serve:
        require_server()
    with TemporaryDirectory(prefix="retentive-demo-") as folder:
        stage = replace(opts, url=opts.url or str(Path(folder, "demo.db")))
        turns = _listen(stage)
        if not opts.as_json:
            _show_listening(turns)
        second = _answer_in_a_new_process(stage)
        opts.show(
            {"first": {"process": os.getpid(), "turns": turns}, "second": second}, lambda _: _show_answering(second)
        )
        if then_serve:
            with closing(replace(stage, **stage.labels)) as served:
                _furnish(served.scope)
                serve(served, port=port)


def _furnish(scope: Scope) -> None:
    """More of the same life, so that every screen has something to show."""
    for days, said in _MORE:
        scope.observe(said, at=_ago(days))
    scope.remember("Answer briefly, and give prices in euros.", kind="preference", pinned=True, at=_ago(90))
    scope.remember("Renew the passport before the trip to Kyoto.", kind="task", at=_ago(3))


def _listen(opts: GlobalOptions) -> list[DemoTurn]:
    turns = []
    with closing(replace(opts)) as own:  # a copy, since options with an open store cannot go to another process
        scope = own.scope
        for days, said in _STORY:
            outcome = scope.observe(said, at=_ago(days))
            stored = [one.text for one in scope.messages(thread=outcome.thread)]
            turns.append(DemoTurn(said, _ago(days), stored, outcome))
        for days, chat in _CHATS:
            voices = zip(cycle(("user", "assistant")), chat)
            scope.observe([{"role": role, "content": text} for role, text in voices], at=_ago(days))
    return turns


def _answer_in_a_new_process(opts: GlobalOptions) -> SecondProcess:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context
    from signal import SIG_IGN, SIGINT, signal

    # Spawned, so that it inherits no state. Ctrl-C is left to this process, which ends quietly.
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=signal, initargs=(SIGINT, SIG_IGN)) as pool:
        return pool.submit(_answer, opts).result()


def _answer(opts: GlobalOptions) -> SecondProcess:
    with closing(opts):
        scope, then = opts.scope, _ago(_BEFORE_THE_MOVE)
        return SecondProcess(
            process=os.getpid(),
            recall=scope.recall(_QUESTION, limit=1),
            context=scope.context(_TASK),
            as_of=then,
            recall_as_of=scope.recall(_QUESTION, limit=1, as_of=then),
        )


def _show_listening(turns: list[DemoTurn]) -> None:
    say(f"Process {os.getpid()} hears four conversations, over half a year.", "bold")
    for turn in turns:
        say()
        say(f"“{turn.said}”", lead=f"{turn.at.date()}  ", lead_style="dim")
        for verdict, colour, texts in (
            ("redacted", "magenta", [text for text in turn.stored if text != turn.said]),
            ("kept", "green", [memory.text for memory in turn.outcome.added]),
            ("superseded", "red", [memory.text for memory in turn.outcome.superseded]),
            ("merged", "green", [memory.text for memory in turn.outcome.merged]),
            ("pending", "yellow", [memory.text for memory in turn.outcome.pending]),
            ("skipped", "yellow", [skipped.reason for skipped in turn.outcome.skipped]),
        ):
            for text in texts:
                say(text, lead=f"{verdict:>10}  ", lead_style=colour)
    terminal.heading("It hears some messier chat too.")
    for days, chat in _CHATS:
        say(" / ".join(chat), lead=f"{_ago(days).date()}  ", lead_style="dim")


def _show_answering(second: SecondProcess) -> None:
    terminal.heading(f"Process {second.process} opens the same file, and is asked.")
    _show_recall(f'recall "{_QUESTION}"', second.recall)
    terminal.heading(f'context "{_TASK}"', "cyan")
    say(second.context.text or "(nothing is relevant)", lead="  ")
    _show_recall(f'recall "{_QUESTION}" --as-of {second.as_of.date()}', second.recall_as_of)
    terminal.heading('Now your own: retentive observe "I take the 7:40 ferry to work"')


def _show_recall(command: str, hits: list[Hit]) -> None:
    terminal.heading(command, "cyan")
    for hit in hits:
        say(hit.text, lead=f"  {hit.at.date()}  ", lead_style="dim")


def _ago(days: int) -> datetime:
    return datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days)
