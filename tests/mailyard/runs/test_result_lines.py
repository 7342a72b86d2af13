"""Resuming, reporting and regrading take a `results.jsonl` alike."""

from codecs import BOM_UTF8

import pytest

from mailyard.report.source import read_run
from mailyard.runner.folder import RunFolder
from mailyard.runner.manifest import Manifest
from mailyard.runner.plan import Trial
from mailyard.runner.results import Result
from mailyard.runs import DamagedRun, SavedRun

TRIALS = [Trial(task=task, version=1, skin="gmail", seed=0) for task in "abc"]
NAMES = [trial.name for trial in TRIALS]
MANIFEST = Manifest(
    agent="noop", suite=None, viewport={"width": 1280, "height": 720}, max_steps=None, timeout=9, trials=TRIALS
)


def play(run):
    folder = RunFolder(run)
    with folder.open(MANIFEST) as left:
        for trial in left:
            folder.add(Result(**trial.model_dump(), score=1, stop="done"))


def resumed(run):
    with RunFolder(run).open(MANIFEST) as left:
        return [trial.name for trial in TRIALS if trial not in left]


def reported(run):
    return [result.name for result in read_run(run).results]


def regraded(run):
    return [saved.name for saved in SavedRun(run).episodes()]


@pytest.fixture
def lines(tmp_path):
    play(tmp_path)
    return tmp_path / "results.jsonl"


@pytest.mark.parametrize("read", [resumed, reported, regraded])
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda data: data[:-1], id="no last line end"),
        pytest.param(lambda data: BOM_UTF8 + data, id="BOM"),
        pytest.param(lambda data: data.replace(b"\n", b"\r\n"), id="CRLF"),
        pytest.param(lambda data: data.replace(b"\n", b"\r"), id="CR"),
        pytest.param(lambda data: data.replace(b"\n", b"\n \n"), id="blank lines"),
    ],
)
def test_every_whole_line_is_read(lines, read, change):
    lines.write_bytes(change(lines.read_bytes()))

    assert read(lines.parent) == NAMES


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_torn_last_line_is_left_out_but_stops_a_regrade(lines, end):
    lines.write_bytes(lines.read_bytes().replace(b"\n", end)[:-30])

    with pytest.raises(DamagedRun, match="line 3 is cut short"):
        regraded(lines.parent)
    assert reported(lines.parent) == resumed(lines.parent) == NAMES[:2]


@pytest.mark.parametrize("read", [resumed, reported, regraded])
@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (lambda data: data.replace(b"\n", b"\n{\n", 1), "line 2 is not JSON"),
        (lambda data: data.replace(b'"task": "b", ', b""), "line 2: task: Field required"),
        (lambda data: data.replace(b'"score": 1.0', b'"score": NaN'), "line 1: the score nan is not from 0 to 1"),
        (lambda data: data.replace(b'"score": 1.0', b'"score": null'), "line 1: only a harness error may have no"),
        (lambda data: data[:-30] + b"\r\n", "line 3 is not JSON"),
        (lambda data: data + b"{}", "line 4: task: Field required"),
        (lambda data: data.decode().encode("utf-16"), "line 1 is not JSON in UTF-8"),
    ],
)
def test_any_other_bad_line_is_refused_by_number_and_left_alone(lines, read, change, finding):
    lines.write_bytes(damaged := change(lines.read_bytes()))

    with pytest.raises(DamagedRun, match=f"results.jsonl is damaged: {finding}"):
        read(lines.parent)
    assert lines.read_bytes() == damaged


def test_a_run_whose_files_were_saved_on_windows_is_resumed_to_its_end(lines):
    whole = lines.read_bytes()
    lines.write_bytes(whole[:-30])
    for path in (lines, lines.with_name("run.json")):
        path.write_bytes(BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))

    play(lines.parent)

    assert lines.read_bytes() == whole
