"""One task, from reset to its end."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from mailyard.chat import Chat
from mailyard.errors import ApiError, MailyardError, cause_of
from mailyard.inference.prompts import Json, describe, system_prompt
from mailyard.printing import printable
from mailyard.replies import Unreadable, read_action, storable

TRIES_FOR_A_STEP = 3


@dataclass
class Result:
    task_id: str | int
    score: float = 0
    steps: int = 0
    bad_replies: int = 0
    gave_up: bool = False


def call(server: httpx.Client, method: str, path: str, body: Json | None = None) -> Any:
    try:
        # Escaped to ASCII, since a model can write half of a surrogate pair, which UTF-8 can't carry.
        content = None if body is None else json.dumps(body)
        response = server.request(method, path, content=content, headers={"Content-Type": "application/json"})
        reply = response.json()
    except httpx.HTTPError as error:
        raise MailyardError(f"No answer came from the environment at {server.base_url}: {cause_of(error)}") from error
    except ValueError:
        raise MailyardError(
            f"{response.url} answered {response.status_code} without JSON. Was its server started with --openenv?"
        ) from None
    if not response.is_success:
        raise ApiError(response.status_code, str(reply.get("detail", reply) if isinstance(reply, dict) else reply))
    return reply


def play(server: httpx.Client, chat: Chat, task: Json, seed: int, on_step: Callable[[int, float], None]) -> Result:
    result = Result(task["task_id"])
    outcome = call(server, "POST", "reset", {"task_id": result.task_id, "seed": seed})
    messages = [{"role": "system", "content": system_prompt(task, outcome["observation"])}]
    while not outcome["done"]:
        if task["kind"] == "classification":
            del messages[1:]
        messages.append({"role": "user", "content": describe(outcome["observation"], first=not result.steps)})
        outcome = _step(server, chat, outcome["session_id"], messages, result)
        if outcome is None:
            result.gave_up = True
            break
        result.steps += 1
        result.score = outcome["info"]["holistic_score"]
        on_step(result.steps, outcome["reward"])
    return result


def _step(server: httpx.Client, chat: Chat, session: str, messages: list[Json], result: Result) -> Any:
    """The outcome of the model's next action, or None if it gives none. No action is ever made up for it."""
    for _ in range(TRIES_FOR_A_STEP):
        reply = chat.complete(messages)
        messages.append({"role": "assistant", "content": storable(reply) or "(nothing)"})
        try:
            return call(server, "POST", "step", {"session_id": session, "action": read_action(reply)})
        except (Unreadable, ApiError) as error:
            result.bad_replies += 1
            print(printable(f"Task {result.task_id}, step {result.steps + 1}: {error}"), file=sys.stderr)
            messages.append({"role": "user", "content": f"{error} Nothing was done. Answer with one JSON action."})
    return None
