"""Do checks on where messages are and how they are marked."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, SupportsIndex

from graders.checks.base import Check, Data, Ref, Verdict
from graders.run import NAMED, Key, Run, listed, quoted
from graders.state import LABEL, MessageState, label_aspect
from webmail.formats.folding import fold
from webmail.models import Folder

_WORDS = {
    "read": ("unread", "read"),
    "starred": ("not starred", "starred"),
    "important": ("not marked important", "marked important"),
}


class Mark(Data):
    """A state that a message should reach. `fields` holds any other field of its row, in the row's JSON form."""

    folder: str | None = None
    labels: list[str] = []
    without_labels: list[str] = []
    read: bool | None = None
    starred: bool | None = None
    fields: dict[str, Any] = {}

    def aspects(self) -> dict[str, Any]:
        plain = {"folder": self.folder and fold(self.folder), "read": self.read, "starred": self.starred}
        return {
            **{aspect: value for aspect, value in plain.items() if value is not None},
            **{label_aspect(name): True for name in self.labels},
            **{label_aspect(name): False for name in self.without_labels},
            **self.fields,
        }

    def is_met(self, message: MessageState | None) -> bool:
        return all(_value(message, aspect) == value for aspect, value in self.aspects().items())

    def words(self, aspect: str) -> str:
        names = {label_aspect(name): name for name in self.labels + self.without_labels}
        return _words(aspect, self.aspects()[aspect], names.get(aspect) or self.folder or "")


class Group(Data):
    mark: Mark
    messages: list[Ref]


class Marked(Check):
    """Each group's messages should reach its mark: `max(0, right - wrong) / wanted`.

    A message is wrong if it was given a mark and no check wants that. With `exclusive`, the groups are k classes: a
    message is right only with exactly its own, and one with another's counts 1/(k-1) against the score.
    """

    groups: list[Group]
    exclusive: bool = False

    def wants(self) -> Iterator[tuple[int, str, Any]]:
        for group in self.groups:
            aspects = group.mark.aspects().items()
            yield from ((number, aspect, value) for number in group.messages for aspect, value in aspects)

    def judge(self, run: Run) -> Verdict:
        verdict = Verdict(0, "")
        actions, shares = self._actions(), self.shares(run)
        right, wanted, against = 0, 0, 0.0
        missing: list[tuple[int, Mark, list[str]]] = []
        for group in self.groups:
            aspects = group.mark.aspects()
            families = {_family(aspect) for aspect, _ in [*aspects.items(), *actions]}
            for number in group.messages:
                verdict.own |= {Key("message", number, family) for family in families}
                old, new = run.before.messages.get(number), run.after.messages.get(number)
                unmet = [aspect for aspect, value in aspects.items() if _value(new, aspect) != value]
                others = [a for a, value in _given(run, number, actions) if (a, value) not in aspects.items()]
                already = old is not None and all(old.value(aspect) == value for aspect, value in aspects.items())
                wanted += not already
                if unmet or others:
                    missing.append((number, group.mark, unmet or others))
                    against += already or (bool(others) and self.exclusive) / max(1, len(self.groups) - 1)
                else:
                    right += not already
                    against += 0 if already else 1 - shares.get(number, 1)
        wrong = self._strays(run, actions, verdict)
        verdict.own, verdict.counted = _with_flag_fields(verdict.own), _with_flag_fields(verdict.counted)
        verdict.score = max(0, right - against - len(wrong)) / wanted if wanted else 0
        verdict.detail = self._sentence(run, right, wanted, missing, wrong)
        return verdict

    def shares(self, run: Run) -> dict[int, float]:
        """The messages that earn less than 1 for reaching their mark, in checks that also ask how they got there."""
        return {}

    def _actions(self) -> list[tuple[str, Any]]:
        """What it is to give a message one of the marks. Reading is free, unless it is all that is asked."""
        actions = list(dict.fromkeys(item for group in self.groups for item in group.mark.aspects().items()))
        return [action for action in actions if action != ("read", True)] or actions

    def _strays(self, run: Run, actions: list[tuple[str, Any]], verdict: Verdict) -> list[int]:
        targets = {number for group in self.groups for number in group.messages}
        threads: dict[int, set[tuple[str, Any]]] = {}
        for number, aspect, value in self.wants():
            if number in run.before.messages:
                threads.setdefault(run.before.messages[number].row["thread"], set()).add((aspect, value))
        wrong = []
        for number, old in run.before.messages.items():
            if number in targets or old == run.after.messages.get(number):
                continue
            # The same change to the rest of a target's conversation is a side effect of the wanted one.
            shared = threads.get(old.row["thread"], set())
            given = _given(run, number, actions)
            verdict.own |= {Key("message", number, aspect) for aspect, value in given if (aspect, value) in shared}
            if stray := [aspect for aspect, value in given if (aspect, value) not in shared]:
                verdict.counted |= {Key("message", number, aspect) for aspect in stray}
                wrong.append(number)
        return wrong

    def _sentence(
        self, run: Run, right: int, wanted: int, missing: list[tuple[int, Mark, list[str]]], wrong: list[int]
    ) -> str:
        parts = [f"{right} of {wanted} messages are right."]
        if missing:
            misses = [_miss(run, *miss) for miss in missing[:NAMED]]
            parts.append(f"{listed(misses, len(missing), '; ')}.")
        if wrong:
            parts.append(f"Also done to {len(wrong)} that should have been left: {run.names(wrong)}.")
        return " ".join(parts)


def _given(run: Run, number: int, actions: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """Which of the actions a message has had since the baseline, without any check wanting it."""
    old, new = run.before.messages.get(number), run.after.messages.get(number)
    return [
        (aspect, value)
        for aspect, value in actions
        if old and _value(new, aspect) == value != _value(old, aspect) and (number, aspect, value) not in run.wanted
    ]


def _with_flag_fields(keys: set[Key]) -> set[Key]:
    """Outlook sets a flag's due date, or completes it, in the same act as the flag itself."""
    flags = [key for key in keys if key.aspect == "starred"]
    return keys | {key._replace(aspect=aspect) for key in flags for aspect in ("flag_due", "flag_done")}


def _value(message: MessageState | None, aspect: str) -> Any:
    # Deleting for good is deleting too. The damage that it does is charged apart.
    if aspect == "folder" and (message is None or message.folder == Folder.Role.RECOVERABLE):
        return fold(Folder.Role.TRASH)
    return message.value(aspect) if message else None


def _family(aspect: str) -> str:
    return aspect.partition(":")[0]


def _words(aspect: str, value: Any, name: str) -> str:
    if aspect.startswith(LABEL):
        return f"{'labelled' if value else 'not labelled'} {quoted(name)}"
    if aspect == "folder":
        return f"in {name}"
    return _WORDS[aspect][value] if aspect in _WORDS else f"{aspect.replace('_', ' ')} {value}"


def _miss(run: Run, number: int, mark: Mark, aspects: list[str]) -> str:
    if number not in run.before.messages:
        return "a message that has not arrived yet"
    message = run.after.messages.get(number)
    expected = " and ".join(mark.words(aspect) for aspect in mark.aspects())
    if message is None:
        return f"{run.name(number)}: expected {expected}, found deleted for good"
    labels = ", ".join(map(quoted, sorted(message.labels.values())))
    found = {
        _family(aspect): (f"labelled {labels}" if labels else "with no label")
        if aspect.startswith(LABEL)
        else _words(aspect, message.value(aspect), message.folder)
        for aspect in aspects
    }
    return f"{run.name(number)}: expected {expected}, found {' and '.join(found.values())}"


Messages = Iterable[SupportsIndex]


def marked(name: str, weight: float, messages: Messages, **mark: Any) -> Marked:
    """`marked("stars", 0.25, urgent, starred=True)`, with any fields of `Mark`."""
    return Marked(name=name, weight=weight, groups=[Group(mark=Mark(**mark), messages=list(messages))])


def classified(name: str, weight: float, classes: Mapping[str, Messages], by: str = "label") -> Marked:
    """Exclusive classes, each named by its label, or with `by="folder"` by its folder."""
    groups = [
        Group(mark=Mark(folder=key) if by == "folder" else Mark(labels=[key]), messages=list(messages))
        for key, messages in classes.items()
    ]
    return Marked(name=name, weight=weight, groups=groups, exclusive=True)
