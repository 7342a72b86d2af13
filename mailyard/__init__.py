"""A webmail for measuring agents. Importing this loads only the HTTP client; the server is another process."""

from mailyard.client import Episode, Yard, connect
from mailyard.embedded import serve
from mailyard.errors import ApiError, MailyardError
from mailyard.types import Grade, State, Task

__all__ = ["ApiError", "Episode", "Grade", "MailyardError", "State", "Task", "Yard", "connect", "serve"]
