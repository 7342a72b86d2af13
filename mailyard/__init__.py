"""A webmail for measuring agents. Importing this loads only the HTTP client; the server is another process."""

from mailyard.async_client import AsyncEpisode, AsyncYard, connect_async, serve_async
from mailyard.client import Episode, Yard, connect
from mailyard.embedded import serve
from mailyard.errors import ApiError, HarnessError, MailyardError
from mailyard.types import Grade, State, Task

__all__ = [
    "ApiError",
    "AsyncEpisode",
    "AsyncYard",
    "Episode",
    "Grade",
    "HarnessError",
    "MailyardError",
    "State",
    "Task",
    "Yard",
    "connect",
    "connect_async",
    "serve",
    "serve_async",
]
