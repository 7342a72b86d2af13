"""What the ribbon's Undo takes back."""

from webmail.models import Entry, Episode
from webmail.store.registry import OPERATIONS
from webmail.store.statements import IN_BLOCK, marks, select_keys, select_values
from webmail.store.work import WORLD

_LOOK_BACK = 200
# Nobody thinks of opening a message or of an automatic save as the last thing that they did.
_UNNOTICED = ("mark_read", "save_draft", "send")


def last_undoable(episode: Episode) -> int | None:
    """The latest step that changed something and has not been undone, so that Undo goes further back each time."""
    if not episode.entries:
        return None
    ops = [name for name, spec in OPERATIONS.items() if spec.undoable and name not in _UNNOTICED]
    where = f"""{IN_BLOCK} AND cause IS NULL AND "by" <> %s AND op IN ({marks(len(ops) + 1)}) AND changes <> '[]'"""
    params = [*episode.key_range, WORLD, *ops, "undo"]
    undone: set[int] = set()
    for key, step, op in select_values(Entry, ("id", "step", "op"), where, params, last=_LOOK_BACK):
        if op == "undo":
            undone.update(entry.args["step"] for entry in select_keys(Entry, [key], defer=("changes",)))
        elif step not in undone:
            return int(step)
    return None
