"""What rules do to a message, as a pure function. Delivery and the graders' probes share it."""

from collections.abc import Iterable
from dataclasses import dataclass

from webmail.formats.letter import Importance
from webmail.mail.flags import Due
from webmail.mail.folders import Role
from webmail.mail.rules.spec import RuleSpec
from webmail.mail.search import Facts, Scope


@dataclass(frozen=True)
class Outcome:
    """None leaves a thing as it is. `fired` holds the numbers of the rules that acted, in their order."""

    folder: str | None = None
    labels: frozenset[str] = frozenset()
    mark_read: bool = False
    star: bool = False
    never_spam: bool = False
    important: bool | None = None
    tab: str | None = None
    forward: tuple[str, ...] = ()
    redirect: tuple[str, ...] = ()
    copy_to: tuple[str, ...] = ()
    flag: Due | None = None
    pin: bool = False
    importance: Importance | None = None
    fired: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.flag:
            object.__setattr__(self, "star", True)


def decide(rules: Iterable[RuleSpec], facts: Facts, scope: Scope, skin: str = "gmail") -> Outcome:
    """`rules` come in running order. Each sees the message as it arrived, not as earlier rules leave it."""
    active = (rule for rule in rules if rule.enabled and not rule.actions.sweep)
    matched = (rule for rule in active if rule.criteria.predicate(scope).matches(facts))
    return combine(matched, skin, spam=facts.folder == Role.JUNK)


def combine(matched: Iterable[RuleSpec], skin: str, *, spam: bool = False) -> Outcome:
    """Add up the actions of rules that match one message, as far as the first that says to stop."""
    fired = []
    for rule in matched:
        fired.append(rule)
        if rule.stop:
            break
    actions = [rule.actions for rule in fired]
    never_spam = any(action.never_spam for action in actions)
    held = spam and not never_spam
    marks = [action.important for action in actions if action.important is not None]
    moves = [action.folder for action in actions if action.folder]
    # A Gmail message has one place. Outlook's first move takes the message, and each later one gets a copy.
    moves, later_moves = (moves[:1], moves[1:]) if skin == "outlook" else (moves, [])
    folder = _destination(moves, spam=spam, held=held)
    copies = dict.fromkeys([*later_moves, *(action.copy_to for action in actions if action.copy_to)])
    return Outcome(
        folder=folder,
        copy_to=() if held else tuple(path for path in copies if path != folder),
        flag=next((action.flag for action in reversed(actions) if action.flag), None),
        pin=any(action.pin for action in actions),
        importance=next((action.importance for action in reversed(actions) if action.importance), None),
        labels=frozenset(name for action in actions for name in action.labels),
        mark_read=any(action.mark_read for action in actions),
        star=any(action.star for action in actions),
        never_spam=never_spam,
        important=all(marks) if marks else None,
        tab=next((action.tab for action in reversed(actions) if action.tab), None),
        forward=() if held else tuple(dict.fromkeys(to for action in actions for to in action.forward)),
        redirect=() if held else tuple(dict.fromkeys(to for action in actions for to in action.redirect)),
        fired=tuple(rule.number for rule in fired),
    )


def _destination(moves: list[str], *, spam: bool, held: bool) -> str | None:
    if Role.TRASH in moves:
        return Role.TRASH.value
    if held:
        return None
    if moves:
        # Any other folder also takes the message out of the Inbox, which is all that Archive asks.
        return next((path for path in moves if path != Role.ARCHIVE), moves[0])
    return Role.INBOX.value if spam else None
