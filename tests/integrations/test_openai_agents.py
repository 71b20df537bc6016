import asyncio
from contextlib import closing, suppress

import pytest

from retentive import InputError
from tests.integrations.frameworks import BLOCK, said


@pytest.fixture
def sdk():
    import agents
    import agents.testing

    return agents


@pytest.fixture
def ada(quick):
    return quick.scope(user="ada")


@pytest.fixture
def memory(quick):
    from retentive.integrations.openai_agents import RetentiveMemory

    return RetentiveMemory(lambda user: quick.scope(user=user))


@pytest.fixture
def agent(sdk, memory):
    def agent(*replies, name="Pip", own="Be brief.", **options):
        steps = [[sdk.testing.assistant_message(one) if isinstance(one, str) else one] for one in replies]
        return sdk.Agent(name, instructions=memory.instructions(own), model=sdk.testing.ScriptedModel(steps), **options)

    return agent


def test_it_works_beside_a_session_and_leaves_no_context_there(sdk, agent, memory, ada):
    async def own(run, agent):
        return f"Help {run.context}."

    async def main():
        with closing(sdk.SQLiteSession("s1")) as session:
            for text in ("I row", "I swim"):
                result = await sdk.Runner.run(pip, text, context="ada", session=session)
                for _ in range(2):
                    await memory.aobserve(result, thread=session.session_id)
            return await session.get_items()

    ada.remember("Answer in Norwegian", pinned=True)
    pip = agent("One", "Two", own=own)
    items = asyncio.run(main())
    assert len(items) == 4 and BLOCK not in str(items)
    assert [call.system_instructions for call in pip.model.calls] == ["Help ada."] * 2
    assert [BLOCK in str(item) for item in pip.model.last_call.input] == [False, False, True]
    assert [text for _, text in said(ada)] == ["I row", "One", "I swim", "Two"]


def test_tools_act_in_the_runs_scope_and_the_next_model_call_knows(sdk, agent, memory, quick, ada):
    calls = [
        sdk.testing.function_call("remember", {"text": "The boat is called Tern"} | extra, call_id=str(extra))
        for extra in ({"user": "bo"}, {})
    ]
    pip = agent(*calls, "Saved", tools=memory.tools())
    memory.observe(asyncio.run(sdk.Runner.run(pip, "What is the boat called?", context="ada")))
    assert ["Tern" in call.input[0]["content"] for call in pip.model.calls] == [False, False, True]
    assert list(quick.scope(user="bo").memories()) == []
    assert said(ada) == [("user", "What is the boat called?"), ("assistant", "Saved")]
    assert len(memory.tools(read_only=True)) == 3


@pytest.mark.parametrize("nested", [False, True])
def test_a_handoff_keeps_the_users_words(sdk, agent, memory, ada, nested):
    handing = sdk.testing.function_call("transfer_to_expert", {}, call_id="c1")
    ada.remember("Answer in Norwegian", pinned=True)
    expert, config = agent("Noted", name="expert"), sdk.RunConfig(nest_handoff_history=nested)
    pip = agent(handing, handoffs=[expert])
    memory.observe(asyncio.run(sdk.Runner.run(pip, "I row", context="ada", run_config=config)))
    assert said(ada) == [("user", "I row"), ("assistant", "Noted")]
    assert str(expert.model.last_call.input).count("Norwegian") == 1


@pytest.mark.parametrize("streamed", [False, True])
def test_the_agents_own_hooks_still_run_and_see_what_the_model_is_sent(sdk, agent, ada, streamed):
    seen = []

    class Hooks(sdk.AgentHooks):
        async def on_llm_start(self, context, agent, system_prompt, input_items):
            seen.append(input_items[-1]["content"].count(BLOCK))

        async def on_end(self, context, agent, output):
            seen.append(output)

    async def ask(pip):
        if not streamed:
            return await sdk.Runner.run(pip, "I row", context="ada")
        result = sdk.Runner.run_streamed(pip, "I row", context="ada")
        assert [event async for event in result.stream_events()]
        return result

    ada.remember("Answer in Norwegian", pinned=True)
    pip = agent("One", "Two", "Three", hooks=Hooks())
    results = [asyncio.run(ask(one)) for one in (pip, pip)] + [asyncio.run(ask(pip.clone(instructions="Plain.")))]
    assert seen == [1, "One", 1, "Two", 0, "Three"]
    assert [BLOCK in str(call.input) for call in pip.model.calls] == [True, True, False]
    assert BLOCK not in str([result.to_input_list() for result in results])


@pytest.mark.parametrize("ending", ["complete", "cancelled", "blocked"])
def test_only_a_stream_that_ends_well_is_recorded(sdk, agent, memory, ada, ending):
    guard = sdk.OutputGuardrail(lambda *_: sdk.GuardrailFunctionOutput(None, tripwire_triggered=ending == "blocked"))

    async def main():
        result = sdk.Runner.run_streamed(agent("Noted", output_guardrails=[guard]), "I row", context="ada")
        with pytest.raises(InputError, match="still streaming"):
            memory.observe(result)
        with suppress(sdk.OutputGuardrailTripwireTriggered):
            async for _ in result.stream_events():
                if ending == "cancelled":
                    result.cancel()
        await memory.aobserve(result)

    asyncio.run(main())
    assert len(said(ada)) == (2 if ending == "complete" else 0)
