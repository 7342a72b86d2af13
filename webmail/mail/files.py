"""Finding, reading and writing an episode's files. A folder exists if it has a row, or if anything lies in it."""

import unicodedata
from dataclasses import dataclass

from charset_normalizer import from_bytes

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.folding import fold
from webmail.models import Episode, File
from webmail.store.registry import operation
from webmail.store.shared import store_bytes
from webmail.store.work import Work

MARKDOWN = frozenset({"md", "markdown"})
TEXT = frozenset({"", "txt", "text", "log", "csv", "tsv", "json", "xml", "yaml", "yml", "ini", "ics", "vcf", "py"})
MAX_TEXT = 1 << 20
MAX_NAME = 255
MAX_DEPTH = 20


@dataclass(frozen=True)
class Entry:
    """A file, or a folder where `file` is None. The root's path is empty."""

    path: str
    file: File | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def suffix(self) -> str:
        _, dot, suffix = self.name.rpartition(".")
        return suffix.lower() if dot else ""

    @property
    def is_text(self) -> bool:
        return self.suffix in MARKDOWN | TEXT

    @property
    def parents(self) -> list["Entry"]:
        """The folders that hold it, from the root down."""
        parts = self.path.split("/") if self.path else []
        return [Entry("/".join(parts[:depth])) for depth in range(len(parts))]


def get_entry(episode: Episode, path: str) -> Entry:
    entry = Entry(path.strip("/"))
    if not entry.path:
        return entry
    found = next((child for child in children(episode, entry.parents[-1]) if child.path == entry.path), None)
    if found is None:
        raise Missing(f'There is no file or folder "{entry.path}".')
    return found


def children(episode: Episode, folder: Entry) -> list[Entry]:
    """What a folder holds: its folders, then its files, each by name."""
    prefix = f"{folder.path}/" if folder.path else ""
    entries: dict[str, Entry] = {}
    # The prefix is compared here because SQLite's LIKE ignores case.
    for row in File.of(episode).order_by("pk"):
        if row.path.startswith(prefix):
            name, deeper, _ = row.path.removeprefix(prefix).partition("/")
            entries[name] = Entry(prefix + name, None if deeper or row.is_folder else row)
    return sorted(entries.values(), key=lambda entry: (entry.file is not None, fold(entry.name), entry.name))


def read_bytes(file: File) -> bytes:
    return file.blob.payload.read() if file.blob else b""


def read_text(file: File) -> str | None:
    return text_of(read_bytes(file))


def text_of(data: bytes) -> str | None:
    """The text that the bytes hold, or None if they hold none."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        guess = from_bytes(data).best()
        if guess is None:
            return None
        text = str(guess)
    return None if "\x00" in text else text


def check_name(name: str) -> None:
    """Refuse what can't be one part of a path."""
    if not name.strip():
        raise Refused("Enter a name for the file or folder.")
    if "/" in name or "\\" in name:
        raise Refused("A name can't contain a slash.")
    if name == "." or ".." in name:
        raise Refused('A name can\'t be "." or contain "..".')
    if name != name.strip() or any(unicodedata.category(character) == "Cc" for character in name):
        raise Refused("A name can't begin or end with a space, or contain a line break or a control character.")
    if len(name) > MAX_NAME:
        raise Refused(f"A name can have at most {MAX_NAME} characters, and this one has {len(name):,}.")


@operation()
def write_file(work: Work, path: str, text: str, replace: bool = True) -> dict[str, int]:
    """Create a text file, and any folders on its path, or replace its text. Without `replace` it must be new."""
    data = text.encode()
    if len(data) > MAX_TEXT:
        raise Refused(f"A text file can hold at most {MAX_TEXT:,} bytes, and this one has {len(data):,}.")
    file = file_at(work.episode, path, replace)
    if not Entry(path).is_text:
        raise Refused(f'"{Entry(path).name}" is not a name for a text file. End it in .txt or .md.')
    blob = store_bytes(data)
    if file is None:
        file = work.create(File(path=path, blob_id=blob, size=len(data), modified=work.now))
    elif file.blob_id != blob:
        work.update([file], blob=blob, size=len(data), modified=work.now)
    return {"file": file.number}


def file_at(episode: Episode, path: str, replace: bool) -> File | None:
    """The file to write over, or None where the path is free. Names that differ only in case collide."""
    names = path.split("/")
    if len(names) > MAX_DEPTH:
        raise Refused(f"Folders can be nested at most {MAX_DEPTH} deep.")
    entry = Entry("")
    for depth, name in enumerate(names, 1):
        held = children(episode, entry)
        alike = [child for child in held if child.name == name] or [c for c in held if fold(c.name) == fold(name)]
        if not alike:
            for new in names[depth - 1 :]:
                check_name(new)
            return None
        entry = alike[0]
        fits = entry.file is None if depth < len(names) else entry.file is not None and replace
        if entry.name != name or not fits:
            raise Conflict(f'There is already a {"file" if entry.file else "folder"} called "{entry.name}" here.')
    return entry.file
