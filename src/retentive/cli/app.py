"""Makes commands of functions, adding the shared options and turning failures into one line."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

import typer

from retentive import RetentiveError
from retentive.cli import terminal
from retentive.cli.invocation import Invocation

Command = Callable[..., object]


def build(groups: Mapping[str, Sequence[Command]]) -> typer.Typer:
    """A command is named after its function, whose first argument is the `Invocation`."""
    app = typer.Typer(
        help="Long-term memory for AI agents that stays true. Start with: retentive demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # locals would show users' text and keys
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for title, commands in groups.items():
        for command in commands:
            app.command(command.__name__.rstrip("_"), rich_help_panel=title)(_with_shared_options(command))
    return app


def _with_shared_options(command: Command) -> Command:
    _, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(Invocation).parameters

    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in shared}
        with _failures_reported(), closing(Invocation(**given)) as invocation:
            try:
                command(invocation, **arguments)
            finally:
                sys.stdout.flush()  # here, typer still ends a broken pipe quietly

    parameters = [*own, *shared.values()]
    run.__doc__ = command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    return run


@contextmanager
def _failures_reported() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (RetentiveError, OSError) as error:
        terminal.complain(_explained(error))
        raise typer.Exit(1) from None


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}. Check the path."
    return str(error)
