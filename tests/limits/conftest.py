from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone


@pytest.fixture
def later(monkeypatch):
    """`later(hours=2)` moves the wall clock on, for the code that asks Django for it."""
    now, ahead = timezone.now, [timedelta()]
    monkeypatch.setattr(timezone, "now", lambda: now() + sum(ahead, timedelta()))
    return lambda **time: ahead.append(timedelta(**time))


@pytest.fixture
def fronts(settings):
    """`fronts(played)` has a function for each way in, which gives the status and the sentence of a refusal."""
    settings.OPENENV = True

    def fronts(played):
        episode = played.episode

        def caller(base, token, sentence):
            def call(path="", body=None, /, **query):
                client = Client(headers={"Authorization": f"Bearer {token}"})
                if body is None:
                    response = client.get(base + path, query)
                else:
                    response = client.post(base + path, body, content_type="application/json")
                return _told(response, sentence)

            return call

        return SimpleNamespace(
            page=lambda path="", **query: _told(played.get(path, **query), lambda response: response.text),
            form=lambda path, **data: _told(played.post(path, **data), _detail),
            control=caller(f"/api/episodes/{episode.pk}/", settings.CONTROL_TOKEN, _detail),
            server=caller("/", settings.CONTROL_TOKEN, _detail),
            tools=caller(played.url("api/tools"), episode.api_token, _detail),
            gmail=caller(played.url("api/gmail/v1/users/me/"), episode.api_token, _google),
        )

    return fronts


def _told(response, sentence):
    return response.status_code, sentence(response) if response.status_code >= 400 else ""


def _detail(response):
    return response.json()["detail"]


def _google(response):
    return response.json()["error"]["message"]
