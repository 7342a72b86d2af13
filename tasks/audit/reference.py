"""The reference journal, and what it and the checks tell about a task's targets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from graders.checks.base import Check
from graders.run import Run, quoted
from graders.state import MessageState
from tasks.audit.bench import Step
from tasks.world.builder import Mail
from webmail.mail.triggers.aliases import arrived, resolved
from webmail.store.work import WORLD

LOOKING = {"refresh", "set_view", "mark_read", "open_attachment", "open_link", "open_data_file"}
PREPARING = {"create_label", "create_category", "create_folder", "create_file_folder", "create_todo_list"}


@dataclass
class Reference:
    """`run` is the episode after `steps`. A task with no solution has no steps."""

    checks: Sequence[Check]
    steps: list[Step]
    run: Run

    @cached_property
    def needed(self) -> list[Step]:
        return [step for step in self.steps if self._is_needed(step)]

    @cached_property
    def groups(self) -> dict[str, frozenset[int]]:
        """The sets of messages that the job is about, by names that hold from seed to seed."""
        groups: dict[str, set[int]] = {}
        for check in self.checks:
            if check.kind == "do" and not check.pays_for_reading:
                for path, number in _mail_in(check, ""):
                    groups.setdefault(f'the check "{check.name}"', set()).add(number)
                    groups.setdefault(f'the check "{check.name}" ({path})', set()).add(number)
        if not groups:
            for step in self.needed or self.steps:
                groups.setdefault(f"the operation {step.op}", set()).update(self.touched(step))
        return {name: frozenset(numbers) for name, numbers in groups.items() if numbers}

    @cached_property
    def targets(self) -> set[int]:
        return set[int]().union(*self.groups.values(), *map(self.touched, self.needed))

    @cached_property
    def mail(self) -> dict[int, MessageState]:
        """The received mail of the baseline that the user can reach."""
        boxes = self.run.before.tables["mailbox"]
        found = {
            number: message
            for number, message in self.run.before.messages.items()
            if not message.row["outgoing"] and boxes.get(message.row["mailbox"], {}).get("full_access")
        }
        self.run.letters.load(message.row["content"] for message in found.values())
        return found

    def touched(self, step: Step) -> set[int]:
        changed = {number for table, number in step.changes if table == "message"}
        return {number for number in step.messages or changed if number in self.run.before.messages}

    def conversations(self, numbers: set[int] | frozenset[int]) -> set[int]:
        """These messages, with the rest of their conversations."""
        messages = self.run.before.messages
        threads = {messages[number].row["thread"] for number in numbers if number in messages}
        return {*numbers, *(number for number, message in messages.items() if message.row["thread"] in threads)}

    def nearest(self, number: int, among: Sequence[int]) -> int:
        """The message most like this one, by its mailbox, folder, sender and the words of its subject."""
        message, letter = self.run.before.messages[number], self.run.letter(number)
        words = set(letter.subject.casefold().split())

        def likeness(other: int) -> tuple[bool, float, int]:
            row, theirs = self.mail[other].row, self.run.letter(other)
            their_words = set(theirs.subject.casefold().split())
            shared = len(words & their_words) / (len(words | their_words) or 1)
            sender = (letter.author.name == theirs.author.name) + (letter.author.domain == theirs.author.domain)
            alike = 2 * shared + sender / 2 + (row["folder"] == message.row["folder"])
            return row["mailbox"] == message.row["mailbox"], alike, -abs(other - number)

        return max(among, key=likeness)

    def describe(self, step: Step) -> str:
        known = [number for number in step.messages if number in self.run.before.messages]
        named = (step.args.get(name) for name in ("answer", "name", "path", "title", "label", "folder"))
        what = self.run.names(known) if known else next((quoted(text) for text in named if isinstance(text, str)), "")
        return f"{step.op} {what}".strip()

    def _is_needed(self, step: Step) -> bool:
        if step.op == "finish":
            return bool(step.args.get("answer"))
        if step.op == "mark_read":
            wanted = [int(n) for check in self.checks for n, *want in check.wants() if want == ["read", True]]
            return any(("message", number) in step.changes for number in resolved(wanted, arrived(self.run.journal)))
        if step.by == WORLD or step.op in LOOKING | PREPARING or not step.changes:
            return False
        if step.op in ("save_draft", "save_raw_draft"):
            later = (other for other in self.steps if other.number > step.number)
            return not any(("message", other.args.get("draft")) in step.changes for other in later)
        return True


def _mail_in(value: object, path: str) -> Iterator[tuple[str, int]]:
    """The world's messages in a check, each with the field that holds it."""
    if isinstance(value, Mail):
        if value.number is not None:
            yield path.lstrip("."), value.number
    elif isinstance(value, BaseModel):
        for name, item in value:
            yield from _mail_in(item, f"{path}.{name}")
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            # Classes are told apart, and the letters or files of one list are not.
            is_class = isinstance(getattr(item, "messages", None), list)
            yield from _mail_in(item, f"{path}.{index}" if is_class else path)
