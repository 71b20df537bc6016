"""A life: months of chat, the facts in it, and tasks that come after. The whole file is checked before it runs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.evaluation.scenarios import ROLES, Threads
from retentive.evaluation.yaml_reader import YamlValue

SUITE = "lives"
TASK_TYPES = ("lookup", "implicit", "update", "reference", "agent", "open", "overview", "aside")
UNRELATED = "unrelated"
_PAUSE = timedelta(seconds=40)

Turns = list[dict[str, str]]


@dataclass(frozen=True)
class LifeConversation:
    at: datetime
    turns: Turns
    where: str
    own: bool = True  # and not one of the chats that the life is buried among


@dataclass(frozen=True)
class Fact:
    quote: str
    ended: bool
    where: str


@dataclass(frozen=True, kw_only=True)
class Task:
    ask: str
    type: str
    answer: str
    needs: list[list[str]]  # each is met by any of its strings
    stale: list[str]
    where: str


@dataclass(frozen=True, kw_only=True)
class Life:
    name: str
    english: bool
    now: datetime
    conversations: list[LifeConversation]
    facts: list[Fact]
    tasks: list[Task]
    where: str

    def threads(self) -> Threads:
        """Each conversation as `observe` takes it."""
        return {
            f"c{c}": [turn | {"id": f"c{c}t{t}", "at": one.at + t * _PAUSE} for t, turn in enumerate(one.turns)]
            for c, one in enumerate(self.conversations)
        }

    def own_messages(self) -> Iterator[dict[str, Any]]:
        for conversation, messages in zip(self.conversations, self.threads().values(), strict=True):
            yield from messages if conversation.own else ()

    def among(self, chats: Sequence[YamlValue]) -> "Life":
        """With other chats at even steps between its first conversation and its last."""
        first, conversations = self.conversations[0].at, list(self.conversations)
        step = (self.conversations[-1].at - first) / (len(chats) + 1)
        for number, chat in enumerate(chats, 1):
            at = (first + number * step).replace(second=0, microsecond=0)
            conversations.append(LifeConversation(at, _turns(chat), chat.where, own=False))
        return replace(self, conversations=sorted(conversations, key=lambda one: one.at))


def holds(text: str, strings: Iterable[str]) -> bool:
    """Whether any of the strings is in the text, whatever their case and spacing."""
    folded = _folded(text)
    return any(_folded(string) in folded for string in strings)


def is_life(document: YamlValue) -> bool:
    keys = document.content.keys() if isinstance(document.content, dict) else set()
    return "scenarios" not in keys and bool(keys & {"conversations", "facts", "tasks"})


def read(document: YamlValue, default_name: str) -> Life:
    fields = document.fields(("now", "conversations", "tasks"), ignore_others=True)
    conversations = [_conversation(entry) for entry in fields["conversations"].items()]
    now, last = _moment(fields["now"]).replace(hour=12), max(one.at for one in conversations)
    if now.date() < last.date():
        raise fields["now"].error(f"now is before the last conversation. Give {last.date()} or a later date.")
    said = [turn["content"] for one in conversations for turn in one.turns]
    return Life(
        name=fields["name"].name() if "name" in fields else default_name,
        english="language" not in fields or fields["language"].text() == "en",
        now=now,
        conversations=conversations,
        facts=[_fact(entry, said) for entry in _optional(fields, "facts")],
        tasks=[_task(entry, said) for entry in fields["tasks"].items()],
        where=document.where,
    )


def read_chats(path: Path) -> list[YamlValue]:
    """The chats to bury a life among."""
    try:
        chats = json.loads(path.read_bytes())
        if isinstance(chats, list) and chats and all(isinstance(chat, list) for chat in chats):
            return [_from_json(chat, f"{path}, chat {number}", "the chat") for number, chat in enumerate(chats, 1)]
        problem = "is not a list of chats"
    except (ValueError, RecursionError) as error:
        problem = f"is not JSON ({error})"
    raise InputError(f'{path} {problem}. Write it like [[{{"user": "Hi"}}, {{"assistant": "Hello"}}]].')


def _quote(value: YamlValue, said: Sequence[str]) -> str:
    """A misspelt label would make a check that can never pass, or never fail."""
    quote = _string(value)
    if not any(quote.lower() in turn.lower() for turn in said):
        raise value.error(f"no turn says {quote[:60]!r}. Copy {value.what} exactly, from a single turn.")
    return quote


def _any_of(value: YamlValue, said: Sequence[str]) -> list[str]:
    strings = [_string(item) for item in value.items()]
    if not any(holds(turn, strings) for turn in said):
        listed = " or ".join(repr(string[:60]) for string in strings)
        raise value.error(f"no turn says {listed}. Give words as they were said.")
    return strings


def _conversation(entry: YamlValue) -> LifeConversation:
    fields = entry.fields(("at", "turns"), ignore_others=True)
    return LifeConversation(_moment(fields["at"]), _turns(fields["turns"]), entry.where)


def _turns(value: YamlValue) -> Turns:
    return [_turn(entry) for entry in value.items()]


def _turn(entry: YamlValue) -> dict[str, str]:
    if not isinstance(entry.content, dict) or len(entry.content) != 1:
        raise entry.error('a turn has one speaker and their words. Start each with a dash, like - user: "Hi".')
    [(speaker, words)] = entry.content.items()
    role, _, name = speaker.partition("/")
    if role not in ROLES:
        raise entry.error(f"{role[:40]!r} is not a role. Use one of: {', '.join(ROLES)}, or a name like user/Ada.")
    return {"role": role, "content": _string(words)} | ({"name": name} if name else {})


def _fact(entry: YamlValue, said: Sequence[str]) -> Fact:
    fields = entry.fields(("quote",), ignore_others=True)
    ended = "ended_by" in fields and bool(_quote(fields["ended_by"], said))
    return Fact(_quote(fields["quote"], said), ended, entry.where)


def _task(entry: YamlValue, said: Sequence[str]) -> Task:
    fields = entry.fields(("ask", "type"), ignore_others=True)
    type = fields["type"].checked(partial(checks.choice, choices=(*TASK_TYPES, UNRELATED)))
    needs = [_any_of(need, said) for need in _optional(fields, "needs")]
    if not needs and type != UNRELATED:
        raise entry.error(f"this task needs nothing, so it would always pass. Add needs, or make its type {UNRELATED}.")
    return Task(
        ask=_string(fields["ask"]),
        type=type,
        answer=fields["answer"].text() if _optional(fields, "answer") else "",
        needs=needs,
        stale=_any_of(fields["stale"], said) if _optional(fields, "stale") else [],
        where=entry.where,
    )


def _optional(fields: dict[str, YamlValue], name: str) -> list[YamlValue]:
    return fields[name].items() if name in fields and fields[name].content else []


def _string(value: YamlValue) -> str:
    text = value.text()
    if value.typed:
        raise value.error(f'{value.what} must be text, and {text[:40]} is not. Put it in quotes: "{text[:40]}".')
    return text


def _moment(value: YamlValue) -> datetime:
    _string(value)
    return value.moment()


def _from_json(item: object, where: str, what: str) -> YamlValue:
    """JSON as a `YamlValue`, so that its turns are checked as a life's are."""
    if isinstance(item, list):
        return YamlValue(where, what, [_from_json(one, where, "a turn") for one in item])
    if isinstance(item, dict):
        return YamlValue(where, what, {name: _from_json(one, where, name) for name, one in item.items()})
    return (
        YamlValue(where, what, item) if isinstance(item, str) else YamlValue(where, what, json.dumps(item), typed=True)
    )


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
