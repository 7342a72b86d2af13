"""Build the sdist and a wheel from it, check what the wheel holds, and use it in a clean environment."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from zipfile import ZipFile

from bootstrap import PYTHON, ROOT, VENV, succeeds

PACKAGES = ("mailyard", "tasks", "graders", "webmail")
INSIDE_WEBMAIL = ("static", "templates")


def tracked(*folders: str) -> list[str]:
    listing = subprocess.check_output(["git", "ls-files", "-z", *folders], cwd=ROOT, encoding="utf-8")
    return listing.split("\0")[:-1]


def faults(names: set[str]) -> list[str]:
    """What is wrong with a wheel that holds these files."""
    wanted = {*tracked(*PACKAGES), *(f"webmail/{name}" for name in tracked(*INSIDE_WEBMAIL))}
    tops = {name.partition("/")[0] for name in names}
    loose = {top for top in tops if top not in PACKAGES and not top.endswith(".dist-info")}
    return [
        *(f"The wheel lacks {name}." for name in sorted(wanted - names)),
        *(f"The wheel would put {name} loose in site-packages." for name in sorted(loose)),
    ]


def main(folder: Path) -> None:
    print("Building the sdist, and a wheel from it", flush=True)
    if not succeeds(sys.executable, "-m", "build", "--quiet", "--outdir", folder):
        sys.exit("The wheel could not be built; the cause is above.")
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        if found := faults(set(archive.namelist())):
            sys.exit("\n".join(found))

    print(f"Installing {wheel.name}, without extras", flush=True)
    venv.create(folder / "env", symlinks=sys.platform != "win32")
    python = folder / "env" / PYTHON.relative_to(VENV)
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    if not succeeds(*pip, "--constraint", "constraints.txt", wheel):
        sys.exit("The wheel could not be installed; pip's message is above.")
    if not succeeds(python, "-I", ROOT / "scripts" / "check_installed.py"):
        sys.exit("The installed wheel doesn't work; the cause is above.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="mailyard-wheel-") as name:
        main(Path(name))
