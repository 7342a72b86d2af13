"""Text from agents, mail and saved runs stays text in a terminal and in a shell."""

import sys

import pytest
from rich.console import Console

from mailyard.cli import main
from mailyard.printing import printable
from mailyard.runner.agents import agent_named
from mailyard.runner.display import failure
from mailyard.runner.plan import Trial
from mailyard.runner.turn import Assignment
from tests.mailyard.report.made_up import result, write_run

TEXT, SHOWN = "[/red]\x1b[2J\x9b\r:x:", r"[/red]\x1b[2J\x9b\r:x:"


def test_only_control_characters_are_spelt_out():
    assert printable("Größe 日本\t👍\n\0\x07\u202e\ud800") == "Größe 日本\t👍\n" + r"\x00\x07\u202e\ud800"


def test_an_agents_error(capsys):
    Console().print(failure(result(error=TEXT)), soft_wrap=True)

    assert capsys.readouterr().out.endswith(f"{SHOWN}\n")


def test_a_comparison_of_runs(tmp_path, capsys):
    runs = [write_run(tmp_path / name, [result(TEXT)], agent=name + TEXT) for name in "ab"]

    assert main(["report", *map(str, runs)]) == 0

    printed = capsys.readouterr().out
    assert SHOWN in printed
    assert printed.replace("\n", "").isprintable()


def test_a_commands_error(tmp_path, capsys):
    assert main(["report", str(tmp_path / TEXT)]) == 1
    assert SHOWN in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="The command is for a POSIX shell.")
def test_a_command_agent_gets_its_instruction_unexpanded(tmp_path):
    instruction = "Find \"$(echo a)\" `echo b`; echo 'c' $HOME %s *\nnow"
    trial = Trial(task="blank", version=1, skin="gmail", seed=0)
    urls = {"url": "", "api_url": "", "api_token": ""}
    assignment = Assignment(trial=trial, instruction=instruction, folder=tmp_path, max_steps=1, **urls)

    agent_named('cmd:printf %s "$MAILYARD_INSTRUCTION"').play(assignment)

    assert assignment.log.read_text() == instruction
