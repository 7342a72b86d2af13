"""Set up `.venv` and a browser. It needs only Python 3.11, and does nothing that is already done."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "mailyard-installed"
SECONDS_TO_DOWNLOAD = 300

# A browser that is there may still lack its system libraries, so the test is to start it.
START_BROWSER = """
from playwright.sync_api import sync_playwright
from mailyard.browser import launch_options
with sync_playwright() as playwright:
    playwright.chromium.launch(**launch_options()).close()
"""
NO_BROWSER = f"""No working browser was found, and none could be installed. Do one of these, then try again:
  - install Chromium or Chrome (on Debian: sudo apt-get install chromium)
  - run: {PYTHON} -m playwright install --with-deps chromium
  - set MAILYARD_BROWSER to the path of a Chromium or Chrome"""


def succeeds(*command: "str | Path", **options: Any) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, check=False, **options).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def apt_install(*packages: str) -> bool:
    """Install Debian packages, if we are root on a system that has them."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    succeeds("apt-get", "update", "-qq", env=quiet)
    return succeeds("apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages, env=quiet)


def make_venv() -> None:
    if succeeds(PYTHON, "-c", "import pip", capture_output=True):
        return
    print("Creating .venv", flush=True)
    create = (sys.executable, "-m", "venv", "--clear", VENV)
    # Debian packages the venv module apart from Python.
    if not (succeeds(*create) or (apt_install("python3-venv") and succeeds(*create))):
        sys.exit("Python could not create .venv. On Debian: sudo apt-get install python3-venv")


def install_packages() -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # An editable install points at its folder, so a checkout that was moved needs another.
    digest = hashlib.sha256(wanted + os.fsencode(ROOT)).hexdigest()
    if INSTALLED.exists() and INSTALLED.read_text() == digest:
        return
    print("Installing Python packages", flush=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "--constraint", "constraints.txt", "--editable", ".[dev]"):
        sys.exit("The packages could not be installed; pip's message is above.")
    INSTALLED.write_text(digest)


def browser_starts(*, quietly: bool = True) -> bool:
    return succeeds(PYTHON, "-c", START_BROWSER, capture_output=quietly)


def install_browser() -> bool:
    if os.environ.get("MAILYARD_BROWSER"):
        return browser_starts(quietly=False)
    if browser_starts():
        return True
    print("Downloading Playwright's Chromium", flush=True)
    downloaded = succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium", timeout=SECONDS_TO_DOWNLOAD)
    if downloaded and browser_starts():
        return True
    # This also brings the libraries that Playwright's download needs.
    return apt_install("chromium", "chromium-headless-shell", "fonts-liberation") and browser_starts(quietly=False)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Mailyard needs Python 3.11 or later. Name one like this: make run PYTHON=python3.11")
    make_venv()
    install_packages()
    if not install_browser():
        print(NO_BROWSER, file=sys.stderr)
        # Serving needs no browser of ours: a person brings their own.
        if "--browser-optional" not in sys.argv:
            sys.exit(1)


if __name__ == "__main__":
    main()
