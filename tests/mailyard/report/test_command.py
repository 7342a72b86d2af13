import pytest

from mailyard.cli import main
from tests.mailyard.report.made_up import result, write_run


def compared(capsys, a, b):
    assert main(["report", str(a), str(b)]) == 0
    return " ".join(capsys.readouterr().out.split())


def test_two_runs_are_compared_on_the_episodes_that_both_had_graded(tmp_path, capsys):
    a = write_run(tmp_path / "a", list(map(result, "abcde", [0.2, 0.7, 0.3, 0.6, 0])))
    b = write_run(tmp_path / "b", list(map(result, "abcde", [0.5, 0.9, 0.4, 1, None])))

    printed = compared(capsys, a, b)

    assert "The set-ups are the same. Left out: 1 harness error in B." in printed
    assert "Score 4 0.450 0.700 +0.250 +0.045 to +0.455" in printed
    assert "d 1 0.600 1.000 +0.400 no interval" in printed


def test_every_mismatch_is_named(tmp_path, capsys):
    first = [result("a", browser="139"), result("b", browser="140"), result("c"), result("d", seed=4)]
    second = [result("a", max_steps=9), result("b", version=2), result("c", options={"n": 1}), result("e")]
    a = write_run(tmp_path / "a", first, timeout=60, versions={"browser": "140"})
    b = write_run(tmp_path / "b", second, timeout=90, versions={"browser": "141"}, model="[red]m")

    printed = compared(capsys, a, b)

    for line in (
        "timeout: 60 in A, 90 in B",
        'versions.browser: "140" in A, "141" in B',
        'model: not set in A, "[red]m" in B',
        'browsers: "139, 140" in A, not set in B',
        "max_steps of a: 50 in A, 9 in B",
        "version of b: 1 in A, 2 in B",
        'options of c: {} in A, {"n": 1} in B',
        "only in A: d (skin gmail; seed 4; attempt 1)",
        "only in B: e (skin gmail; seed 0; attempt 1)",
        "2 pairs whose task differs in version or options",
        "Score 1 1.000",
    ):
        assert line in printed


def test_runs_with_nothing_in_common_are_an_error(tmp_path, capsys):
    a, b = write_run(tmp_path / "a", [result("a")]), write_run(tmp_path / "b", [result("b")])

    assert main(["report", str(a), str(b)]) == 1
    assert "no graded episode in common" in capsys.readouterr().err


@pytest.mark.parametrize("results", [[], [result(score=None, error="The endpoint is down.")]])
def test_a_run_without_a_grade_has_a_report(tmp_path, capsys, results):
    assert main(["report", str(write_run(tmp_path, results))]) == 0

    assert str(tmp_path / "report.html") in capsys.readouterr().out
    assert "<dt>Mean score</dt><dd>–</dd>" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_run_that_was_killed_in_the_middle_of_a_line_is_reported_as_unfinished(tmp_path):
    results = write_run(tmp_path, [result("a"), result("b")]) / "results.jsonl"
    results.write_bytes(results.read_bytes()[:-30])

    assert main(["report", str(tmp_path)]) == 0
    assert "1 episode still to play" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "text", "sentence"),
    [
        ("run.json", '{"format": 99}', "has format 99"),
        ("run.json", "{", "run.json is damaged"),
        ("run.json", '{"format": 1, "trials": 3}', "its trials can't be read"),
        ("results.jsonl", "{\n", "results.jsonl is damaged: line 1"),
        ("results.jsonl", "{}", "line 1: task: Field required"),
        ("results.jsonl", result(score=7).model_dump_json(), "not from 0 to 1"),
        ("results.jsonl", f"{result().model_dump_json()}\n" * 2, "line 2: a-gmail-0-1 has a result already"),
    ],
    ids=range(7),
)
def test_a_damaged_run_is_an_error_that_keeps_the_earlier_report(tmp_path, capsys, name, text, sentence):
    (write_run(tmp_path, [result()]) / name).write_text(text)
    (tmp_path / "report.html").write_text("earlier")

    assert main(["report", str(tmp_path)]) == 1
    assert sentence in capsys.readouterr().err
    assert (tmp_path / "report.html").read_text() == "earlier"
