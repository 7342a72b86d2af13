"""The run that 0.1.0 wrote, which holds the folder's format, the operations and the graders to what they were."""

import base64
import json

import pytest
from django.test import Client

from graders.checks.marks import marked
from mailyard.cli import main
from mailyard.runs import FORMAT
from tasks.rules.specs import rule, when
from tests.mailyard.runs.saved import SAMPLE, save
from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Payload
from webmail.store.shared import store_bytes
from webmail.store.work import WORLD

SCORES = {"everything": 0, "full": 1, "half": 0.5, "harm": 0.75, "idle": 0}
WITH_A_FILE = f"""From: {TEAMMATE.email}
To: {ME.email}
Subject: Figures
Content-Type: multipart/mixed; boundary=b

--b

Here they are.
--b
Content-Disposition: attachment; filename=figures.csv

1,2
--b--
"""


def mbox(subject):
    return f"From a@b.test Mon Jan  5 09:00:00 2026\nFrom: a@b.test\nSubject: {subject}\n\nHello\n".encode()


def do_everything(played, invoices):
    """Operations of every kind whose replay needs more than its arguments: blobs, the clock, earlier entries."""
    do = played.do
    do("archive", messages=invoices)
    played.undo()
    do("save_rule", **rule("Ann", when("from", TEAMMATE.email), labels=["Team"]))
    arrived = played.deliver(WITH_A_FILE).number
    do("save_attachment", message=arrived, index=0, name="figures.csv")
    do("upload_files", files=[{"name": "photo.bin", "blob": store_bytes(bytes(range(256)))}])
    do("write_file", path="notes.md", text="Größe")
    draft = do("save_draft", parent=arrived, mode="forward", to=[STRANGER.email])["draft"]
    do("save_draft", draft=draft, attachments=[{"name": "more.txt", "blob": store_bytes(b"More")}])
    do("send", draft=draft, hold=True)
    played.undo()
    do("schedule_send", to=[STRANGER.email], subject="Later", text="Hello", at="2026-10-21T09:00:00-04:00")
    do("snooze", messages=[arrived], until="2026-10-21T08:00:00-04:00")
    do("advance_clock", by=WORLD, seconds=2 * 86400)
    do("open_data_file", path="old.mbox")
    do("open_data_file", path="uploaded.mbox", blob=store_bytes(mbox("Uploaded")))
    do("import_data_file", name="uploaded.mbox")
    do("close_data_file", name="old.mbox")
    step = do("save_quick_step", name="Done", actions={"mark_read": True, "labels": ["Done"]})["quick_step"]
    do("run_quick_step", quick_step=step, messages=invoices[:1])
    do("create_todo", title="Pay")
    google = Client(headers={"Authorization": f"Bearer {played.episode.api_token}"})
    raw = base64.urlsafe_b64encode(f"To: {STRANGER.email}\nSubject: By API\n\nHello".encode()).decode()
    sent = google.post(played.url("api/gmail/v1/users/me/messages/send"), {"raw": raw}, "application/json")
    assert sent.status_code == 200


@pytest.fixture
def fresh(world, build, api, tmp_path):
    """The run as this code writes it."""
    big = world.attachment("scan.txt", Payload(b"<>", 1, 5_000_000))
    invoices = [
        world.add_mail(world.letter(STRANGER, f"Invoice {n}", date=world.ago(days=n), attachments=[big]))
        for n in (2, 1)
    ]
    note = world.add_mail(world.letter(TEAMMATE, "Lunch <b>today</b>", "At noon?"))
    world.add_file("old.mbox", mbox("Old"))
    episodes = {name: build([marked("Archive the invoices", 1, invoices, folder="Archive")]) for name in SCORES}
    do_everything(episodes["everything"], invoices)
    episodes["full"].get("mail/search", q="subject:invoice")
    Client().post(episodes["full"].url("log"), {"text": "Two <i>invoices</i>."}, "application/json")
    for invoice in invoices:
        episodes["full"].do("archive", messages=[invoice])
    episodes["half"].do("archive", messages=invoices[:1])
    episodes["harm"].do("archive", messages=invoices)
    episodes["harm"].do("send", parent=note, text="Yes.")
    run, lines = tmp_path / "fresh", []
    for attempt, (name, played) in enumerate(episodes.items(), 1):
        played.do("finish", answer=name)
        grade = save(api, run, name, played).grade.model_dump(include={"score", "raw_score", "success"})
        trial = {"task": "test", "skin": "gmail", "seed": 0, "attempt": attempt, "folder": f"episodes/{name}"}
        lines.append(json.dumps(trial | grade) + "\n")
    (run / "results.jsonl").write_text("".join(lines))
    (run / "run.json").write_text(json.dumps({"format": FORMAT}) + "\n")
    return run


def printed_scores(output):
    return {name: float(score) for score, name in map(str.split, output.splitlines()[: len(SCORES)])}


def test_a_run_written_now_is_reproduced_in_an_empty_database(fresh, capsys):
    assert main(["regrade", str(fresh)]) == 0

    assert printed_scores(capsys.readouterr().out) == SCORES
    assert len(list((fresh / "worlds").iterdir())) == 1


def test_the_committed_run_is_reproduced_without_tasks_a_browser_or_the_users_database(capfd, monkeypatch, tmp_path):
    monkeypatch.setenv("MAILYARD_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'theirs.sqlite3'}")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")

    assert main(["regrade", str(SAMPLE)]) == 0

    output, imports = capfd.readouterr()
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert printed_scores(output) == SCORES and "Reproduced 5 of 5 episodes. Mean score: 0.450." in output
    assert "graders" in packages and not packages & {"tasks", "playwright"}
    assert list(tmp_path.iterdir()) == []
