"""A child process that can be ended together with all that it started."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

SECONDS_TO_STOP = 3


class ProcessTree:
    """`options` are those of `subprocess.Popen`. Any thread may call `end`.

    The child is unguarded for a moment after it starts, so it must wait for its input and leave if that closes.
    `of_shell` arranges this for any command.
    """

    @classmethod
    def of_shell(cls, command: str, **options: Any) -> Self:
        """Run a shell command that has no input."""
        if sys.platform == "win32":
            return cls(command, shell=True, stdin=subprocess.DEVNULL, **options)
        held = f"read _ || exit; exec </dev/null; {command}"
        tree = cls(held, shell=True, stdin=subprocess.PIPE, **options)
        assert tree.process.stdin
        # A shell that can't parse the command has left already.
        with suppress(BrokenPipeError), tree.process.stdin as release:
            release.write(b"\n")
        return tree

    def __init__(self, command: str | Sequence[str], **options: Any) -> None:
        self.process: subprocess.Popen[bytes] = subprocess.Popen(command, start_new_session=True, **options)
        self._lock = threading.Lock()
        self._ended = False
        if sys.platform != "win32":
            # If this process is killed outright, the pipe closes and the guard ends the tree in its place.
            guard = ["sh", "-c", f"read _; kill -s KILL -- -{self.process.pid} 2>/dev/null"]
            self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, start_new_session=True)

    def end(self) -> None:
        """Ask every process to stop, and kill those that don't."""
        with self._lock:
            if self._ended:
                return
            self._ended = True
            if sys.platform == "win32":
                if self.process.poll() is None:
                    subprocess.run(["taskkill", "/T", "/F", "/PID", str(self.process.pid)], capture_output=True)
            else:
                self._end_group()
                self._guard.kill()
                self._guard.communicate()
            self.process.wait()

    def _end_group(self) -> None:
        deadline = time.monotonic() + SECONDS_TO_STOP
        # The error says that the group is empty. macOS raises the second if it holds only the dead.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGTERM)
            while time.monotonic() < deadline:
                time.sleep(0.02)
                self.process.poll()
                os.killpg(self.process.pid, 0)
            os.killpg(self.process.pid, signal.SIGKILL)
