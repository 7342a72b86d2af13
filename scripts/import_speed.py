"""Measure the import of a generated Takeout mbox: `python scripts/import_speed.py 50000`. Linux and macOS only.

Each message has about 20 kB. The file goes in twice, into new data folders: by `mailyard import` alone, and by
`mailyard import --server`. Times are CPU times, and memory is the largest resident size of any one process.
"""

import base64
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

MAILYARD = [sys.executable, "-m", "mailyard"]


def message(number: int, random: Random, words: list[str]) -> str:
    text = "\n".join(" ".join(random.choices(words, k=10)) for _ in range(35))
    file = base64.encodebytes(random.randbytes(55_000)).decode() if number % 5 == 0 else ""
    first = number - number % 3
    return (
        f"From {number}@xxx Mon May 26 20:18:05 +0000 2025\nX-GM-THRID: {first}\n"
        f"X-Gmail-Labels: Inbox,Opened,Project {number % 40}\nFrom: Sender <s{number % 900}@corp.test>\n"
        f"To: me@mailyard.test\nSubject: Topic {first}\nMessage-ID: <{number}@corp.test>\n"
        f"References: <{first}@corp.test>\nDate: {1 + number % 28} May 2025 10:{number % 60:02}:00 +0000\n"
        "Content-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/alternative; boundary=b\n\n"
        f"--b\nContent-Type: text/plain\n\n{text}\n--b\nContent-Type: text/html\n\n<p>{text}</p>\n--b--\n"
        + (f"--a\nContent-Type: application/pdf; name=a.pdf\nContent-Transfer-Encoding: base64\n\n{file}" * bool(file))
        + "--a--\n\n"
    )


def report(name: str, process: "subprocess.Popen[str]") -> None:
    _, status, usage = os.wait4(process.pid, 0)
    mib = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    print(f"{name}: {usage.ru_utime + usage.ru_stime:.1f} s, {mib:.0f} MiB, status {status}", flush=True)


def main(count: int) -> None:
    random = Random(0)
    words = ["".join(random.choices("etaoinshrdlu", k=random.randint(2, 10))) for _ in range(5000)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mail.mbox")
        with path.open("w", encoding="ascii") as file:
            file.writelines(message(number, random, words) for number in range(count))
        print(f"{count:,} messages, {path.stat().st_size:,} bytes", flush=True)
        importing = [*MAILYARD, "import", str(path), "--no-serve"]
        env = os.environ | {"MAILYARD_DATA": f"{folder}/alone", "MAILYARD_TOKEN": "speed", "DATABASE_URL": ""}
        alone = subprocess.Popen(importing, env=env, text=True)
        env["MAILYARD_DATA"] = f"{folder}/served"
        serving = [*MAILYARD, "serve", "--embedded", "--port=0", "--workers=1"]
        server = subprocess.Popen(serving, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert server.stdin and server.stdout
        report(
            "client", subprocess.Popen([*importing, "--server", server.stdout.readline().strip()], env=env, text=True)
        )
        server.stdin.close()
        report("server", server)
        report("alone", alone)
        print(f"database: {sum(part.stat().st_size for part in Path(folder, 'alone').iterdir()):,} bytes")


if __name__ == "__main__":
    main(int(sys.argv[1]))
