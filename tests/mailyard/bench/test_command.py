import json
import re
from pathlib import Path

import pytest

from mailyard.bench import display, measures
from mailyard.bench.figures import Figure
from mailyard.bench.machine import Machine
from mailyard.bench.sizes import QUICK
from mailyard.cli import main
from mailyard.errors import MailyardError


def test_a_run_prints_json_and_keeps_what_a_failed_measure_had(capsys, monkeypatch, tmp_path):
    def then_fail(rig):
        yield from measures.resets.fork(rig)
        raise MailyardError("It broke.")

    monkeypatch.setitem(measures.MEASURES, "fork", then_fail)
    monkeypatch.setenv("MAILYARD_DATA", str(tmp_path))

    assert main(["bench", "--quick", "--json", "--only", "fork"]) == 1

    out, err = capsys.readouterr()
    results = json.loads(out)
    assert [(f["name"], f["target"], f["samples"]) for f in results["figures"]] == [("fork.inbox-zero", 10, 9)]
    assert results["quick"] and results["sizes"] == QUICK.model_dump()
    assert results["failures"] == {"fork": "It broke."}
    assert results["machine"]["cores"] >= 1 and "SQLite" in results["machine"]["versions"]
    assert "The measure fork failed: It broke." in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [("--only rest", "no measure 'rest'"), ("--skip x", "no measure 'x'"), ("--only fork --skip fork", "nothing")],
)
def test_a_bad_choice_of_measures_is_named(capsys, arguments, sentence):
    assert main(["bench", *arguments.split()]) == 1

    assert sentence in capsys.readouterr().err


def test_the_tables_judge_each_figure_by_its_own_bound(capsys):
    figures = [
        Figure(name="a", label="A [b]|c", value=5.26, unit="ms", target=5, floor=0.5, floor_is="/health"),
        Figure(name="b", label="Rate", value=1250, unit="requests/s", target=200, bound="least", note="easy"),
        Figure(name="c", label="Stated", value=3, unit="MiB"),
    ]
    results = measures.Results(machine=Machine.here(2, with_browser=False), quick=True, sizes=QUICK, figures=figures)

    text = display.markdown(results)
    display.print_table(results)

    assert text.splitlines()[2:5] == [
        r"| A [b]\|c | 5.3 ms | ≤ 5 | no | 0.50 ms: /health |",
        "| Rate (easy) | 1,250 requests/s | ≥ 200 | yes |  |",
        "| Stated | 3.0 MiB |  |  |  |",
    ]
    assert "A quick run" in text and "messages 1,000" in text
    assert re.search(r"A \[b\]\|c +5.3 ms +≤ 5 +no", capsys.readouterr().out)


def test_the_manual_gives_the_method_of_every_measure():
    manual = (Path(__file__).parents[3] / "docs" / "performance.md").read_text(encoding="utf-8")

    assert re.findall(r"^\| `([a-z][a-z-]*)` \|", manual, re.MULTILINE) == list(measures.MEASURES)
