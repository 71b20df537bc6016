"""Reads scenarios from YAML. The whole file is checked before anything runs."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from retentive import checks
from retentive.evaluation import located
from retentive.evaluation.located import Value
from retentive.evaluation.marks import Phrase
from retentive.evaluation.scenario import Action, Erase, Forget, Maintain, Observe, Question, Remember, Scenario, Step
from retentive.records import Kind

VERSION = "1"
_START = datetime(2025, 1, 1, tzinfo=UTC)
_PAUSE = timedelta(minutes=1)
_ROLES = ("user", "assistant", "system", "tool")
_LABELS = ("tenant", "user", "team", "project", "agent")
_EXPECTATIONS = ("expect", "stale", "conflict", "foreign", "never", "untrue", "silent", "answer")

Fields = Mapping[str, Value]


def _name(value: Value) -> str:
    return value.checked(checks.name)


def _names(value: Value) -> list[str]:
    return [_name(item) for item in value.items()]


_REMEMBER: dict[str, Callable[[Value], object]] = {
    "kind": lambda value: value.checked(partial(checks.member, choices=Kind)),
    "key": _name,
    "pinned": Value.flag,
    "readers": _names,
    "expires_at": lambda value: value.checked(checks.moment),
}
_VERBS = {  # with the fields that each takes
    "observe": ("scope", "thread"),
    "remember": ("scope", *_REMEMBER),
    "forget": ("scope",),
    "erase": (),
    "maintain": (),
    "ask": ("scope", "category", *_EXPECTATIONS),
}


def read(path: Path, *, built_in: bool = False) -> list[Scenario]:
    suite, name = ("built-in", path.name) if built_in else (path.stem, str(path))
    document = located.read(path, name)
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


def _scenario(suite: str, entry: Value, background: list[dict[str, Any]]) -> Scenario:
    fields = entry.fields(("name", "steps"), ("scope",))
    scope = _scope(fields["scope"]) if "scope" in fields else {"user": "user"}
    story = _Story(scope, [message["content"] for message in background])
    steps = [story.step(step) for step in fields["steps"].items()]
    if not any(isinstance(step.action, Question) for step in steps):
        raise entry.error("this scenario asks nothing. Add a step with ask.")
    if background:
        steps.insert(0, Step(Observe(background, background=True), scope, steps[0].at - _PAUSE, entry.where))
    return Scenario(suite, _name(fields["name"]), steps)


class _Story:
    """Reads one scenario's steps, knowing the time and what has been said so far."""

    def __init__(self, scope: dict[str, Any], said: list[str]) -> None:
        self._scope, self._said = scope, said
        self._threads: set[str | None] = set()
        self._now: datetime | None = None

    def step(self, entry: Value) -> Step:
        verbs = [verb for verb in _VERBS if isinstance(entry.content, dict) and verb in entry.content]
        if len(verbs) != 1:
            raise entry.error(f"a step takes exactly one of: {', '.join(_VERBS)}. Start each step with a dash.")
        [verb] = verbs
        fields = entry.fields(verbs, ("at", *_VERBS[verb]))
        scope = _scope(fields["scope"]) if "scope" in fields else self._scope
        return Step(self._action(verb, fields), scope, self._time(verb, fields.get("at")), entry.where)

    def _time(self, verb: str, given: Value | None) -> datetime:
        at = given.checked(checks.moment) if given else self._now + _PAUSE if self._now else _START
        if given and self._now and at < self._now and verb not in ("observe", "remember"):
            raise given.error(f"the clock already stands at {self._now.isoformat()}. Give a later time, or none.")
        self._now = max(at, self._now or at)
        return at

    def _action(self, verb: str, fields: Fields) -> Action:
        value = fields[verb]
        match verb:
            case "observe":
                messages = [_message(item) for item in value.items()]
                thread = _name(fields["thread"]) if "thread" in fields else None
                self._said += [message["content"] for message in messages]
                self._threads.add(thread)
                return Observe(messages, thread)
            case "remember":
                self._said.append(value.text())
                options = {name: read(fields[name]) for name, read in _REMEMBER.items() if name in fields}
                return Remember(value.text(), options)
            case "forget":
                return self._forget(value)
            case "erase":
                return Erase({label: _name(name) for label, name in value.fields((), _LABELS).items()})
            case "maintain":
                value.flag()
                return Maintain()
        return self._question(fields)

    def _forget(self, value: Value) -> Forget:
        target = {how: what.text() for how, what in value.fields((), ("thread", "containing")).items()}
        if len(target) > 1:
            raise value.error("forget takes either thread or containing. Use a step for each.")
        if "thread" in target and target["thread"] not in self._threads:
            raise value.error(f"no earlier step has the thread {target['thread']!r}. Check the spelling.")
        return Forget(target)

    def _question(self, fields: Fields) -> Question:
        def phrases(name: str) -> tuple[Phrase, ...]:
            return tuple(map(self._phrase, fields[name].items())) if name in fields else ()

        question = Question(
            text=fields["ask"].text(),
            category=_name(fields["category"]) if "category" in fields else "",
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

    def _phrase(self, value: Value) -> Phrase:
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


def _scope(value: Value) -> dict[str, Any]:
    fields = value.fields((), (*_LABELS, "roles"))
    if not fields.keys() & _LABELS:
        raise value.error("a scope needs at least one label, such as {user: ada}.")
    return {name: _names(given) if name == "roles" else _name(given) for name, given in fields.items()}


def _message(value: Value) -> dict[str, Any]:
    if not isinstance(value.content, dict):
        return {"role": "user", "content": value.text()}
    roles = [role for role in _ROLES if role in value.content]
    if len(roles) != 1:
        raise value.error(f"a message is text, or has one of: {', '.join(_ROLES)}. Quote text that holds a colon.")
    fields = value.fields(roles, ("name",))
    speaker = {"name": _name(fields["name"])} if "name" in fields else {}
    return {"role": roles[0], "content": fields[roles[0]].text(), **speaker}
