"""What the user docs show, and so what programs can rely on, as one line for each thing.

`python -m tests.compatibility.surface` adds new lines to surface.txt. A released line there is a promise.
"""

import enum
import hashlib
import inspect
import pkgutil
import re
import tomllib
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

from typer.main import get_command

import retentive
from retentive.client import Keys

SNAPSHOT = Path(__file__).with_name("surface.txt")
ROOT = Path(__file__).parents[2]
RELEASED_FORMAT = 1
SOURCE = Path(retentive.__file__).parent


def offered():
    return {*python(), *commands(), *routes(), *tools(), *extras(), *schemas()}


def documented(lines):
    """Those whose last name stands in the code of a user's page or an example. The server documents its routes."""
    pages = [ROOT / "README.md", *(page for page in ROOT.glob("docs/*.md") if page.name != "architecture.md")]
    code = [span for page in pages for span in re.findall(r"(?s)```.*?```|`.*?`", page.read_text(encoding="utf-8"))]
    code += [example.read_text(encoding="utf-8") for example in ROOT.glob("examples/*.py")]
    shown = {*re.findall(r"\w+", " ".join(code)), *retentive.__all__}

    def name(line):
        return re.findall(r"\w+", line.removesuffix(" is optional"))[-1]

    return {line for line in lines if not line.startswith(("python", "extra")) or name(line) in shown}


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def python():
    integrations = (found.name for found in pkgutil.iter_modules([SOURCE / "integrations"]) if found.name[0] != "_")
    names = ["retentive", "retentive.server.app", *(f"retentive.integrations.{name}" for name in integrations)]
    for module in map(import_module, names):
        for name in module.__all__:
            yield from described(f"{module.__name__}.{name}", getattr(module, name))
    records = vars(import_module("retentive.records")).values()
    for returned in (*filter(is_dataclass, records), Keys):
        yield from members(f"retentive.{returned.__name__}", returned)


def described(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        yield from arguments(name, thing)
    elif inspect.isclass(thing):
        if "__init__" in vars(thing) and thing.__module__ != "retentive.records":
            yield from arguments(name, thing.__init__)
        if not thing.__name__.startswith("Async"):  # a test holds those to their twins
            yield from members(name, thing)


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"python {name}.{member.name} = {member.value}" for member in kind)
    elif is_dataclass(kind):
        yield from (f"python {name}.{field.name}" for field in fields(kind))
    for inner, member in vars(kind).items():
        if inner[0] != "_" and (inspect.isfunction(member) or isinstance(member, property)):
            yield from described(f"{name}.{inner}", member)


def arguments(name, function):
    taken = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    for place, one in enumerate(taken):
        position = f"{place}: " if one.kind is one.POSITIONAL_OR_KEYWORD else ""
        yield f"python {name}({position}{one.name})"
        if one.default is not one.empty:
            yield f"python {name}({one.name}) is optional"


def commands():
    from retentive.cli import COMMANDS, app
    from tests.cli.test_reference import SHARED, leaves

    for name, command in leaves(get_command(app.build(COMMANDS)).commands):
        yield f"command {name}"
        for one in command.params:
            owner = "*" if one.name in SHARED else name
            flags = one.opts + one.secondary_opts if one.param_type_name == "option" else [one.metavar]
            yield from (f"command {owner} {flag}" for flag in flags)
            yield from [f"variable {one.envvar}"] if one.envvar else []


def routes():
    from retentive.remote.operations import ERROR_CODES, HANDLE_NAMES, OPERATIONS, PREFIX
    from retentive.server.rest import parameters

    for one in OPERATIONS:
        route = f"route {one.method} {PREFIX}{one.route}"
        yield f"{route} for {one.least_access} keys"
        yield from (f"{route} {name}" for name in parameters(one) if one.owner != "Scope" or name not in HANDLE_NAMES)
    yield from (f"error {code} {status}" for code, (status, _) in ERROR_CODES.items())


def tools():
    from retentive.integrations import _mcp_catalog

    listings = _mcp_catalog.listings(read_only=False)
    for tool in listings["tools/list"]["tools"]:
        yield from (f"tool {tool['name']} {name}" for name in tool["inputSchema"]["properties"])
    yield from (f"resource {one['uri']}" for one in listings["resources/list"]["resources"])


def extras():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return (f"extra {name}" for name in project["optional-dependencies"])


def schemas():
    """Users' stores have run these scripts, so they cannot be edited."""
    released = sorted(SOURCE.glob("storage/migrations/*.sql"))[:RELEASED_FORMAT]
    for script in [*released, *SOURCE.glob("storage/*.sql")]:
        yield f"schema {script.name} {hashlib.sha256(script.read_text(encoding='utf-8').encode()).hexdigest()[:16]}"


if __name__ == "__main__":
    known = promised() if SNAPSHOT.exists() else set()
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(known | documented(offered()))), encoding="utf-8")
