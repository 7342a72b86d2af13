import pytest
from django.test import Client
from playwright.sync_api import expect

from mailyard.server.signin import sign_in_path
from webmail.models import Episode


def test_a_signed_out_visitor_is_told_how_to_get_the_link(client, db):
    assert "prints a sign-in link" in client.get("/").text
    assert "prints a sign-in link" in client.get("/admin/", follow=True).text
    assert client.post("/", {"task": "blank", "seed": 0}).status_code == 403
    assert not Episode.objects.exists()


def test_only_the_right_link_signs_in_and_signing_out_ends_it(client, db):
    wrong = client.get(sign_in_path()[:-1])
    assert wrong.status_code == 403 and "not this server’s" in wrong.text
    assert "Start an episode" not in client.get("/").text

    assert "Start an episode" in client.get(sign_in_path(), follow=True).text
    assert client.get("/admin/").status_code == 200

    assert "prints a sign-in link" in client.post("/admin/logout/", follow=True).text


def test_a_form_without_its_csrf_token_is_refused(job):
    client = Client(enforce_csrf_checks=True)
    client.get(sign_in_path())

    assert client.post("/", {"task": "blank", "seed": 0}).status_code == 403
    assert client.post(f"/{job.path}/finish").status_code == 403
    assert list(Episode.objects.values_list("finished", flat=True)) == [False]


def test_forms_are_accepted_from_the_public_url_and_no_other_origin(db, settings):
    settings.PUBLIC_URL = "https://yard.test"
    client = Client(enforce_csrf_checks=True)
    client.get(sign_in_path(), follow=True)
    form = {"task": "blank", "seed": 0, "csrfmiddlewaretoken": client.cookies["csrftoken"].value}

    assert client.post("/", form, headers={"Origin": "https://other.test"}).status_code == 403
    assert client.post("/", form, headers={"Origin": "https://yard.test"}).status_code == 302


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("task", "blanc", "There is no task"),
        ("task", "", "Task: This field is required"),
        ("skin", "pine", "has no skin"),
        ("skin", "\0", "Skin: Null characters"),
        ("seed", "x", "Seed: Enter a whole number"),
        ("seed", "-1", "Seed: Ensure"),
        ("seed", "9" * 40, "Seed: Ensure"),
    ],
)
def test_a_bad_choice_is_explained_and_starts_nothing(operator, field, value, cause):
    response = operator.post("/", {"task": "blank", "skin": "gmail", "seed": "0", field: value})

    assert response.status_code in (400, 404) and cause in response.text
    assert not Episode.objects.exists()


def test_the_grade_shows_each_check_and_penalty_as_text(operator, job):
    job.played.do("archive", messages=job.invoices[:1])
    job.played.do("trash", messages=[job.note])

    page = operator.get(f"/{job.path}/grade").text

    assert "Archive the invoices" in page and "Invoice 1" in page and "−0.05" in page
    assert "Lunch &lt;b&gt;today" in page and "<b>today" not in page
    assert "Archive the invoices" not in operator.get(f"/{job.path}").text


def test_an_episode_that_is_gone_is_named(operator):
    for response in operator.get(f"/episodes/{10**30}/grade"), operator.post("/episodes/7/finish"):
        assert response.status_code == 404 and "There is no episode" in response.text


def test_a_person_signs_in_starts_copies_the_link_grades_and_finishes(live_server, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(live_server.url + sign_in_path())

    page.get_by_role("radio", name="An empty mailbox").check()
    page.get_by_label("Seed").fill("41")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Copy link for an agent").click()

    expect(page.get_by_role("status")).to_have_text("Copied.")
    episode = Episode.objects.get(template__task="blank", template__seed=41)
    assert page.evaluate("navigator.clipboard.readText()") == live_server.url + episode.path
    expect(page.get_by_role("link", name="Open the mailbox")).to_have_attribute("href", episode.path)
    expect(page.get_by_text("can see the answers")).to_be_visible()

    page.get_by_role("button", name="Grade").click()
    expect(page.get_by_role("region", name="Grade")).to_contain_text("0.00")

    page.get_by_label("Answer").fill("forty-two")
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("region", name="Finished")).to_contain_text("forty-two")
