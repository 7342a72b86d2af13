"""Each measure runs at a tiny size and reports sane fields. No test here asserts a time."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mailyard.bench import crowd
from mailyard.bench.measures import IN_A_BROWSER, MEASURES
from mailyard.bench.observing import left_out
from mailyard.bench.pages import require_rows
from mailyard.bench.rig import new_rig
from mailyard.bench.sizes import Sizes
from mailyard.errors import MailyardError

TINY = Sizes(
    samples=2, slow_samples=1, browser_samples=1, contexts=1, messages=110, episodes=4, clients=2, rounds=1, resets=4
)
SLOW = {*IN_A_BROWSER, "core"}
FIGURES = {
    "reset": 2,
    "new-seed": 2,
    "core": 1,
    "fork": 1,
    "grade": 1,
    "html": 2,
    "queries": 2,
    "load": 6,
    "click": 2,
    "snapshot": 4,
    "episodes": 3,
    "clients": 2,
    "large": 6,
    "steps": 2,
    "contexts": 2,
    "endurance": 2,
}
# The other figures depend on the machine.
ALWAYS_MET = ("queries.", "snapshot.", "clients.errors")


@pytest.fixture(scope="module")
def rig():
    with new_rig(TINY, 1, lambda *progress: None) as rig:
        yield rig


@pytest.mark.parametrize("name", [pytest.param(n, marks=[pytest.mark.heavy] * (n in SLOW)) for n in MEASURES])
def test_a_measure_reports_sane_figures(rig, name):
    # The tests' own Playwright may be running in this thread.
    with ThreadPoolExecutor(1) as thread:
        figures = thread.submit(list, MEASURES[name](rig)).result()

    assert len({figure.name for figure in figures}) == len({figure.label for figure in figures}) == FIGURES[name]
    for figure in figures:
        assert figure.name.startswith(f"{name}.")
        assert math.isfinite(figure.value) and figure.samples >= 1
        assert (figure.met is None) == (figure.target is None)
        assert (figure.floor is None) == (figure.floor_is == "")
        assert figure.unit != "ms" or figure.floor is not None
        assert figure.met or not figure.name.startswith(ALWAYS_MET)


def test_a_refused_request_among_many_clients_is_counted_and_named(rig, monkeypatch):
    [case, *_] = crowd.prepare_cases(rig, 1)
    monkeypatch.setattr(crowd, "prepare_cases", lambda *_: [replace(case, message=999_999)])

    rate, errors = crowd.many_clients(rig)

    assert (rate.value, errors.value, errors.met) == (0, 4, False)
    assert "status 404" in errors.note


def test_a_page_without_its_rows_gives_no_figure(rig):
    with pytest.raises(MailyardError, match="0 rows in place of 50"):
        require_rows(rig.wire.page(rig.wire.start("blank")), 50)


def test_only_text_that_the_snapshot_lacks_is_left_out():
    snapshot = '- link "Ann Lee Say \\"hi\\" Oct 3"'

    assert left_out(["AL", "Ann Lee", 'Say "hi"', "Oct 3", "Invoice 7", "12"], snapshot) == ["Invoice 7", "12"]
