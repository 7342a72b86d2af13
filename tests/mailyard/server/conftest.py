from types import SimpleNamespace

import pytest
from django.test import Client

from graders.checks.marks import marked
from mailyard.server.signin import sign_in_path
from tests.played import STRANGER, TEAMMATE


@pytest.fixture
def api(db, settings):
    """`api("POST", "episodes", body)`. Bytes are sent as they are, and anything else as JSON."""
    client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {settings.CONTROL_TOKEN}"})

    def api(method, path, body=b""):
        if method == "GET":
            return client.get(f"/api/{path}")
        return getattr(client, method.lower())(f"/api/{path}", body, content_type="application/json")

    return api


@pytest.fixture
def operator(db):
    """A signed-in browser."""
    client = Client()
    client.get(sign_in_path())
    return client


@pytest.fixture
def job(world, build):
    """Two invoices to archive, and a note to leave alone. `another()` starts the same job again."""
    invoices = [world.add_mail(world.letter(STRANGER, f"Invoice {n}", date=world.ago(days=n))) for n in (2, 1)]
    note = world.add_mail(world.letter(TEAMMATE, "Lunch <b>today</b>", "<script>steal()</script>", html="<img src=x>"))

    def another():
        return build([marked("Archive the invoices", 1, invoices, folder="Archive")])

    played = another()
    return SimpleNamespace(
        played=played,
        path=f"episodes/{played.episode.pk}",
        invoices=[int(invoice) for invoice in invoices],
        note=int(note),
        another=another,
    )
