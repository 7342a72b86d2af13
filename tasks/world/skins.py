"""Where the skins differ: in what they call things, and in how they file mail."""

from dataclasses import dataclass
from typing import Any

from tasks.world.builder import Handle, World


@dataclass(frozen=True)
class Terms:
    """What a skin calls things. A `place` is what mail is filed under, and `junk` is where `spam` goes."""

    label: str
    place: str
    star: str
    starred: str
    rule: str
    mute: str
    spam: str
    junk: str
    trash: str
    todos: str


TERMS = {
    "gmail": Terms(
        label="label",
        place="label",
        star="star",
        starred="starred",
        rule="filter",
        mute="mute",
        spam="spam",
        junk="Spam",
        trash="the Trash",
        todos="Tasks",
    ),
    "outlook": Terms(
        label="category",
        place="folder",
        star="flag",
        starred="flagged",
        rule="rule",
        mute="ignore",
        spam="junk",
        junk="Junk Email",
        trash="Deleted Items",
        todos="To Do",
    ),
}


def add_place(world: World, path: str) -> Handle:
    return world.add_folder(path) if world.skin == "outlook" else world.add_label(path)


def filed_under(skin: str, path: str) -> dict[str, Any]:
    """Where such mail is, as arguments of `add_mail`, `marked` or `probe`, or as a rule's actions."""
    return {"folder": path} if skin == "outlook" else {"folder": "Archive", "labels": [path]}
