"""Episodes of the data folder, reached without a server. The methods are those of the client's `Yard` and `Episode`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.db import DatabaseError

from mailyard.errors import ApiError
from mailyard.server.faults import explain_fault
from mailyard.server.presence import running_server
from mailyard.transfers import FilePath, Progress, reading, writing
from mailyard.types import Imported
from tasks import loader
from webmail.errors import Refused
from webmail.mail.access import named_mailbox
from webmail.mail.exporting import export_mbox
from webmail.mail.importing import import_file
from webmail.models import Episode
from webmail.store.episodes import delete_block
from webmail.store.expiry import find_episode
from webmail.store.work import WORLD


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (Refused, DatabaseError) as error:
        if refused := explain_fault(error):
            raise ApiError(refused.status, str(refused)) from None
        raise


class LocalEpisode:
    def __init__(self, episode: Episode, otherwise: str) -> None:
        self._episode, self._otherwise, self.id, self.step = episode, otherwise, episode.pk, episode.step

    @property
    def url(self) -> str:
        return (running_server() or settings.PUBLIC_URL or self._otherwise) + self._episode.path

    def import_file(self, file: FilePath, *, mailbox: str | None = None, progress: Progress | None = None) -> Imported:
        with _explained(), reading(file) as upload:

            def tell(done: int) -> None:
                if progress:
                    progress(min(done, upload.size), upload.size)

            result = import_file(self._episode, upload.stream, upload.name, by=WORLD, progress=tell, mailbox=mailbox)
            tell(upload.size)
        return Imported.model_validate(asdict(result))

    def export_mbox(self, file: FilePath, *, mailbox: str | None = None) -> None:
        with _explained(), writing(file) as stream:
            stream.writelines(export_mbox(named_mailbox(self._episode, mailbox)))

    def delete(self) -> None:
        with _explained():
            delete_block(self._episode)


class LocalYard:
    """While no server runs, URLs are those of one that will be started at `port`."""

    def __init__(self, port: int) -> None:
        self._url = f"http://127.0.0.1:{port}"

    def start(self, task: str, *, skin: str | None, options: dict[str, Any] | None) -> LocalEpisode:
        with _explained():
            return LocalEpisode(loader.start(task, 0, skin, options), self._url)

    def episode(self, id: int) -> LocalEpisode:
        with _explained():
            return LocalEpisode(find_episode(id), self._url)
