"""A scenario: what is said, done and asked, in order. Its YAML file is checked whole before anything runs."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, Literal

from retentive import checks
from retentive.evaluation.yaml_reader import YamlValue
from retentive.records import LABELS, Hit, Kind

DEPTH = 10  # how many hits are graded
ROLES = ("user", "assistant", "system", "tool")
VERSION = "1"
_START = datetime(2025, 1, 1, tzinfo=UTC)
_STEP_GAP = timedelta(minutes=1)
_EXPECTATIONS = ("expect", "stale", "conflict", "foreign", "never", "untrue", "silent", "answer")
_REMEMBER: dict[str, Callable[[YamlValue], object]] = {
    "kind": lambda value: value.checked(partial(checks.member, choices=Kind)),
    "key": YamlValue.name,
    "pinned": YamlValue.flag,
    "readers": YamlValue.names,
    "expires_at": YamlValue.moment,
}
_VERBS = {  # with the fields that each takes
    "observe": ("scope", "thread"),
    "remember": ("scope", *_REMEMBER),
    "forget": ("scope",),
    "erase": (),
    "maintain": (),
    "ask": ("scope", "category", *_EXPECTATIONS),
}

Fields = Mapping[str, YamlValue]
Threads = dict[str, list[dict[str, Any]]]  # each thread's messages, as `observe` takes them


@dataclass(frozen=True)
class Phrase:
    """A statement that is recognised by whole words, whatever their case and spacing."""

    label: str
    said: str = ""  # the text that it comes from

    def occurs_in(self, text: str) -> bool:
        words = r"\s+".join(map(re.escape, self.label.casefold().split()))
        # An edge is a boundary unless it splits a word, so scripts without spaces match anywhere.
        edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
        return bool(re.search(edge + words + edge, text.casefold()))

    def held_by(self, hit: Hit) -> bool:
        return self.occurs_in(hit.text)

    def place(self, hits: Sequence[Hit]) -> int | None:
        return next((place for place, hit in enumerate(hits, 1) if self.held_by(hit)), None)


@dataclass(frozen=True)
class CitedMessage:
    """A message that a data set cites. A memory may stand for several, so places count messages."""

    label: str
    said: str = ""

    def held_by(self, hit: Hit) -> bool:
        return self.label in hit.message_ids

    def place(self, hits: Sequence[Hit]) -> int | None:
        ids = message_ids(hits)
        return ids.index(self.label) + 1 if self.label in ids else None


Statement = Phrase | CitedMessage


def message_ids(hits: Iterable[Hit]) -> list[str]:
    """Best first, which is not the order of a context's hits."""
    return list(dict.fromkeys(id for hit in sorted(hits, key=lambda hit: -hit.score) for id in hit.message_ids))


@dataclass(frozen=True)
class Observe:
    messages: list[dict[str, Any]]
    thread: str | None = None
    background: bool = False  # only there to be searched through, so neither curated nor timed


@dataclass(frozen=True)
class ApiCall:
    method: Literal["remember", "forget", "erase", "maintain"]
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Question:
    """What is asked, and what should and should not come back."""

    text: str
    category: str = ""
    expect: tuple[Statement, ...] = ()
    stale: tuple[Statement, ...] = ()
    conflict: tuple[tuple[Statement, ...], ...] = ()  # its sides, for each of which any one statement will do
    foreign: tuple[Phrase, ...] = ()
    never: tuple[Phrase, ...] = ()
    untrue: tuple[Phrase, ...] = ()
    silent: bool = False
    answer: str | None = None

    @property
    def current(self) -> tuple[Statement, ...]:
        """A data set counts the stale statement as evidence too."""
        return tuple(one for one in self.expect if one not in self.stale)

    @property
    def wanted(self) -> tuple[Statement, ...]:
        return (*self.current, *(one for side in self.conflict for one in side))

    @property
    def evidence(self) -> frozenset[str]:
        return frozenset(one.label for one in self.expect)


Action = Observe | ApiCall | Question


@dataclass(frozen=True)
class ScenarioStep:
    action: Action
    scope: dict[str, Any]  # as `Retentive.scope` takes it
    at: datetime
    where: str  # its place in its file


@dataclass(frozen=True)
class Scenario:
    suite: str
    name: str
    steps: list[ScenarioStep]


def read(document: YamlValue, suite: str) -> list[Scenario]:
    version = document.content.get("version") if isinstance(document.content, dict) else None
    if version and version.text() != VERSION:
        raise version.error(f"this release reads only version {VERSION} of the format. Upgrade Retentive.")
    fields = document.fields(("version", "scenarios"), ("background",))
    background = [_message(item) for item in fields["background"].items()] if "background" in fields else []
    scenarios: dict[str, Scenario] = {}
    for entry in fields["scenarios"].items():
        scenario = _scenario(suite, entry, background)
        if scenarios.setdefault(scenario.name, scenario) is not scenario:
            raise entry.error(f"there is already a scenario named {scenario.name!r}. Rename one.")
    return list(scenarios.values())


def _scenario(suite: str, entry: YamlValue, background: list[dict[str, Any]]) -> Scenario:
    fields = entry.fields(("name", "steps"), ("scope",))
    scope = _scope(fields["scope"]) if "scope" in fields else {"user": "user"}
    reader = _StepReader(scope, [message["content"] for message in background])
    steps = [reader.step(step) for step in fields["steps"].items()]
    if not any(isinstance(step.action, Question) for step in steps):
        raise entry.error("this scenario asks nothing. Add a step with ask.")
    if background:
        steps.insert(0, ScenarioStep(Observe(background, background=True), scope, steps[0].at - _STEP_GAP, entry.where))
    return Scenario(suite, fields["name"].name(), steps)


class _StepReader:
    """Reads one scenario's steps, knowing the time and what has been said so far."""

    def __init__(self, scope: dict[str, Any], said: list[str]) -> None:
        self._scope, self._said = scope, said
        self._threads: set[str | None] = set()
        self._now: datetime | None = None

    def step(self, entry: YamlValue) -> ScenarioStep:
        verbs = [verb for verb in _VERBS if isinstance(entry.content, dict) and verb in entry.content]
        if len(verbs) != 1:
            raise entry.error(f"a step takes exactly one of: {', '.join(_VERBS)}. Start each step with a dash.")
        [verb] = verbs
        fields = entry.fields(verbs, ("at", *_VERBS[verb]))
        scope = _scope(fields["scope"]) if "scope" in fields else self._scope
        return ScenarioStep(self._action(verb, fields), scope, self._time(verb, fields.get("at")), entry.where)

    def _time(self, verb: str, given: YamlValue | None) -> datetime:
        at = given.moment() if given else self._now + _STEP_GAP if self._now else _START
        if given and self._now and at < self._now and verb not in ("observe", "remember"):
            raise given.error(f"the clock already stands at {self._now.isoformat()}. Give a later time, or none.")
        self._now = max(at, self._now or at)
        return at

    def _action(self, verb: str, fields: Fields) -> Action:
        value = fields[verb]
        match verb:
            case "observe":
                messages = [_message(item) for item in value.items()]
                thread = fields["thread"].name() if "thread" in fields else None
                self._said += [message["content"] for message in messages]
                self._threads.add(thread)
                return Observe(messages, thread)
            case "remember":
                self._said.append(value.text())
                options = {name: read(fields[name]) for name, read in _REMEMBER.items() if name in fields}
                return ApiCall("remember", {"text": value.text(), **options})
            case "forget":
                return self._forget(value)
            case "erase":
                return ApiCall("erase", {label: given.name() for label, given in value.fields((), LABELS).items()})
            case "maintain":
                value.flag()
                return ApiCall("maintain")
        return self._question(fields)

    def _forget(self, value: YamlValue) -> ApiCall:
        target = {how: what.text() for how, what in value.fields((), ("thread", "containing")).items()}
        if len(target) > 1:
            raise value.error("forget takes either thread or containing. Use a step for each.")
        if "thread" in target and target["thread"] not in self._threads:
            raise value.error(f"no earlier step has the thread {target['thread']!r}. Check the spelling.")
        return ApiCall("forget", target)

    def _question(self, fields: Fields) -> Question:
        def phrases(name: str) -> tuple[Phrase, ...]:
            return tuple(map(self._phrase, fields[name].items())) if name in fields else ()

        question = Question(
            text=fields["ask"].text(),
            category=fields["category"].name() if "category" in fields else "",
            expect=phrases("expect"),
            stale=phrases("stale"),
            conflict=tuple((side,) for side in phrases("conflict")),
            foreign=phrases("foreign"),
            never=phrases("never"),
            untrue=tuple(Phrase(item.text()) for item in fields["untrue"].items()) if "untrue" in fields else (),
            silent="silent" in fields and fields["silent"].flag(),
            answer=fields["answer"].text() if "answer" in fields else None,
        )
        _check_sense(question, fields)
        return question

    def _phrase(self, value: YamlValue) -> Phrase:
        """A misspelt phrase would make a check that always passes, or one that never can."""
        phrase = Phrase(value.text())
        if not (said := next(filter(phrase.occurs_in, reversed(self._said)), None)):
            raise value.error(f"no earlier step says {phrase.label[:60]!r}. Use whole words, as they were said.")
        return Phrase(phrase.label, said)


def _check_sense(question: Question, fields: Fields) -> None:
    if not fields.keys() & _EXPECTATIONS:
        raise fields["ask"].error(f"this question checks nothing. Add one of: {', '.join(_EXPECTATIONS)}.")
    if question.stale and not question.current:
        raise fields["stale"].error("stale needs the current statement to compare with. Give that as expect.")
    if len(question.conflict) == 1:
        raise fields["conflict"].error("a conflict has two sides or more. List a phrase from each.")
    if question.silent and (question.expect or question.conflict):
        raise fields["silent"].error("an empty context cannot hold what is expected. Remove one or the other.")


def _scope(value: YamlValue) -> dict[str, Any]:
    fields = value.fields((), (*LABELS, "roles"))
    if not fields.keys() & LABELS:
        raise value.error("a scope needs at least one label, such as {user: ada}.")
    return {name: given.names() if name == "roles" else given.name() for name, given in fields.items()}


def _message(value: YamlValue) -> dict[str, Any]:
    if not isinstance(value.content, dict):
        return {"role": "user", "content": value.text()}
    roles = [role for role in ROLES if role in value.content]
    if len(roles) != 1:
        raise value.error(f"a message is text, or has one of: {', '.join(ROLES)}. Quote text that holds a colon.")
    fields = value.fields(roles, ("name",))
    speaker = {"name": fields["name"].name()} if "name" in fields else {}
    return {"role": roles[0], "content": fields[roles[0]].text(), **speaker}
