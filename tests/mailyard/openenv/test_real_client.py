"""OpenEnv's own client and validator against a real server. `make test-openenv` runs these."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tasks.classification import cases

BIN = os.environ.get("MAILYARD_OPENENV_BIN")
HERE = Path(__file__).parent
ROOT = HERE.parents[2]
OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
    "NO_PROXY": "*",
    "no_proxy": "*",
}
OFFLINE |= {"GRADIO_ANALYTICS_ENABLED": "False", "FASTMCP_CHECK_FOR_UPDATES": "off"}

pytestmark = pytest.mark.skipif(not BIN, reason="`make test-openenv` installs OpenEnv and runs these.")


def run(program, *arguments, given=""):
    command = [ROOT / BIN / program, *arguments]
    done = subprocess.run(command, input=given, env=os.environ | OFFLINE, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_client_plays_both_kinds_of_task_and_outlives_errors(served):
    answers = [case.answer.model_dump() for case in cases(2, 5)]
    calls = [
        ("step", answers[0]),
        ("reset", {"task_id": "easy_reply", "seed": 1}),
        ("step", {"action_type": "dance"}),
        ("step", {"action_type": "search", "query": "in:inbox"}),
        ("state", None),
        ("reset", {"task_id": 2, "seed": 5}),
        *(("step", answer) for answer in answers),
        ("step", answers[0]),
    ]

    replies = run("python", "-P", HERE / "real_client.py", served.url, given=json.dumps(calls))

    early, inbox, malformed, search, state, first, *steps, late = replies
    assert "Reset first" in early["error"]
    assert inbox["reward"] is None and not inbox["done"]
    assert "VALIDATION_ERROR" in malformed["error"]
    assert search["observation"]["search_results"] == inbox["observation"]["inbox"] != []
    assert (state["task_id"], state["seed"], state["step_count"]) == ("easy_reply", 1, 1)
    assert first["observation"]["body"] == cases(2, 5)[0].body
    assert [step["reward"] for step in steps] == [1] * len(answers)
    assert steps[-1]["done"] and steps[-1]["observation"]["info"]["holistic_score"] == 1
    assert "is over" in late["error"]


def test_the_validator_passes_the_folder():
    report = run("openenv", "validate", ROOT, "--level", "static", "--skip-build", "--json")

    assert report["verdict"] == "pass"


def test_the_validator_passes_the_url(served):
    report = run("openenv", "validate", "--url", served.url, "--json")

    assert report["passed"]
