"""Readers for LoCoMo, REALTALK, LongMemEval and BEAM, as they are published."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from retentive.errors import InputError
from retentive.evaluation.scenarios import CitedMessage, Observe, Question, Scenario, ScenarioStep, Threads
from retentive.transfer.readers import Json, Problem
from retentive.transfer.readers.json_stream import records

_KNOWN = "LoCoMo, REALTALK, LongMemEval or BEAM"
_PROBES = Path("probing_questions", "probing_questions.json")
_ADVERSARIAL = 5
_UNRANKED = ("abstention", "summarization", "event_ordering")  # no few turns answer these
_BEAM_ANSWERS = ("answer", "ideal_answer", "expected_compliance")


@dataclass(frozen=True)
class History:
    """One long conversation from a published data set, and the questions about it."""

    corpus: str
    name: str
    threads: Threads
    questions: list[Question]
    asked_at: datetime | None = None

    @property
    def user(self) -> str:
        return f"{self.corpus}/{self.name}"

    def scenario(self) -> Scenario:
        """Unless the data set says when, the questions come a day after the last message."""
        scope, sittings = {"user": self.user}, [item for item in self.threads.items() if item[1]]
        steps = [ScenarioStep(Observe(turns, thread), scope, turns[-1]["at"], self.user) for thread, turns in sittings]
        asked_at = self.asked_at or max(step.at for step in steps) + timedelta(days=1)
        steps += [ScenarioStep(question, scope, asked_at, self.user) for question in self.questions]
        return Scenario(self.corpus, self.name, steps)


def files_in(folder: Path) -> list[Path]:
    """BEAM's chats at any depth, or else the folder's own JSON files."""
    chats = [probes.parent.parent / "chat.json" for probes in folder.rglob(_PROBES.as_posix())]
    return sorted(chats or folder.glob("*.json"))


def read(path: Path) -> Iterator[History]:
    """A file's histories, one at a time, since LongMemEval's files run to gigabytes."""
    try:
        if path.name == "chat.json" and (path.parent / _PROBES).exists():
            yield _checked(_beam(path))
        else:
            yield from (_checked(_recognised(path, record)) for record in _records(path))
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"it lacks the field {error}" if isinstance(error, KeyError) else str(error)[:200]
        raise InputError(f"{path} is not in the published shape: {cause}. Give an unchanged {_KNOWN} file.") from None


def _records(path: Path) -> Iterator[Any]:
    with path.open(encoding="utf-8-sig") as text:
        for record in records(text):
            if isinstance(record, Problem):
                raise InputError(f"{path}: {record.position} {record.reason}. Give an unchanged {_KNOWN} file.")
            yield record[1]


def _recognised(path: Path, record: Any) -> History:
    match record:
        case {"conversation": chat, "qa": items}:
            answerable = [item for item in items if item["category"] != _ADVERSARIAL]
            return _two_person("LoCoMo", str(record.get("sample_id", path.stem)), chat, answerable)
        case {"session_1": _, "qa": items}:
            return _two_person("REALTALK", path.stem, record, items)
        case {"haystack_sessions": _}:
            return _longmemeval(record)
        case {"batch_number": _} | {"plan-1": _}:
            raise InputError(f"{path} is a BEAM chat without its questions. Keep it as chat.json, beside {_PROBES}.")
    raise InputError(f"{path} is not a {_KNOWN} file. Scenarios of your own go in a .yaml file.")


def _checked(history: History) -> History:
    texts = [turn["content"] for turns in history.threads.values() for turn in turns]
    if not texts or not all(isinstance(text, str) for text in (*texts, *(one.text for one in history.questions))):
        raise ValueError(f"the messages or questions of {history.name} are missing, or are not text")
    return history


def _time(text: str, layout: str) -> datetime:
    return datetime.strptime(text, layout).replace(tzinfo=UTC)


def _turns_by_id(threads: Threads) -> dict[str, CitedMessage]:
    return {one["id"]: CitedMessage(one["id"], one["content"]) for turns in threads.values() for one in turns}


def _answer(item: Json, *fields: str) -> str | None:
    return next((str(item[field]) for field in fields if item.get(field) is not None), None)


def _two_person(corpus: str, name: str, chat: Json, items: list[Json]) -> History:
    threads = {
        thread: [_spoken(turn, chat[f"{thread}_date_time"]) for turn in turns]
        for thread, turns in chat.items()
        if re.fullmatch(r"session_\d+", thread)
    }
    known, questions = _turns_by_id(threads), []
    for item in items:
        cited = re.findall(r"D:?(\d+):(\d+)", " ".join(map(str, item["evidence"])))
        ids = dict.fromkeys(f"D{int(sitting)}:{int(turn)}" for sitting, turn in cited)
        if expect := tuple(known[id] for id in ids if id in known):
            category, answer = f"category {item['category']}", _answer(item, "answer")
            questions.append(Question(text=item["question"], category=category, expect=expect, answer=answer))
    return History(corpus, name, threads, questions)


def _spoken(turn: Json, sitting_time: str) -> dict[str, Any]:
    if "clean_text" in turn:
        text, at = turn["clean_text"], _time(turn["date_time"], "%d.%m.%Y, %H:%M:%S")
    else:
        text, at = turn["text"], _time(sitting_time, "%I:%M %p on %d %B, %Y")
    if caption := turn.get("blip_caption"):
        text += f" [shares {caption}]"
    return {"id": turn["dia_id"], "role": "user", "name": turn["speaker"], "content": text, "at": at}


def _longmemeval(item: Json) -> History:
    """Sessions are numbered, as their published ids repeat, and give away which ones hold the answer."""
    sessions = zip(map(_longmemeval_time, item["haystack_dates"]), item["haystack_sessions"], strict=True)
    threads: Threads = {}
    answers: list[list[CitedMessage]] = []
    for number, (at, turns) in enumerate(sorted(sessions, key=lambda session: session[0]), 1):
        with_ids = {f"S{number}:{place}": turn for place, turn in enumerate(turns, 1)}
        threads[f"session_{number}"] = [
            _message(id, turn["role"], turn["content"], at) for id, turn in with_ids.items()
        ]
        if cited := [CitedMessage(id, turn["content"]) for id, turn in with_ids.items() if turn.get("has_answer")]:
            answers.append(cited)
    name = str(item["question_id"])
    category, answers = ("abstention", []) if name.endswith("_abs") else (str(item["question_type"]), answers)
    question = Question(
        text=item["question"],
        category=category,
        expect=tuple(turn for cited in answers for turn in cited),
        stale=tuple(turn for cited in answers[:-1] for turn in cited if category == "knowledge-update"),
        answer=_answer(item, "answer"),
    )
    return History("LongMemEval", name, threads, [question], _longmemeval_time(item["question_date"]))


def _longmemeval_time(text: str) -> datetime:
    return _time(re.sub(r" \(\w+\)", "", text), "%Y/%m/%d %H:%M")


def _message(id: object, role: str, content: str, at: datetime) -> dict[str, Any]:
    return {"id": str(id), "role": role, "content": content, "at": at}


def _beam(chat: Path) -> History:
    threads, at = {}, datetime(2024, 1, 1, tzinfo=UTC)
    for thread, batch in _beam_batches(_records(chat)):
        turns = [turn for exchange in batch["turns"] for turn in exchange]
        anchor = next((turn["time_anchor"] for turn in turns if turn.get("time_anchor")), "")
        at = _beam_time(anchor) or at + timedelta(days=1)
        threads[thread] = [
            _message(turn["id"], turn["role"], re.sub(r"(?<!\s)\s*->->.*", "", turn["content"]), at) for turn in turns
        ]
    known, [probes] = _turns_by_id(threads), _records(chat.parent / _PROBES)
    asked = [_beam_question(kind, item, known) for kind in probes if kind not in _UNRANKED for item in probes[kind]]
    folder = chat.absolute().parent
    size = f"{folder.parent.name}/" if re.fullmatch(r"\d+[KM]", folder.parent.name) else ""
    return History("BEAM", size + folder.name, threads, [question for question in asked if question.expect])


def _beam_batches(parts: Iterable[Json], plan: str = "") -> Iterator[tuple[str, Json]]:
    """The largest chats group their batches into plans."""
    for part in parts:
        if "batch_number" in part:
            yield f"{plan}batch_{part['batch_number']}", part
        else:
            for name, batches in part.items():
                yield from _beam_batches(batches or [], f"{name}/")


def _beam_time(anchor: str) -> datetime | None:
    """A model wrote these, so one may not be a date."""
    try:
        return _time(anchor, "%B-%d-%Y")
    except ValueError:
        return None


def _beam_question(category: str, item: Json, known: dict[str, CitedMessage]) -> Question:
    def turns(cited: Any) -> tuple[CitedMessage, ...]:
        return tuple(known.get(id, CitedMessage(id)) for id in dict.fromkeys(_ids(cited or [])))

    cited = item.get("source_chat_ids")
    parts = {part: turns(ids) for part, ids in cited.items()} if isinstance(cited, dict) else {}
    sides = parts.get("first_statement", ()), parts.get("second_statement", ())
    updated = parts.get("updated_info", ())
    return Question(
        text=item["question"],
        category=category,
        expect=turns(cited),
        stale=tuple(turn for turn in parts.get("original_info", ()) if updated and turn not in updated),
        conflict=sides if all(sides) else (),
        answer=_answer(item, *_BEAM_ANSWERS),
    )


def _ids(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _ids(inner)
    else:
        yield str(value)
