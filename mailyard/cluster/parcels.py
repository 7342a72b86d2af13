"""Carrying a worker's files to the run's folder. The two share no disk."""

import shutil
from pathlib import Path

from mailyard.errors import MailyardError
from mailyard.files import write_whole

Files = dict[str, bytes]

_EPISODES = "episodes"


class Packer:
    """Packs a worker's own run folder. Worlds and blobs, which episodes share, are packed only once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sent: set[Path] = set()

    def pack(self) -> Files:
        new = {path for path in self.folder.rglob("*") if path.is_file()} - self.sent
        files = {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in new}
        shutil.rmtree(self.folder / _EPISODES, ignore_errors=True)
        self.sent |= {path for path in new if path.exists()}
        return files


def unpack(files: Files, run: Path, episode: str) -> None:
    """Write the files of one episode, in place of any from an earlier try."""
    try:
        if (earlier := run / _EPISODES / episode).exists():
            shutil.rmtree(earlier)
        # Blobs, then the worlds that name them, then the episode, so that a run that is killed holds no half of one.
        for name in sorted(files, key=lambda name: (name.startswith(_EPISODES), name)):
            write_whole(run / name, files[name])
    except OSError as error:
        raise MailyardError(f"Cannot write the episode {episode} to {run}: {error.strerror}.") from error
