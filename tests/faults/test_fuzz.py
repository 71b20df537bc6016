"""The targets of `python -m benchmarks.fuzz`, on seeded mutations, and the growth of every regular expression."""

import random
import re
from datetime import date

import pytest

from benchmarks import patterns
from benchmarks.fuzz import mutated
from benchmarks.fuzz_targets import TARGETS
from retentive import InputError
from retentive.search.filters import compile_where

RUNS = {"readers": 400, "importers": 30, "dates": 1500, "redactor": 400, "filters": 2000}


@pytest.mark.parametrize("name", TARGETS)
def test_mutated_samples(name):
    target, chance = TARGETS[name], random.Random(name)
    samples = target.samples()
    for _ in range(RUNS[name]):
        target.check(mutated(chance.choice(samples), samples, chance))


@pytest.mark.parametrize(
    "operand", [date.min, float("nan"), b"x", {1, 2}, object()], ids=lambda one: type(one).__name__
)
@pytest.mark.parametrize("operator", ["eq", "ne", "gt", "in"])
def test_an_operand_that_nothing_could_match_is_refused_before_any_search(operator, operand):
    with pytest.raises(InputError):
        compile_where({"a": {operator: [operand] if operator == "in" else operand}})


def test_no_pattern_takes_more_than_linear_time():
    uses = list(patterns.uses())
    assert len(uses) > 200
    assert {str(use): attack for use in uses if (attack := patterns.counted_failure(use))} == {}


@pytest.mark.parametrize(
    ("source", "method", "slow"),
    [
        (r"(a+)+$", "match", True),
        (r"\s*,", "search", True),
        (r"\s*,", "match", False),
        (r"(?<!\s)\s*+,", "search", False),
        (r"<.*?>", "finditer", True),
        (r"<[^<>]*>", "finditer", False),
        (r"key\s*=?\s*\d", "match", True),
        (r"\w{1,500}@", "search", False),
        (r"x(?=.*y)", "finditer", True),
    ],
)
def test_the_count_of_steps_tells_slow_patterns_from_quick(source, method, slow):
    assert bool(patterns.counted_failure(patterns.Use("", re.compile(source), method))) == slow
