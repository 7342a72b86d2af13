"""Finding and reading an episode's files. A folder exists if it has a row, or if anything lies in it."""

from dataclasses import dataclass

from charset_normalizer import from_bytes

from webmail.errors import Missing
from webmail.formats.folding import fold
from webmail.models import Episode, File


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
    """The file's text, or None if it holds none."""
    data = read_bytes(file)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        guess = from_bytes(data).best()
        if guess is None:
            return None
        text = str(guess)
    return None if "\x00" in text else text
