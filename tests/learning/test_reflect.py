import pytest

from retentive import InputError, NotFoundError
from tests.learning.writers import ScriptedWriter

TASK = "Install the Postgres driver"
ERROR = "Collecting psycopg2\n  Preparing metadata\nError: pg_config executable not found.\nSee the notes above."
BAD, GOOD = "pip install psycopg2", "pip install psycopg2-binary"
RUN = [("1", BAD, ERROR), ("2", GOOD, "Successfully installed")]


def openai(id, command, result):
    call = {"id": id, "type": "function", "function": {"name": "shell", "arguments": f'{{"command": "{command}"}}'}}
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": id, "content": result}]


def anthropic(id, command, result):
    use = {"type": "tool_use", "id": id, "name": "shell", "input": {"command": command}}
    answer = {"type": "tool_result", "tool_use_id": id, "content": result, "is_error": result == ERROR}
    return [{"role": "assistant", "content": [use]}, {"role": "user", "content": [answer]}]


def responses(id, command, result):
    return [
        {"type": "function_call", "call_id": id, "name": "shell", "arguments": f'{{"command": "{command}"}}'},
        {"type": "function_call_output", "call_id": id, "output": result},
    ]


def dicts(id, command, result):
    return [{"tool": "shell", "input": command, "output": result}]


def steps(shape):
    return [item for step in RUN for item in shape(*step)]


@pytest.mark.parametrize("shape", [openai, anthropic, responses, dicts])
def test_a_lesson_says_what_failed_and_what_then_worked(ada, shape):
    lesson = ada.reflect(TASK, "success", steps=steps(shape))
    assert (lesson.kind, lesson.status) == ("lesson", "active")
    assert lesson.text == (
        f"Lesson from “{TASK}”: shell: {BAD} failed with “Error: pg_config executable not found.”. "
        f"What worked: shell: {GOOD}."
    )


def test_it_is_recalled_for_a_similar_task(ada):
    ada.remember("The office plants are watered on Mondays.")
    lesson = ada.reflect(TASK, True, steps=steps(dicts))
    assert ada.recall("set up the PostgreSQL client library")[0].memory.id == lesson.id
    assert ada.reflect(TASK, True, steps=steps(dicts)).id == lesson.id


def test_a_clean_run_is_a_procedure(ada):
    procedure = ada.reflect("Release", True, steps=["Bump the version", {"action": "test", "result": "0 failed"}])
    assert (procedure.kind, procedure.text) == ("procedure", "How to do “Release”: Steps: Bump the version; then test.")


@pytest.mark.parametrize("outcome", [False, "failure", "We gave up after an hour."])
def test_a_failed_run_claims_no_fix(ada, outcome):
    trace = "Traceback (most recent call last):\n  raise KeyError(name)\nKeyError: 'region'"
    lesson = ada.reflect("Deploy", outcome, steps=[{"action": "deploy.py", "error": trace}, "Read the logs"])
    assert lesson.kind == "lesson"
    assert "“KeyError: 'region'”" in lesson.text
    assert "worked" not in lesson.text


def test_a_lesson_from_a_thread_goes_with_it(ada):
    ada.observe(steps(openai), thread="run")
    lesson = ada.reflect(TASK, True, thread="run")
    assert lesson.sources[0].quote == "Error: pg_config executable not found."
    assert lesson.sources[0].quote in lesson.text
    ada.forget(thread="run")
    assert ada.get(lesson.id) is None


def test_a_writer_sees_no_secret(open_store):
    writer = ScriptedWriter("Use the binary wheel.")
    run = [{"tool": "login", "input": {"password": "made-up-value-123"}, "error": "MAIL_PASSWORD=made-up-value-123"}]
    lesson = open_store(curator=writer).scope(user="ada").reflect(TASK, False, steps=run)
    assert lesson.text.endswith("Use the binary wheel.")
    assert "made-up" not in writer.shown[0]


@pytest.mark.parametrize(
    "call",
    [{"outcome": None}, {"steps": []}, {"steps": [3]}, {"steps": [{"what": 1}]}, {"task": " "}, {"thread": "nope"}],
)
def test_bad_input_stores_nothing(ada, call):
    with pytest.raises(NotFoundError if "thread" in call else InputError):
        ada.reflect(**{"task": TASK, "outcome": True, "steps": [] if "thread" in call else ["Ran it"]} | call)
    assert list(ada.memories()) == []
