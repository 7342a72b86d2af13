"""Importing a file of filters. Each one comes in whole, or is listed with the reason why it can't."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from django.db import transaction
from pydantic import ValidationError

from webmail.errors import Refused
from webmail.formats.filter_files import read_filters
from webmail.formats.filter_files.gmail import GmailFilter
from webmail.formats.filter_files.thunderbird import ThunderbirdFilter
from webmail.formats.folding import fold
from webmail.formats.items import Imported, Skipped
from webmail.limits import MAX_RULES
from webmail.mail.access import open_mailbox
from webmail.mail.folder_tree import ensure_folder
from webmail.mail.rules.from_gmail import from_gmail
from webmail.mail.rules.from_thunderbird import from_thunderbird, shields
from webmail.mail.rules.incoming import Incoming
from webmail.mail.rules.operations import apply_once, save_rule
from webmail.mail.rules.spec import Actions, RuleSpec, rules_of
from webmail.mail.search import Scope
from webmail.mail.sharing import add_forwarding_address
from webmail.models import Episode, Mailbox
from webmail.store.perform import lock, perform
from webmail.store.registry import Id, explain, operation
from webmail.store.shared import read_blob, store_bytes
from webmail.store.work import Work

ByCriteria = dict[str, list[RuleSpec]]


@dataclass(frozen=True)
class Fate:
    """What became of the file's filter with this number, counted from 1. With no `rules` or `reason`, a duplicate."""

    number: int
    where: str
    rules: tuple[RuleSpec, ...] = ()
    reason: str = ""


def import_filters(episode: Episode, data: bytes, *, by: str, mailbox: str | None = None) -> Imported:
    """The counts are of the file's filters. Raises `Refused` for a file that can't be read at all."""
    done = perform(episode, import_rules, {"blob": store_filters(data), "mailbox": mailbox}, by=by).result
    return Imported(done["imported"], done["duplicates"], tuple(Skipped(**each) for each in done["skipped"]))


def store_filters(data: bytes) -> str:
    """The `blob` for `import_rules`. A file that it would refuse is not stored."""
    _sources(data)
    return store_bytes(data)


@operation(ticks=False)
def import_rules(
    work: Work, blob: str, only: list[Id] | None = None, apply: bool = False, mailbox: str | None = None
) -> dict[str, Any]:
    """Add the filters of a stored Gmail or Thunderbird file, or `only` those with these numbers, counted from 1.

    Labels, folders and forwarding addresses are created if need be. `apply` is as for `save_rule`.
    """
    box = open_mailbox(work, mailbox)
    fates = _add_all(work, box, read_blob(blob), only)
    running = [rule for fate in fates for rule in fate.rules if rule.enabled]
    return {
        "imported": sum(bool(fate.rules) for fate in fates),
        "duplicates": sum(not (fate.rules or fate.reason) for fate in fates),
        "skipped": [asdict(Skipped(fate.where, fate.reason)) for fate in fates if fate.reason],
        "applied": apply_once(work, box, running) if apply else [],
    }


def rehearse(episode: Episode, blob: str, *, by: str, mailbox: str) -> list[Fate]:
    """What `import_rules` would do now. Nothing is kept."""
    with transaction.atomic():
        work = Work(lock(episode), by, import_rules.__name__, {})
        fates = _add_all(work, open_mailbox(work, mailbox), read_blob(blob), None)
        transaction.set_rollback(True)
    return fates


def _sources(data: bytes) -> list[GmailFilter] | list[ThunderbirdFilter]:
    sources = read_filters(data)
    if not sources:
        raise Refused("This file holds no filters.")
    if len(sources) > MAX_RULES:
        raise Refused(f"This file holds {len(sources):,} filters, and a mailbox can have at most {MAX_RULES:,}.")
    return sources


def _add_all(work: Work, mailbox: Mailbox, data: bytes, only: Collection[int] | None) -> list[Fate]:
    sources, skin, scope = _sources(data), work.episode.skin, Scope.of(work.episode, mailbox)
    if only and max(only) > len(sources):
        raise Refused(f"The file has no filter {max(only)}: the last is {len(sources)}.")
    present: ByCriteria = defaultdict(list)
    _note(present, rules_of(mailbox))
    fates, caution = [], ""
    for index in range(len(sources)):
        source, wanted = sources[index], only is None or index + 1 in only
        try:
            # One that is not wanted is still tried, since the filters after it may depend on it.
            with _attempt(work, keep=wanted):
                if isinstance(source, GmailFilter):
                    incoming = from_gmail(source, skin, scope)
                else:
                    incoming = from_thunderbird(source, skin)
                held = caution if incoming.enabled else ""
                rules = _add(work, mailbox, replace(incoming, enabled=False) if held else incoming, present)
        except Refused as error:
            fates.append(Fate(index + 1, source.where, reason=str(error)))
            if isinstance(source, ThunderbirdFilter) and shields(source) and not caution:
                caution = f'It is added turned off: without "{source.name[:100]}" above it, it would act on more mail.'
        else:
            if wanted:
                _note(present, rules)
                fates.append(Fate(index + 1, source.where, rules, held if rules else ""))
    return [fate for fate in fates if only is None or fate.number in only]


@contextmanager
def _attempt(work: Work, keep: bool) -> Iterator[None]:
    """A filter that is refused leaves nothing behind, not even a label."""
    start = len(work.changes)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(not keep)
    except (Refused, ValidationError) as error:
        keep = False
        raise Refused(explain(error) if isinstance(error, ValidationError) else str(error)) from None
    finally:
        if not keep:
            del work.changes[start:]


def _add(work: Work, mailbox: Mailbox, incoming: Incoming, present: ByCriteria) -> tuple[RuleSpec, ...]:
    actions, added = incoming.actions, []
    for place, criteria in enumerate(incoming.alternatives, 1):
        name = incoming.name if place == 1 else f"{incoming.name[:248]} ({place})"
        new = RuleSpec(0, name, incoming.enabled, incoming.stop, criteria, actions)
        if any(_covers(old, new) for old in present[criteria.model_dump_json()]):
            continue
        for path in filter(None, (actions.folder, actions.copy_to)):
            ensure_folder(work, mailbox, path)
        saved = save_rule(work, criteria, actions, mailbox=mailbox.email, name=name, enabled=new.enabled, stop=new.stop)
        added.append(replace(new, number=saved["rule"]))
    for email in actions.forward if added and work.episode.skin == "gmail" else ():
        if not mailbox.forwarding_addresses.filter(email=email).exists():
            add_forwarding_address(work, email, mailbox.email)
    return tuple(added)


def _note(present: ByCriteria, rules: Iterable[RuleSpec]) -> None:
    for rule in rules:
        present[rule.criteria.model_dump_json()].append(rule)


def _covers(old: RuleSpec, new: RuleSpec) -> bool:
    """Whether `new`, of the same criteria, adds nothing. A rule imported and then turned off is known by its name."""
    if old.stop != new.stop:
        return False
    return _deeds(new.actions) <= _deeds(old.actions) and (old.enabled or not new.enabled or old.name == new.name)


def _deeds(actions: Actions) -> set[tuple[str, str]]:
    lists = {name: value if isinstance(value, list) else [value] for name, value in actions.to_json().items()}
    return {(name, fold(str(value))) for name, values in lists.items() for value in values} or {("", "")}
