import re

from django.contrib.staticfiles import finders

from webmail.models import Episode, Message
from webmail.store.registry import OPERATIONS

RAW = "From: Zoë <zoe@other.example>\r\nTo: me@corp.test\r\nSubject: Hello\r\n\r\nGrüße\r\n".encode()


def folders(api, path):
    return [message["folder"] for message in api("GET", f"{path}/state").json()["messages"]]


def test_health_needs_no_token(client):
    assert client.get("/health").json() == {"status": "healthy"}


def test_tasks_are_listed_with_the_fields_of_the_contract(api):
    [blank] = [task for task in api("GET", "tasks").json() if task["id"] == "blank"]

    assert set(blank) == {"id", "version", "title", "difficulty", "skins", "tags", "max_steps"}
    assert "gmail" in blank["skins"]


def test_starting_gives_absolute_urls_and_the_episodes_own_clock(api):
    options = {"zone": "Europe/Berlin", "clock": "2026-03-02T09:00"}

    started = api("POST", "episodes", {"task": "blank", "seed": 3, "options": options}).json()

    episode = Episode.objects.get(pk=started["id"])
    assert started["url"] == f"http://testserver/e/{episode.token}/"
    assert started["api_url"] == started["url"] + "api/"
    assert started["api_token"] == episode.api_token
    assert started["now"] == "2026-03-02T09:00:00+01:00"
    assert started["instruction"] == episode.template.instruction
    assert api("GET", f"episodes/{episode.pk}").json() == started


def test_the_public_url_is_the_base_of_the_urls_handed_out(api, settings):
    settings.PUBLIC_URL = "https://yard.test:8443"

    started = api("POST", "episodes", {"task": "blank", "seed": 0}).json()

    assert started["url"].startswith("https://yard.test:8443/e/")


def test_an_operation_counts_as_the_agents_work_and_can_be_undone(api, job):
    done = api("POST", f"{job.path}/operations", {"op": "archive", "messages": job.invoices[:1]}).json()
    half = api("GET", f"{job.path}/grade").json()
    api("POST", f"{job.path}/operations", {"op": "undo", "step": done["step"]})

    assert (half["score"], half["success"], half["interfaces"]) == (0.5, False, ["control"])
    assert "Invoice 1" in half["checks"][0]["detail"]
    assert api("GET", f"{job.path}/grade").json()["score"] == 0
    journal = api("GET", f"{job.path}/journal").json()
    assert [(entry["step"], entry["op"], entry["by"]) for entry in journal] == [
        (1, "archive", "control"),
        (2, "undo", "control"),
    ]
    assert journal[0]["args"] == {"messages": job.invoices[:1]}


def test_delivered_mail_arrives_and_is_no_damage(api, job):
    [number] = api("POST", f"{job.path}/deliver", RAW).json()["messages"]

    arrived = api("GET", f"{job.path}/state").json()["messages"][-1]
    assert (arrived["id"], arrived["from"], arrived["folder"]) == (number, "zoe@other.example", "Inbox")
    assert arrived["text"].strip() == "Grüße"
    assert api("GET", f"{job.path}/grade").json()["penalties"] == []


def test_the_clock_moves_by_exactly_what_is_asked(api, job):
    assert api("POST", f"{job.path}/clock", {"advance_seconds": 90}).json()["now"] == "2026-10-20T10:31:30-04:00"


def test_a_fork_has_the_state_of_now_or_of_an_earlier_step(api, job):
    for invoice in job.invoices:
        job.played.do("archive", messages=[invoice])

    now = api("POST", f"{job.path}/fork").json()["id"]
    earlier = api("POST", f"{job.path}/fork", {"step": 1}).json()["id"]

    assert api("GET", f"episodes/{now}/state").json() == api("GET", f"{job.path}/state").json()
    assert folders(api, f"episodes/{earlier}") == ["Archive", "Inbox", "Inbox"]


def test_finishing_twice_gives_the_same_grade_and_keeps_the_first_answer(api, job):
    job.played.do("archive", messages=job.invoices)

    first = api("POST", f"{job.path}/finish", {"answer": 1842}).json()
    second = api("POST", f"{job.path}/finish", {"answer": "another"}).json()

    assert first["success"] and second == first
    assert api("GET", job.path).json()["answer"] == "1842"


def test_finishing_after_the_agents_done_gives_the_grade(api, job, client):
    job.played.do("archive", messages=job.invoices)
    client.post(job.played.url("done"), {"answer": "mine"}, content_type="application/json")

    assert api("POST", f"{job.path}/finish").json()["score"] == 1
    assert api("GET", job.path).json()["answer"] == "mine"


def test_deleting_a_graded_episode_frees_it_and_no_other(api, job):
    other = job.another()
    api("GET", f"{job.path}/grade")

    assert api("DELETE", job.path).status_code == 204

    assert not Message.of(job.played.episode).exists()
    assert job.played.get().status_code == 404
    assert Message.of(other.episode).count() == 3


def test_two_episodes_of_one_seed_dont_see_each_other(api):
    ours, theirs = (f"episodes/{api('POST', 'episodes', {'task': 'blank', 'seed': 1}).json()['id']}" for _ in "ab")
    untouched = api("GET", f"{theirs}/state").json()

    [number] = api("POST", f"{ours}/deliver", RAW).json()["messages"]
    api("POST", f"{ours}/operations", {"op": "add_label", "messages": [number], "label": "Ours"})
    reaching = api("POST", f"{theirs}/operations", {"op": "trash", "messages": [number]})

    assert reaching.status_code == 404
    assert api("GET", f"{theirs}/state").json() == untouched
    assert api("GET", f"{theirs}/journal").json() == []
    assert folders(api, ours) == ["Inbox"]


def test_every_operation_of_an_agent_is_listed_with_its_schema(api, client):
    wanted = {name for name, operation in OPERATIONS.items() if not operation.world_only}

    listed = {item["op"]: item for item in api("GET", "operations").json()}
    document = client.get("/api/openapi.json")

    schemas = document.json()["components"]["schemas"]
    assert set(listed) == set(schemas["Call"]["discriminator"]["mapping"]) == wanted
    assert "deliver" not in listed
    assert listed["add_label"]["arguments"]["required"] == ["messages", "label"]
    assert schemas["operation.add_label"]["required"] == ["op", "messages", "label"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', document.text)) <= set(schemas)


def test_the_openapi_page_loads_only_our_own_files(client):
    sources = re.findall(r'(?:src|href)="([^"]+)"', client.get("/api/docs").text)

    assert sources
    assert all(source.startswith("/static/") and finders.find(source.removeprefix("/static/")) for source in sources)
