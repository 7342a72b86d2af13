"""OpenEnv over a WebSocket. A connection plays one episode at a time, and an error leaves it open."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import Any

from django.db import close_old_connections

from mailyard.server.faults import explain_fault
from mailyard.server.openenv import schemas, sessions
from mailyard.server.openenv.schemas import Json
from webmail.errors import Conflict, Refused

_log = logging.getLogger("django.request")


class Conversation:
    def __init__(self) -> None:
        self.key: str | None = None

    def answer(self, text: str | bytes) -> Json | None:
        """The reply to a frame, or None if it asks to close."""
        try:
            frame = sessions.parse(text)
        except Refused as error:
            return _error("INVALID_JSON" if isinstance(error, schemas.Invalid) else "VALIDATION_ERROR", str(error))
        kind = frame.get("type") if isinstance(frame, dict) else None
        if kind not in ("reset", "step", "state", "close"):
            return _error("UNKNOWN_TYPE", "A message is an object whose type is reset, step, state or close.")
        try:
            return None if kind == "close" else self._perform(kind, frame.get("data"))
        except Refused as error:
            return _error("VALIDATION_ERROR" if isinstance(error, schemas.Invalid) else "EXECUTION_ERROR", str(error))
        except Exception as error:
            if fault := explain_fault(error):
                return _error("EXECUTION_ERROR", str(fault))
            _log.exception("An OpenEnv %s failed", kind)
            return _error("EXECUTION_ERROR", "The server failed. Its log has the cause.")
        finally:
            # Django does this after each HTTP request, so that a broken connection is not kept.
            close_old_connections()

    def _perform(self, kind: str, data: object) -> Json:
        if kind == "state":
            state = sessions.state(self.key).model_dump() if self.key else {"episode_id": None, "step_count": 0}
            return {"type": "state", "data": state}
        if kind == "reset":
            outcome = sessions.reset({} if data is None else data, over_http=False)
            self.key = outcome.session_id
        elif self.key:
            outcome = sessions.step(self.key, data)
        else:
            raise Conflict("No episode has been started on this connection. Reset first.")
        reply = outcome.model_dump(mode="json")
        # OpenEnv's client hands on only the observation, the reward and `done`.
        reply["observation"]["info"] = reply["info"]
        return {"type": "observation", "data": reply}


def _error(code: str, message: str) -> Json:
    return {"type": "error", "data": {"message": message, "code": code}}


async def converse(
    receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]], pool: Executor
) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    conversation, loop = Conversation(), asyncio.get_running_loop()
    while (event := await receive())["type"] == "websocket.receive":
        reply = await loop.run_in_executor(pool, conversation.answer, event.get("text") or event.get("bytes") or "")
        if reply is None:
            await send({"type": "websocket.close", "code": 1000})
            return
        await send({"type": "websocket.send", "text": json.dumps(reply)})
