"""Writing an episode into a run's folder."""

import base64
import gzip
import json
from pathlib import Path
from typing import Any

from mailyard.client import Episode
from mailyard.errors import MailyardError
from mailyard.files import write_whole
from mailyard.runs.records import blob_path, world_path


def save_episode(run_folder: str | Path, name: str, episode: Episode) -> Path:
    """Write `episodes/<name>/episode.json`, with the world and blobs that the run lacks. Returns its folder.

    Several processes may save to one run at once.
    """
    if name in ("", "..") or Path(name).name != name:
        raise MailyardError(f"{name!r} can't be the name of an episode's folder.")
    run, request = Path(run_folder), episode.yard.request

    def save_blobs(holder: dict[str, Any]) -> None:
        for key in holder["blobs"]:
            if not blob_path(run, key).is_file():
                _write(blob_path(run, key), _packed(base64.b64decode(request("GET", f"blobs/{key}")["data"])))

    record = request("GET", f"episodes/{episode.id}/record")
    # Each file is written after those that it names, so a run that is killed holds no half of an episode.
    if not world_path(run, record["world"]).is_file():
        world = request("GET", f"episodes/{episode.id}/world")
        save_blobs(world)
        _write(world_path(run, record["world"]), _packed(_json(world)))
    save_blobs(record)
    folder = run / "episodes" / name
    _write(folder / "episode.json", _json(record))
    return folder


def _json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def _write(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise MailyardError(f"Cannot write {path}: {error.strerror}.") from error
