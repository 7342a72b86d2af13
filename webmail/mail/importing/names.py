"""A file's folders and labels, under the nearest names that a mailbox can have."""

from collections.abc import Sequence

from webmail.formats.addresses import one_line
from webmail.formats.folding import fold
from webmail.formats.items import ROLES
from webmail.mail import labels
from webmail.mail.folder_tree import CHILDLESS, MAX_DEPTH, MAX_NAME, RESERVED
from webmail.models import Label, Labelling, Mailbox, Message
from webmail.store.work import Work


def storable_path(names: Sequence[str]) -> str:
    """What can't be nested joins its parent's name."""
    names = [one_line(name).replace("/", "-").strip() or "Unnamed" for name in names]
    if len(names) > 1 and names[0] in CHILDLESS:
        names[:2] = [f"{names[0]} - {names[1]}"]
    if fold(names[0]) in RESERVED and names[0] not in ROLES.values():
        names[0] += " (imported)"
    if len(names) > MAX_DEPTH:
        names[MAX_DEPTH - 1 :] = [" - ".join(names[MAX_DEPTH - 1 :])]
    return "/".join(name[:MAX_NAME].strip() for name in names)


def storable_label(name: str) -> str:
    name = "/".join(filter(None, map(one_line, name.split("/"))))[: labels.MAX_NAME].rstrip("/ ") or "Unnamed"
    return f"{name} (imported)" if fold(name) in labels.RESERVED else name


def attach_labels(work: Work, mailbox: Mailbox, messages: Sequence[Message], names: Sequence[Sequence[str]]) -> None:
    """Give each new message its own labels, creating them if need be."""
    known = {fold(label.name): label for label in Label.objects.filter(mailbox=mailbox)}
    groups: dict[str, tuple[str, dict[Message, None]]] = {}
    for message, own in zip(messages, names, strict=True):
        for name in own:
            groups.setdefault(fold(name), (name, {}))[1][message] = None
    for key, (name, group) in groups.items():
        label = known.get(key) or work.create(Label(mailbox=mailbox, name=name))
        work.create_many([Labelling(message=message, label=label) for message in group])
