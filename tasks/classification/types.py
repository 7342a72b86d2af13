"""A message to classify, an answer, and what it earns."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field

Priority = Literal["low", "medium", "high", "critical"]
Department = Literal["sales", "support", "billing", "engineering", "hr", "spam"]
PRIORITIES: tuple[Priority, ...] = get_args(Priority)
DEPARTMENTS: tuple[Department, ...] = get_args(Department)


class Answer(BaseModel):
    """How one message is classified."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    priority: Priority
    department: Department
    summary: str = Field(max_length=10_000)
    needs_response: bool


@dataclass(frozen=True)
class Case:
    """`answer` and `facts`, the words that a summary should have, are never shown to an agent."""

    email_id: str
    subject: str
    body: str
    sender: str
    timestamp: str
    answer: Answer
    facts: tuple[str, ...]


class Reward(NamedTuple):
    value: float
    detail: str
