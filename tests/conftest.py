"""Fixtures that all tests share.

`build` makes an episode from a world of the test's own, `start` from a task. Both give a `Played`, for tests that
use the operations and Django's test client. Browser tests use `show`, which opens one in `page`.
"""

import itertools
import os
from pathlib import Path
from random import Random

import pytest
from django.db import connections
from playwright.sync_api import expect

import mailyard
from graders.checks.base import Grading
from mailyard.browser import launch_options
from tasks import loader
from tasks.world.builder import World
from tests import postgres
from tests.played import ME, Played
from webmail.models import Template
from webmail.store.episodes import freeze, start_episode

# Playwright's sync API runs an event loop in the test's thread, where Django would refuse to use the ORM.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

# Only a failing test waits this long. Playwright's own 5 s for `expect` is too little on a busy machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

_keys = itertools.count()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in filter(postgres.needs_a_database_and_no_browser, items):
        test.add_marker("database")


@pytest.fixture
def world():
    """An empty world whose owner is `ME`, on Tuesday 2026-10-20 at 10:30 in New York."""
    world = World(Random(0), 0, "gmail", {})
    world.set_owner(ME)
    return world


@pytest.fixture
def build(db, world):
    """`build(checks)` freezes `world` as it stands, and starts an episode of it."""

    def build(checks=(), allowed=(), skin=None):
        seeding = world.seeding()
        template = Template(
            key=f"test-{next(_keys)}",
            task="test",
            version=1,
            seed=0,
            skin=skin or world.skin,
            instruction="",
            now=world.now,
            zone=world.zone.key,
            grading=Grading(checks, allowed).to_json(),
        )
        return Played(start_episode(freeze(template, seeding)))

    return build


@pytest.fixture
def start(db):
    return lambda task, seed=0, skin=None, **options: Played(loader.start(task, seed, skin, options))


@pytest.fixture(scope="session")
def yard():
    """A client of a real server, which has its own process and database."""
    with mailyard.serve(database_url=postgres.URL and postgres.new_database()) as yard:
        yield yard


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("MAILYARD_SAMPLES")
    if not folder:
        pytest.skip("Set MAILYARD_SAMPLES to the folder of public sample mail.")
    return Path(folder)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    # A file, because the threads of the live server can't safely share one in-memory connection.
    database = connections["default"].settings_dict
    if database["ENGINE"].endswith("sqlite3"):
        database["TEST"]["NAME"] = str(tmp_path_factory.mktemp("database") / "test.sqlite3")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture
def show(live_server, page):
    """`show(played, url)` opens a page of an episode. A script error or a request to another origin fails."""
    faults = []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda r: r.url.startswith((live_server.url, "data:", "blob:")) or faults.append(r.url))

    def show(played, url=""):
        page.goto(live_server.url + played.url(url))
        page.locator("html:not([data-busy])").wait_for(state="attached")
        return page

    yield show
    assert not faults
