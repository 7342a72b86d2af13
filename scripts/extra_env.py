"""Set up `.venv/envs/NAME` for an integration whose requirements conflict with those of `.venv`.

python scripts/extra_env.py NAME REQUIREMENT...
"""

import hashlib
import os
import sys

from bootstrap import PYTHON, ROOT, VENV, succeeds


def main(name: str, *requirements: str) -> None:
    folder = VENV / "envs" / name
    installed = folder / "mailyard-installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(f"{ROOT}{requirements}")).hexdigest()
    if installed.exists() and installed.read_text() == wanted:
        return
    print(f"Installing {' '.join(requirements)} in .venv/envs/{name}", flush=True)
    python = folder / PYTHON.relative_to(VENV)
    pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")
    tools = ("pytest", "pytest-django")
    if not (succeeds(sys.executable, "-m", "venv", folder) and succeeds(*pip, "-e", ".", *tools, *requirements)):
        sys.exit(f"The environment {name} could not be set up; the cause is above.")
    installed.write_text(wanted)


if __name__ == "__main__":
    main(*sys.argv[1:])
