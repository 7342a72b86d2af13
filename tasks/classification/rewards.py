"""What an answer earns."""

import re

from tasks.classification.types import PRIORITIES, Answer, Case, Reward
from webmail.formats.folding import fold

PRIORITY, DEPARTMENT, RESPONSE, LENGTH, FACTS = 0.40, 0.35, 0.15, 0.03, 0.07
ADJACENT = 0.5
RELATED = 0.4
MISSED_CRITICAL = 0.30
FEWEST_WORDS, MOST_WORDS = 4, 20
NEIGHBOURS = ({"support", "engineering"}, {"support", "billing"}, {"sales", "billing"})
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|s)$")


def reward(case: Case, answer: Answer) -> Reward:
    right = case.answer
    distance = abs(PRIORITIES.index(answer.priority) - PRIORITIES.index(right.priority))
    related = {answer.department, right.department} in NEIGHBOURS
    earned = {
        "priority": PRIORITY * {0: 1, 1: ADJACENT}.get(distance, 0),
        "department": DEPARTMENT * (1 if answer.department == right.department else RELATED * related),
        "needs_response": RESPONSE * (answer.needs_response == right.needs_response),
    }
    sentences = [
        f"{field}: expected {getattr(right, field)}, found {getattr(answer, field)} ({amount:.2f})."
        for field, amount in earned.items()
    ]
    summary = _summary(case, answer.summary)
    value = sum(earned.values()) + summary.value
    sentences.append(f"summary: {summary.detail} ({summary.value:.2f}).")
    if right.priority == "critical" and answer.priority in ("low", "medium"):
        value -= MISSED_CRITICAL
        sentences.append(f"A critical message was called {answer.priority} (-{MISSED_CRITICAL:.2f}).")
    return Reward(round(max(0.0, value), 6), " ".join(sentences))


def _summary(case: Case, summary: str) -> Reward:
    """One of the wrong length earns nothing, or a copy of the message would have all of its facts."""
    words = len(summary.split())
    if not FEWEST_WORDS <= words <= MOST_WORDS or len(_stems(summary)) > 2 * MOST_WORDS:
        return Reward(0, f"expected {FEWEST_WORDS} to {MOST_WORDS} words, found {words}")
    lacking = [fact for fact in case.facts if not _stems(fact) <= _stems(summary)]
    detail = f"expected it to name {', '.join(lacking)}" if lacking else "it names the facts"
    return Reward(LENGTH + FACTS * (1 - len(lacking) / len(case.facts)), detail)


def _stems(text: str) -> set[str]:
    return {_ENDING.sub("", word) for word in re.findall(r"[^\W_]+", fold(text))}
