"""The classification tasks: one message a step, and no mailbox. The score is the mean reward over all the messages."""

from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from mailyard.server.models import OpenEnvSession
from mailyard.server.openenv import schemas
from tasks import classification

TITLES = {
    1: "Classify mail with clear signals",
    2: "Classify mail with mixed signals",
    3: "Classify mail that needs business and regulatory knowledge",
}
ACTION = TypeAdapter(classification.Answer)

_cases = lru_cache(maxsize=256)(classification.cases)


class Classifying:
    def __init__(self, number: int) -> None:
        self.number = number
        self.id: str | int = number

    def describe(self) -> schemas.TaskInfo:
        return schemas.TaskInfo(
            task_id=self.id,
            title=TITLES[self.number],
            kind="classification",
            max_steps=classification.CASES,
            action_schema=ACTION.json_schema(),
        )

    def start(self, session: OpenEnvSession) -> schemas.Observation:
        session.max_steps = len(_cases(self.number, session.seed))
        return self._observe(session)

    def step(self, session: OpenEnvSession, data: object) -> tuple[schemas.Observation, Any]:
        answer = schemas.validated(ACTION, data, "action")
        reward = classification.reward(_cases(self.number, session.seed)[len(session.rewards)], answer)
        session.rewards.append(reward.value)
        session.score = round(sum(session.rewards) / session.max_steps, 9)
        session.done = len(session.rewards) >= session.max_steps
        return self._observe(session), reward.detail

    def _observe(self, session: OpenEnvSession) -> schemas.ClassificationObservation:
        step = len(session.rewards)
        shown: schemas.Json = {}
        if not session.done:
            case = _cases(self.number, session.seed)[step]
            shown = {name: getattr(case, name) for name in ("email_id", "subject", "body", "sender", "timestamp")}
        return schemas.ClassificationObservation(
            step_number=step, task_id=self.number, instructions=classification.instructions(self.number), **shown
        )
