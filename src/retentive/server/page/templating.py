"""The templates, and the files that they link to."""

import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from retentive import Memory
from retentive.server.page import words
from retentive.server.page.shelf import place

_MEDIA_TYPES = {"page.css": "text/css", "page.js": "text/javascript", "logo.svg": "image/svg+xml"}


class Asset(NamedTuple):
    content: bytes
    media_type: str
    version: str


@cache
def assets() -> dict[str, Asset]:
    contents = {name: files(__package__).joinpath("static", name).read_bytes() for name in _MEDIA_TYPES}
    return {
        name: Asset(content, _MEDIA_TYPES[name], hashlib.blake2s(content, digest_size=4).hexdigest())
        for name, content in contents.items()
    }


def address(memory: Memory) -> str:
    return f"/memories/{place(memory.scope)}/{quote(memory.id, safe='')}"


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(f"{template}.html").render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"words": words, "icon": vars(environment.get_template("icons.html").module)["icon"]}
    environment.filters |= {phrase.__name__: phrase for phrase in (*words.FILTERS, address, place)}
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment
