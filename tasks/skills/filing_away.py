"""Skills with labels, categories and folders. Where Gmail files mail under a label, Outlook uses a folder."""

from typing import TYPE_CHECKING, cast

from graders.checks.marks import Group, Mark, marked
from graders.checks.renaming import Renamed
from tasks.hands import Hands, doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.jobs import skill
from tasks.skills.lookalikes import BANK, ask, lookalikes, new_name, single_out
from tasks.world.desk import Desk
from tasks.world.skins import add_place, filed_under

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage


@skill("label-message", title="Add a label or category to a message")
def label_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    name = new_name(desk, "labels")
    for each in (name, _twin(desk, name)):
        desk.world.add_label(each)
    return Scenario(
        ask(desk, "label", message=sought, name=name),
        [marked("labelled", 1, target, labels=[name])],
        solve=lambda mail: mail.list.label(name, sought.spot(mail)),
        routes=[doing("add_label", messages=target, label=name)],
    )


@skill("file-in-new-folder", title="Create a nested label or folder, and file a message there", difficulty=2)
def file_in_new_folder(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    parent, child = new_name(desk, "parents"), desk.writer.draw(BANK, "children")
    twin, path, outlook = _twin(desk, parent), f"{parent}/{child}", desk.world.skin == "outlook"
    for each in (parent, twin, f"{twin}/{child}"):
        add_place(desk.world, each)

    def solve(mail: Client) -> None:
        if outlook:
            cast("OutlookPage", mail).folders.create(path)
        else:
            cast("GmailPage", mail).list.create_label(child, parent)
        mail.list.go("Inbox")
        mail.list.move_to(path, sought.spot(mail))

    check = marked("filed", 1, target, **filed_under(desk.world.skin, path))
    if outlook:
        route = doing("move_to_new_folder", messages=target, path=path)
    else:
        route = doing("modify", messages=target, add_labels=[path], folder="Archive")
    instruction = ask(desk, "nest", message=sought, parent=parent, child=child)
    return Scenario(instruction, [check], solve=solve, routes=[route])


@skill("rename-folder", title="Rename a label or folder")
def rename_folder(desk: Desk) -> Scenario:
    old, new, outlook = new_name(desk, "old_names"), new_name(desk, "new_names"), desk.world.skin == "outlook"
    found, twin = lookalikes(desk), _twin(desk, old)
    inside = [each.add(desk, **filed_under(desk.world.skin, old)) for each in found[:2]]
    for each in found[2:]:
        each.add(desk, **filed_under(desk.world.skin, twin))

    def solve(mail: Client) -> None:
        if outlook:
            cast("OutlookPage", mail).folders.rename(old, new)
        else:
            cast("GmailPage", mail).list.rename_label(old, new)

    def route(hands: Hands) -> None:
        if outlook:
            hands.do("rename_folder", folder=old, name=new)
        else:
            hands.do("rename_label", label=old, name=new)

    mark = Mark(folder=new) if outlook else Mark(labels=[new], without_labels=[old])
    check = Renamed(
        name="renamed",
        weight=1,
        groups=[Group(mark=mark, messages=list(inside))],
        table="folder" if outlook else "label",
        row=add_place(desk.world, old),
    )
    return Scenario(ask(desk, "rename", old=old, new=new), [check], solve=solve, routes=[route])


def _twin(desk: Desk, name: str) -> str:
    """A name that is easily taken for this one, and is listed before it as often as after."""
    return desk.rng.choice(("{} 2025", "{} (old)", "2025 {}", "2024 {}")).format(name)
