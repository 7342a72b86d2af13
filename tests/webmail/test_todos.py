import pytest

from tests.played import TEAMMATE
from webmail.models import Todo, TodoList


@pytest.fixture(params=["gmail", "outlook"])
def played(request, build):
    return build(skin=request.param)


def test_a_todo_is_added_edited_and_shown_as_text(played):
    on = "owa/todo" if played.episode.skin == "outlook" else "mail/inbox"
    played.post("todos/new", on, title="Call", due="Nov 3, 2026")
    todo = played.rows(Todo).get()

    page = played.post(f"todos/{todo.number}/save", on, title="<b>Call</b>", due="")

    assert todo.due.isoformat() == "2026-11-03"
    assert played.rows(Todo).get().due is None
    assert "&lt;b&gt;Call" in page.text
    assert "<b>Call" not in page.text


@pytest.mark.parametrize(
    ("url", "fields", "cause"),
    [
        ("todos/new", {"title": " ", "list": "New"}, "Enter a title"),
        ("todos/new", {"title": "Call", "due": "2/30/2026"}, "not a day"),
        ("todos/new", {"title": "Call", "message": 999}, "999"),
        ("todos/999/delete", {}, "no to-do 999"),
        ("todos/lists/new", {"name": "my tasks"}, "already a list"),
    ],
)
def test_bad_input_is_refused_and_adds_nothing(played, url, fields, cause):
    response = played.post(url, **fields)

    assert 400 <= response.status_code < 500
    assert cause in response.text
    assert not played.rows(Todo) and not played.rows(TodoList)


def test_undo_brings_back_a_deleted_list_with_its_todos(build):
    played = build()
    played.do("create_todo", title="Call", list="Work")
    played.do("delete_todo_list", list="work")
    assert not played.rows(Todo)

    played.undo()

    assert played.rows(Todo).get().list_name == "Work"


def test_ticking_a_flagged_email_completes_its_flag_and_adds_no_todo(world, build):
    mail = world.add_mail(world.letter(TEAMMATE, "Lease"), starred=True)
    played = build(skin="outlook")

    page = played.post(f"owa/todo/flags/{int(mail)}", "owa/todo/flagged", done="true")

    assert 'aria-checked="true" aria-label="Completed: Lease"' in page.text
    assert played.message(mail).flag_done
    assert not played.rows(Todo)
