"""The reference in docs/cli.md is generated. Run this file with Python to rewrite it."""

import inspect
from pathlib import Path

from typer.main import get_command

from retentive.cli import COMMANDS, app
from retentive.cli.app import GlobalOptions

PAGE = Path(__file__).parents[2] / "docs" / "cli.md"
MARKER = "<!-- Generated from here on, by: python tests/cli/test_reference.py -->\n"
SHARED = inspect.signature(GlobalOptions).parameters


def current_page():
    commands = get_command(app.build(COMMANDS)).commands
    parts = ["## Options of every command", table([one for one in commands["status"].params if one.name in SHARED])]
    parts.append("## Commands")
    for name, command in leaves(commands):
        own = [one for one in command.params if one.name not in SHARED]
        usage = " ".join([name, *(spelling(one) for one in own if one.param_type_name == "argument")])
        parts += [f"### `{usage}`", command.help, *([table(own)] if own else [])]
    return PAGE.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER + "\n" + "\n\n".join(parts) + "\n"


def leaves(commands):
    for name, command in commands.items():
        members = getattr(command, "commands", {"": command})
        yield from ((f"{name} {inner}".strip(), member) for inner, member in members.items())


def table(parameters):
    rows = [f"| `{spelling(one)}` | {meaning(one)} |" for one in parameters]
    return "\n".join(["| Argument | Meaning |", "| --- | --- |", *rows])


def spelling(parameter):
    if parameter.param_type_name == "argument":
        return parameter.metavar if parameter.required else f"[{parameter.metavar}]"
    return f"{', '.join(parameter.opts + parameter.secondary_opts)} {parameter.metavar or ''}".strip()


def meaning(parameter):
    default = "" if isinstance(parameter.default, bool | None) else f" Default: `{parameter.default}`."
    return parameter.help + default + (f" Variable: `{parameter.envvar}`." if parameter.envvar else "")


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == current_page(), "Run: python tests/cli/test_reference.py"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
