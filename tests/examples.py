"""Running the manual's examples as a reader would.

An example is a fenced `python` or `sh` block, in README.md or docs/, after the line `<!-- example: NAME -->`.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LINE_LIMIT = 30
SECONDS_TO_RUN = 600

_EXAMPLE = re.compile(r"^<!-- example: (\S+) -->\n+```(python|sh)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_OUR_SETTINGS = ("MAILYARD_DATA", "MAILYARD_TOKEN", "MAILYARD_PUBLIC_URL", "DATABASE_URL", "DJANGO_", "PYTEST_")


class Example(NamedTuple):
    name: str
    language: str
    code: str


def examples():
    return [Example(*found) for page in PAGES for found in _EXAMPLE.findall(page.read_text(encoding="utf-8"))]


def find_example(name):
    found = [example for example in examples() if example.name == name]
    assert len(found) == 1, f"The docs have {len(found)} examples called {name!r}."
    lines = len(found[0].code.splitlines())
    assert lines < LINE_LIMIT, f"The example {name!r} has {lines} lines."
    return found[0]


def run_outside(command, tmp_path, env=None, python=None):
    """Run a command in `tmp_path`, a user's project with its own package `tasks`, and return the finished process."""
    (tmp_path / "tasks").mkdir(exist_ok=True)
    (tmp_path / "tasks" / "__init__.py").write_text('OWNER = "the user"\n')
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_OUR_SETTINGS)}
    own = {
        "PATH": f"{Path(python or sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "MAILYARD_DATA": str(tmp_path / "mailyard-data"),
        "no_proxy": "127.0.0.1,localhost",
    }
    environment = inherited | own | (env or {})
    return subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=SECONDS_TO_RUN
    )


def run_example(name, tmp_path, env=None, python=None):
    """Run an example in `tmp_path`, require that it succeeds, and return what it printed.

    `env` adds variables. `python` is the interpreter of another environment, whose programs then lead PATH.
    An example that defines tests is run by pytest.
    """
    example = find_example(name)
    python = str(python or sys.executable)
    if example.language == "sh":
        command = ["sh", "-e", "example.sh"]
    elif re.search(r"^def test_", example.code, re.MULTILINE):
        command = [python, "-m", "pytest", "test_example.py"]
    else:
        command = [python, "example.py"]
    (tmp_path / command[-1]).write_text(example.code, encoding="utf-8")
    finished = run_outside(command, tmp_path, env, python)
    assert finished.returncode == 0, f"The example {name!r} failed:\n{finished.stdout}\n{finished.stderr}"
    return finished.stdout
