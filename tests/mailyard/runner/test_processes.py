import subprocess
import sys

import pytest

from mailyard.runner.processes import ProcessTree

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no guard.")

DIES_BEFORE_THE_GUARD = """
import os, subprocess
from mailyard.runner.processes import ProcessTree

def start_and_die(*arguments, start=subprocess.Popen, **options):
    start(*arguments, **options)
    os._exit(9)

subprocess.Popen = start_and_die
ProcessTree.of_shell("echo unguarded")
"""


def test_a_command_never_runs_if_the_run_dies_before_it_is_guarded():
    run = subprocess.run([sys.executable, "-c", DIES_BEFORE_THE_GUARD], capture_output=True, text=True)

    assert (run.returncode, run.stdout, run.stderr) == (9, "", "")


@pytest.mark.parametrize(
    "command", ["echo one\necho two; exit 4", "cat; test -c /dev/stdin", "# nothing", "echo 'open", "false && true"]
)
def test_a_command_does_what_it_does_in_a_plain_shell(command):
    plain = subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, capture_output=True)

    tree = ProcessTree.of_shell(command, stdout=subprocess.PIPE)
    with tree.process.stdout as output:
        found = (output.read(), tree.process.wait())
    tree.end()

    assert found == (plain.stdout, plain.returncode)
