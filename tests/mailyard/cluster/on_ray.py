"""A cluster of two workers on loopback. Only `test_real_ray.py` runs these, in a namespace.

It has one node: the setting that keeps Ray on loopback lets no other join.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.examples import run_example, run_outside
from tests.mailyard.cluster import namespace

ADDRESS = "127.0.0.1:6379"
PATIENCE = 300

AGENT = """
import contextlib, os, socket
import tasks

def play(page, instruction):
    print("This is", tasks.OWNER)
    with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", 7000)) as gate:
        gate.sendall(str(os.getppid()).encode())
        gate.recv(1)
    return page.title()
"""


@pytest.fixture(scope="module")
def cluster():
    namespace.require_inside()
    ray = Path(sys.executable).with_name("ray")
    subprocess.run([ray, "get-auth-token", "--generate"], stdout=subprocess.DEVNULL, check=True)
    start = "start --head --node-ip-address=127.0.0.1 --port=6379 --num-cpus=2 --object-store-memory=100000000"
    quiet = "--disable-usage-stats --include-dashboard=false"
    # Short, because Ray puts sockets in it. The cluster ends with the namespace.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        subprocess.run([ray, *start.split(), *quiet.split(), f"--temp-dir={folder}"], cwd=folder, check=True)
        yield


def mailyard(folder, arguments):
    finished = run_outside([Path(sys.executable).with_name("mailyard"), *arguments.split()], folder)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished


def results(run):
    lines = [json.loads(line) for line in (run / "results.jsonl").read_text().splitlines()]
    kept = ("folder", "score", "success", "checks", "penalties", "answer", "steps", "stop")
    return sorted(({name: line[name] for name in kept} for line in lines), key=lambda line: line["folder"])


def files(run):
    return {path.relative_to(run) for path in run.rglob("*")}


def test_the_cluster_gives_the_scores_and_the_files_of_a_local_run(cluster, tmp_path):
    command = "eval --agent reference --task easy_reply --seeds 0-1"

    mailyard(tmp_path, f"{command} --out local")
    mailyard(tmp_path, f"{command} --out cluster --ray {ADDRESS}")

    assert [line["success"] for line in results(tmp_path / "cluster")] == [True] * 4
    assert results(tmp_path / "cluster") == results(tmp_path / "local")
    assert files(tmp_path / "cluster") == files(tmp_path / "local")
    mailyard(tmp_path, "regrade cluster")


def test_the_manuals_example_takes_the_users_agent_to_the_workers(cluster, tmp_path):
    run_example("ray", tmp_path)

    assert [line["stop"] for line in results(tmp_path / "runs" / "on-ray")] == ["done"] * 2


def test_an_agent_that_cannot_be_loaded_is_named_before_any_episode(cluster, tmp_path):
    command = f"eval --agent absent:play --task easy_reply --skin gmail --ray {ADDRESS}"

    finished = run_outside([Path(sys.executable).with_name("mailyard"), *command.split()], tmp_path)

    assert finished.returncode == 1
    assert "The agent 'absent:play' could not be loaded" in finished.stderr


def test_the_run_survives_the_loss_of_a_worker_in_the_middle_of_an_episode(cluster, tmp_path):
    (tmp_path / "gated.py").write_text(AGENT)
    command = "eval --agent gated:play --task easy_reply --skin gmail --seeds 0-2"
    mailyard(tmp_path, f"{command} --out local")

    with ThreadPoolExecutor() as threads:
        with socket.create_server(("127.0.0.1", 7000)) as gate:
            gate.settimeout(PATIENCE)
            run = threads.submit(mailyard, tmp_path, f"{command} --out cluster --ray {ADDRESS}")
            (lost, _), (kept, _) = gate.accept(), gate.accept()
        # Each agent has named the process of its worker.
        with lost, kept:
            os.kill(int(lost.recv(16)), signal.SIGKILL)
        said = run.result().stderr

    assert said.count("was lost. Another will play it.") == 1
    assert [line["stop"] for line in results(tmp_path / "cluster")] == ["done"] * 3
    assert results(tmp_path / "cluster") == results(tmp_path / "local")
    assert [log.read_text() for log in tmp_path.glob("cluster/episodes/*/agent.log")] == ["This is the user\n"] * 3
