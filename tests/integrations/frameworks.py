"""One question through each framework's real runner. Each function returns the prompt that the model was sent.

Run as a program, this asks them all on behalf of two users, and prints the prompts.
"""

import asyncio
import json
import sys

QUIET = {
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "no_proxy": "127.0.0.1",
}
QUESTION = "Where do I live?"
BLOCK = "<retentive-memory>"
DONE = {"type": "text", "text": "Done."}


def said(scope):
    return [(message.role, message.text) for message in scope.messages()]


def langchain_model(*replies):
    from langchain_core.language_models import GenericFakeChatModel

    class Scripted(GenericFakeChatModel):
        prompts: list = []  # noqa: RUF012 (pydantic copies it)

        def bind_tools(self, tools, **options):
            return self

        def _generate(self, messages, *args, **options):
            self.prompts.append(messages)
            return super()._generate(messages, *args, **options)

    return Scripted(messages=iter(replies))


def graph_around(model, **options):
    from langgraph.graph import START, MessagesState, StateGraph

    graph = StateGraph(MessagesState)
    graph.add_node(
        "model", (lambda state: [("system", "Be brief."), *state["messages"]]) | model | (lambda m: {"messages": [m]})
    )
    return graph.add_edge(START, "model").compile(**options)


def llamaindex_model(*replies):
    from llama_index.core.llms import ChatMessage, MockFunctionCallingLLM

    prompts, script = [], iter(replies)

    def respond(messages, **options):
        prompts.append(list(messages))
        return ChatMessage(role="assistant", content=next(script))

    return MockFunctionCallingLLM(response_generator=respond), prompts


def ask_langgraph(scope, text):
    from retentive.integrations.langgraph import with_memory

    model = langchain_model("Noted.")
    graph_around(with_memory(model, scope)).invoke({"messages": [text]})
    return str(model.prompts)


def ask_langchain(scope, text):
    from langchain.agents import create_agent

    from retentive.integrations.langgraph import memory_middleware

    model = langchain_model("Noted.")
    create_agent(model, middleware=[memory_middleware(scope)]).invoke({"messages": [text]})
    return str(model.prompts)


def ask_openai_agents(scope, text):
    from agents import Agent, Runner
    from agents.testing import ScriptedModel, assistant_message

    from retentive.integrations.openai_agents import RetentiveMemory

    memory, model = RetentiveMemory(scope), ScriptedModel([[assistant_message("Noted.")]])
    memory.observe(asyncio.run(Runner.run(Agent("Pip", instructions=memory.instructions(), model=model), text)))
    return f"{model.last_call.system_instructions} {model.last_call.input}"


def ask_llamaindex(scope, text):
    from llama_index.core.agent.workflow import FunctionAgent

    from retentive.integrations.llamaindex import RetentiveMemory

    llm, prompts = llamaindex_model("Noted.")

    async def run():
        await FunctionAgent(llm=llm).run(text, memory=RetentiveMemory.from_defaults(scope=scope))

    asyncio.run(run())
    return str(prompts)


def ask_loop(scope, text):
    from retentive.integrations import loop

    prompts = []
    loop.complete(scope, [{"role": "user", "content": text}], lambda messages: prompts.append(messages) or "Noted.")
    return str(prompts)


def anthropic_message(*content):
    reason = "tool_use" if content[-1]["type"] == "tool_use" else "end_turn"
    usage = {"input_tokens": 1, "output_tokens": 1}
    return {
        "id": "m",
        "type": "message",
        "role": "assistant",
        "content": content,
        "stop_reason": reason,
        "usage": usage,
    }


def anthropic_script(command):
    from tests.llm.server import Raw

    use = {"type": "tool_use", "id": "t1", "name": "memory", "input": command}
    return [Raw(200, json.dumps(anthropic_message(use))), Raw(200, json.dumps(anthropic_message(DONE)))]


def run_memory_tool(db, user, url):
    """The loopback server's script says which command the model gives."""
    from anthropic import Anthropic

    from retentive.integrations.anthropic import RetentiveMemoryTool

    with Anthropic(base_url=url, api_key="unused") as client:
        client.beta.messages.tool_runner(
            model="scripted",
            max_tokens=100,
            messages=[{"role": "user", "content": QUESTION}],
            tools=[RetentiveMemoryTool(db, user=user)],
        ).until_done()


ASK = {ask.__name__.removeprefix("ask_"): ask for name, ask in dict(globals()).items() if name.startswith("ask_")}


def main(url, anthropic_url):
    from retentive import Retentive

    with Retentive(url) as db:
        prompts = {
            name: {user: ask(db.scope(tenant=name, user=user), QUESTION) for user in ("ada", "bo")}
            for name, ask in ASK.items()
        }
        for user in ("ada", "bo"):
            run_memory_tool(db, user, anthropic_url)
    print(json.dumps(prompts))


if __name__ == "__main__":
    main(*sys.argv[1:])
