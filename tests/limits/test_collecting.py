"""What nothing uses goes, and all that an undo, a fork, a trigger or a racing worker needs stays."""

import ast
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from django.db import connection

from mailyard.server.collector import collect
from tasks import loader
from tests.played import ME, STRANGER
from webmail.formats.letter import Payload
from webmail.mail.importing import import_file
from webmail.mail.state import dump_state
from webmail.models import Blob, Content, Message, Template
from webmail.store import collecting
from webmail.store.episodes import delete_block, fork_episode, start_episode
from webmail.store.shared import keep_contents, read_blob, store_bytes, store_letters, store_payloads
from webmail.store.work import WORLD

WITH_FILE = f"""From: {STRANGER.email}
To: {ME.email}
Subject: Plan
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain

See the file.
--b
Content-Disposition: attachment; filename=plan.txt

the plan
--b--
"""


@pytest.fixture(autouse=True)
def no_spare_templates(monkeypatch):
    monkeypatch.setattr(collecting, "SPARE_TEMPLATES", 0)


def shared():
    return set(Content.objects.values_list("pk", flat=True)), set(Blob.objects.values_list("pk", flat=True))


def test_nothing_is_left_of_a_deleted_episode(world, build, later):
    world.add_mail(world.letter(STRANGER, "Bill", attachments=[world.attachment("bill.txt", "12 euros")]))
    world.add_file("notes.txt", "notes")
    played = build()
    played.deliver(WITH_FILE)
    delete_block(played.episode)
    later(hours=1)

    collect()

    assert not Template.objects.exists()
    assert shared() == (set(), set())


def test_what_only_the_journal_names_stays_for_forks_and_undo(build, later):
    played = build()
    mail = played.deliver(WITH_FILE).number
    played.do("write_file", path="a.txt", text="first")
    played.do("save_draft", subject="Half", text="a thought")
    early, step = dump_state(played.episode), played.episode.step
    played.do("trash", messages=[mail])
    played.do("delete_forever", messages=[mail])
    played.do("discard_draft", messages=played.find("Half"))
    played.do("write_file", path="a.txt", text="second")
    whole, before = fork_episode(played.episode), shared()
    delete_block(played.episode)
    later(hours=1)

    collect()

    assert shared() == before
    assert dump_state(fork_episode(whole, step)) == early


@pytest.mark.parametrize(
    "task", ["live-quotes", "save-invoices", pytest.param("import-archive", marks=pytest.mark.heavy)]
)
def test_all_that_a_task_needs_stays(start, later, task):
    played = start(task)
    before = shared()
    later(hours=1)

    collect()

    assert shared() == before
    played.do("finish", answer=played.follow() or "")
    assert played.grade().success


def test_an_upload_is_kept_until_its_operation_has_had_time_to_name_it(db, later):
    blob = store_bytes(b"on its way")
    store_payloads([Payload(b"on its way")], loose=False)

    later(minutes=20)
    collect()
    assert read_blob(blob) == b"on its way"

    later(minutes=20)
    collect()
    assert not Blob.objects.exists()


def test_what_a_reset_stores_again_while_the_collector_searches_stays(world, build, later):
    world.add_mail(world.letter(STRANGER, "Bill", attachments=[world.attachment("bill.txt", "12 euros")]))
    played = build()
    delete_block(played.episode)
    delete_block(played.episode.template)
    before = shared()
    later(hours=1)
    contents = collecting.unused_rows(Content)
    Content.objects.all().delete()
    blobs = collecting.unused_rows(Blob)
    assert contents
    assert blobs

    build()

    assert collecting.delete_unchanged(Content, contents) + collecting.delete_unchanged(Blob, blobs) == 0
    assert shared() == before


def test_a_parsed_data_file_keeps_its_letters_or_learns_that_they_are_gone(db, world, later):
    kept, lost = store_letters([world.letter(STRANGER, subject) for subject in ("Kept", "Lost")])
    later(hours=1)
    found = collecting.unused_rows(Content)

    assert keep_contents([kept.pk])
    assert collecting.delete_unchanged(Content, found) == 1
    assert not keep_contents([kept.pk, lost.pk])


def test_a_template_that_a_reset_has_just_found_stays(db, later):
    loader.template_for("blank", 1)
    loader.template_for("blank", 2)
    later(hours=1)

    found = loader.template_for("blank", 1)
    collect()

    assert list(Template.objects.all()) == [found]
    assert dump_state(start_episode(found))["messages"] == []


def test_the_latest_templates_stay_until_they_too_are_idle(db, later, monkeypatch):
    monkeypatch.setattr(collecting, "SPARE_TEMPLATES", 2)
    for seed in (1, 2, 3, 1):
        loader.template_for("blank", seed)
        later(minutes=2)

    collect()
    assert sorted(Template.objects.values_list("seed", flat=True)) == [1, 3]

    later(days=2)
    collect()
    assert not Template.objects.exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Counts SQLite's pages.")
def test_the_database_stops_growing_under_resets_with_new_seeds(transactional_db, later):
    def pages():
        return connection.cursor().execute("PRAGMA page_count").fetchone()[0]

    connection.cursor().execute("VACUUM")
    sizes = [pages()]
    for seed in range(40):
        delete_block(loader.start("easy_reply", seed))
        if seed % 10 == 9:
            later(minutes=2)
            collect()
            sizes.append(pages())

    # Worlds differ in size. With nothing collected, the last three rounds would add three times as much as the first.
    assert sizes[-1] - sizes[1] < (sizes[1] - sizes[0]) / 2


def test_a_cache_of_mail_or_of_episodes_has_a_bound():
    """Without one, a cache may be keyed only by what the source holds: its files, classes and names."""
    root = Path(loader.__file__).parent.parent
    growing = {"seed", "token", "episode", "template", "key", "blob", "query", "text", "letter", "step", "data"}
    unbounded = [
        f"{path.name}: {node.name}"
        for package in ("webmail", "graders", "tasks", "mailyard/server")
        for path in (root / package).rglob("*.py")
        if "cache" in (source := path.read_text())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef)
        and {"cache", "lru_cache(maxsize=None)"} & set(map(ast.unparse, node.decorator_list))
        and growing & {argument.arg for argument in node.args.args}
    ]

    assert unbounded == []


def test_resets_and_imports_lose_nothing_to_a_collector_that_never_pauses(transactional_db, monkeypatch):
    monkeypatch.setattr("webmail.store.shared.LOOSE_MINUTES", 0)
    finished = threading.Event()

    def keep_collecting():
        with closing(connection):
            while not finished.is_set():
                collecting.collect_shared()

    with ThreadPoolExecutor(1) as thread:
        collector = thread.submit(keep_collecting)
        try:
            # Each round stores again what the one before left to be collected.
            for _ in range(8):
                episode = loader.start("easy_reply", 1)
                import_file(episode, BytesIO(WITH_FILE.encode()), "plan.eml", by=WORLD)
                letters = [message.content.letter for message in Message.of(episode).select_related("content")]
                assert b"the plan" in [read_blob(file.blob) for letter in letters for file in letter.attachments]
                delete_block(episode)
                delete_block(episode.template)
        finally:
            finished.set()
    collector.result()

    collecting.collect_shared()
    assert shared() == (set(), set())
