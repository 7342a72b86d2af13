"""What the ribbon's Undo takes back."""

from webmail.models import Entry, Episode
from webmail.store.registry import OPERATIONS
from webmail.store.work import WORLD

_LOOK_BACK = 200
# Nobody thinks of opening a message or of an automatic save as the last thing that they did.
_UNNOTICED = ("mark_read", "save_draft", "send")


def last_undoable(episode: Episode) -> int | None:
    """The latest step that changed something and has not been undone, so that Undo goes further back each time."""
    if not episode.entries:
        return None
    ops = [name for name, spec in OPERATIONS.items() if spec.undoable and name not in _UNNOTICED]
    entries = Entry.of(episode).filter(cause=None, op__in=[*ops, "undo"]).exclude(by=WORLD).exclude(changes=[])
    undone = set()
    for step, op, target in entries.order_by("-pk").values_list("step", "op", "args__step")[:_LOOK_BACK]:
        if op == "undo":
            undone.add(target)
        elif step not in undone:
            return int(step)
    return None
