"""Databases that releases wrote, which every later version must open. `python -m tests.released` adds this one's."""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import mailyard

FOLDER = Path(__file__).with_name("releases")
DATABASE = "mailyard.sqlite3"
_WITH_A_FILE = """From: Ann <ann@corp.test>
Subject: Figures
Content-Type: multipart/mixed; boundary=b

--b

Here they are.
--b
Content-Disposition: attachment; filename=figures.csv

1,2
--b--
"""


def account_of(episode):
    """All that the control API tells of an episode."""
    parts = {part: episode.yard.request("GET", f"episodes/{episode.id}/{part}") for part in ("state", "journal")}
    return {"id": episode.id, "instruction": episode.instruction, "grade": episode.grade().model_dump(), **parts}


def _work(episode):
    criteria, actions = {"size": 1, "size_comparison": "larger"}, {"labels": ["New"]}
    episode.perform("save_rule", name="All", criteria=criteria, actions=actions)
    [arrived] = episode.deliver(_WITH_A_FILE)
    episode.perform("save_attachment", message=arrived, index=0, name="figures.csv")
    episode.perform("send", parent=arrived, text="Danke schön")
    episode.perform("star", messages=[arrived])
    episode.perform("create_todo", title="Pay")
    return episode


def write(name):
    if (FOLDER / f"{name}.sql").exists():
        raise SystemExit(f"The database of {name} is there already, and must stay as that release wrote it.")
    with tempfile.TemporaryDirectory() as data:
        with mailyard.serve(data=data) as yard:
            going, finished = (
                _work(yard.start("blank", skin="outlook")),
                _work(yard.start("archive-message", skin="gmail")),
            )
            finished.finish("Done.")
            accounts = [account_of(going), account_of(finished)]
        with closing(sqlite3.connect(Path(data, DATABASE))) as database:
            (FOLDER / f"{name}.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (FOLDER / f"{name}.json").write_text(json.dumps(accounts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(version("mailyard"))
