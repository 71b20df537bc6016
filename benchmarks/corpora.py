"""Readers for LoCoMo, REALTALK and BEAM in their published formats."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Question:
    text: str
    evidence: frozenset[str]
    category: str


@dataclass(frozen=True)
class History:
    """One conversation: its sittings as `observe` takes them, and the questions about it."""

    corpus: str
    name: str
    threads: dict[str, list[dict[str, Any]]]
    questions: list[Question]


def histories(data: Path) -> list[History]:
    """Whichever of `locomo.json`, `realtalk/` and `beam/` the folder holds."""
    found = []
    if (data / "locomo.json").exists():
        for sample in _json(data / "locomo.json"):
            questions = [item for item in sample["qa"] if item["category"] != 5]
            found.append(_two_person("LoCoMo", sample["sample_id"], sample["conversation"], questions))
    for path in sorted(data.glob("realtalk/*.json")):
        chat = _json(path)
        found.append(_two_person("REALTALK", path.stem, chat, chat["qa"]))
    found += [_beam(path.parent) for path in sorted(data.glob("beam/*/chat.json"))]
    if not found:
        raise SystemExit(f"{data} holds no locomo.json, realtalk/ or beam/. See docs/benchmarks.md.")
    return found


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _time(text: str, layout: str) -> datetime:
    return datetime.strptime(text, layout).replace(tzinfo=UTC)


def _two_person(corpus: str, name: str, chat: dict[str, Any], items: list[dict[str, Any]]) -> History:
    threads = {
        thread: [_turn(turn, chat[f"{thread}_date_time"]) for turn in turns]
        for thread, turns in chat.items()
        if re.fullmatch(r"session_\d+", thread)
    }
    known = {message["id"] for messages in threads.values() for message in messages}
    questions = []
    for item in items:
        cited = re.findall(r"D:?(\d+):(\d+)", " ".join(map(str, item["evidence"])))
        if evidence := frozenset(f"D{int(sitting)}:{int(turn)}" for sitting, turn in cited) & known:
            questions.append(Question(item["question"], evidence, str(item["category"])))
    return History(corpus, name, threads, questions)


def _turn(turn: dict[str, Any], sitting_time: str) -> dict[str, Any]:
    if "clean_text" in turn:
        text, at = turn["clean_text"], _time(turn["date_time"], "%d.%m.%Y, %H:%M:%S")
    else:
        text, at = turn["text"], _time(sitting_time, "%I:%M %p on %d %B, %Y")
    if caption := turn.get("blip_caption"):
        text += f" [shares {caption}]"
    return {"id": turn["dia_id"], "role": "user", "name": turn["speaker"], "content": text, "at": at}


def _beam(folder: Path) -> History:
    threads, at = {}, datetime(2024, 1, 1, tzinfo=UTC)
    for batch in _json(folder / "chat.json"):
        turns = [turn for exchange in batch["turns"] for turn in exchange]
        anchor = next((turn["time_anchor"] for turn in turns if turn.get("time_anchor")), None)
        at = _time(anchor, "%B-%d-%Y") if anchor else at + timedelta(days=1)
        threads[f"batch_{batch['batch_number']}"] = [
            {
                "id": str(turn["id"]),
                "role": turn["role"],
                "content": re.sub(r"\s*->->.*$", "", turn["content"]),
                "at": at,
            }
            for turn in turns
        ]
    questions = [
        Question(item["question"], evidence, category)
        for category, items in _json(folder / "probing_questions" / "probing_questions.json").items()
        if category not in ("abstention", "summarization", "event_ordering")
        for item in items
        if (evidence := frozenset(_ids(item.get("source_chat_ids") or [])))
    ]
    return History("BEAM", folder.name, threads, questions)


def _ids(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _ids(inner)
    else:
        yield str(value)
