"""Set up `.venv-openenv` with OpenEnv's own client. It needs mcp 1.x, so it can't share `.venv`."""

import subprocess
import sys
from pathlib import Path

VENV = Path(__file__).resolve().parent.parent / ".venv-openenv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "mailyard-installed"
REQUIREMENT = "openenv>=0.10,<0.11"


def main() -> None:
    if INSTALLED.exists() and INSTALLED.read_text() == REQUIREMENT:
        return
    print("Installing OpenEnv in .venv-openenv", flush=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", REQUIREMENT)
    for command in ((sys.executable, "-m", "venv", VENV), pip):
        if subprocess.run(command, check=False).returncode:
            sys.exit("OpenEnv could not be installed; the cause is above.")
    INSTALLED.write_text(REQUIREMENT)


if __name__ == "__main__":
    main()
