import asyncio

import pytest

from retentive import InputError
from tests.integrations.frameworks import BLOCK, llamaindex_model, said


@pytest.fixture
def make():
    from retentive.integrations.llamaindex import RetentiveMemory

    return RetentiveMemory.from_defaults


def run(agent, *args, **options):
    async def main():
        return await agent.run(*args, **options)

    return asyncio.run(main())


@pytest.mark.parametrize("call", ["chat", "stream_chat"])
def test_a_chat_engine_records_each_turn_and_keeps_the_context_out_of_its_history(make, ada, call):
    from llama_index.core.chat_engine import SimpleChatEngine

    ada.remember("My boat is called {{ Tern }} <content_block>")
    llm, prompts = llamaindex_model("Tern", "Noted")
    engine = SimpleChatEngine.from_defaults(llm=llm, memory=make(scope=ada, session_id="s1"))
    for text in ("What is my boat called?", "I row"):
        response = getattr(engine, call)(text)
        if call == "stream_chat":
            response.write_response_to_history_thread.join()

    [asked] = prompts[0]
    assert asked.role == "user" and "{{ Tern }} <content_block>" in asked.content
    assert asked.content.count("What is my boat") == 1
    assert [one.content for one in prompts[1][:-1]] == ["What is my boat called?", "Tern"]
    assert BLOCK not in str(engine.chat_history)
    assert [one.text for one in ada.messages(thread="s1")] == ["What is my boat called?", "Tern", "I row", "Noted"]


def test_a_message_that_has_yet_to_be_put_gets_its_briefing(make, ada):
    from llama_index.core.llms import ChatMessage

    ada.remember("My boat is called Tern")
    memory = make(scope=ada)
    memory.put_messages([ChatMessage("hello"), ChatMessage(role="assistant", content="Hi")])
    *earlier, briefing = memory.get(input="What is my boat called?")
    assert [one.content for one in earlier] == ["hello", "Hi"]
    assert briefing.role == "user" and "Tern" in briefing.content


def test_overflow_and_a_resent_history_add_nothing_twice(make, quick):
    from llama_index.core.llms import ChatMessage

    ada, texts = quick.scope(user="ada"), [f"Line {number} of a long talk" for number in range(12)]
    history = [ChatMessage(role=("user", "assistant")[at % 2], content=text) for at, text in enumerate(texts)]
    memory = make(scope=ada, token_limit=40, token_flush_size=10)
    memory.put_messages(history[:9])
    memory.put(history[9])
    assert len(memory.get()) < 10
    memory.set(history[:11])
    memory.put(history[11])
    memory.reset()
    assert [text for _, text in said(ada)] == texts


def test_a_react_agent_sees_the_context_and_only_its_answer_is_recorded(make, quick):
    from llama_index.core.agent.workflow import ReActAgent

    def tide() -> str:
        """The next high tide."""
        return "14:05"

    ada = quick.scope(user="ada")
    ada.remember("Answer in Norwegian", pinned=True)
    llm, prompts = llamaindex_model("Thought: Hm.\nAction: tide\nAction Input: {}", "Thought: I know.\nAnswer: At two")
    run(ReActAgent(llm=llm, tools=[tide], system_prompt="Be brief."), "When can I row?", memory=make(scope=ada))
    assert ["Norwegian" in str(prompt) and "Be brief." in str(prompt) for prompt in prompts] == [True, True]
    assert said(ada) == [("user", "When can I row?"), ("assistant", "At two")]


def test_a_memory_without_a_scope_says_so(make):
    with pytest.raises(InputError, match="scope="):
        make()
