"""The hardware and versions that a run's figures belong to."""

import os
import platform
import re
import sqlite3
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Self

import psutil
from pydantic import BaseModel

from mailyard.bench.tabs import new_browser
from mailyard.errors import MailyardError


class Machine(BaseModel):
    processor: str
    cores: int
    memory_gib: float
    system: str
    busy_percent: float
    """Of all cores, just before the run."""
    workers: int
    versions: dict[str, str]

    @classmethod
    def here(cls, workers: int, with_browser: bool) -> Self:
        busy = psutil.cpu_percent(interval=0.5)
        versions = {"Mailyard": version("mailyard"), "Python": platform.python_version()}
        versions |= {"Django": version("django"), "granian": version("granian"), "SQLite": sqlite3.sqlite_version}
        if with_browser:
            # Each measure that needs the browser says for itself why there is none.
            with suppress(MailyardError), new_browser() as browser:
                versions |= {"Playwright": version("playwright"), "Chromium": browser.version}
        return cls(
            processor=_processor() or platform.processor() or platform.machine(),
            cores=os.cpu_count() or 1,
            memory_gib=round(psutil.virtual_memory().total / 2**30, 1),
            system=f"{platform.system()} {platform.machine()}",
            busy_percent=busy,
            workers=workers,
            versions=versions,
        )


def _processor() -> str:
    """Its model, which Python gives only on Windows."""
    with suppress(OSError):
        if sys.platform == "darwin":
            return (
                subprocess.run(["sysctl", "-n", "machdep.cpu.brand_string"], capture_output=True)
                .stdout.decode()
                .strip()
            )
        if found := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            return found[1]
    return ""
