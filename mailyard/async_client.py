"""The client for asyncio. Each method does what its namesake in `mailyard.client` does, by sending the same call."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from datetime import datetime
from typing import Any, Self

import httpx

from mailyard import calls
from mailyard.calls import Call, RawMail, T
from mailyard.client import BaseEpisode, BaseYard, control_token
from mailyard.embedded import serve
from mailyard.transfers import FilePath, Progress, reading, writing
from mailyard.types import EpisodeInfo, ExportedFilters, Grade, Imported, JournalEntry, State, Task


class AsyncYard(BaseYard):
    """A Mailyard server. The tasks of one event loop may share one."""

    def __init__(self, url: str, token: str) -> None:
        super().__init__(url, token)
        self._http = httpx.AsyncClient(**self._http_options())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._http.aclose()

    async def tasks(self) -> list[Task]:
        return await self.send(calls.tasks())

    async def start(
        self, task: str, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
    ) -> "AsyncEpisode":
        return AsyncEpisode(self, await self.send(calls.start(task, seed, skin, options)))

    async def start_group(
        self, task: str, size: int, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
    ) -> list["AsyncEpisode"]:
        group = await self.send(calls.start_group(task, size, seed, skin, options))
        return [AsyncEpisode(self, info) for info in group]

    async def episode(self, id: int) -> "AsyncEpisode":
        return AsyncEpisode(self, await self.send(calls.episode(id)))

    async def request(self, method: str, path: str, **options: Any) -> Any:
        return await self.send(calls.request(method, path, **options))

    async def send(self, call: Call[T]) -> T:
        try:
            return call.read(await self._http.request(call.method, call.path, **call.options))
        except httpx.RequestError as error:
            raise self._no_answer(error) from error

    async def download(self, call: Call[None], file: FilePath) -> None:
        try:
            with writing(file) as stream:
                async with self._http.stream(call.method, call.path, **call.options) as response:
                    if not response.is_success:
                        await response.aread()
                        call.read(response)
                    async for piece in response.aiter_bytes():
                        stream.write(piece)
        except httpx.RequestError as error:
            raise self._no_answer(error) from error


class AsyncEpisode(BaseEpisode):
    """One mailbox and its task. The attributes say how it stood when this object was made."""

    def __init__(self, yard: AsyncYard, info: EpisodeInfo) -> None:
        super().__init__(info)
        self.yard = yard

    async def grade(self) -> Grade:
        return await self.yard.send(calls.grade(self.id))

    async def finish(self, answer: str | None = None) -> Grade:
        return await self.yard.send(calls.finish(self.id, answer))

    async def state(self) -> State:
        return await self.yard.send(calls.state(self.id))

    async def eml(self, message: int) -> bytes:
        return await self.yard.send(calls.eml(self.id, message))

    async def perform(self, op: str, /, **arguments: Any) -> dict[str, Any]:
        return await self.yard.send(calls.perform(self.id, op, arguments))

    async def journal(self) -> list[JournalEntry]:
        return await self.yard.send(calls.journal(self.id))

    async def log(self, /, **fields: Any) -> int:
        return await self.yard.send(calls.log(self.id, fields))

    async def deliver(self, message: RawMail, mailbox: str | None = None) -> list[int]:
        return await self.yard.send(calls.deliver(self.id, message, mailbox))

    async def place(
        self,
        message: RawMail,
        *,
        folder: str = "Inbox",
        labels: Sequence[str] = (),
        date: datetime | None = None,
        read: bool | None = None,
        starred: bool = False,
        mailbox: str | None = None,
    ) -> int:
        return await self.yard.send(
            calls.place(self.id, message, folder, labels, date, read=read, starred=starred, mailbox=mailbox)
        )

    async def import_file(
        self, file: FilePath | bytes, *, mailbox: str | None = None, progress: Progress | None = None
    ) -> Imported:
        with reading(file) as upload:

            async def pieces() -> AsyncIterator[bytes]:
                for piece in upload.pieces(progress):
                    yield piece

            return await self.yard.send(calls.import_file(self.id, upload, pieces(), mailbox))

    async def export_mbox(self, file: FilePath, *, mailbox: str | None = None) -> None:
        await self.yard.download(calls.export_mbox(self.id, mailbox), file)

    async def export_filters(self, *, mailbox: str | None = None) -> ExportedFilters:
        return await self.yard.send(calls.export_filters(self.id, mailbox))

    async def advance_clock(self, seconds: int) -> datetime:
        return await self.yard.send(calls.advance_clock(self.id, seconds))

    async def fork(self, step: int | None = None) -> "AsyncEpisode":
        return AsyncEpisode(self.yard, await self.yard.send(calls.fork(self.id, step)))

    async def delete(self) -> None:
        await self.yard.send(calls.delete(self.id))


def connect_async(url: str, token: str | None = None) -> AsyncYard:
    """An async client of a running server. The control token defaults to MAILYARD_TOKEN."""
    return AsyncYard(url, control_token(url, token))


@asynccontextmanager
async def serve_async(**options: Any) -> AsyncIterator[AsyncYard]:
    """`serve`, with the same options, for an `async with` block. The loop runs on while the server starts and stops."""
    server = ExitStack()
    # With one thread the stop waits for the start, so a cancellation in between leaves no server behind.
    thread = ThreadPoolExecutor(max_workers=1)
    try:
        started = await asyncio.wrap_future(thread.submit(lambda: server.enter_context(serve(**options))))
        async with AsyncYard(started.url, started.token) as yard:
            yield yard
    finally:
        stopped = thread.submit(server.close)
        thread.shutdown(wait=False)
        await asyncio.shield(asyncio.wrap_future(stopped))
