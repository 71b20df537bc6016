"""HTML in which every text is escaped, unless this module made it."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Already safe."""


Content = str | None | Iterable["Content"]


def tag(name: str, *content: Content, **attributes: object) -> Markup:
    """`name` may carry classes, as in "p.note". An underscore in an attribute's name stands for a dash."""
    name, *classes = name.split(".")
    attributes |= {"class": " ".join(classes).strip() or None}
    written = (
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items() if value is not None
    )
    return Markup(f"<{name}{''.join(written)}>{_written(content)}</{name}>")


def _written(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return "".join(map(_written, content or ()))
