"""The three classification tasks: one message a step, no mailbox. They are played through OpenEnv only."""

from tasks.classification.dealing import CASES, LEVELS, TASK_IDS, cases
from tasks.classification.guide import instructions
from tasks.classification.rewards import reward
from tasks.classification.types import Answer, Case, Department, Priority, Reward

__all__ = [
    "CASES",
    "LEVELS",
    "TASK_IDS",
    "Answer",
    "Case",
    "Department",
    "Priority",
    "Reward",
    "cases",
    "instructions",
    "reward",
]
