"""Makes commands of functions: each gets the global options, and a failure becomes one line."""

import getpass
import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from retentive import Policy, Retentive, RetentiveError, Scope
from retentive.cli import inputs, terminal
from retentive.cli.inputs import option
from retentive.client import is_server
from retentive.policy import Action
from retentive.records import LABELS

THIS_PROGRAM = [sys.executable, "-P", "-m", "retentive"]  # -P: a project's own modules must not shadow ours

Command = Callable[..., object]
_Result = TypeVar("_Result")
_scope = partial(option, rich_help_panel="Scope")
_store = partial(option, rich_help_panel="Store")


@dataclass
class GlobalOptions:
    """The options of every command, one to a field, and the store, scope and output that they choose."""

    as_json: Annotated[bool, option("--json", "Print JSON.")] = False
    tenant: Annotated[str | None, _scope("--tenant NAME", "The customer or application.")] = None
    user: Annotated[str | None, _scope("--user NAME", "The person. With no label at all, your login name.")] = None
    team: Annotated[str | None, _scope("--team NAME", "The team.")] = None
    project: Annotated[str | None, _scope("--project NAME", "The project.")] = None
    agent: Annotated[str | None, _scope("--agent NAME", "The agent.")] = None
    roles: Annotated[list[str] | None, _scope("--role NAME", "A role to read as. Repeatable.")] = None
    url: Annotated[
        str | None,
        _store("--db URL", "A file, postgresql://… or a server. By default $RETENTIVE_URL or your data folder."),
    ] = None
    embedder: Annotated[
        str | None,
        _store("--embedder MODEL", "A hub name, folder, multilingual or openai:MODEL.", envvar="RETENTIVE_EMBEDDER"),
    ] = None
    curator: Annotated[
        str | None, _store("--curator MODEL", "local, openai:MODEL or anthropic:MODEL.", envvar="RETENTIVE_CURATOR")
    ] = None
    index: Annotated[
        str | None, _store("--index URL", "A vector database, such as qdrant://host.", envvar="RETENTIVE_INDEX")
    ] = None
    policy_path: Annotated[
        Path | None, _store("--policy FILE", "The application's rules, in TOML.", envvar="RETENTIVE_POLICY")
    ] = None
    sensitive: Annotated[
        Action | None,
        _store("--sensitive ACTION", "keep, review or drop sensitive facts.", envvar="RETENTIVE_SENSITIVE"),
    ] = None

    def configuration(self, *, rerank: bool = False) -> dict[str, Any]:
        """The arguments of `Retentive` that say how a store behaves, wherever it is."""
        policy = inputs.read_policy(self.policy_path) if self.policy_path else None
        if self.sensitive:
            policy = replace(policy or Policy(), sensitive=self.sensitive)
        return {"policy": policy, "embedder": self.embedder, "curator": self.curator, "reranker": rerank}

    def open(self, *, rerank: bool = False) -> Retentive:
        return Retentive(self.url, index=self.index, **self.configuration(rerank=rerank))

    @cached_property
    def db(self) -> Retentive:
        """Opened at first use, and closed when the command ends."""
        return self.open()

    def close(self) -> None:
        if "db" in vars(self):
            self.db.close()

    @property
    def given_labels(self) -> dict[str, Any]:
        return {name: value for name in LABELS if (value := getattr(self, name)) is not None}

    @property
    def labels(self) -> dict[str, Any]:
        labels = self.given_labels
        if not labels and is_server(self.url):
            labels = self.db.keys.verify(os.environ.get("RETENTIVE_API_KEY", "")).labels
        return labels or {"user": login()}

    @property
    def scope(self) -> Scope:
        return self.db.scope(**self.labels, roles=self.roles, actor=login())

    @property
    def given_index(self) -> str | None:
        """One from the environment stays there, as it may hold a key."""
        return None if self.index == os.environ.get("RETENTIVE_INDEX") else self.index

    def as_arguments(self) -> list[str]:
        """The options that were given, in a form that means the same from any folder."""
        given = self.given_labels | {
            "db": self.url and (self.url if "://" in self.url else _absolute(self.url)),
            "embedder": _absolute(self.embedder) if self.embedder and Path(self.embedder).is_dir() else self.embedder,
            "curator": self.curator,
            "index": self.given_index,
            "policy": self.policy_path and _absolute(self.policy_path),
            "sensitive": self.sensitive,
        }
        pairs = [*given.items(), *(("role", role) for role in self.roles or ())]
        return [word for name, value in pairs if value is not None for word in (f"--{name}", str(value))]

    def whole_store(self) -> Retentive:
        """For the commands that labels cannot narrow."""
        if self.given_labels:
            terminal.warn("This command covers the whole store, whatever the labels.")
        return self.db

    def show(self, result: _Result, view: Callable[[_Result], None] | str) -> None:
        """Print a result as JSON, or else through its view or as a sentence."""
        if self.as_json:
            print(terminal.as_json(result))
        elif isinstance(view, str):
            terminal.say(view)
        else:
            view(result)

    def show_each(self, results: Iterable[_Result], view: Callable[[_Result], None], *, if_none: str = "") -> None:
        if self.as_json:
            terminal.json_array(results)
            return
        empty = True
        for result in results:
            view(result)
            empty = False
        if empty and if_none:
            terminal.hint(if_none)


class CommandGroup(NamedTuple):
    """Commands under one name, such as `keys create`."""

    help: str
    commands: Sequence[Command]


def build(panels: Mapping[str, str], wanted: str | None = None) -> typer.Typer:
    """Given a command's name, only that one is loaded, so that it starts quickly."""
    app = typer.Typer(
        help="Long-term memory for AI agents that stays true. Start with: retentive demo",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # locals would show users' text and keys
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)  # or typer would take a lone command for the whole program
    entries = [(title, *entry.rsplit(".", 1)) for title, listed in panels.items() for entry in listed.split()]
    for title, module, name in [entry for entry in entries if entry[2].rstrip("_") == wanted] or entries:
        _add(app, name, getattr(import_module(f"{__package__}.{module}"), name), title)
    return app


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid-{os.getuid()}"


def _add(app: typer.Typer, name: str, command: Command | CommandGroup, panel: str | None = None) -> None:
    """A command's first argument is the `GlobalOptions`."""
    if isinstance(command, CommandGroup):
        group = typer.Typer(help=command.help, no_args_is_help=True)
        for member in command.commands:
            _add(group, member.__name__, member)
        app.add_typer(group, name=name, rich_help_panel=panel)
    else:
        app.command(name.rstrip("_"), rich_help_panel=panel)(_with_global_options(command))


def _with_global_options(command: Command) -> Command:
    _, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(GlobalOptions).parameters

    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in shared}
        with _failures_reported(), closing(GlobalOptions(**given)) as opts:
            try:
                command(opts, **arguments)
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
        if isinstance(error, OSError) and error.filename:
            terminal.complain(f"Cannot use {error.filename}: {error.strerror}. Check the path.")
        else:
            terminal.complain(str(error))
        raise typer.Exit(1) from None


def _absolute(path: str | Path) -> str:
    return str(Path(path).expanduser().absolute())
