from datetime import UTC, datetime

import pytest

from retentive import InputError, Policy
from tests.fakes import WordEmbedder

TICKETS = {
    "a": {"team": "core", "priority": 1, "open": True, "due": "2025-03-01T10:00:00+02:00", "owner": {"name": "Bo"}},
    "b": {"team": "web", "priority": 2.5, "open": False, "due": "2025-04-01"},
    "c": {"team": "web", "priority": "high", "open": 1},
    "d": {},
}


@pytest.fixture
def scope(open_store):
    return open_store(embedder=WordEmbedder(), policy=Policy(sensitive="keep")).scope(user="ada")


def found(scope, **filters):
    return "".join(sorted(hit.text[-1] for hit in scope.recall("ticket", **filters)))


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"team": "web"}, "bc"),
        ({"team": {"eq": "core"}}, "a"),
        ({"team": {"ne": "web"}}, "ad"),
        ({"team": {"$in": ["core", "ops"]}}, "a"),
        ({"team": {"in": []}}, ""),
        ({"priority": {"gt": 1, "lte": 2.5}}, "b"),
        ({"priority": {"gte": 1}, "team": "core"}, "a"),
        ({"open": True}, "a"),
        ({"owner.name": "Bo"}, "a"),
        ({"due": {"lt": datetime(2025, 3, 1, 9, tzinfo=UTC)}}, "a"),
        ({"team' OR 1=1 --": "web"}, ""),
    ],
)
def test_metadata_filters(scope, where, expected):
    scope.observe("ticket z", curate="never")
    for name, metadata in TICKETS.items():
        scope.remember(f"ticket {name}", metadata=metadata, reconcile=False)
    assert found(scope, where=where) == expected
    assert "".join(memory.text[-1] for memory in scope.memories(where=where)) == expected


@pytest.mark.parametrize(
    "filters",
    [
        {"where": {"team": {"like": "w%"}}},
        {"where": {"$or": [{"team": "web"}]}},
        {"where": {"OR": [{"team": "web"}]}},
        {"where": {"team": {"in": "web"}}},
        {"where": {"priority": {"gt": None}}},
        {"where": {"team": {}}},
        {"where": "team = web"},
        {"kinds": ["rumour"]},
        {"include": "everything"},
        {"include": "messages", "kinds": "fact"},
        {"since": "last week"},
    ],
)
def test_a_filter_that_is_not_understood_is_an_error_even_in_an_empty_scope(scope, filters):
    with pytest.raises(InputError):
        scope.recall("ticket", **filters)


def test_filters_apply_before_ranking(scope):
    scope.observe([f"ticket ticket {number}" for number in range(600)], at="2025-06-01", curate="never")
    scope.observe("something else, x", at="2024-01-01", curate="never")
    scope.remember("nothing alike, y", kind="lesson", reconcile=False)
    assert found(scope, until="2025-01-01") == "x"
    assert found(scope, kinds="lesson") == found(scope, include="memories") == "y"


def test_time_ranges_are_half_open_and_as_of_sees_no_later_message(scope):
    for name, at in zip("abc", ["2025-01-01", "2025-02-01T01:00:00+01:00", "2025-03-01"], strict=True):
        scope.observe(f"ticket {name}", at=at, curate="never")
    assert found(scope, since="2025-02-01", until="2025-03-01") == "b"
    assert found(scope, as_of="2025-02-01") == "ab"


def test_expiry_is_honoured_before_any_job_runs(scope, clock):
    scope.remember("ticket a", expires_at="2025-09-02", reconcile=False)
    assert found(scope) == "a"
    clock.advance(days=2)
    assert (found(scope), found(scope, as_of="2025-09-01T13:00")) == ("", "a")


def test_tool_output_is_searched_only_if_the_policy_asks(open_store):
    turns = [{"role": role, "content": f"ticket {role[0]}"} for role in ("system", "user", "assistant", "tool")]
    for user, search_tools, expected in (("ada", False, "au"), ("bo", True, "atu")):
        scope = open_store(embedder=WordEmbedder(), policy=Policy(search_tools=search_tools)).scope(user=user)
        scope.observe(turns, curate="never")
        assert found(scope) == expected
