"""One episode: look, ask the model, act."""

from typing import Any

import httpx
from playwright.sync_api import Error, Page

from mailyard.actions import BadAction, Done, fields_of, parse_action
from mailyard.browser import VIEWPORT
from mailyard.chat import Chat, ChatError
from mailyard.client import SECONDS_TO_ANSWER, is_loopback
from mailyard.errors import HarnessError
from mailyard.llm.conversation import Conversation, shortened
from mailyard.llm.settings import read_settings
from mailyard.runner.turn import Assignment, Outcome, Usage
from mailyard.screen import Screen

LONGEST_LOGGED = 20_000


def play(page: Page, assignment: Assignment) -> Outcome:
    """Each reply of the model is a step, whether or not its action could be done."""
    try:
        return _play(page, assignment)
    except ChatError as error:
        raise HarnessError(str(error)) from error
    except Error as error:
        # All that a model can get wrong is a BadAction, so this is no fault of its own.
        raise HarnessError(f"The browser failed: {error.message}") from error


def _play(page: Page, assignment: Assignment) -> Outcome:
    settings = read_settings()
    screen = Screen(page, assignment.url)
    conversation = Conversation(assignment.instruction, assignment.observation, page.viewport_size or VIEWPORT)
    server = httpx.Client(base_url=assignment.url, timeout=SECONDS_TO_ANSWER, trust_env=not is_loopback(assignment.url))
    with settings.chat() as chat, server:
        for step in range(1, assignment.max_steps + 1):
            seen = screen.observe(assignment.observation)
            picture = assignment.folder / f"step-{step:03}.png"
            picture.write_bytes(seen.screenshot or page.screenshot(animations="disabled"))
            reply = chat.complete(conversation.messages(seen, step, assignment.max_steps), **settings.parameters)
            line: dict[str, Any] = {"text": shortened(reply, LONGEST_LOGGED), "screenshot": picture.name}
            try:
                action = parse_action(reply)
                line["action"] = fields_of(action)
                if label := screen.label(line["action"].get("element", 0)):
                    line["element"] = label[:200]
            except BadAction as error:
                line["error"] = str(error)
            # Logged ahead of the action, so that a replay shows the reply before the operations that it caused.
            _log(server, line | {"usage": _usage(chat).model_dump()})
            if "error" not in line:
                try:
                    screen.act(action)
                except BadAction as error:
                    line["error"] = str(error)
                    _log(server, {"error": line["error"]})
            if "error" not in line and isinstance(action, Done):
                return Outcome(answer=action.answer, steps=step, usage=_usage(chat))
            conversation.add(reply, _result(line))
        return Outcome(stop="max_steps", steps=assignment.max_steps, usage=_usage(chat))


def _result(line: dict[str, Any]) -> str:
    if "error" in line:
        return f"Error: {line['error']}"
    # Numbers change with the page, so the history names the element.
    return f"Performed on {line['element']}." if "element" in line else "Performed."


def _usage(chat: Chat) -> Usage:
    return Usage(input_tokens=chat.usage.input_tokens, output_tokens=chat.usage.output_tokens)


def _log(server: httpx.Client, line: dict[str, Any]) -> None:
    try:
        server.post("log", json=line).raise_for_status()
    except httpx.HTTPError as error:
        raise HarnessError(f"The server did not log the agent's step: {error}") from error
