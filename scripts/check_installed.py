"""Use the Mailyard that is installed, without extras, for this interpreter: python -I scripts/check_installed.py"""

import ast
import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

import httpx

import mailyard
from mailyard.cli import COMMANDS

MAILYARD = str(Path(sysconfig.get_path("scripts"), "mailyard"))
FROM_EXTRAS = {
    *("browsergym", "google", "googleapiclient", "gymnasium", "inspect_ai", "mcp", "numpy"),
    *("psycopg", "pypff", "pytest", "ray", "striprtf"),
}
SKINS = ("gmail", "outlook")


def expect(words: str, *command: str, code: int = 0, **variables: str) -> None:
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)
    said = done.stdout + done.stderr
    if (
        done.returncode != code
        or words not in " ".join(said.split())
        or (command[0] == MAILYARD and "Traceback" in said)
    ):
        sys.exit(
            f"{' '.join(command)} should say {words!r} and end with {code}. It ended with {done.returncode}:\n{said}"
        )


def every_import_is_declared() -> None:
    """By reading the source, which also finds the imports inside functions."""
    names = set()
    for file in files("mailyard") or ():
        if file.suffix == ".py":
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    names |= {alias.name.partition(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.add(node.module.partition(".")[0])
    if missing := [name for name in sorted(names - FROM_EXTRAS - sys.stdlib_module_names) if not find_spec(name)]:
        sys.exit(f"Mailyard imports what it doesn't declare: {', '.join(missing)}")


def every_command_has_help() -> None:
    for command in COMMANDS:
        expect(f"usage: mailyard {command}", MAILYARD, command, "--help")


def a_missing_extra_is_named() -> None:
    if present := sorted(filter(find_spec, FROM_EXTRAS)):
        sys.exit(f"This check needs an environment without extras, and this one has: {', '.join(present)}")
    for extra in ("browsergym", "gymnasium", "inspect"):
        expect(f"mailyard[{extra}]", sys.executable, "-I", "-c", f"import mailyard.adapters.{extra}", code=1)
    expect("mailyard[mcp]", MAILYARD, "mcp", code=1)
    expect("mailyard[postgres]", MAILYARD, "serve", code=1, DATABASE_URL="postgres://127.0.0.1/mailyard")
    expect("mailyard[ray]", MAILYARD, "eval", "--agent=noop", "--task=archive-message", "--ray=auto", code=1)
    expect("mailyard[gmail-api]", MAILYARD, "eval", "--agent=reference", "--task=policy-triage-api", code=1)


def pages_have_their_static_files() -> None:
    with mailyard.serve() as yard, httpx.Client(follow_redirects=True, trust_env=False) as client:
        for skin in SKINS:
            page = client.get(yard.start("archive-message", skin=skin).url).raise_for_status()
            if not (paths := set(re.findall(r'"(/(?:static|bundles)/[^"]+\.\w+)"', page.text))):
                sys.exit(f"The {skin} page names no static file.")
            for path in paths:
                client.get(page.url.join(path)).raise_for_status()


def the_reference_solves_a_task_on_each_skin() -> None:
    expect("report.html", MAILYARD, "eval", "--agent=reference", "--task=archive-message", "--out=run")
    results = [json.loads(line) for line in Path("run/results.jsonl").read_text(encoding="utf-8").splitlines()]
    if sorted(result["skin"] for result in results if result["success"]) != sorted(SKINS):
        sys.exit(f"The reference agent should succeed on each skin. Its results: {results}")


CHECKS = (
    every_import_is_declared,
    every_command_has_help,
    a_missing_extra_is_named,
    pages_have_their_static_files,
    the_reference_solves_a_task_on_each_skin,
)

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="mailyard-user-") as folder, chdir(folder):
        # A user's working folder may have a package with the name of one of ours.
        Path("tasks").mkdir()
        Path("tasks/__init__.py").write_text("raise SystemExit('The working folder\\'s own `tasks` was imported.')")
        for variable in ("DATABASE_URL", "MAILYARD_TASKS", "PYTHONPATH"):
            os.environ.pop(variable, None)
        os.environ["MAILYARD_DATA"] = str(Path(folder, "data"))
        for check in CHECKS:
            check()
            print(f"ok: {check.__name__.replace('_', ' ')}", flush=True)
