"""The tests on PostgreSQL. `make test-postgres` starts one, and names it in MAILYARD_TEST_POSTGRES."""

import os
import secrets
from urllib.parse import urlsplit

URL = os.environ.get("MAILYARD_TEST_POSTGRES")

_DATABASE = {"db", "transactional_db", "yard"}
_BROWSER = {"browser_type"}


def new_database():
    """The URL of an empty database."""
    import psycopg

    name = f"mailyard_{secrets.token_hex(8)}"
    with psycopg.connect(URL, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(URL)._replace(path=name).geturl()


def needs_a_database_and_no_browser(test):
    fixtures = set(test.fixturenames)
    return bool(fixtures & _DATABASE or test.get_closest_marker("django_db")) and not fixtures & _BROWSER
