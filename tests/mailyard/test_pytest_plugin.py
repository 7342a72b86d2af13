import sys

import pytest

import mailyard
from mailyard.browser import launch_options
from tests.examples import find_example, run_outside

THEIR_SETTINGS = """
INSTALLED_APPS = ["tasks"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
"""
THEIR_CONFTEST = """
import sys

import pytest


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {launch!r}


@pytest.fixture(autouse=True)
def their_project_is_untouched(settings):
    yield
    import tasks

    assert (tasks.OWNER, settings.INSTALLED_APPS) == ("the user", ["tasks"])
    assert not sys.modules.keys() & ["webmail", "graders", "tasks.pages", "mailyard.server"]
"""
UNRELATED_TEST = """
import sys

started = []
sys.addaudithook(lambda event, arguments: event == "subprocess.Popen" and started.append(arguments))


def test_it():
    assert "mailyard.pytest_plugin" in sys.modules
    assert not sys.modules.keys() & ["django", "tasks", "graders", "webmail", "playwright"]
    assert not started
"""


@pytest.fixture(scope="session")
def mailyard_server(yard):
    return yard


@pytest.mark.heavy
def test_the_manuals_example_passes_in_both_skins_inside_a_users_django_project(tmp_path):
    (tmp_path / "their_settings.py").write_text(THEIR_SETTINGS)
    (tmp_path / "conftest.py").write_text(THEIR_CONFTEST.format(launch=launch_options()))
    (tmp_path / "test_example.py").write_text(find_example("pytest-plugin").code)
    theirs = {"DJANGO_SETTINGS_MODULE": "their_settings", "PYTHONPATH": str(tmp_path), "DATABASE_URL": "theirs://"}

    finished = run_outside([sys.executable, "-m", "pytest"], tmp_path, theirs)

    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "2 passed" in finished.stdout


def test_a_test_that_uses_no_mailbox_gets_no_server_and_only_the_http_client(tmp_path):
    (tmp_path / "test_unrelated.py").write_text(UNRELATED_TEST)

    finished = run_outside(
        [sys.executable, "-m", "pytest", "-p", "mailyard"], tmp_path, {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    )

    assert finished.returncode == 0, finished.stdout + finished.stderr


def test_a_mailbox_is_blank_unless_it_is_given_a_task(mailyard_mailbox):
    blank, seeded, again = mailyard_mailbox(), *(mailyard_mailbox("policy-triage", seed=5) for _ in range(2))

    assert (blank.address, blank.messages()) == ("me@mailyard.test", [])
    assert seeded.messages("inbox") == again.messages("Inbox") != []


def test_a_message_is_written_from_fields(mailyard_mailbox):
    mailbox = mailyard_mailbox(options={"owner": "Zoë <zoe@corp.test>"})

    mailbox.deliver(subject="Café", text="Grüße", html="<p>Grüße</p>", cc="bo@corp.test", attachments={"é.pdf": b"123"})
    mailbox.place(folder="Sent", subject="Re: Café", html="<p>Merci</p>", headers={"In-Reply-To": "<1@mailyard.test>"})

    got, sent = mailbox.messages()
    assert (got.subject, got.text.strip(), got.to, got.cc) == ("Café", "Grüße", ["zoe@corp.test"], ["bo@corp.test"])
    assert [(file.name, file.size) for file in got.attachments] == [("é.pdf", 3)]
    assert (sent.sender, sent.to, sent.thread, sent.text.strip()) == (
        "zoe@corp.test",
        [got.sender],
        got.thread,
        "Merci",
    )


def test_delivered_mail_is_screened_and_placed_mail_is_not(mailyard_mailbox):
    mailbox = mailyard_mailbox()
    mailbox.episode.perform("block_sender", sender="alex@example.test")

    mailbox.deliver(subject="Delivered")
    mailbox.place(subject="Placed")

    assert [(each.subject, each.folder) for each in mailbox.messages()] == [("Delivered", "Junk"), ("Placed", "Inbox")]


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda mailbox: mailbox.deliver(), "either a whole message"),
        (lambda mailbox: mailbox.deliver(b"Subject: A\n\n", subject="B"), "either a whole message"),
        (lambda mailbox: mailbox.place(body="Hello"), "no field 'body'"),
        (lambda mailbox: mailbox.deliver(to=["a@example.test"]), "`to` must be text"),
        (lambda mailbox: mailbox.deliver(subject="A\nBcc: b@example.test"), "can't be written"),
        (lambda mailbox: mailbox.deliver(attachments={"a.txt": "text"}), "'a.txt' must be bytes"),
        (lambda mailbox: mailbox.messages("Inbx"), "no folder 'Inbx'"),
    ],
)
def test_a_mistake_is_named_and_adds_no_mail(mailyard_mailbox, call, sentence):
    mailbox = mailyard_mailbox()

    with pytest.raises(mailyard.MailyardError, match=sentence):
        call(mailbox)

    assert mailbox.messages() == []


def test_the_page_objects_load_nothing_of_the_server(tmp_path):
    code = "import sys, mailyard.pages; print(*{name.partition('.')[0] for name in sys.modules})"

    loaded = run_outside([sys.executable, "-c", code], tmp_path).stdout.split()

    assert "playwright" in loaded
    assert not {"django", "tasks", "graders", "webmail"} & set(loaded)
