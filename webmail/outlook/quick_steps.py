"""Settings > Mail > Quick steps, and running one from the ribbon."""

from urllib.parse import parse_qsl, urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.errors import Missing
from webmail.mail.quick_steps import SHORTCUTS, delete_quick_step, run_quick_step, save_quick_step
from webmail.mail.rules.spec import Actions, paths_of
from webmail.models import QuickStep
from webmail.outlook.rules.clauses import action_clauses, read_actions
from webmail.outlook.rules.rows import Group
from webmail.outlook.rules.wording import describe_actions
from webmail.outlook.selection import selected
from webmail.outlook.settings import render_settings
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

SECTION = "quick-steps"


@episode_view(skin="outlook")
def listing(request: EpisodeRequest) -> HttpResponse:
    paths = paths_of(request.mailbox)
    rows = [
        (step, describe_actions(step.actions), Actions.model_construct(**step.actions).lost_folder(paths))
        for step in QuickStep.objects.filter(mailbox=request.mailbox).order_by("pk")
    ]
    return render_settings(request, SECTION, "outlook/quicksteps/list.html", {"rows": rows})


@episode_view("GET", "HEAD", "POST", skin="outlook")
def editor(request: EpisodeRequest, number: int | None = None) -> HttpResponse:
    step = QuickStep(mailbox=request.mailbox) if number is None else _find(request, number)
    if request.method == "POST":
        return _save(request, number)
    context = {
        "step": step,
        "actions": Group("step", step.mailbox, action_clauses(step.actions)),
        "shortcuts": [("", "None"), *((digit, f"Ctrl+Shift+{digit}") for digit in SHORTCUTS)],
    }
    return render_settings(request, SECTION, "outlook/quicksteps/editor.html", context)


@episode_view("GET", "HEAD", "POST", skin="outlook")
def delete(request: EpisodeRequest, number: int) -> HttpResponse:
    step = _find(request, number)
    if request.method == "POST":
        notify(request, "The quick step was deleted.", act(request, delete_quick_step, quick_step=number))
        return show(request)
    context = {"title": "Delete quick step", "question": f'Delete the quick step "{step.name}"?', "verb": "Delete"}
    return render(request, "outlook/confirm.html", context)


@episode_view("POST", skin="outlook")
def run(request: EpisodeRequest, number: int) -> HttpResponse:
    step, messages = _find(request, number), selected(request)
    done = act(request, run_quick_step, quick_step=number, messages=messages)
    count = "1 message" if len(messages) == 1 else f"{len(messages):,} messages"
    notify(request, f'Applied "{step.name}" to {count}.', done)
    # A message that has been moved away leaves the reading pane.
    moved = set(map(str, messages)) if "folder" in step.actions else set()
    page, _, query = current_url(request).partition("?")
    kept = [(name, value) for name, value in parse_qsl(query) if name not in ("id", "draft") or value not in moved]
    return show(request, None if kept == parse_qsl(query) else f"{page}?{urlencode(kept)}".rstrip("?"))


def _save(request: EpisodeRequest, number: int | None) -> HttpResponse:
    form = request.POST
    done = act(
        request,
        save_quick_step,
        quick_step=number,
        name=form.get("name", ""),
        actions=read_actions(request, "step"),
        description=form.get("description", ""),
        shortcut=to_number(form.get("shortcut"), "shortcut") if form.get("shortcut") else None,
    )
    notify(request, "The quick step was saved.", done)
    return show(request, f"owa/settings/{SECTION}")


def _find(request: EpisodeRequest, number: int) -> QuickStep:
    step = QuickStep.numbered(request.episode, [number]).filter(mailbox=request.mailbox).first()
    if step is None:
        raise Missing("There is no such quick step. It may have been deleted.")
    return step


urlpatterns = [
    path("settings/quick-steps", listing),
    path("settings/quick-steps/new", editor),
    path("settings/quick-steps/<int:number>", editor),
    path("quick-steps/<int:number>/delete", delete),
    path("quick-steps/<int:number>/run", run),
]
