"""Opening, importing and closing data files. An open one goes by its name, which stands as its mailbox's address."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from webmail.errors import Conflict, Forbidden, Missing, Refused
from webmail.formats.addresses import one_line
from webmail.formats.folding import fold
from webmail.mail.access import open_mailbox
from webmail.mail.data_files.index import Index, index_of
from webmail.mail.files import check_name, get_entry
from webmail.mail.folder_tree import CHILDLESS, ensure_folder, with_subfolders
from webmail.mail.folders import Role, get_folder
from webmail.mail.importing.names import attach_labels, storable_path
from webmail.mail.importing.operation import require_importable
from webmail.mail.importing.threads import Links, Threads
from webmail.models import Episode, Folder, Label, Labelling, Mailbox, Message
from webmail.store.registry import after_each_step, operation
from webmail.store.statements import IN_BLOCK, select
from webmail.store.work import Work

_SUBFOLDER_NAMES: dict[str, str] = {Role.SENT: "Sent Items", Role.TRASH: "Deleted Items", Role.JUNK: "Junk Email"}


def data_files(episode: Episode) -> list[Mailbox]:
    return select(Mailbox, f"{IN_BLOCK} AND kind = %s", [*episode.key_range, Mailbox.Kind.DATA_FILE.value])


def get_data_file(episode: Episode, name: str) -> Mailbox:
    found = next((box for box in data_files(episode) if fold(box.email) == fold(name)), None)
    if found is None:
        raise Missing(f'No data file called "{name}" is open.')
    return found


def _read_ahead(episode: Episode, path: str, blob: str | None) -> Index:
    if blob:
        check_name(path)
    elif file := get_entry(episode, path).file:
        blob = file.blob_id
    if not blob:
        raise Refused(f'"{path}" is a folder. Choose a PST or mbox file.')
    try:
        return index_of(blob)
    except Refused as error:
        raise type(error)(f'"{path.rpartition("/")[2]}" can\'t be opened. {error}') from None


@operation(undoable=False, prepare=_read_ahead)
def open_data_file(work: Work, path: str, blob: str | None = None) -> dict[str, Any]:
    """Open the PST or mbox file at `path` in Files. For an upload, `blob` holds its bytes and `path` is its name."""
    index: Index = work.prepared
    # Without an @ the name can never be taken for an address.
    name = one_line(path.strip("/").rpartition("/")[2].replace("@", " at "))
    if any(fold(box.email) == fold(name) for box in data_files(work.episode)):
        raise Conflict(f'A data file called "{name}" is already open.')
    skipped = [asdict(part) for part in index.skipped]
    box = Mailbox(email=name, name=name, kind=Mailbox.Kind.DATA_FILE, send_as=False, view={"skipped": skipped})
    work.create(box)
    work.create_many([Folder(mailbox=box, path=role) for role in Role.values])
    folders = {at: ensure_folder(work, box, at) for at in sorted({listing.folder for listing in index.listings})}
    listings, threads, messages = sorted(index.listings, key=lambda listing: listing.date), Threads(), []
    for listing in listings:
        message = Message(mailbox=box, folder=folders[listing.folder], content_id=listing.content, **listing.marks)
        message.pk, message.date = work.episode.base + work.new_number(), listing.date
        message.thread = threads.join(listing.links, message.number)
        message.outgoing = listing.folder in (Role.SENT, Role.DRAFTS)
        messages.append(message)
    work.create_many(messages)
    attach_labels(work, box, messages, [listing.labels for listing in listings])
    return {"name": name, "messages": len(messages), "skipped": skipped}


@operation()
def import_data_file(
    work: Work, name: str, folder: str = "", source: str = "", duplicates: bool = False, account: str | None = None
) -> dict[str, int]:
    """Copy an open data file, or its folder `source`, into `folder`; without one, into the folders of the same names.

    Unless `duplicates` are allowed, a message is left out if the folder that it goes to already has it.
    """
    file, box = get_data_file(work.episode, name), require_importable(open_mailbox(work, account))
    if folder and (folder := get_folder(box, folder).path) in CHILDLESS:
        raise Refused("Mail can't be imported there. Choose the Inbox, Sent Items, Archive or a folder of your own.")
    root = get_folder(file, source) if source else None
    chosen = file.messages.filter(folder__in=with_subfolders(root)) if root else file.messages.all()
    originals = list(_with_letters(chosen))
    sources = {one.pk: one.path for one in file.folders.filter(pk__in={m.folder_id for m in originals}).order_by("pk")}
    top = root.path if root else next(iter(sources.values())) if len(sources) == 1 else ""
    targets = {key: ensure_folder(work, box, _target(path, top, folder)) for key, path in sources.items()}
    labels: dict[int, list[str]] = {}
    for key, label in (
        Labelling.objects.filter(label__mailbox=file).order_by("pk").values_list("message", "label__name")
    ):
        labels.setdefault(key, []).append(label)

    threads, present, copies = Threads(), set(), {}
    for held in _with_letters(box.messages.all()):
        threads.add(_links(held), held.thread)
        present.add((held.folder_id, _identity(held)))
    for original in originals:
        target = targets[original.folder_id]
        if duplicates or (target.pk, _identity(original)) not in present:
            present.add((target.pk, _identity(original)))
            kept = ("content_id", "date", "read", "starred", "important", "outgoing")
            copy = Message(mailbox=box, folder=target, **{field: getattr(original, field) for field in kept})
            copy.pk, copy.draft = work.episode.base + work.new_number(), target.path == Role.DRAFTS
            copy.thread = threads.join(_links(original)._replace(conversation=str(original.thread)), copy.number)
            copies[original.pk] = copy
    work.create_many(list(copies.values()))
    attach_labels(work, box, list(copies.values()), [labels.get(key, []) for key in copies])
    return {"imported": len(copies), "duplicates": len(originals) - len(copies)}


@operation(undoable=False)
def close_data_file(work: Work, name: str) -> None:
    """Take a data file out of the folder pane. The file itself, and what was imported from it, stay."""
    file = get_data_file(work.episode, name)
    work.delete(Labelling.objects.filter(label__mailbox=file))
    for model in (Message, Label, Folder):
        work.delete(model.objects.filter(mailbox=file))
    work.delete([file])


@after_each_step
def keep_data_files_unchanged(work: Work) -> None:
    """Nothing is written back to the file, so a change to its mail would be lost when it is closed."""
    changes = [change for change in work.changes if set(change.after or ["deleted"]) not in ({"read"}, {"view"})]
    if not changes or work.op in (open_data_file.__name__, close_data_file.__name__):
        return
    for file in data_files(work.episode):
        own = {file.pk, *file.folders.values_list("pk", flat=True), *file.labels.values_list("pk", flat=True)}
        numbers = {key - work.episode.base for key in (*own, *file.messages.values_list("pk", flat=True))}
        for change in changes:
            row = change.after or change.before or {}
            owned = row.get("mailbox") == file.number or (change.table == "labelling" and row["message"] in numbers)
            if owned or change.number in numbers:
                raise Forbidden(f'The data file "{file.name}" is read-only. Import its mail to work on it.')


def _target(path: str, top: str, folder: str) -> str:
    """The mail of `top` goes into `folder` itself, and other folders become its subfolders."""
    if not folder:
        return path
    names = path.split("/")[top.count("/") + 1 if top else 0 :]
    if names and not top:
        names[0] = _SUBFOLDER_NAMES.get(names[0], names[0])
    return storable_path([*folder.split("/"), *names])


def _with_letters(messages: QuerySet[Message]) -> QuerySet[Message]:
    own = ("folder", "mailbox", "thread", "date", "read", "starred", "important", "outgoing")
    return messages.select_related("content").only(*own, "content__envelope", "content__text").order_by("pk")


def _links(message: Message) -> Links:
    return Links.of_envelope(message.content.envelope)


def _identity(message: Message) -> tuple[object, ...]:
    """A Message-ID is not enough: some mail has none, and some mailers give the same one to different messages."""
    fields = message.content.envelope
    files = tuple(file["name"] for file in fields["attachments"])
    sent = datetime.fromisoformat(fields["date"])
    words = "".join(message.content.text.split())
    return fields["message_id"], fields["author"]["email"].lower(), sent, fields["subject"], words, files
