import pytest

from tests.played import STRANGER
from webmail.errors import Refused
from webmail.models import Folder, QuickStep, Rule, SearchFolder


def paths(played):
    return sorted(folder.path for folder in played.rows(Folder) if not folder.is_system)


@pytest.fixture
def filed(world):
    world.add_folder("Clients")
    world.add_folder("Projects old")
    return world.add_mail(world.letter(STRANGER, "Plan"), "Projects/Apollo")


def test_a_new_folder_takes_its_parents_spelling_and_makes_missing_parents(filed, build):
    played = build()

    made = played.do("create_folder", path="projects/ Gemini  2 /Archive")

    assert made["path"] == "Projects/Gemini 2/Archive"
    assert "Projects/Gemini 2" in paths(played)


def test_rules_quick_steps_search_folders_and_deleted_mail_follow_a_rename_and_a_move(world, filed, build):
    box, actions = world.mailbox, {"folder": "Projects/Apollo", "copy_to": "Projects old"}
    world.add("rule", mailbox=box, criteria={"from": "bob"}, actions=actions)
    world.add("quickstep", mailbox=box, name="File", actions={"copy_to": "projects"})
    world.add("searchfolder", mailbox=box, name="All", folders=["Inbox", "Projects"])
    played = build()
    played.do("trash", messages=[filed])

    played.do("rename_folder", folder="Projects", name="Work")
    played.do("move_folder", folder="Work", parent="clients")
    played.do("restore", messages=[filed])

    assert played.folder(filed) == "Clients/Work/Apollo"
    assert played.rows(Rule).get().actions == {"folder": "Clients/Work/Apollo", "copy_to": "Projects old"}
    assert played.rows(QuickStep).get().actions == {"copy_to": "Clients/Work"}
    assert played.rows(SearchFolder).get().folders == ["Inbox", "Clients/Work"]


def test_deleting_a_folder_trashes_its_mail_and_undo_brings_all_back(filed, build):
    played = build()

    played.do("delete_folder", folder="Projects")
    assert (played.folder(filed), paths(played)) == ("Trash", ["Clients", "Projects old"])
    played.undo()

    assert played.folder(filed) == "Projects/Apollo"


def test_emptying_spares_subfolders_and_leaves_deleted_mail_recoverable(filed, build):
    played = build()
    seen = []

    for path in ("Projects", "Projects/Apollo", "Trash"):
        played.do("empty_folder", folder=path)
        seen.append(played.folder(filed))

    assert seen == ["Projects/Apollo", "Trash", "Recoverable"]


@pytest.mark.parametrize(
    ("op", "args", "message"),
    [
        ("create_folder", {"path": "CLIENTS"}, "already exists"),
        ("create_folder", {"path": "deleted  items"}, "reserved"),
        ("create_folder", {"path": "Sent Items/Old"}, "reserved"),
        ("create_folder", {"path": "Trash/Old"}, "can't have subfolders"),
        ("create_folder", {"path": "New//Old"}, "Enter a name"),
        ("create_folder", {"path": "x" * 256}, "at most 255"),
        ("create_folder", {"path": "/".join("x" * 11)}, "at most 10 deep"),
        ("rename_folder", {"folder": "Clients", "name": "A/B"}, "slash"),
        ("rename_folder", {"folder": "Clients", "name": "Projects"}, "already exists"),
        ("rename_folder", {"folder": "Inbox", "name": "Post"}, "can't be renamed"),
        ("move_folder", {"folder": "Projects", "parent": "projects"}, "into itself"),
        ("move_folder", {"folder": "Projects", "parent": "Projects/Apollo"}, "into itself"),
        ("move_folder", {"folder": "Projects", "parent": "Nowhere"}, "no folder"),
        ("delete_folder", {"folder": "Archive"}, "can't be deleted"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(filed, build, op, args, message):
    played = build()
    before = paths(played)

    with pytest.raises(Refused, match=message):
        played.do(op, **args)

    assert paths(played) == before
