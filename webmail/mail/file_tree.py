"""Arranging Files: folders, uploads, saved attachments, moving and deleting. Nothing here writes over a file."""

from typing import Annotated

from pydantic import Field

from webmail.errors import Missing, Refused
from webmail.formats.folding import fold
from webmail.limits import MAX_FILE_BYTES, size_text
from webmail.mail.access import find_messages
from webmail.mail.files import MAX_DEPTH, Entry, check_name, file_at, get_entry
from webmail.mail.reading import open_attachment
from webmail.models import Blob, Episode, File
from webmail.store.registry import Arguments, Id, operation
from webmail.store.work import Work


class Upload(Arguments):
    name: str
    blob: str


def all_folders(episode: Episode) -> list[Entry]:
    """Every folder from the root down, each followed by those inside it."""
    paths = {""}
    for row in File.of(episode):
        paths |= {parent.path for parent in Entry(row.path).parents} | ({row.path} if row.is_folder else set())
    return [Entry(path) for path in sorted(paths, key=lambda path: (fold(path).split("/"), path))]


def require_uploadable(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refused(f"You can upload at most {size_text(MAX_FILE_BYTES)} at a time. Nothing was uploaded.")


@operation()
def create_file_folder(work: Work, name: str, folder: str = "") -> dict[str, str]:
    """Create a folder in Files, inside `folder`."""
    return {"path": _folder_path(work, folder, name)}


@operation()
def upload_files(work: Work, files: Annotated[list[Upload], Field(min_length=1)], folder: str = "") -> None:
    """Put stored bytes in a folder of Files: all of them, or none."""
    sizes = dict(Blob.objects.filter(pk__in=[file.blob for file in files]).values_list("hash", "size"))
    require_uploadable(sum(sizes.get(file.blob, 0) for file in files))
    for file in files:
        if file.blob not in sizes:
            raise Missing(f'There is no stored file for "{file.name}".')
        path = _free_path(work, folder, file.name)
        work.create(File(path=path, blob_id=file.blob, size=sizes[file.blob], modified=work.now))


@operation()
def save_attachment(
    work: Work, message: Id, index: int, name: str, folder: str = "", new_folder: str = ""
) -> dict[str, str]:
    """Save an attachment, counted from 0, in `folder` or in a `new_folder` inside it. This counts as opening it."""
    open_attachment(work, message, index)
    work.settle()
    file = find_messages(work, [message])[0].content.letter.attachments[index]
    path = _free_path(work, _folder_path(work, folder, new_folder or None), name)
    work.create(File(path=path, blob_id=file.blob, size=file.size, modified=work.now))
    return {"path": path}


@operation()
def move_file(
    work: Work, path: str, folder: str | None = None, name: str | None = None, new_folder: str = ""
) -> dict[str, str]:
    """Move or rename a file, or a folder with all that it holds. What is left out stays as it is."""
    entry, rows = _with_contents(work, path)
    home = entry.parents[-1].path
    folder = _folder_path(work, home if folder is None else folder, new_folder or None)
    name = entry.name if name is None else name
    if f"{folder}/".startswith(f"{entry.path}/"):
        raise Refused("A folder can't be moved into itself.")
    if folder == home and fold(name) == fold(entry.name):
        check_name(name)
        target = _joined(folder, name)
    else:
        target = _free_path(work, folder, name)
    for row in rows:
        moved = target + row.path.removeprefix(entry.path)
        if moved.count("/") >= MAX_DEPTH:
            raise Refused(f"Folders can be nested at most {MAX_DEPTH} deep.")
        work.update([row], path=moved)
    _keep_folder(work, home)
    return {"path": target}


@operation()
def delete_file(work: Work, path: str) -> None:
    """Delete a file, or a folder with all that it holds."""
    entry, rows = _with_contents(work, path)
    work.delete(rows)
    _keep_folder(work, entry.parents[-1].path)


def _joined(folder: str, name: str) -> str:
    return f"{folder}/{name}".removeprefix("/")


def _folder_path(work: Work, folder: str, new: str | None = None) -> str:
    """The path of a folder that exists, or of a `new` one that this makes inside it."""
    if new is not None:
        return work.create(File(path=_free_path(work, folder, new), modified=work.now)).path
    entry = get_entry(work.episode, folder)
    if entry.file:
        raise Refused(f'"{entry.name}" is a file, not a folder.')
    return entry.path


def _free_path(work: Work, folder: str, name: str) -> str:
    check_name(name)
    path = _joined(_folder_path(work, folder), name)
    file_at(work.episode, path, replace=False)
    return path


def _with_contents(work: Work, path: str) -> tuple[Entry, list[File]]:
    entry = get_entry(work.episode, path)
    if not entry.path:
        raise Refused("My files itself can't be renamed, moved or deleted.")
    rows = File.of(work.episode).order_by("pk")
    return entry, [row for row in rows if f"{row.path}/".startswith(f"{entry.path}/")]


def _keep_folder(work: Work, path: str) -> None:
    """A folder without a row would vanish with the last thing in it."""
    if path and Entry(path) not in all_folders(work.episode):
        work.create(File(path=path, modified=work.now))
