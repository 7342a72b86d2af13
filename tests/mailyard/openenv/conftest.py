import pytest

import mailyard


@pytest.fixture(scope="session")
def served():
    """A real server with OpenEnv on. It has two workers, so that one answers for sessions that the other began."""
    with mailyard.serve(openenv=True, workers=2) as yard:
        yield yard


@pytest.fixture
def post(db, client, settings):
    """`post("/step", body)` through Django's test client. Text is sent as it is, and anything else as JSON."""
    settings.OPENENV = True
    client.handler.enforce_csrf_checks = True
    return lambda path, body="": client.post(path, body, content_type="application/json")
