"""A client of an OpenAI-compatible chat endpoint."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import httpx

from mailyard.client import is_loopback
from mailyard.errors import MailyardError, cause_of

ATTEMPTS = 6
LONGEST_WAIT = 60
_PASSING = (408, 429, 500, 502, 503, 504)


class ChatError(MailyardError):
    """The endpoint gave no reply."""


@dataclass
class Usage:
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Chat:
    """`base_url` is what precedes `/chat/completions`. `usage` adds up what the endpoint reports."""

    def __init__(self, base_url: str, model: str, api_key: str | None = None, *, timeout: float = 300) -> None:
        self.url = f"{checked_url(base_url, 'The chat endpoint')}/chat/completions"
        self.model = model
        self.usage = Usage()
        key = (api_key or "").strip()
        if not (key.isascii() and key.isprintable()):
            raise ChatError("The API key has characters that a header can't carry.")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._http = httpx.Client(headers=headers, timeout=timeout, trust_env=not is_loopback(self.url))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def complete(self, messages: Sequence[dict[str, Any]], **parameters: Any) -> str:
        """The model's next message. `parameters`, such as `temperature`, go into the request as they are."""
        response = self._post({"model": self.model, "messages": list(messages), **parameters})
        try:
            reply = response.json()
            content = reply["choices"][0]["message"].get("content") or ""
            text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
            usage = reply.get("usage") or {}
            read, written = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ChatError(f"{self.url} did not answer with a chat completion: {response.text[:300]}") from None
        self.usage.requests += 1
        self.usage.input_tokens += read
        self.usage.output_tokens += written
        return text

    def _post(self, body: dict[str, Any]) -> httpx.Response:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                response = self._http.post(self.url, json=body)
            except httpx.HTTPError as error:
                raise ChatError(f"No answer came from {self.url}: {cause_of(error)}") from error
            if response.is_success:
                return response
            if response.status_code not in _PASSING or attempt == ATTEMPTS:
                break
            time.sleep(_seconds_to_wait(response, attempt))
        raise ChatError(f"{self.url} answered {response.status_code}: {response.text[:300]}")


def checked_url(url: str, name: str) -> str:
    """An http or https URL, without its last slash."""
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL as error:
        raise MailyardError(f"{name} {url!r} is not a URL: {error}") from None
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise MailyardError(f"{name} {url!r} is not an http or https URL.")
    return url.rstrip("/")


def _seconds_to_wait(response: httpx.Response, attempt: int) -> float:
    try:
        asked = float(response.headers.get("Retry-After", ""))
    except ValueError:
        asked = math.nan
    return min(asked if asked >= 0 else 2**attempt, LONGEST_WAIT)
