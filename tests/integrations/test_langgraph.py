import asyncio
import sys
import threading

import pytest

from tests.integrations.frameworks import BLOCK, graph_around, langchain_model, said


@pytest.fixture(params=["with_memory", "middleware"])
def build(request):
    from langchain.agents import create_agent

    from retentive.integrations.langgraph import memory_middleware, with_memory

    def build(model, scope, **options):
        if request.param == "with_memory":
            return graph_around(with_memory(model, scope), **options)
        return create_agent(model, system_prompt="Be brief.", middleware=[memory_middleware(scope)], **options)

    return build


def config(user="ada"):
    return {"configurable": {"thread_id": "t1", "user": user}}


def test_users_who_share_a_thread_keep_their_own_words_and_the_state_holds_no_context(build, quick):
    from langgraph.checkpoint.memory import InMemorySaver

    quick.scope(user="ada").remember("Answer in Norwegian", pinned=True)
    model = langchain_model("One", "Two", "Three")
    graph = build(model, lambda run: quick.scope(user=run["configurable"]["user"]), checkpointer=InMemorySaver())
    for user, text in [("ada", "yes"), ("bo", "I row"), ("ada", "yes")]:
        state = graph.invoke({"messages": [text]}, config(user))

    assert [prompt[-1].text.startswith(BLOCK) for prompt in model.prompts] == [True, False, True]
    assert [one.text for one in model.prompts[2][:-1]] == ["Be brief.", "yes", "One", "I row", "Two"]
    assert BLOCK not in str(state)
    assert [text for _, text in said(quick.scope(user="ada"))] == ["yes", "One", "yes", "Three"]
    assert said(quick.scope(user="bo")) == [("user", "I row"), ("assistant", "Two")]


def test_a_resent_history_adds_nothing_twice(build, quick):
    ada = quick.scope(user="ada")
    graph = build(langchain_model("Hello", "Noted", "Noted", "Good to know"), ada)
    graph.invoke({"messages": ["Hi"]}, config())
    for _ in range(3):
        graph.invoke({"messages": ["Hi", ("ai", "Hello"), "I row"]}, config())
    assert [text for _, text in said(ada)] == ["Hi", "Hello", "I row", "Noted", "Good to know"]


def test_an_async_run_streams_and_keeps_memory_off_the_loop(build, quick):
    from langgraph.runtime import get_runtime

    threads = []

    def scope(run):
        threads.append(threading.current_thread())
        return quick.scope(user=get_runtime().context["user"])

    async def main():
        graph = build(langchain_model("Well noted"), scope)
        events = graph.astream({"messages": ["I row"]}, context={"user": "ada"}, stream_mode="messages")
        return [chunk.text async for chunk, _ in events]

    assert asyncio.run(main())[:3] == ["Well", " ", "noted"]
    assert said(quick.scope(user="ada")) == [("user", "I row"), ("assistant", "Well noted")]
    assert threads and threading.main_thread() not in threads


def test_a_failed_model_call_leaves_nothing(build, quick):
    model = langchain_model()
    model.messages = (1 / 0 for _ in "x")
    with pytest.raises(ZeroDivisionError):
        build(model, quick.scope(user="ada")).invoke({"messages": ["I row"]})
    assert said(quick.scope(user="ada")) == []


def test_a_turn_with_tools_is_recorded_once_and_without_their_output(quick):
    from langchain.agents import create_agent
    from langchain_core.messages import AIMessage, HumanMessage

    from retentive.integrations.langgraph import memory_middleware, with_memory

    def tide() -> str:
        """The next high tide."""
        return "14:05"

    calling = AIMessage("", tool_calls=[{"name": "tide", "args": {}, "id": "c1"}])
    summary = HumanMessage("Here is a summary: the user owns a yacht", additional_kwargs={"lc_source": "summarization"})
    ada, bo = quick.scope(user="ada"), quick.scope(user="bo")
    agent = create_agent(langchain_model(calling, "At two"), [tide], middleware=[memory_middleware(ada)])
    history = agent.invoke({"messages": [summary, "When can I row?"]})["messages"]
    model = with_memory(langchain_model(calling, "At two"), bo)
    model.invoke(history[:2])
    model.invoke(history[:4])
    assert said(ada) == said(bo) == [("user", "When can I row?"), ("assistant", "At two")]


def test_only_the_middleware_needs_langchain(quick, monkeypatch):
    for name in ["langchain", *(name for name in sys.modules if name.startswith("langchain."))]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "retentive.integrations.langgraph", raising=False)
    from retentive.integrations.langgraph import memory_middleware, with_memory

    assert with_memory(langchain_model("Noted"), quick.scope(user="ada")).invoke("I row").text == "Noted"
    with pytest.raises(ImportError, match="langchain"):
        memory_middleware(quick.scope(user="ada"))
