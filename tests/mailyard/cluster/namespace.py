"""Keeping Ray off the network: when it starts it asks cloud metadata addresses, whatever its settings."""

import os
import shutil
import socket
import subprocess
import sys

from mailyard.browser import find

# The namespace of processes ends every one of Ray's with the command.
_UNSHARE = ("unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc")
_WITH_LOOPBACK = ("sh", "-c", 'ip link set lo up && exec "$@"', "sh")
_ONLY_LOOPBACK = "import socket; assert [name for _, name in socket.if_nameindex()] == ['lo']"
_SYSTEM_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])


def prefix():
    """What to put before a command to run it with loopback alone, or None where that can't be done."""
    if not shutil.which("unshare"):
        return None
    for as_whom in ((), ("--map-root-user",)):
        words = [*_UNSHARE, *as_whom, *_WITH_LOOPBACK]
        probe = subprocess.run([*words, sys.executable, "-c", _ONLY_LOOPBACK], env={"PATH": _SYSTEM_PATH})
        if probe.returncode == 0:
            return words
    return None


def environment(home):
    """All the variables of a command in the namespace."""
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    return {
        "PATH": _SYSTEM_PATH,
        "HOME": str(home),
        "MAILYARD_BROWSER": find(),
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_USAGE_STATS_ENABLED": "0",
    }


def require_inside():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Ray may start only through `make test-ray`."
    assert os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] == os.environ["RAY_USAGE_STATS_ENABLED"] == "0"
