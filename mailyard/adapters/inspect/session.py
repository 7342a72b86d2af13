"""One sample's episode and browser. Its methods block, so Inspect's event loop calls them in threads."""

from contextlib import suppress
from typing import Any

import httpx
from inspect_ai.util import store

from mailyard.actions import BadAction, Done
from mailyard.client import SECONDS_TO_ANSWER, Episode, Yard, is_loopback
from mailyard.errors import MailyardError
from mailyard.replies import storable
from mailyard.runner.plan import Trial
from mailyard.screen import Observation, Sight, Window
from mailyard.types import Grade

_KEY = "mailyard:session"
# Inspect writes a sample's store to the log, so that holds only the key.
_SESSIONS: dict[str, "Session"] = {}


class Session:
    episode: Episode

    def __init__(self, key: str, trial: Trial, sight: Sight) -> None:
        self.trial = trial
        self.sight = sight
        self.steps = 0
        self.done = False
        self.answer: str | None = None
        self._key = key
        self._window = Window()
        _SESSIONS[key] = self
        store().set(_KEY, key)

    @property
    def over(self) -> bool:
        return self.done or self.steps >= self.trial.max_steps

    def open(self, yard: Yard) -> Observation:
        trial = self.trial
        self.episode = yard.start(trial.task, trial.seed, trial.skin, trial.options)
        self._window.open(self.episode.url)
        return self.observe()

    def observe(self) -> Observation:
        return self._window.observe(self.sight)

    def act(self, fields: dict[str, Any]) -> None:
        self._take_step()
        if isinstance(action := self._window.act(fields), Done):
            self.done, self.answer = True, action.answer

    def call_api(self, method: str, path: str, body: str) -> httpx.Response:
        self._take_step()
        base = self.episode.api_url
        headers = {"Authorization": f"Bearer {self.episode.api_token}", "Content-Type": "application/json"}
        try:
            url = httpx.URL(base).join(path.removeprefix("/"))
        except (ValueError, httpx.InvalidURL):
            url = httpx.URL()
        if not str(url).startswith(base) or ".." in url.path.split("/"):
            raise BadAction("Give a path inside the Gmail API, such as gmail/v1/users/me/messages.")
        with httpx.Client(headers=headers, timeout=SECONDS_TO_ANSWER, trust_env=not is_loopback(base)) as client:
            return client.request(method, url, content=body.encode(errors="replace"))

    def finish(self, last_words: str) -> Grade:
        """An agent that never said `done` has its last words for an answer."""
        if not self.done:
            self.answer = storable(last_words) or None
        return self.episode.finish(self.answer)

    def close(self) -> None:
        del _SESSIONS[self._key]
        try:
            self._window.close()
        finally:
            if hasattr(self, "episode"):
                # A shared server may have stopped first.
                with suppress(MailyardError):
                    self.episode.delete()

    def _take_step(self) -> None:
        if self.over:
            raise BadAction("The task has ended, so nothing was done.")
        self.steps += 1


def find_session() -> Session | None:
    return _SESSIONS.get(store().get(_KEY, ""))


def current_session() -> Session:
    if not (session := find_session()):
        raise MailyardError("No mailbox is open. Mailyard's tools and scorer work only while its task `webmail` runs.")
    return session
