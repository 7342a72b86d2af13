"""Settings > Account > Categories."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.mail.categories import categories_of, create_category, delete_category, edit_category, get_category
from webmail.models import LABEL_COLORS
from webmail.outlook.settings import render_settings
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="outlook")
def section(request: EpisodeRequest) -> HttpResponse:
    box = chosen_mailbox(request)
    context = {"box": box, "categories": categories_of(box)}
    return render_settings(request, "categories", "outlook/settings/categories.html", context)


@episode_view("GET", "POST", skin="outlook")
def edit(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return _dialog(request, deleting=False)
    values = {name: request.POST.get(name, "") for name in ("name", "color")}
    values["mailbox"] = request.POST.get("mailbox") or request.mailbox.email
    old = request.POST.get("category")
    done = act(request, edit_category, category=old, **values) if old else act(request, create_category, **values)
    notify(request, "Category saved.", done)
    return show(request)


@episode_view("GET", "POST", skin="outlook")
def delete(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return _dialog(request, deleting=True)
    name, email = request.POST.get("category", ""), request.POST.get("mailbox") or None
    notify(request, "Category deleted.", act(request, delete_category, category=name, mailbox=email))
    return show(request)


def _dialog(request: EpisodeRequest, deleting: bool) -> HttpResponse:
    box, name = chosen_mailbox(request), request.GET.get("category", "")
    category = get_category(box, name) if name or deleting else None
    chosen = category.color if category else "blue"
    context = {"box": box, "category": category, "deleting": deleting, "colors": LABEL_COLORS, "chosen": chosen}
    return render(request, "outlook/settings/category.html", context)


urlpatterns = [
    path("settings/categories", section),
    path("categories/edit", edit),
    path("categories/delete", delete),
]
