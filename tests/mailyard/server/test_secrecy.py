"""What an agent, which has only an episode's URL, can find out."""

import re
from functools import cache
from pathlib import Path

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from mailyard.server.signin import sign_in_path
from tasks.registry import all_tasks
from webmail.models import Template

SEED = 8675309123
TASK = "a-hidden-task"
MAX_PAGES = 40
_ID = re.compile(r'(?<= )id="[a-z-]+"')


@pytest.fixture
def secrets(job, api, settings):
    """Half of the job is done and graded, so that there is a score to give away."""
    Template.objects.update(task=TASK, seed=SEED)
    job.played.do("archive", messages=job.invoices[:1])
    [check] = api("GET", f"{job.path}/grade").json()["checks"]
    real_tasks = [task.id for task in all_tasks() if "-" in task.id]
    return [TASK, str(SEED), check["name"], check["detail"], settings.CONTROL_TOKEN, sign_in_path(), *real_tasks]


@cache
def fixed_ids():
    """The element ids that the templates spell out. They are the same for every task, though a task may share one."""
    templates = (Path(__file__).parents[3] / "templates").rglob("*.html")
    return {found for template in templates for found in _ID.findall(template.read_text("utf-8"))}


def everything_in(response):
    shown = f"{response.headers} {response.cookies} {response.content.decode(errors='replace')}"
    return _ID.sub(lambda found: "" if found[0] in fixed_ids() else found[0], shown)


def test_without_login_or_token_nothing_shows_a_task_seed_or_score(job, secrets):
    episode = job.played.episode
    paths = ["/", "/health", "/api/", "/api/docs", "/api/openapi.json", "/api/tasks", f"/api/{job.path}/grade"]
    paths += [f"/{job.path}", f"/{job.path}/grade", "/admin/", "/admin/login/", "/sign-in/guess", "/nowhere"]
    paths += [reverse("admin:webmail_episode_change", args=[episode.pk])]
    paths += [reverse(f"admin:webmail_{model._meta.model_name}_changelist") for model in admin.site._registry]

    for path in paths:
        shown = everything_in(Client().get(path, follow=True))
        assert [secret for secret in [*secrets, episode.token, "Invoice"] if secret in shown] == [], path


def test_no_page_under_an_episodes_url_shows_them_even_when_signed_in(job, secrets, operator):
    urls = ["", "grade", "state", "journal", "api/grade"]

    for url in urls:
        response = operator.get(job.played.url(url), follow=True)
        shown = everything_in(response)
        assert response.status_code < 500, url
        assert [secret for secret in secrets if secret in shown] == [], url
        assert not re.search(r"\b(score|seed)\b", shown, re.IGNORECASE), url
        links = re.findall(r'(?:href|hx-get)="([a-z][^":]*)"', shown.replace("&amp;", "&"))
        urls += [link for link in dict.fromkeys(links) if link not in urls][: MAX_PAGES - len(urls)]

    assert any(url.startswith("mail/") for url in urls)


def test_done_answers_the_same_whatever_the_score(job, client):
    idle = job.another()
    job.played.do("archive", messages=job.invoices)

    replies = [client.post(played.url("done"), {}, content_type="application/json") for played in (job.played, idle)]

    assert replies[0].json() == replies[1].json() == {"status": "finished"}
