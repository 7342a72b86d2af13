import os
import select
import subprocess
import sys
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import httpx
import pytest

import mailyard
from mailyard.browser import VIEWPORT, launch_options
from mailyard.isolation import python_command
from tasks.reference import solve

TASK = "large-attachment-filter"


def test_serve_greets_with_a_link_that_signs_in_and_stops_with_its_workers(tmp_path):
    command = python_command("mailyard", "serve", "--port=0", "--workers=2")
    environment = os.environ | {"MAILYARD_DATA": str(tmp_path), "MAILYARD_TOKEN": "", "DATABASE_URL": ""}

    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            running, _, sign_in, token = (server.stdout.readline().split() for _ in range(4))
            with httpx.Client(follow_redirects=True, trust_env=False) as person:
                person.get(sign_in[-1])
                admin = person.get(f"{running[-1]}/admin/")
                style = person.get(f"{running[-1]}/static/ui/base.css")
        finally:
            server.terminate()
        # The workers share the pipe, so it ends only when they have.
        server.communicate(timeout=60)

    assert (admin.status_code, admin.url.path) == (200, "/admin/")
    assert style.headers["Content-Type"].startswith("text/css")
    assert token[-1] == str(tmp_path / "control-token")
    assert server.returncode == 0 or sys.platform == "win32"


def test_a_port_in_use_is_refused_by_name(yard):
    port = urlsplit(yard.url).port

    with pytest.raises(mailyard.MailyardError, match=f"Port {port} .* already in use"), mailyard.serve(port=port):
        pytest.fail("Two servers share a port.")


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a pipe that grandchildren inherit.")
def test_the_server_ends_when_its_parent_dies(tmp_path):
    watch, held = os.pipe()
    code = f"""
import functools, os, subprocess, mailyard
subprocess.Popen = type("Popen", (subprocess.Popen,), dict(
    __init__=functools.partialmethod(subprocess.Popen.__init__, pass_fds=[{held}])))
with mailyard.serve(data={str(tmp_path)!r}) as yard:
    yard.tasks()
    os._exit(7)
"""

    parent = subprocess.run([sys.executable, "-c", code], pass_fds=[held], check=False)
    os.close(held)

    assert parent.returncode == 7
    with os.fdopen(watch) as pipe:
        assert select.select([pipe], [], [], 60)[0], "The server still holds the pipe."


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """A server on another machine, in effect: its own zone, hash seed and host name, inside someone's project."""
    project = tmp_path_factory.mktemp("project")
    for name in ("tasks", "graders", "webmail"):
        (project / f"{name}.py").write_text("raise RuntimeError('This is the module of the user.')")
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.chdir(project)
        patch.setenv("PYTHONPATH", str(project))
        patch.setenv("DJANGO_SETTINGS_MODULE", "their_project.settings")
        patch.setenv("DATABASE_URL", f"sqlite:///{project / 'theirs.sqlite3'}")
        patch.setenv("TZ", "Pacific/Chatham")
        patch.setenv("PYTHONHASHSEED", "4711")
        yard = stack.enter_context(mailyard.serve(public_url="http://mail.example.test"))
        patch.undo()
        yield yard
    assert not (project / "theirs.sqlite3").exists()


def test_a_seed_gives_the_same_state_on_any_server_and_another_seed_other_mail(yard, elsewhere):
    for task in (TASK, "policy-triage"):
        here, there, other = yard.start(task, 3), elsewhere.start(task, 3), yard.start(task, 4)

        assert here.state() == there.state()
        assert here.instruction == there.instruction
        assert [mail.text for mail in here.state().messages] != [mail.text for mail in other.state().messages]


def test_a_task_is_solved_through_the_public_url(elsewhere, browser_type):
    episode = elsewhere.start(TASK, seed=3)
    options = launch_options()
    options["args"] += [
        f"--host-resolver-rules=MAP mail.example.test {urlsplit(elsewhere.url).netloc}",
        "--no-proxy-server",
    ]
    hosts = set()

    with closing(browser_type.launch(**options)) as browser:
        page = browser.new_page(viewport=VIEWPORT)
        page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        page.goto(episode.url)
        answer = solve(page, TASK, 3, episode.skin)

    assert hosts - {None} == {"mail.example.test"}
    assert episode.finish(answer).success
