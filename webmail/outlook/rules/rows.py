"""Drawing rows of conditions and actions, and the views that add one, change its kind or create what it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Refused
from webmail.formats.folding import fold
from webmail.mail.categories import categories_of
from webmail.mail.flags import DUE_NAMES
from webmail.mail.folder_tree import CHILDLESS, create_folder
from webmail.mail.labels import create_label
from webmail.models import LABEL_COLORS, Label, Mailbox
from webmail.outlook.listing.places import folder_options
from webmail.outlook.rules.clauses import NEW, Clause, keys_of, labels_of, read_clause
from webmail.outlook.rules.kinds import IMPORTANCES, MENUS
from webmail.outlook.times import time_options
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.request import EpisodeRequest, act, episode_view, to_number


@dataclass(frozen=True)
class Group:
    """`name` is `condition`, `exception`, `action` or `step`. Only exceptions start without an empty row."""

    name: str
    mailbox: Mailbox
    clauses: Sequence[Clause] = ()

    @property
    def noun(self) -> str:
        return "action" if self.name == "step" else self.name

    @property
    def rows(self) -> list[dict[str, Any]]:
        clauses = self.clauses or ([] if self.name == "exception" else [Clause()])
        return [self.row(replace(clause, key=key)) for key, clause in enumerate(clauses)]

    @cached_property
    def folders(self) -> list[tuple[str, str]]:
        return folder_options(self.mailbox)

    @property
    def parents(self) -> list[tuple[str, str]]:
        return [("", "Top level"), *(option for option in self.folders if option[0] not in CHILDLESS)]

    def row(self, clause: Clause) -> dict[str, Any]:
        labels, name = labels_of(self.name), f"{self.name}-{clause.key}"
        first = clause.values[0] if clause.values else ""
        several = clause.control in ("words", "people")
        odd_time = [clause.time] if re.fullmatch(r"[0-2][0-9](:[0-9.]+)+", clause.time) else []
        return {
            "clause": clause,
            "name": name,
            "fields": {field: f"{name}-{field}" for field in ("value", "time", "parent")},
            "label": labels.get(clause.kind, ""),
            "menu": [(title, [(kind, labels[kind]) for kind in kinds]) for title, kinds in MENUS[self.name].items()],
            "first": first,
            "chips": clause.values if several else clause.values[1:],
            "options": self._options(clause.control, first),
            "times": time_options(*odd_time),
            "creating": first == NEW and clause.control in ("folder", "category"),
        }

    def _options(self, control: str, chosen: str) -> list[tuple[str, str]]:
        if control == "folder":
            return [("", "Select a folder"), (NEW, "New folder…"), *self.folders]
        if control == "category":
            names = {*(category.name for category in categories_of(self.mailbox)), chosen} - {"", NEW}
            known = [(name, name) for name in sorted(names, key=lambda name: (fold(name), name))]
            return [("", "Select a category"), (NEW, "New category…"), *known]
        return list({"importance": IMPORTANCES, "flag": DUE_NAMES}.get(control, {}).items())


@episode_view("POST", skin="outlook")
def add(request: EpisodeRequest, group: str) -> HttpResponse:
    key = max(keys_of(request.POST, group), default=-1) + 1
    return _draw(request, group, read_clause(request.POST, group, key))


@episode_view("POST", skin="outlook")
def redraw(request: EpisodeRequest, group: str, key: str) -> HttpResponse:
    """What was typed stays if the row's new kind has the same control."""
    clause = read_clause(request.POST, group, to_number(key, group))
    if request.POST.get(f"{group}-{key}-control") != clause.control:
        clause = Clause(clause.kind, key=clause.key)
    return _draw(request, group, clause)


@episode_view("POST", skin="outlook")
def create(request: EpisodeRequest, group: str, key: str) -> HttpResponse:
    """Create the folder or the category that a row asks for, and choose it."""
    clause, mailbox = read_clause(request.POST, group, to_number(key, group)), chosen_mailbox(request)
    name, parent = (request.POST.get(f"{group}-{key}-{field}", "").strip() for field in ("new", "parent"))
    if not name:
        raise Refused(f"Enter a name for the new {clause.control or 'item'}.")
    if clause.control == "folder":
        made = act(request, create_folder, path=f"{parent}/{name}" if parent else name, mailbox=mailbox.email)
        value = made.result["path"]
    elif clause.control == "category":
        used = set(Label.objects.filter(mailbox=mailbox).values_list("color", flat=True))
        color = next((color for color in LABEL_COLORS if color not in used), "")
        value = act(request, create_label, name=name, color=color, mailbox=mailbox.email).result["label"]
    else:
        raise Refused("This row names neither a folder nor a category.")
    return _draw(request, group, replace(clause, values=(value,)))


def _draw(request: EpisodeRequest, name: str, clause: Clause) -> HttpResponse:
    group = Group(name, chosen_mailbox(request))
    return render(request, "outlook/rules/clause.html", {"group": group, "row": group.row(clause), "fresh": True})
