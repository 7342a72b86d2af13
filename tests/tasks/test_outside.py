"""Other people's tasks, loaded in this process."""

import os
from importlib.metadata import EntryPoint

import pytest

from mailyard.cli import main
from tasks import loader, registry
from tasks.outside import finding
from tasks.registry import all_tasks, get_task
from webmail.errors import Refused

TASK = """\
from mailyard.authoring import Desk, Scenario, marked, task
{top}

@task("{id}", title="Mine")
def mine(world):
    desk = Desk(world)
    mail = world.add_mail(desk.writer.letter(desk.cast.person(), "Hello", "Text"){state})
    return Scenario({instruction}, [marked("starred", {weight}, [mail], starred=True)])
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv("MAILYARD_TASKS", str(tmp_path))

    def write(name="mine.py", text=None, **parts):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        usual = {"top": "", "id": file.stem, "state": "", "instruction": '"Star it."', "weight": 1}
        file.write_text(TASK.format(**usual | parts) if text is None else text, encoding="utf-8")
        # As with two saves in one second, an edit must be seen without the file's time.
        os.utime(file, (1, 1))
        return file

    return write


def local():
    return [task.id for task in all_tasks() if "local" in task.tags]


def told(task="mine"):
    return loader.template_for(task).instruction.partition("\n")[0]


def test_an_edit_shows_at_the_next_start_and_an_episode_that_has_begun_is_still_graded(start, write):
    write(instruction='"One."')
    played = start("mine")

    write(instruction='"Two."')

    assert (played.episode.template.instruction[:4], told()) == ("One.", "Two.")
    write(text="")
    played.do("star", messages=played.find("Hello"))
    assert played.grade().success


def test_an_unchanged_task_reuses_its_template(db, write):
    write()

    assert loader.template_for("mine").pk == loader.template_for("mine").pk


@pytest.mark.parametrize(
    ("top", "name", "text"),
    [
        ("from .helpers import WORDS", "helpers.py", 'WORDS = "{}"'),
        ("from .deep import WORDS", "deep/__init__.py", 'WORDS = "{}"'),
        ("import pathlib; WORDS = pathlib.Path(__file__).with_name('words.txt').read_text()", "words.txt", "{}"),
    ],
)
def test_an_edit_to_what_a_task_reads_shows_too(db, write, top, name, text):
    write(top=top, instruction="WORDS")

    for words in ("One.", "Two."):
        write(name, text.format(words))
        assert told() == words


@pytest.mark.parametrize(
    ("parts", "line", "sentence"),
    [
        ({"top": "def ("}, 2, "SyntaxError"),
        ({"top": "1 / 0"}, 2, "ZeroDivisionError"),
        ({"top": "raise SystemExit(3)"}, 2, "SystemExit"),
        ({"top": "import helpers"}, 2, "from . import helpers"),
        ({"top": "task('x', title='X', skins='gmail')(print)"}, 2, "skins must be a list"),
        ({"top": "task('x', title='X', tags='mine')(print)"}, 2, "tags must be a list"),
        ({"id": "../up"}, 4, "lower-case letters"),
        ({"weight": 0.8}, 4, "add up to 0.8, not to 1"),
        ({"weight": 80}, 8, "weight"),
        ({"instruction": "missing"}, 8, "NameError"),
        ({"instruction": "None"}, 4, "AttributeError"),
        ({"state": ", stared=True"}, 4, "stared"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line_and_spares_other_tasks(db, write, parts, line, sentence):
    write("good.py")
    file = write("bad.py", **parts)

    with pytest.raises(Refused) as refusal:
        loader.start("bad")

    assert f"{file}, line {line}: " in str(refusal.value)
    assert sentence in str(refusal.value)
    assert told("good") == "Star it."
    write("bad.py")
    assert told("bad") == "Star it."


def test_a_taken_id_stays_with_its_first_task(write):
    first, second, third = write("a.py", id="same"), write("b.py", id="same"), write("c.py", id="blank")

    assert loader.problems() == [
        f"{second}, line 4: The id 'same' is taken by the task at {first}, line 4. Choose another.",
        f"{third}, line 4: The id 'blank' is taken by a built-in task. Choose another.",
    ]
    assert get_task("blank").origin is None


def test_a_folder_runs_only_its_task_files_and_each_once(write, monkeypatch, tmp_path):
    for name in ("__init__.py", "celery_jobs.py"):
        write(name, "raise RuntimeError('not ours to run')")
    for name in (".hidden/no.py", "env/lib/nor.py", "sub folder/é.v2.py"):
        write(name, id="deep")
    write("env/pyvenv.cfg", "")
    write("a.py", top="from . import b")
    monkeypatch.setenv("MAILYARD_TASKS", f"{write('b.py')}{os.pathsep}{tmp_path}")

    assert (local(), loader.problems()) == (["a", "b", "deep"], [])


def test_a_file_that_fails_declares_nothing_but_one_that_it_imported_does(write):
    write("b.py")
    file = write("a.py", top="from . import b")
    write("a.py", file.read_text() + "1 / 0\n")

    assert local() == ["b"]


def test_an_installed_package_adds_its_tasks(db, write, tmp_path, monkeypatch, request):
    write("acme_mail.py")
    monkeypatch.delenv("MAILYARD_TASKS")
    monkeypatch.syspath_prepend(tmp_path)
    points = [EntryPoint(name, name, finding.GROUP) for name in ("absent_mail", "acme_mail")]
    monkeypatch.setattr(finding, "entry_points", lambda group: [point for point in points if point.group == group])
    request.addfinalizer(registry._discover.cache_clear)
    registry._discover.cache_clear()

    assert told("acme_mail") == "Star it."
    (problem,) = loader.problems()
    assert problem.startswith("The entry point absent_mail")


def test_the_list_shows_what_loaded_and_then_what_is_wrong(write, tmp_path, capsys):
    write("good.py")
    file = write("bad.py", top="def (")

    assert main(["tasks", "--tasks", str(tmp_path), "--tag", "local"]) == 1

    printed = capsys.readouterr()
    assert "good" in printed.out and "blank" not in printed.out
    assert f"{file}, line 2" in printed.err


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        ("tasks --tasks nowhere", "no file or folder of tasks at 'nowhere'"),
        ("serve --tasks notes.txt", "neither a .py file nor a folder"),
        ("audit --tasks empty.py", "No task is declared here"),
        ("eval --agent noop --tasks empty.py --ray 127.0.0.1:1", "doesn't go with --ray"),
        ("eval --agent noop --tasks empty.py --suite core-v1", "--tasks would change"),
        ("tasks --tag nothing", "No task has the tag 'nothing'"),
    ],
)
def test_a_bad_choice_of_tasks_is_named(write, tmp_path, monkeypatch, capsys, command, sentence):
    write("notes.txt", "")
    write("empty.py", "")
    monkeypatch.chdir(tmp_path)

    assert main(command.split()) == 1

    assert sentence in capsys.readouterr().err


def test_the_list_fits_80_columns_with_every_id_whole(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")

    main(["tasks"])

    printed = capsys.readouterr().out
    assert max(map(len, printed.splitlines())) <= 80 and "…" not in printed
    assert {task.id for task in all_tasks()} <= set(printed.split())
