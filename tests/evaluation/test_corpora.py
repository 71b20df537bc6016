"""Made-up files in the shapes of the published data sets."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from benchmarks.corpora import histories
from retentive.evaluation import corpora

QA = [
    {"question": "What does Ana keep?", "answer": "Bees", "evidence": ["D1:1; D:1:02", "D9:9"], "category": 1},
    {"question": "Since when?", "answer": 2020, "evidence": ["D7:1"], "category": 2},
]
TRICK = {"question": "What does Bo keep?", "adversarial_answer": "Bees", "evidence": ["D1:1"], "category": 5}
LOCOMO = {
    "sample_id": "conv-1",
    "qa": [*QA, TRICK],
    "conversation": {
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [
            {"speaker": "Ana", "dia_id": "D1:1", "text": "I keep bees.", "blip_caption": "a hive"},
            {"speaker": "Bo", "dia_id": "D1:2", "text": "How many?"},
        ],
        "session_2_date_time": "2:00 pm on 9 May, 2023",
    },
}
REALTALK = {
    "session_1": [
        {"speaker": "Ana", "dia_id": "D1:1", "clean_text": "i keep bees", "date_time": "29.12.2023, 22:42:04"}
    ],
    "session_1_date_time": "29.12.2023, 22:42:04",
    "qa": QA,
}
LONGMEMEVAL = {
    "question_id": "q1",
    "question_type": "knowledge-update",
    "question": "How many hives do I have?",
    "answer": 5,
    "question_date": "2023/06/01 (Thu) 00:58",
    "haystack_dates": ["2023/05/27 (Sat) 10:20", "2023/05/25 (Thu) 20:21", "2023/05/28 (Sun) 09:00"],
    "haystack_session_ids": ["same", "same", "empty"],
    "haystack_sessions": [
        [{"role": "user", "content": "I have five hives now.", "has_answer": True}],
        [{"role": "user", "content": "I have two hives.", "has_answer": True}, {"role": "assistant", "content": ""}],
        [],
    ],
}
PROBES = {
    "abstention": [{"question": "Why?"}],
    "summarization": [{"question": "Sum up", "source_chat_ids": [0]}],
    "knowledge_update": [
        {"question": "Hives?", "answer": "5", "source_chat_ids": {"original_info": [0], "updated_info": [1]}}
    ],
    "contradiction_resolution": [
        {"question": "Bees?", "ideal_answer": "?", "source_chat_ids": {"first_statement": [0], "second_statement": [1]}}
    ],
}


def batch(number, id, anchor):
    turn = {"role": "user", "id": id, "content": f"I have {2 + 3 * id} hives ->-> 1,1", "time_anchor": anchor}
    return {"batch_number": number, "turns": [[turn]], "time_anchor": None}


BATCHES = [batch(1, 0, "March-15-2024"), batch(2, 1, "Month 2")]
PLANS = [{"plan-1": BATCHES[:1]}, {"plan-2": [batch(1, 1, None)]}]


def write(name, value):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(json.dumps(value))
    return Path(name)


def write_beam(folder, chat):
    write(f"{folder}/probing_questions/probing_questions.json", PROBES)
    return write(f"{folder}/chat.json", chat)


def labels(marks):
    return [mark.label for mark in marks]


def test_locomo():
    [history] = corpora.read(write("any.json", [LOCOMO]))
    at = datetime(2023, 5, 8, 13, 56, tzinfo=UTC)
    first = {"id": "D1:1", "role": "user", "name": "Ana", "content": "I keep bees. [shares a hive]", "at": at}
    assert (history.corpus, history.name, history.threads["session_1"][0]) == ("LoCoMo", "conv-1", first)
    assert [(question.evidence, question.answer) for question in history.questions] == [({"D1:1", "D1:2"}, "Bees")]


def test_longmemeval_orders_its_sessions_and_marks_the_update():
    update, abstention = corpora.read(write("any.json", [LONGMEMEVAL, LONGMEMEVAL | {"question_id": "q1_abs"}]))
    [question] = update.questions
    assert [turn.said for turn in (*question.stale, *question.current)] == [
        "I have two hives.",
        "I have five hives now.",
    ]
    assert update.scenario().steps[-1].at == datetime(2023, 6, 1, 0, 58, tzinfo=UTC)
    assert (abstention.questions[0].expect, abstention.questions[0].answer) == ((), "5")


@pytest.mark.parametrize("chat", [BATCHES, PLANS], ids=["batches", "plans"])
def test_beam(chat):
    [history] = corpora.read(write_beam("chats/10M/3", chat))
    turns = [(turn["content"], turn["at"].day) for turns in history.threads.values() for turn in turns]
    assert (history.name, turns) == ("10M/3", [("I have 2 hives", 15), ("I have 5 hives", 16)])
    update, contradiction = history.questions
    assert (labels(update.expect), labels(update.stale), labels(update.current)) == (["0", "1"], ["0"], ["1"])
    assert [labels(side) for side in contradiction.conflict] == [["0"], ["1"]]


def test_every_set_runs_from_the_command_and_the_benchmarks_read_the_same(results):
    write_beam("beam/1", BATCHES)
    write("beam/1/topic.json", {})
    write("realtalk/Chat_1.json", REALTALK)
    files = write("locomo.json", [LOCOMO, LOCOMO]), "realtalk", "beam", write("long.json", [LONGMEMEVAL])
    summary = results(*files, "--limit", 1, "--curate", "never")["summary"]
    assert {suite: figures["recall"] for suite, figures in summary.items()} == {
        suite: {"value": 1, "checks": checks}
        for suite, checks in {"LoCoMo": 1, "REALTALK": 1, "BEAM": 2, "LongMemEval": 1}.items()
    }
    assert [history.corpus for history in histories(Path())] == ["LoCoMo", "LoCoMo", "REALTALK", "BEAM"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (json.dumps([LOCOMO])[:-30], "is cut off"),
        (json.dumps([{"hello": 1}]), "is not a LoCoMo"),
        (json.dumps(BATCHES), "without its questions"),
        (json.dumps([LOCOMO | {"qa": [{"category": 1}]}]), "lacks the field 'evidence'"),
        (json.dumps([LONGMEMEVAL | {"question_date": "soon"}]), "not in the published shape"),
        (json.dumps([LONGMEMEVAL | {"question": None}]), "are not text"),
        (json.dumps([LOCOMO | {"qa": []}]), "no question"),
        ("[]", "holds no conversation"),
    ],
    ids=range(8),
)
def test_a_file_in_another_shape_is_refused(run, content, complaint):
    Path("set.json").write_text(content)
    assert complaint in run("set.json", code=1).stderr
