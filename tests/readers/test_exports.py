"""ChatGPT, Claude.ai and Claude Code."""

from datetime import datetime, timedelta

import pytest

from tests.readers.samples import chatgpt, contents, conversations, items, lines, log_line, problems, said


def test_chatgpt_keeps_the_chosen_branch_or_else_the_newest():
    export = chatgpt(said("user", "Name my boat"), said("assistant", "Wren", create_time=1_700_000_010))
    export["mapping"]["retry"] = {
        "parent": "n1",
        "message": said("assistant", "Tern", create_time=1_700_000_020),
    }
    assert contents(items(export)) == [["Name my boat", "Wren"]]
    assert contents(items([export | {"current_node": None}])) == [["Name my boat", "Tern"]]


@pytest.mark.parametrize(
    "unspoken",
    [
        said("system", "Be brief"),
        said("user", "About me", metadata={"is_visually_hidden_from_conversation": True}),
        said("user", content={"content_type": "user_editable_context", "text": "About me"}),
        said("assistant", content={"content_type": "thoughts", "text": "Hmm"}),
        said("assistant", "search('tides')", recipient="web"),
        said("assistant", ""),
    ],
)
def test_chatgpt_skips_what_nobody_said(unspoken):
    found = items(chatgpt(unspoken, said("user", "High tide?")))
    assert contents(found) == [["High tide?"]]
    assert not problems(found)


def test_chatgpt_keeps_text_and_transcripts_without_markers():
    picture = {"content_type": "image_asset_pointer", "asset_pointer": "file-1"}
    voice = {"content_type": "audio_transcription", "text": "Where is this?"}
    answer = '\ue203In \ue200entity\ue202["city","Porto",0]\ue201.\ue204 \ue200cite\ue202turn0search1\ue201'
    export = chatgpt(said("user", picture, "Look", voice), said("assistant", answer))
    assert contents(items(export)) == [["Look\nWhere is this?", "In Porto."]]


def test_chatgpt_times_never_run_backwards():
    stamps = [None, 1_700_000_050, 1_700_000_040, None, 1_700_000_060]
    [found] = conversations(items(chatgpt(*(said("user", "x", create_time=stamp) for stamp in stamps))))
    assert [message.at.timestamp() - 1_700_000_000 for message in found.messages] == [0, 50, 50, 50, 60]
    assert (found.thread, found.messages[0].id) == ("c1", "n1")


def test_chatgpt_reports_bad_records_and_keeps_the_rest():
    broken_chain = chatgpt(said("user", "a"), said("assistant", "b"), said("user", "c"))
    del broken_chain["mapping"]["n2"]
    loop = {"mapping": {"a": {"parent": "b"}, "b": {"parent": "a"}}}
    found = items([{"mapping": 3}, chatgpt(said("wizard", "x"), said("user", "kept")), broken_chain, loop])
    assert contents(found) == [["kept"], ["c"]]
    assert [*problems(found)] == [
        "conversation 1",
        "conversation 2, message 2",
        "conversation 3",
        "conversation 4",
    ]


def test_claude_ai_reads_blocks_or_plain_text():
    blocks = [{"type": "text", "text": "Try rye."}, {"type": "tool_use", "name": "search", "input": {}}]
    messages = [
        {
            "uuid": "m1",
            "sender": "human",
            "text": "Flour?",
            "content": [],
            "created_at": "2025-02-03T10:00+05:30",
        },
        {"uuid": "m2", "sender": "assistant", "text": "Try rye.", "content": blocks},
    ]
    [found] = conversations(items([{"uuid": "u1", "chat_messages": messages}, {"chat_messages": []}]))
    at = datetime.fromisoformat("2025-02-03T10:00+05:30")
    assert found.thread == "u1"
    assert [(one.role, one.content, one.id, one.at) for one in found.messages] == [
        ("user", "Flour?", "m1", at),
        ("assistant", blocks, "m2", None),
    ]
    assert found.messages[0].at.utcoffset() == timedelta(hours=5, minutes=30)


def test_claude_code_keeps_only_the_dialogue():
    reminder = "<system-reminder>\nMind the list\n</system-reminder>"
    found = items(
        lines(
            {"type": "file-history-snapshot", "messageId": "x"},
            log_line("user", "Injected", isMeta=True),
            {"type": "a-new-kind-of-bookkeeping"},
            log_line("user", "Subtask", isSidechain=True),
            log_line("user", "So far", isCompactSummary=True),
            log_line("user", "<command-name>/clear</command-name>"),
            log_line("user", [{"type": "text", "text": reminder}]),
            log_line("user", f"{reminder}Use tabs"),
            log_line("user", [{"type": "tool_result", "content": f"ok{reminder}"}]),
        )
    )
    assert contents(found) == [["Use tabs", [{"type": "tool_result", "content": "ok"}]]]
    assert not problems(found)


def test_a_long_log_with_ids_comes_in_batches_of_one_thread():
    found = conversations(items(lines(*(log_line("user", "x", uuid=f"m{n}") for n in range(2500)))))
    assert [(each.thread, len(each.messages)) for each in found] == [("s1", 1000), ("s1", 1000), ("s1", 500)]
