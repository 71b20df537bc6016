"""An index's URL, in one form for every service: `service://[:KEY@]host[:port][/collection][?option=value]`.

No error here repeats any part of the URL, since a misplaced key could be anywhere in it.
"""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from retentive.errors import InputError

DEFAULT_COLLECTION = "retentive"

_COLLECTION = re.compile(r"[a-z][a-z0-9_-]{0,31}")  # fits every service's rules, with room for a suffix
_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+")
_TLS_PORT = 443


@dataclass(frozen=True)
class Form:
    """What one service's URLs may hold."""

    scheme: str
    key_variable: str
    port: int
    tls_port: int = _TLS_PORT
    options: Mapping[str, str] = field(default_factory=dict)  # with their defaults
    has_users: bool = False

    def refusal(self, fault: str) -> InputError:
        shape = f"{self.scheme}://[:KEY@]host[:port][/collection][?tls=true]"
        return InputError(f"The index's URL {fault}. Its form is {shape}.")


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    tls: bool
    collection: str
    options: Mapping[str, str]
    user: str = field(repr=False)
    key: str = field(repr=False)

    @property
    def bracketed_host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def origin(self) -> str:
        return f"{'https' if self.tls else 'http'}://{self.bracketed_host}:{self.port}"


def parse(url: str, form: Form) -> Address:
    parts = _split(url, form)
    options = _options(parts.query, form)
    tls = options.pop("tls") == "true"
    if not _HOST.fullmatch(parts.hostname or ""):
        raise form.refusal("has no valid host")
    if parts.username and not form.has_users:
        raise form.refusal("has a user's name, but only a key belongs there, after a colon")
    collection = parts.path.strip("/") or DEFAULT_COLLECTION
    if not _COLLECTION.fullmatch(collection):
        raise form.refusal("needs a collection of up to 32 small letters, digits, - and _, starting with a letter")
    port = parts.port or (form.tls_port if tls else form.port)
    user = unquote(parts.username or "")
    return Address(parts.hostname or "", port, tls, collection, options, user, _key(parts, form))


def _split(url: str, form: Form) -> SplitResult:
    try:
        parts = urlsplit(url)
        sound = parts.port != 0 and "#" not in url and "@" not in parts.path + parts.query
    except ValueError:
        sound = False
    if not sound:
        raise form.refusal("has a bad port, or a key whose punctuation is not percent-encoded")
    return parts


def _options(query: str, form: Form) -> dict[str, str]:
    defaults = {"tls": "false", **form.options}
    given = parse_qsl(query, keep_blank_values=True)
    if any(name not in defaults for name, _ in given):
        raise form.refusal(f"has an unknown option; it takes only {', '.join(defaults)}")
    if len(dict(given)) < len(given) or not all(value for _, value in given):
        raise form.refusal("has an option that is repeated or has no value")
    options = defaults | dict(given)
    if options["tls"] not in ("true", "false"):
        raise form.refusal("needs true or false for tls")
    return options


def _key(parts: SplitResult, form: Form) -> str:
    key = unquote(parts.password or "") or os.environ.get(form.key_variable, "").strip()
    if not form.has_users and not re.fullmatch(r"[!-~]*", key):  # it travels in a header
        raise InputError(f"The index's key has a space or an odd character. Check its URL and {form.key_variable}.")
    return key
