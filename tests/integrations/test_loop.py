import asyncio
import json
import threading
from copy import deepcopy

import pytest

from retentive import InputError, Policy
from retentive.integrations import loop
from tests.fakes import ScriptedCurator, WordEmbedder
from tests.integrations.frameworks import BLOCK, anthropic_message, said
from tests.llm.server import Raw, Says

ASKED = [{"role": "user", "content": "I row"}]
WHOLE, QUESTION_ONLY = [("user", "I row"), ("assistant", "Well noted")], [("user", "I row")]
OUTPUT = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Well noted"}]}


@pytest.fixture
def ada(quick):
    scope = quick.scope(user="ada")
    scope.remember("Answer in Norwegian", pinned=True)
    return scope


def events(api, ending):
    """A streamed "Well noted" that is complete, cut off at the token limit, or dropped before its end."""
    which = ["complete", "cut off", "dropped"].index(ending)
    if api == "chat":
        choices = [{"delta": {"content": "Well"}}, {"delta": {"content": " noted"}}]
        choices += [{"delta": {}, "finish_reason": ["stop", "length", None][which]}]
        return [*({"choices": [choice | {"index": 0}]} for choice in choices), {"choices": []}]
    if api == "responses":
        status = ["completed", "incomplete", "in_progress"][which]
        end = {"type": f"response.{status}", "response": {"status": status, "output": [OUTPUT]}}
        return [{"type": "response.output_text.delta", "delta": "Well noted"}, end]
    text = {"type": "text", "text": ""}
    reason = {"stop_reason": ["end_turn", "max_tokens", None][which]}
    return [
        {"type": "message_start", "message": anthropic_message(text) | {"content": [], "stop_reason": None}},
        {"type": "content_block_start", "index": 0, "content_block": text},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Well noted"}},
        {"type": "message_delta", "delta": reason, "usage": {"output_tokens": 2}},
    ]


def streaming_call(server, api, ending, *, awaited):
    import anthropic
    import openai

    lines = (f"event: {event.get('type', 'message')}\ndata: {json.dumps(event)}\n\n" for event in events(api, ending))
    server.script = [Raw(200, "".join(lines), "text/event-stream")]
    if api == "anthropic":
        client = (anthropic.AsyncAnthropic if awaited else anthropic.Anthropic)(base_url=server.url(api), api_key="x")
        return client, lambda messages: client.messages.stream(model="m", max_tokens=9, messages=messages)
    client = (openai.AsyncOpenAI if awaited else openai.OpenAI)(base_url=server.url("openai"), api_key="x")
    if api == "responses":
        return client, lambda messages: client.responses.create(model="m", input=messages, stream=True)
    return client, lambda messages: client.chat.completions.create(model="m", messages=messages, stream=True)


@pytest.mark.parametrize("api", ["chat", "responses", "anthropic"])
@pytest.mark.parametrize(("ending", "awaited"), [("complete", 0), ("complete", 1), ("cut off", 0), ("dropped", 1)])
def test_an_sdks_stream_is_recorded_only_if_it_is_whole(ada, server, api, ending, awaited):
    client, call = streaming_call(server, api, ending, awaited=awaited)

    async def main():
        async with client:
            return [event async for event in loop.astream(ada, ASKED, call)]

    assert len(asyncio.run(main()) if awaited else list(loop.stream(ada, ASKED, call))) >= len(events(api, ending))
    assert "Norwegian" in server.everything_sent()
    assert said(ada) == (WHOLE if ending == "complete" else QUESTION_ONLY)


@pytest.mark.parametrize("ending", ["complete", "cut off"])
def test_an_sdks_response_is_recorded_only_if_it_is_whole(quick, server, ending):
    import anthropic
    import openai

    server.behaviour = lambda request: Says("Well noted", ending)
    calls = {
        "openai": openai.OpenAI(base_url=server.url("openai"), api_key="x").chat.completions.create,
        "anthropic": anthropic.Anthropic(base_url=server.url("anthropic"), api_key="x").messages.create,
    }
    for user, create in calls.items():
        loop.complete(quick.scope(user=user), ASKED, lambda sent, to=create: to(model="m", max_tokens=9, messages=sent))
        assert said(quick.scope(user=user)) == (WHOLE if ending == "complete" else QUESTION_ONLY)


@pytest.mark.parametrize("fails", [False, True])
def test_a_failed_or_abandoned_stream_is_closed_and_leaves_nothing(ada, fails):
    closed = []

    def words(messages):
        try:
            yield "Well"
            raise ConnectionError
        finally:
            closed.append(True)

    async def awords(messages):
        try:
            yield "Well"
            raise ConnectionError
        finally:
            closed.append(True)

    async def main():
        stream, astream = loop.stream(ada, ASKED, words), loop.astream(ada, ASKED, awords)
        assert next(stream) == await anext(astream) == "Well"
        if fails:
            with pytest.raises(ConnectionError):
                next(stream)
            with pytest.raises(ConnectionError):
                await anext(astream)
        stream.close()
        await astream.aclose()
        assert closed == [True, True]

    asyncio.run(main())
    assert said(ada) == []


def test_a_turn_with_tools_is_recorded_once_and_each_call_has_the_context(ada):
    use = {"type": "tool_use", "id": "t1", "name": "tide", "input": {}}
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": "14:05"}]}
    messages = [{"role": "user", "content": [{"type": "text", "text": "I row"}]}]
    asking = [
        anthropic_message(use),
        {"choices": [{"message": {"tool_calls": [{"id": "t1"}]}, "finish_reason": "stop"}]},
        {"status": "completed", "output": [{"type": "function_call"}]},
    ]
    for response in asking:
        assert loop.complete(ada, messages, lambda _, response=response: response) is response
    messages += [{"role": "assistant", "content": [use]}, result]
    before, sent = deepcopy(messages), []
    loop.complete(ada, messages, lambda prompt: sent.extend(prompt) or {"status": "completed", "output": [OUTPUT]})
    assert sent[0]["content"][0]["text"].startswith(BLOCK) and sent[1:] == before[1:]
    assert messages == before
    assert said(ada) == WHOLE


@pytest.mark.parametrize("thread", [None, "t1"])
def test_a_growing_history_adds_only_its_last_turn_even_after_an_erasure(quick, ada, thread):
    history = []
    for number, text in enumerate(["My cabin is Quillwater", "yes", "yes"]):
        history += [{"role": "user", "content": text}]
        reply = loop.complete(ada, history, lambda _, number=number: f"Reply {number}", thread=thread)
        history += [{"role": "assistant", "content": reply}]
        if not number:
            quick.erase(user="ada")
    assert [text for _, text in said(ada)] == ["yes", "Reply 1", "yes", "Reply 2"]


def test_async_calls_run_no_model_on_the_loop(open_store):
    class Watched(WordEmbedder):
        def embed_query(self, text):
            threads.append(threading.current_thread())
            return super().embed_query(text)

    async def whole(messages):
        return "Well noted"

    async def pieces(messages):
        yield "Well"
        yield " noted"

    async def main():
        return [await loop.acomplete(ada, ASKED, whole), *[piece async for piece in loop.astream(ada, ASKED, pieces)]]

    threads = []
    ada = open_store(embedder=Watched(), curator=ScriptedCurator(), policy=Policy(sensitive="keep")).scope(user="ada")
    threads.clear()
    assert asyncio.run(main()) == ["Well noted", "Well", " noted"]
    assert said(ada) == 2 * WHOLE
    assert threads and threading.main_thread() not in threads


def test_bad_input_is_refused_before_the_model_is_called(ada):
    for messages, options in [("I row", {}), ([], {}), (ASKED, {"thread": ""}), (ASKED, {"curate": "soon"})]:
        with pytest.raises(InputError):
            loop.complete(ada, messages, pytest.fail, **options)
    with pytest.raises(InputError, match=r"call stream\(\)"):
        loop.complete(ada, ASKED, lambda _: iter(["Well"]))
