"""`retentive eval`, from its files to its exit code."""

import json
from pathlib import Path

import pytest

from retentive.evaluation.report import LIFE_MEASURES, MEASURES

BEES = """
    - observe: I keep bees in Tartu.
    - {ask: "Where do I keep bees?", expect: Tartu}
"""


@pytest.fixture
def against(run, scenario):
    """Compares a run with itself, after an edit to the scores of the baseline's or the run's one check."""

    def against(steps, *options, code=0, **scores):
        run(scenario(steps), "--curate", "never", "--save", "before.json")
        before = json.loads(Path("before.json").read_text())
        before["checks"][0]["scores"] |= scores
        Path("before.json").write_text(json.dumps(before))
        return run("mine.yaml", "--curate", "never", "--baseline", "before.json", *options, code=code)

    return against


def test_the_built_in_suite_gives_every_measure(results):
    found = results()
    figures = {name: figure["value"] for name, figure in found["summary"]["built-in"].items()}
    assert (found["format"], found["version"]) == ("retentive-eval", 1)
    assert figures.keys() == MEASURES.keys() - LIFE_MEASURES.keys() - {"answers"}
    assert (figures["leaks"], figures["grounding"]) == (0, 1)
    assert figures["recall"] > 0.85


def test_the_docs_define_every_measure():
    page = (Path(__file__).parents[2] / "docs/evaluation.md").read_text()
    assert [name for name in MEASURES if f"`{name}`" not in page] == []


def test_the_users_store_and_index_are_left_alone(run, scenario, tmp_path, monkeypatch):
    monkeypatch.setenv("RETENTIVE_INDEX", "unknown-kind://")
    assert "scratch stores" in run(scenario(BEES), "--db", "real.db").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yaml"]


def test_the_policy_and_the_clock_apply(results, scenario):
    Path("policy.toml").write_text('retention = { fact = "30d" }')
    name = scenario("""
        - {at: 2001-01-01, remember: The gate is painted teal, kind: fact}
        - {at: 2001-01-20, ask: "What colour is the gate?", expect: teal}
        - {at: 2001-03-01, ask: "What colour is the gate?", expect: teal}
    """)
    assert [check["scores"]["recall"] for check in results(name)["checks"]] == [1, 1]
    assert [check["scores"]["recall"] for check in results(name, "--policy", "policy.toml")["checks"]] == [1, 0]


def test_what_the_policy_drops_is_a_miss_and_not_an_error(results, scenario):
    name = scenario("""
        - remember: I was diagnosed with bipolar disorder last year
        - {ask: "What is my diagnosis?", expect: bipolar}
    """)
    assert results(name, "--sensitive", "drop")["summary"]["mine"]["recall"]["value"] == 0


def test_a_step_that_the_store_refuses_is_located(run, scenario):
    assert "mine.yaml:5: " in run(scenario("- forget: {containing: a}\n- {ask: Hi, silent: true}"), code=1).stderr


def test_a_failure_is_listed_without_controlling_the_terminal(run, scenario):
    shown = run(scenario('- observe: I keep bees\n- {ask: "\\e[2Jbees", never: bees}')).stdout
    assert "0 of 1 checks passed" in shown
    assert "\\u001b[2Jbees" in shown


@pytest.mark.parametrize(
    "arguments",
    [
        ["--html", "missing/report.html"],
        ["--save", "mine.yaml"],
        ["--baseline", "mine.yaml"],
        ["absent.yaml"],
        ["empty"],
    ],
)
def test_a_bad_path_is_refused_before_anything_runs(run, scenario, arguments):
    Path("empty").mkdir()
    before = Path(scenario(BEES)).read_text()
    result = run("mine.yaml", *arguments, code=1)
    assert arguments[-1] in result.stderr
    assert (result.stdout, Path("mine.yaml").read_text()) == ("", before)


def test_time_alone_is_no_regression(against):
    assert "regressed" not in against(BEES, recall_ms=0.001, context_ms=0.001, write_ms=0.001).stdout


def test_a_fall_beyond_the_tolerance_is_a_regression(against):
    missed = BEES.replace("- {ask", "- forget: {containing: Tartu}\n    - {ask")
    against(missed, recall=0.02)
    assert "Recall@10 went from 3.0% to 0.0%" in against(missed, recall=0.03, code=1).stderr
    against(missed, "--tolerance", 5, recall=0.03)


def test_a_new_exposure_is_a_regression_at_any_tolerance(against):
    exposed = BEES.replace("expect", "never")
    against(exposed)
    assert "Exposures" in against(exposed, "--tolerance", 100, exposures=0, code=1).stderr


def test_a_much_larger_context_is_a_regression(against):
    assert "Context tokens" in against(BEES, tokens=10, code=1).stderr


def test_only_shared_checks_are_compared(run, scenario):
    run(scenario(BEES), "--save", "before.json")
    run(
        scenario(BEES + "    - {ask: Bees, never: Tartu, silent: true}"),
        "--baseline",
        "before.json",
        "--save",
        "2.json",
    )
    assert "1 of the baseline's checks" in run(scenario(BEES), "--baseline", "2.json").stderr
    assert "shares no check" in run(scenario(BEES.replace("Where", "So")), "--baseline", "2.json", code=1).stderr


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        ({"format": "retentive-eval", "version": 2}, "Upgrade"),
        ({"format": "retentive-eval", "version": 1, "checks": 3}, "--save"),
        ([], "--save"),
    ],
)
def test_a_baseline_of_another_kind_is_refused(run, document, complaint):
    Path("before.json").write_text(json.dumps(document))
    assert complaint in run("--baseline", "before.json", code=1).stderr
