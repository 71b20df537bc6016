"""What the templates are given: their static files, and the labels and filters that put records into plain words."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from functools import cache, partial
from importlib.resources import files
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from retentive import Hit, Kind, Labels, Memory, Status
from retentive.records import Erasure, Key
from retentive.server.page.scope_set import ScopeSet, place

KINDS = {str(kind): kind.capitalize() for kind in Kind}
STATUSES = {
    "active": "In use",
    "pending": "Waiting for review",
    "superseded": "Replaced",
    "archived": "Archived",
    "expired": "Expired",
}
ORIGINS = {"stated": "Said outright", "verified": "Verified", "inferred": "Inferred"}
ACTIONS = {
    "add": "Remembered",
    "approve": "Approved",
    "archive": "Archived",
    "complete": "Marked as done",
    "conflict": "Found to be in conflict",
    "correct": "Corrected",
    "erase": "Erased",
    "expire": "Expired",
    "forget": "Forgotten",
    "keep both": "Kept beside another",
    "merge": "Merged",
    "pause": "Paused",
    "reject": "Rejected",
    "reopen": "Reopened",
    "restore": "Restored",
    "resume": "Resumed",
    "supersede": "Replaced",
}
FLASHES = {
    "approve": "Approved. The assistant can now use it.",
    "archive": "Archived. It will not be used unless it is restored.",
    "complete": "Marked as done.",
    "correct": "Corrected.",
    "erase": "Everything was erased.",
    "forget": "Forgotten for good.",
    "keep-both": "Both are kept.",
    "lapsed": "Your key or link has expired or was revoked, so you were signed out.",
    "lingering": "Erased. Traces may stay in storage until the next maintenance.",
    "pause": "Memory is paused.",
    "pin": "Pinned. It now comes with every task.",
    "reject": "Rejected. It stays out of use, and will not be proposed again.",
    "reopen": "Reopened.",
    "restore": "Restored.",
    "resume": "Memory is on again.",
    "retry": "The failed jobs were run again. Any that failed once more are listed below.",
    "sign-out": "You are signed out.",
    "unpin": "Unpinned.",
}
_SIGNALS = {
    "keyword": "Shares your words",
    "meaning": "Closeness in meaning",
    "identifier": "Has the exact code",
    "conversation": "The match in context",
    "speaker": "Who said it",
    "date": "When it was said",
    "origin": "Stated or inferred",
    "source": "Competing with messages",
    "replaces": "Replaces an older one",
    "newer": "Seems to update an older one",
    "relevance": "Bears on the question",
    "conflict": "One side of a conflict",
    "reranker": "The reranker's opinion",
    "content": "What kind of thing it says",
    "memory": "How it was remembered",
    "search": "Its place in a search",
    "task": "What the task asks for",
    "change": "Changes, or is changed by, another line",
    "usual": "What any line starts with",
}
_COMMON = set(
    "and any are can did does for from has have how that the this was were what when where who why with you".split()
)
MEDIA_TYPES = {"page.css": "text/css", "page.js": "text/javascript", "logo.svg": "image/svg+xml"}


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(f"{template}.html").render(values)


@cache
def asset(name: str) -> bytes:
    return files(__package__).joinpath("static", name).read_bytes()


@cache
def asset_version(name: str) -> str:
    return hashlib.blake2s(asset(name), digest_size=4).hexdigest()


def address(memory: Memory) -> str:
    return f"/memories/{place(memory.scope)}/{quote(memory.id, safe='')}"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def count(value: int, noun: str) -> str:
    return f"{value:,} {noun if value == 1 else re.sub('y$', 'ie', noun) + 's'}"


def day(at: date) -> str:
    return f"{at.day} {at:%b %Y}"


def minute(at: datetime) -> str:
    return f"{day(at)}, {at:%H:%M %Z}"


def _joined(labels: Mapping[str, str]) -> str:
    return " · ".join(
        clip(label if name == "user" else f"{name.title()} {label}", 80) for name, label in labels.items()
    )


def named(scope: Labels) -> str:
    labels = scope.as_dict()
    tenant = labels.pop("tenant")
    return _joined(labels) or ("The application" if tenant == Labels().tenant else _joined({"tenant": tenant}))


def title_of(scope_set: ScopeSet) -> str:
    return "Everything" if scope_set.labels == Labels() and not scope_set.exact else named(scope_set.labels)


def within(scope: Labels, scope_set: ScopeSet) -> str:
    """What sets a scope apart from the rest of the set."""
    if not scope_set.holds(scope):
        return f"Shared: {named(scope)}"
    shared = scope_set.labels.as_dict()
    return _joined({name: label for name, label in scope.as_dict().items() if name not in shared})


def places(scope_set: ScopeSet) -> dict[str, str]:
    return {name: within(scope.labels, scope_set) or "General" for name, scope in scope_set.scopes.items()}


def standing(key: Key) -> str:
    """Who is signed in, and for how long."""
    who = {"read": "Read only", "write": "Can make changes", "admin": "Administrator"}[key.access]
    return f"{who}, until {minute(key.expires_at)}" if key.expires_at else who


def strength(relevance: float) -> str:
    return "Strong match" if relevance >= 0.5 else "Possible match" if relevance >= 0.15 else "Weak match"


def shares(hit: Hit) -> list[tuple[str, float, int]]:
    """Each signal's name, its points, and their percentage of the largest."""
    telling = sorted((pair for pair in hit.why.items() if round(pair[1], 2)), key=lambda pair: -pair[1])
    largest = max((abs(points) for _, points in telling), default=1)
    return [
        (_SIGNALS.get(name, name.capitalize()), points, max(1, round(100 * abs(points) / largest)))
        for name, points in telling
    ]


def matching(text: str, query: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a word that starts like one of the query's."""
    sought = sorted(set(re.findall(r"\w{3,}", query.lower())) - _COMMON)
    pieces = re.split(rf"\b((?:{'|'.join(sought)})\w*)", text, flags=re.IGNORECASE) if sought else [text]
    return ((piece, position % 2 == 1) for position, piece in enumerate(pieces))


def why_held(memory: Memory) -> str:
    reason = memory.reason or ""
    if reason.startswith("sensitive"):
        return f"Held because it is {reason}."
    known = {"inferred": "it was inferred, not said", "low confidence": "it may have been misunderstood"}
    return f"Held because {known[reason]}." if reason in known else "Held by the application's rules."


def why_unused(memory: Memory) -> str:
    match memory.status:
        case Status.PENDING:
            return f"{why_held(memory)} It is not used until it is approved."
        case Status.SUPERSEDED:
            return "Something said later replaced this. It is used only for questions about the past."
        case Status.EXPIRED:
            return "This has expired, so it is no longer used."
    return f"This is in the archive ({memory.reason or 'no reason was given'}), so it is not used."


def losses(erasure: Erasure) -> list[str]:
    counted = (
        (erasure.memories, f"{count(erasure.memories, 'memory')}, with any earlier versions"),
        (erasure.messages, count(erasure.messages, "whole message")),
        (erasure.spans, f"{count(erasure.spans, 'passage')} of a conversation, the rest of which stays"),
    )
    return [phrase for how_many, phrase in counted if how_many]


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
    environment.globals |= {"KINDS": KINDS, "STATUSES": STATUSES, "ORIGINS": ORIGINS, "ACTIONS": ACTIONS}
    environment.globals["icon"] = vars(environment.get_template("icons.html").module)["icon"]
    for_values = (clip, count, day, minute, strength, matching)
    for_records = (address, place, named, title_of, within, places, standing, shares, why_held, why_unused, losses)
    environment.filters |= {one.__name__: one for one in (*for_values, *for_records)}
    environment.filters |= {"number": "{:,}".format, "percent": "{:.0%}".format}
    environment.filters["json"] = partial(json.dumps, ensure_ascii=False)
    return environment
