from datetime import date

from tests.played import STRANGER
from webmail.models import Todo, TodoList


def test_tasks_are_the_to_dos(build, google):
    played = build()
    service = google(played, "tasks")
    tasks, work = service.tasks(), service.tasklists().insert(body={"title": "Work"}).execute()["id"]

    made = tasks.insert(tasklist=work, body={"title": "Pay", "notes": "Rent", "due": "2026-11-03T15:00:00Z"}).execute()

    row = played.rows(Todo).get()
    assert (row.title, row.list.name, row.due, made["due"]) == (
        "Pay",
        "Work",
        date(2026, 11, 3),
        "2026-11-03T00:00:00.000Z",
    )
    done = tasks.patch(tasklist=work, task=made["id"], body={"status": "completed", "due": None}).execute()
    assert (done["notes"], "due" in done, done["completed"]) == ("Rent", False, done["updated"])
    assert tasks.update(tasklist=work, task=made["id"], body=done).execute() == done
    tasks.move(tasklist=work, task=made["id"], destinationTasklist="@default").execute()
    service.tasklists().patch(tasklist=work, body={"title": "Job"}).execute()
    assert [each["title"] for each in service.tasklists().list().execute()["items"]] == ["My Tasks", "Job"]
    tasks.delete(tasklist="@default", task=made["id"]).execute()
    service.tasklists().delete(tasklist=work).execute()
    assert not played.rows(Todo) and not played.rows(TodoList)


def test_a_list_is_paged_and_filtered(world, build, google):
    mail = world.add_mail(world.letter(STRANGER, "Contract"))
    for day in range(1, 23):
        world.add("todo", title=str(day), due=date(2026, 11, day), done=day == 2)
    played = build()
    played.do("create_todos_from", messages=[mail])
    tasks = google(played, "tasks").tasks()

    def titles(**query):
        return [task["title"] for task in tasks.list(tasklist="@default", **query).execute().get("items", [])]

    first = tasks.list(tasklist="@default").execute()
    assert (len(first["items"]), first["items"][0]["links"][0]["description"]) == (20, "Contract")
    assert titles(pageToken=first["nextPageToken"]) == ["3", "2", "1"]
    assert titles(dueMax="2026-11-04T00:00:00Z", showCompleted=False) == ["3", "1"]
    assert titles(dueMin="2026-11-22T00:00:00Z") == ["22"]
    assert titles(updatedMin=first["items"][0]["updated"]) == ["Contract"]


def test_bad_and_unsupported_calls_change_nothing(build, google, refused):
    played = build()
    service = google(played, "tasks")
    tasks, here = service.tasks(), {"tasklist": "@default"}
    made = tasks.insert(**here, body={"title": "Pay"}).execute()["id"]

    for request, words in [
        (tasks.insert(**here, body={}), "title"),
        (tasks.insert(**here, body={"title": "x", "due": "2026-11-03"}), "RFC 3339"),
        (tasks.insert(**here, body={"title": "x"}, parent=made), "not supported"),
        (tasks.insert(tasklist="Work", body={"title": "x"}), "no task list"),
        (tasks.get(**here, task="f" * 16), "no task"),
        (tasks.move(**here, task=made), "not supported"),
        (tasks.clear(**here), "not supported"),
        (service.tasklists().delete(**here), "default list"),
    ]:
        assert words in refused(played, request)["message"]
