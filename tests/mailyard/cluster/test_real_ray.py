"""Runs `on_ray.py` in a network namespace. `make test-ray` runs this."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.examples import ROOT
from tests.mailyard.cluster import namespace

BIN = os.environ.get("MAILYARD_RAY_BIN")


@pytest.mark.skipif(not BIN, reason="Run `make test-ray`.")
def test_runs_on_a_real_cluster(tmp_path):
    prefix = namespace.prefix()
    if not prefix:
        pytest.skip("No network namespace can be made here, and outside one Ray would ask cloud metadata addresses.")
    tests = [ROOT / BIN / "python", "-m", "pytest", "--tb=short", Path(__file__).with_name("on_ray.py")]

    finished = subprocess.run([*prefix, *tests], cwd=ROOT, env=namespace.environment(tmp_path), timeout=1800)

    assert finished.returncode == 0
