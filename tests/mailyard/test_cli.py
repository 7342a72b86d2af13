import json
import os
from contextlib import redirect_stdout

import pytest
from django.core.management import CommandError, call_command, get_commands

from mailyard.cli import COMMANDS, main
from mailyard.commands.arguments import seeds


def test_tasks_prints_what_the_api_returns(yard, capsys):
    assert main(["tasks", "--json"]) == 0

    assert json.loads(capsys.readouterr().out) == yard.request("GET", "tasks")


def test_every_command_is_a_management_command(capsys):
    call_command("tasks")

    assert "blank" in capsys.readouterr().out
    assert {name for name, app in get_commands().items() if app == "mailyard.server"} >= set(COMMANDS)
    with pytest.raises(CommandError, match="no agent 'nobody'"):
        call_command("eval", "--agent=nobody")


@pytest.mark.parametrize(("text", "wanted"), [("3", [3]), ("0-2", [0, 1, 2]), ("7,0-1,1", [7, 0, 1])])
def test_seeds_are_single_or_inclusive_ranges(text, wanted):
    assert seeds(text) == wanted


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("", "COMMAND"),
        ("serve --port 70000", "not a port"),
        ("serve --workers 0", "1 or more"),
        ("serve --public-url mail.example.test", "not a URL"),
        ("serve --public-url http://mail.example.test/mail", "nothing after the port"),
        ("eval", "--agent"),
        ("eval --agent noop --seeds 4-0", "runs backwards"),
        ("eval --agent noop --seeds one", "not a seed"),
        ("eval --agent noop --seeds 0-99999999999", "at most"),
        ("eval --agent noop --jobs 0", "1 or more"),
        ("eval --agent noop --options [1]", "not a JSON object"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, sentence):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())

    assert sentence in capsys.readouterr().err.splitlines()[-1]


def test_the_help_gives_each_command_one_line(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])

    listed = capsys.readouterr().out.partition("\n  COMMAND\n")[2].partition("\n\n")[0]
    assert tuple(line.split()[0] for line in listed.splitlines()) == COMMANDS


def test_a_reader_that_leaves_early_causes_no_traceback(capsys):
    reading, writing = os.pipe()
    os.close(reading)

    with os.fdopen(writing, "w") as pipe, redirect_stdout(pipe):
        assert main(["tasks", "--json"]) == 141

    assert not capsys.readouterr().err
