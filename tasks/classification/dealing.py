"""Dealing an episode's messages from the banks."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from tasks.classification.types import DEPARTMENTS, PRIORITIES, Answer, Case
from tasks.world.wording import Slots, bank
from webmail.errors import Missing


class Level(NamedTuple):
    bank: str
    title: str
    hint: str


LEVELS = {
    1: Level("clear", "Classify mail with clear signals", "The messages say plainly what they are."),
    2: Level("mixed", "Classify mail with mixed signals", "A message's tone and subject may mislead."),
    3: Level("expert", "Classify mail that needs expertise", "You will need business and regulatory knowledge."),
}
TASK_IDS = tuple(LEVELS)
CASES = 10
HOME = "corp.test"
_FACT = re.compile(r"\[([^][]+)\]")


def level(task_id: int) -> Level:
    if task_id not in LEVELS:
        raise Missing(f"There is no classification task {task_id!r}. They are 1, 2 and 3.")
    return LEVELS[task_id]


def cases(task_id: int, seed: int) -> list[Case]:
    """The messages of an episode, in the order in which they are shown."""
    entries = bank(f"classification/{level(task_id).bank}")["messages"]
    rng = Random(f"classification/{task_id}/{seed}")
    hand = rng.sample(entries, CASES)
    while not _is_balanced(hand):
        hand = rng.sample(entries, CASES)
    opening = datetime(2026, 10, 5, 9, tzinfo=UTC) + timedelta(weeks=rng.randrange(6), days=rng.randrange(4))
    minutes = sorted(rng.sample(range(6 * 60), CASES))
    return [_case(rng, entry, opening + timedelta(minutes=after)) for entry, after in zip(hand, minutes, strict=True)]


def _is_balanced(hand: list[dict[str, Any]]) -> bool:
    """Each class comes as often as the others, give or take one."""
    for field, classes in (("priority", PRIORITIES), ("department", DEPARTMENTS), ("needs_response", (True, False))):
        found = Counter(entry[field] for entry in hand)
        counts = [found[name] for name in classes]
        if max(counts) - min(counts) > 1:
            return False
    return True


def _case(rng: Random, entry: dict[str, Any], sent: datetime) -> Case:
    drawn = {key: rng.choice(choices) for key, choices in bank("classification/senders").items()}
    company, first, last = drawn["companies"], drawn["first_names"], drawn["last_names"]
    values = {"ref": rng.randint(10_000, 99_999), "count": rng.randint(40, 400)}
    fill = Slots(rng, {}, {**values, "company": company, "amount": f"${rng.randint(900, 9_000):,}"}).fill
    body = fill(entry["body"])
    if entry["sender"] == "system":
        sender = f"{drawn['systems']}@notices.example"
    else:
        sender = f"{first[0]}.{last}@{HOME if entry['sender'] == 'staff' else company + '.example'}".lower()
        body += f"\n\n{drawn['closings']}\n{first} {last}"
    summary = fill(entry["summary"])
    return Case(
        email_id=f"{rng.getrandbits(48):012x}",
        subject=fill(entry["subject"]),
        body=drawn["greetings"] + body + drawn["footers"],
        sender=sender,
        timestamp=sent.isoformat(),
        answer=Answer(
            priority=entry["priority"],
            department=entry["department"],
            summary=_FACT.sub(r"\1", summary),
            needs_response=entry["needs_response"],
        ),
        facts=tuple(_FACT.findall(summary)),
    )
