"""The tasks in BrowserGym. Importing this registers `browsergym/mailyard.<task>.<skin>` for each."""

import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from mailyard.adapters.hosting import installed_tasks, shared_yard
from mailyard.browser import VIEWPORT, launch_options, let_finish, open_mailbox
from mailyard.client import Episode
from mailyard.errors import HarnessError, MailyardError
from mailyard.replies import storable
from mailyard.runner.agents import agent_named
from mailyard.runner.plan import Trial, choose, plan
from mailyard.runner.turn import Assignment

try:
    from browsergym.core import _get_global_playwright
    from browsergym.core.registration import register_task
    from browsergym.core.task import AbstractBrowserTask
except ModuleNotFoundError as error:
    raise MailyardError("The BrowserGym adapter needs an extra: pip install 'mailyard[browsergym]'") from error

Fields = dict[str, Any]

HOW_TO_END = "When you have finished, send the user a message, with the answer if one is asked for. That ends the task."


class MailyardTask(AbstractBrowserTask):
    """One episode. Each registered task is a subclass that sets `trial`."""

    trial: Trial

    @classmethod
    def get_task_id(cls) -> str:
        return f"mailyard.{cls.trial.task}.{cls.trial.skin}"

    def __init__(self, seed: int | None = None, options: Fields | None = None, server: str | None = None) -> None:
        super().__init__(seed)
        self.viewport = dict(VIEWPORT)
        self.slow_mo = 0
        self.timeout = 30_000
        self.locale = "en-US"
        self.timezone_id = "UTC"
        seed = int(self.random.randint(2**31 - 1) if seed is None else seed)
        self.trial = self.trial.model_copy(update={"seed": seed, "options": options or {}})
        self.server = server
        self._episode: Episode | None = None
        self._paid = 0.0

    @property
    def episode(self) -> Episode:
        if not self._episode:
            raise MailyardError("The task has no episode. Call the environment's reset() first.")
        return self._episode

    def setup(self, page: Page) -> tuple[str, Fields]:
        self.teardown()
        trial = self.trial
        self._episode = episode = shared_yard(self.server).start(trial.task, trial.seed, trial.skin, trial.options)
        self._paid = 0.0
        open_mailbox(page, episode.url)
        info = trial.model_dump(include={"task", "version", "skin", "seed"})
        return f"{episode.instruction}\n\n{HOW_TO_END}", info | {
            "api_url": episode.api_url,
            "api_token": episode.api_token,
        }

    def validate(self, page: Page, chat_messages: list[Fields]) -> tuple[float, bool, str, Fields]:
        """The reward is the change in the score, so an episode's rewards add up to its score.

        A full score ends nothing: an agent has to know when to stop, as it does in `mailyard eval`.
        """
        episode = self.episode
        for tab in page.context.pages:
            if tab.url.startswith(episode.url):
                let_finish(tab)
        answer = _answer(chat_messages)
        done = answer is not None or episode.yard.episode(episode.id).finished
        grade = episode.finish(answer) if done else episode.grade()
        reward, self._paid = grade.score - self._paid, grade.score
        return reward, done, "", grade.model_dump(mode="json")

    def cheat(self, page: Page, chat_messages: list[Fields]) -> None:
        """Play the reference solution on an untouched mailbox, show the result in `page`, and answer in the chat.

        The solution runs in a child process with a browser of its own, because `tasks` may be the user's here.
        """
        episode = self.episode
        with tempfile.TemporaryDirectory(prefix="mailyard-") as folder, closing(agent_named("reference")) as agent:
            agent.prepare()
            outcome = agent.play(
                Assignment(
                    trial=self.trial,
                    url=episode.url,
                    instruction=episode.instruction,
                    api_url=episode.api_url,
                    api_token=episode.api_token,
                    folder=Path(folder),
                    max_steps=self.trial.max_steps,
                )
            )
        if outcome.error:
            raise HarnessError(f"The reference solution of {self.trial.task} failed. {outcome.error}")
        open_mailbox(page, episode.url)
        chat_messages.append({"role": "assistant", "timestamp": time.time(), "message": outcome.answer or "Done."})

    def teardown(self) -> None:
        if self._episode:
            # A shared server may have stopped first.
            with suppress(MailyardError):
                self._episode.delete()
        self._episode = None


def use_mailyards_browser() -> None:
    """Make BrowserGym launch the browser that Mailyard finds. Its chat window has no option for that."""
    ours = launch_options()
    chromium = _get_global_playwright().chromium

    def launch(**theirs: Any) -> Browser:
        options = ours | theirs | {"args": [*ours["args"], *theirs.get("args", ())]}
        return type(chromium).launch(chromium, **options)

    chromium.launch = launch


def _answer(chat_messages: list[Fields]) -> str | None:
    """The agent's first message. BrowserGym puts a greeting in its mouth ahead of the goal."""
    roles = [message["role"] for message in chat_messages]
    for message in chat_messages[roles.index("user") if "user" in roles else 0 :]:
        if message["role"] in ("assistant", "infeasible"):
            return storable(message["message"])
    return None


def _register() -> list[str]:
    ids = []
    tasks = choose(installed_tasks(), names=(), tags=(), skin=None, agent="reference")
    for trial in plan(tasks, seeds=[0], options={}):
        task: Any = type("MailyardTask", (MailyardTask,), {"trial": trial})
        register_task(task.get_task_id(), task, max_episode_steps=trial.max_steps)
        ids.append(task.get_task_id())
    return ids


TASK_IDS = _register()
"""Each is an environment's id without its `browsergym/`."""
