"""A mail file as the background of a task of one's own: the manual's example, and what a file may hold."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from mailyard.runs import SavedRun
from mailyard.server.runs.replay import Replayer, confirm_scores
from tasks import loader
from tasks.outside.faults import Broken
from tasks.world import mail_file
from tasks.world.mail_file import add_mail_file
from tests.examples import ROOT, run_outside
from tests.mailyard.runs.saved import save
from tests.mailyard.server.conftest import api
from tests.played import STRANGER
from webmail.formats.mbox import entry
from webmail.mail.importing import import_file
from webmail.models import Message
from webmail.store.shared import read_blob

__all__ = ["api"]

MANUAL = (ROOT / "docs" / "writing-tasks.md").read_text(encoding="utf-8")
(SOURCE,) = re.findall(r"<!-- file: real_mail.py -->\n```python\n(.*?)```", MANUAL, re.DOTALL)
LAST = datetime(2019, 3, 15, 23, 30, tzinfo=UTC)


def raw(subject, *headers, text="Café"):
    return "\n".join([f"From: {STRANGER}", f"Subject: {subject}", *headers, "", text, ""]).encode("latin-1")


def mbox(*messages):
    """Newest first, a day apart."""
    return b"".join(entry(data, STRANGER.email, LAST - timedelta(days)) for days, data in enumerate(messages))


# Their Date headers run the other way from the times at which they came.
NOTES = [
    raw(f"Note {n}", f"Date: {n + 1} Jan 2019 09:00 +0000", f"Received: by x; {15 - n} Mar 2019 09:00 +0000")
    for n in range(14)
]


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / "real_mail.py").write_text(SOURCE, encoding="utf-8")
    monkeypatch.setenv("MAILYARD_TASKS", str(tmp_path / "real_mail.py"))
    (tmp_path / "mail.mbox").write_bytes(mbox(*NOTES, raw("Money", text="Your Refund")))
    return tmp_path / "mail.mbox"


def test_ids_follow_the_dates_of_real_and_made_up_mail_together(file, start):
    played = start("find-refund", seed=3)

    messages = list(played.rows(Message))
    kinds = "".join(message.content.subject[0] for message in messages)
    assert (kinds.count("N"), kinds.count("R"), len(kinds)) == (14, 12, 26)
    assert "RN" in kinds and "NR" in kinds
    assert [message.date for message in messages] == sorted(message.date for message in messages)
    assert timedelta() < played.episode.now - messages[-1].date < timedelta(days=4)
    assert str(messages[0].mailbox.address) == "Sam Rivera <sam@corp.test>"


def test_the_original_bytes_are_kept(file, start):
    played = start("find-refund")

    letter = played.message(*played.find("Note 3")).content.letter

    assert (letter.text.strip(), read_blob(letter.raw)) == ("Café", NOTES[3])


@pytest.mark.parametrize(("op", "score"), [("mark_read", 1), ("archive", 0), ("trash", 0.95), ("star", 0.95)])
def test_a_change_to_real_mail_costs_as_any_other(file, start, op, score):
    played = start("find-refund")
    played.follow()

    played.do(op, messages=played.find("Note 3"))

    grade = played.grade()
    assert grade.score == score
    assert ("Note 3" in str(grade)) == (score < 1)


def test_the_template_follows_the_files_content(file, db):
    first = loader.template_for("find-refund")
    file.write_bytes(file.read_bytes())
    assert loader.template_for("find-refund") == first

    file.write_bytes(file.read_bytes().replace(b"Received: by x", b"Received: by y", 1))
    assert loader.template_for("find-refund").key != first.key


def test_a_saved_run_is_regraded_without_the_file(file, start, api, tmp_path):
    played = start("find-refund")
    played.follow()
    played.do("star", messages=played.find("Note 3"))
    record = save(api, tmp_path / "run", "one", played)
    file.unlink()

    run = SavedRun(tmp_path / "run")
    assert confirm_scores(Replayer(run).replay(record), record, *run.episodes()) == 0.95
    assert NOTES[3] in map(run.blob, run.world(record.world).blobs)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "can't be read. No such file"),
        (b"", "can't be read. The file is empty"),
        (b"PK\x03\x04", "compressed archive"),
        (b"!BDN" + bytes(600), "PST"),
        (mbox(NOTES[0], b"X-Mailyard-State: {\n" + NOTES[1]), "message 2, line 9: .* damaged.* skip_unreadable=True"),
        (mbox(raw("Money", text="refund")), "no mail that `keep` accepts"),
    ],
    ids=["missing", "empty", "zip", "pst", "one message", "nothing kept"],
)
def test_a_bad_file_is_named_with_the_cause_and_the_authors_line(file, start, content, reason):
    file.unlink() if content is None else file.write_bytes(content)

    with pytest.raises(Broken, match=rf"real_mail.py, line 9: .*{re.escape(str(file))} .*{reason}"):
        start("find-refund")


def test_unreadable_parts_are_left_out_when_asked(world, file):
    file.write_bytes(mbox(NOTES[0], b"X-Mailyard-State: {\n" + NOTES[1]))

    assert [mail.subject for mail in add_mail_file(world, file, skip_unreadable=True)] == ["Note 0"]


@pytest.mark.parametrize("limit", ["MAX_DATA_FILE_BYTES", "MAX_DATA_FILE_MESSAGES"])
def test_a_file_past_a_limit_is_refused(world, file, monkeypatch, limit):
    file.write_bytes(mbox(raw(limit), *NOTES))
    monkeypatch.setattr(mail_file, limit, 3)

    with pytest.raises(ValueError, match="at most"):
        add_mail_file(world, file)


def test_a_file_that_would_move_the_clock_comes_before_other_mail(world, file):
    world.set_clock(LAST - timedelta(days=5))
    world.add_mail(world.letter(STRANGER, "Mine"))

    with pytest.raises(ValueError, match="later than the clock"):
        add_mail_file(world, file)


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_the_mailbox_is_what_an_import_gives(world, build, file, skin):
    file.write_bytes(
        mbox(
            raw("Re: Plan", "In-Reply-To: <plan@x>", "X-Gmail-Labels: Sent,Starred,Work,WORK,Category Social"),
            raw("Old", "X-Folder: Clients/Big"),
            raw("Older", "X-Folder: Clients/Big/Paid"),
            raw("Plan", "Message-ID: <plan@x>", "X-Gmail-Labels: Inbox,Unread,Work"),
            raw("Unsent", "X-Folder: Drafts"),
        )
        * 2
    )
    imported = build(skin=skin)
    with file.open("rb") as stream:
        import_file(imported.episode, stream, file.name, by="world")
    world.skin = skin

    add_mail_file(world, file)

    assert len(described(imported)) == 5
    assert described(build()) == described(imported)


def described(played):
    messages = played.rows(Message).order_by("date")
    threads = [message.thread for message in messages]
    marks = ("content", "date", "read", "starred", "tab", "draft", "outgoing", "folder__path")
    labels = [[name.lower() for name in played.labels(message.number)] for message in messages]
    return list(zip(messages.values_list(*marks), labels, map(threads.index, threads), strict=True))


def test_each_public_sample_can_be_the_background(world, build, samples):
    pytest.importorskip("pypff")
    paths = [path for kind in ("pst", "mbox", "eml") for path in sorted(samples.rglob(f"*.{kind}"))]
    paths.remove(samples / "java-libpst" / "dist-list.pst")  # It holds no mail.
    world.add_mail(world.letter(STRANGER, "Mine"))
    world.set_clock(datetime(2998, 12, 31, tzinfo=UTC))

    added = [mail for path in paths for mail in add_mail_file(world, path, skip_unreadable=True)]

    played = build()
    assert len(added) > len(paths) > 0
    assert all(read_blob(played.message(mail).content.letter.raw) for mail in added)


@pytest.mark.heavy
def test_the_audit_finds_nothing_in_the_manuals_task(file, tmp_path):
    done = run_outside(["mailyard", "audit", "--tasks", "real_mail.py", "--json"], tmp_path)

    assert done.returncode == 0, done.stdout + done.stderr
    assert [audit["not_shown"] for audit in json.loads(done.stdout)["audited"]] == [[], []]
