"""Makes commands of functions, adding the shared options and turning failures into one line."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from importlib import import_module
from typing import Any, NamedTuple

import typer

from retentive import RetentiveError
from retentive.cli import terminal
from retentive.cli.invocation import Invocation

Command = Callable[..., object]


class Group(NamedTuple):
    """Commands under one name, such as `keys create`."""

    help: str
    commands: Sequence[Command]


def build(panels: Mapping[str, str], wanted: str | None = None) -> typer.Typer:
    """Each entry is `module.function`. Given a command's name, only that one is loaded, so that it starts quickly."""
    app = typer.Typer(
        help="Long-term memory for AI agents that stays true. Start with: retentive demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # locals would show users' text and keys
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)  # or typer would take a lone command for the whole program
    entries = [(title, *entry.split(".")) for title, listed in panels.items() for entry in listed.split()]
    for title, module, name in [entry for entry in entries if entry[2].rstrip("_") == wanted] or entries:
        _add(app, name, getattr(import_module(f"{__package__}.{module}"), name), title)
    return app


def _add(app: typer.Typer, name: str, command: Command | Group, panel: str | None = None) -> None:
    """A command's first argument is the `Invocation`."""
    if isinstance(command, Group):
        group = typer.Typer(help=command.help, no_args_is_help=True)
        for member in command.commands:
            _add(group, member.__name__, member)
        app.add_typer(group, name=name, rich_help_panel=panel)
    else:
        app.command(name.rstrip("_"), rich_help_panel=panel)(_with_shared_options(command))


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
