"""Run a command beside a throwaway PostgreSQL on loopback, whose URL is in MAILYARD_TEST_POSTGRES.

python scripts/with_postgres.py COMMAND...
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

# English order, as on most servers, so that a query which counts on SQLite's order of bytes fails here.
INITDB = "--username=mailyard --auth=password --no-sync -E UTF8 --locale=C --locale-provider=icu --icu-locale=en-US"
SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = off
synchronous_commit = off
full_page_writes = off
"""


def programs() -> Path:
    if on_path := shutil.which("initdb"):
        return Path(on_path).parent
    # Debian keeps the server's programs off PATH.
    if found := list(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        return max(found, key=lambda path: float(path.parts[-3])).parent
    sys.exit("PostgreSQL was not found. Install version 15 or later, and put its initdb on PATH.")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def main(*command: str) -> int:
    if not command:
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    binaries, port, password = programs(), free_port(), secrets.token_hex(16)
    # PostgreSQL refuses to run as root.
    user = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="mailyard-postgres-") as name:
        folder = Path(name)
        log = folder / "log"

        def run(program: str, arguments: str) -> None:
            line = [binaries / program, "--pgdata=data", *arguments.split()]
            if subprocess.run(line, cwd=folder, user=user, stdout=subprocess.DEVNULL).returncode:
                sys.exit(f"{program} failed. {log.read_text() if log.exists() else 'The cause is above.'}")

        (folder / "password").write_text(password)
        if user:
            shutil.chown(folder, user)
            shutil.chown(folder / "password", user)
        run("initdb", f"{INITDB} --pwfile=password")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"{SETTINGS}port = {port}\n")
        try:
            run("pg_ctl", "start --log=log")
            url = f"postgres://mailyard:{password}@127.0.0.1:{port}/postgres"
            return subprocess.run(command, env=os.environ | {"MAILYARD_TEST_POSTGRES": url}).returncode
        finally:
            if (folder / "data" / "postmaster.pid").exists():
                run("pg_ctl", "stop --mode=immediate")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
