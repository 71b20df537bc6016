"""The options that every command takes, and the store, scope and output that they choose."""

import getpass
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

from retentive import Policy, Retentive, Scope
from retentive.cli import policy_file, terminal
from retentive.client import is_server
from retentive.policy import Action

_Result = TypeVar("_Result")


def _scope_option(flag: str, help: str) -> Any:
    return Option(flag, metavar="NAME", help=help, rich_help_panel="Scope")


def _store_option(flag: str, metavar: str, help: str, envvar: str | None = None) -> Any:
    return Option(flag, metavar=metavar, help=help, envvar=envvar, rich_help_panel="Store")


@dataclass
class Invocation:
    """Each field is an option of every command."""

    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False
    tenant: Annotated[str | None, _scope_option("--tenant", "The customer or application.")] = None
    user: Annotated[str | None, _scope_option("--user", "The person. With no label at all, your login name.")] = None
    team: Annotated[str | None, _scope_option("--team", "The team.")] = None
    project: Annotated[str | None, _scope_option("--project", "The project.")] = None
    agent: Annotated[str | None, _scope_option("--agent", "The agent.")] = None
    roles: Annotated[list[str] | None, _scope_option("--role", "A role to read as. Repeatable.")] = None
    url: Annotated[
        str | None,
        _store_option(
            "--db", "URL", "A file, postgresql://… or a server. By default $RETENTIVE_URL or your data folder."
        ),
    ] = None
    embedder: Annotated[
        str | None,
        _store_option("--embedder", "MODEL", "A hub name, folder, multilingual or openai:MODEL.", "RETENTIVE_EMBEDDER"),
    ] = None
    curator: Annotated[
        str | None, _store_option("--curator", "MODEL", "local, openai:MODEL or anthropic:MODEL.", "RETENTIVE_CURATOR")
    ] = None
    index: Annotated[
        str | None, _store_option("--index", "URL", "A vector database, such as qdrant://host.", "RETENTIVE_INDEX")
    ] = None
    policy_path: Annotated[
        Path | None, _store_option("--policy", "FILE", "The application's rules, in TOML.", "RETENTIVE_POLICY")
    ] = None
    sensitive: Annotated[
        Action | None,
        _store_option("--sensitive", "ACTION", "keep, review or drop sensitive facts.", "RETENTIVE_SENSITIVE"),
    ] = None

    def configuration(self, *, rerank: bool = False) -> dict[str, Any]:
        """The arguments of `Retentive` that say how a store behaves, wherever it is."""
        policy = policy_file.load(self.policy_path) if self.policy_path else None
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
        labels = {name: getattr(self, name) for name in ("tenant", "user", "team", "project", "agent")}
        return {name: value for name, value in labels.items() if value is not None}

    @property
    def labels(self) -> dict[str, Any]:
        return self.given_labels or self._labels_of_the_key() or {"user": login()}

    def _labels_of_the_key(self) -> dict[str, str]:
        return self.db.keys.verify(os.environ.get("RETENTIVE_API_KEY", "")).labels if is_server(self.url) else {}

    @property
    def scope(self) -> Scope:
        return self.scope_in(self.db)

    def scope_in(self, db: Retentive) -> Scope:
        return db.scope(**self.labels, roles=self.roles, actor=login())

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


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid-{os.getuid()}"
