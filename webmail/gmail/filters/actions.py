"""The second step of a filter: what it does."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from webmail.errors import Refused
from webmail.gmail.filters.draft import Draft, render_over, search_url
from webmail.gmail.filters.wording import describe, warnings_for
from webmail.gmail.labels import posted_name
from webmail.gmail.shell import sorted_labels
from webmail.mail.folders import Role
from webmail.mail.labels import create_label
from webmail.mail.rules.operations import save_rule
from webmail.mail.rules.running import count_conversations
from webmail.mail.rules.spec import Actions
from webmail.models import Message
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify

NEW_LABEL = "/"
"""The value of "New label…", which no label can have as its name."""


@episode_view(skin="gmail")
def panel(request: EpisodeRequest) -> HttpResponse:
    draft = Draft.read(request, request.GET)
    criteria = draft.criteria()
    actions = draft.rule.actions if draft.rule else Actions()
    addresses = _forwarding_addresses(request)
    context = {
        "draft": draft,
        "actions": actions,
        "categories": [("", "Choose category…"), *Message.Tab.choices],
        "kept": describe(_not_in_form(actions, addresses)),
        "addresses": [("", "Choose an address…"), *((email, email) for email in addresses)],
        "forwarded": _in_form(actions, addresses),
        "warnings": warnings_for(draft.panel, criteria),
        "count": count_conversations(request.episode, request.mailbox, criteria),
        "exit_url": draft.exit_url(criteria.query_text()),
    } | _label_choice(request, actions.labels[0] if actions.labels else "")
    return render_over(request, search_url(criteria.query_text()), "gmail/filters/actions.html", context)


@episode_view("POST", skin="gmail")
def save(request: EpisodeRequest) -> HttpResponse:
    draft = Draft.read(request, request.POST)
    criteria = draft.criteria()
    addresses = _forwarding_addresses(request)
    kept = _not_in_form(draft.rule.actions, addresses) if draft.rule else Actions()
    done = act(
        request,
        save_rule,
        criteria=criteria.to_json(),
        actions=_read_actions(request.POST, kept, addresses),
        rule=draft.rule.number if draft.rule else None,
        apply="apply" in request.POST,
    )
    notify(request, "Your filter was updated." if draft.rule else "Your filter was created.", done)
    return show(request, draft.exit_url(criteria.query_text()))


@episode_view("GET", "POST", skin="gmail")
def new_label(request: EpisodeRequest) -> HttpResponse:
    """The answer redraws only the choice of label, so the boxes already ticked stay ticked."""
    if request.method == "GET":
        labels = [(label.name, label.name) for label in sorted_labels(request.mailbox)]
        return render(request, "gmail/filters/new_label.html", {"parents": [("", "Please select a parent…"), *labels]})
    created = act(request, create_label, name=posted_name(request)).result["label"]
    return render(request, "gmail/filters/label.html", _label_choice(request, created) | {"swapped": True})


def _label_choice(request: EpisodeRequest, chosen: str) -> dict[str, object]:
    labels = [(label.name, label.name) for label in sorted_labels(request.mailbox)]
    options = [("", "Choose label…"), (NEW_LABEL, "New label…"), *labels]
    return {"labels": options, "chosen": chosen, "new_label": NEW_LABEL}


def _forwarding_addresses(request: EpisodeRequest) -> list[str]:
    return list(request.mailbox.forwarding_addresses.order_by("pk").values_list("email", flat=True))


def _in_form(actions: Actions, addresses: list[str]) -> str:
    return next((email for email in actions.forward if email in addresses), "")


def _not_in_form(actions: Actions, addresses: list[str]) -> Actions:
    """What an API can give a filter and this form can't. Editing the filter keeps it."""
    folder = None if actions.folder in (Role.ARCHIVE, Role.TRASH) else actions.folder
    forward = [email for email in actions.forward if email != _in_form(actions, addresses)]
    return Actions(folder=folder, labels=actions.labels[1:], forward=forward)


def _read_actions(form: QueryDict, kept: Actions, addresses: list[str]) -> dict[str, Any]:
    labels = [form.get("label", "")] if "labelled" in form else []
    if labels in ([""], [NEW_LABEL]):
        raise Refused('Choose a label, or clear "Apply the label".')
    forward = [form.get("forward_to", "")] if "forward" in form else []
    if forward and forward[0] not in addresses:
        raise Refused('Choose one of your forwarding addresses, or clear "Forward it to".')
    if "important" in form and "unimportant" in form:
        raise Refused("A filter can't both always and never mark a message as important.")
    tab = form.get("tab", "") if "categorized" in form else None
    if tab is not None and tab not in Message.Tab.values:
        raise Refused('Choose a category, or clear "Categorize as".')
    return kept.to_json() | {
        "tab": tab,
        "folder": Role.TRASH.value if "delete" in form else Role.ARCHIVE.value if "archive" in form else kept.folder,
        "labels": labels + kept.labels,
        "forward": list(dict.fromkeys(forward + kept.forward)),
        "important": True if "important" in form else False if "unimportant" in form else None,
        **{name: name in form for name in ("mark_read", "star", "never_spam")},
    }
