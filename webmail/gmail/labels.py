"""Creating, editing and removing labels. A GET draws the dialog, and the dialog posts back to the same URL."""

from typing import Any
from urllib.parse import unquote

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from webmail.errors import Conflict, Refused
from webmail.formats.folding import fold
from webmail.gmail.actions import SELECTION_FIELDS, carry_out, label_plan, move_plan
from webmail.gmail.lists import find_list
from webmail.gmail.shell import folded_labels, label_url, sorted_labels
from webmail.mail import labels
from webmail.mail.session import set_view
from webmail.models import Label, Message
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view("GET", "POST", skin="gmail")
def new(request: EpisodeRequest) -> HttpResponse:
    """With `then=label` or `then=move` and a selection, the new label is put on it in the same step."""
    if request.method == "GET":
        carried = [(name, value) for name in (*SELECTION_FIELDS, "then") for value in request.GET.getlist(name)]
        return _form(request, name=request.GET.get("name", ""), fields=carried)
    name = posted_name(request)
    if then := request.POST.get("then"):
        if taken := labels.find_label(request.mailbox, name):
            raise Conflict(f'The label "{taken.name}" already exists. Please try another name.')
        mail_list = find_list(request, request.POST.get("in"))
        plan = move_plan(mail_list, name) if then == "move" else label_plan(mail_list, [name], [])
        return carry_out(request, mail_list, plan)
    done = act(request, labels.create_label, name=name)
    notify(request, f'The label "{done.result["label"]}" was created.')
    return show(request)


@episode_view(skin="gmail")
def new_sublabel(request: EpisodeRequest) -> HttpResponse:
    return _form(request, parent=_label(request, request.GET).name)


@episode_view("GET", "POST", skin="gmail")
def edit(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        label = _label(request, request.GET)
        above, _, leaf = label.name.rpartition("/")
        parent = labels.find_label(request.mailbox, above)
        return _form(request, label, leaf if parent else label.name, parent.name if parent else "")
    label = _label(request, request.POST)
    here = fold(unquote(current_url(request).partition("?")[0]))
    viewed = next((m for m in labels.with_sublabels(label) if here == fold(f"mail/label/{m.name}")), None)
    act(request, labels.rename_label, label=label.name, name=posted_name(request))
    label.refresh_from_db()
    notify(request, f'The label "{label.name}" was saved.')
    if viewed is None:
        return show(request)
    viewed.refresh_from_db()
    return show(request, label_url(viewed.name))


@episode_view("GET", "POST", skin="gmail")
def remove(request: EpisodeRequest) -> HttpResponse:
    label = _label(request, request.GET if request.method == "GET" else request.POST)
    family = sorted(labels.with_sublabels(label), key=lambda member: fold(member.name).split("/"))
    if request.method == "GET":
        sizes = [(m.name, Message.objects.filter(labels=m).values("thread").distinct().count()) for m in family]
        return render(request, "gmail/labels/remove.html", {"label": label, "family": sizes})
    done = act(request, labels.delete_label, label=label.name)
    removed = f"{len(family)} labels were" if len(family) > 1 else f'The label "{label.name}" was'
    notify(request, f"{removed} removed.", done)
    return show(request)


@episode_view("POST", skin="gmail")
def set_color(request: EpisodeRequest) -> HttpResponse:
    act(request, labels.style_label, label=request.POST.get("label", ""), color=request.POST.get("color", ""))
    return show(request)


@episode_view("POST", skin="gmail")
def toggle_sublabels(request: EpisodeRequest) -> HttpResponse:
    folded = set(folded_labels(request.mailbox)) ^ {fold(_label(request, request.POST).name)}
    act(request, set_view, settings={"folded_labels": sorted(folded)})
    return show(request)


def _label(request: EpisodeRequest, data: QueryDict) -> Label:
    return labels.get_label(request.mailbox, data.get("label", ""))


def posted_name(request: EpisodeRequest) -> str:
    """The typed name, under the parent that was chosen for it."""
    name = "/".join(" ".join(part.split()) for part in request.POST.get("name", "").split("/"))
    if not name:
        raise Refused("Please enter a name for the label.")
    if not request.POST.get("nest"):
        return name
    if not request.POST.get("parent"):
        raise Refused("Please select a parent to nest the label under.")
    return f"{labels.get_label(request.mailbox, request.POST.get('parent', '')).name}/{name}"


def _form(
    request: EpisodeRequest, label: Label | None = None, name: str = "", parent: str = "", **context: Any
) -> HttpResponse:
    family = labels.with_sublabels(label) if label else []
    parents = [(other.name, other.name) for other in sorted_labels(request.mailbox) if other not in family]
    context |= {"label": label, "name": name, "parent": parent, "parents": [("", "Please select a parent…"), *parents]}
    return render(request, "gmail/labels/form.html", context)
