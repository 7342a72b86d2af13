"""The launcher: start an episode by hand, play it, and see it graded."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from graders.grade import grade
from mailyard.server.episodes import finish_episode, public_url
from mailyard.server.scores import grade_and_remember, standing
from mailyard.server.signin import signed_in
from tasks import loader
from tasks.registry import all_tasks
from webmail.errors import Refused
from webmail.mail.appearance import CHOICES
from webmail.models import Episode
from webmail.store.expiry import find_episode

RECENT = 12
OPTIONS = {**CHOICES, "split": ("all", "train", "test")}


class StartForm(forms.Form):
    task = forms.CharField()
    skin = forms.CharField(required=False)
    seed = forms.IntegerField(min_value=0, max_value=loader.MAX_SEED)


@signed_in
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _choices(request, request.GET.dict())
    form = StartForm(request.POST)
    try:
        if not form.is_valid():
            raise Refused(" ".join(f"{name.capitalize()}: {errors[0]}" for name, errors in form.errors.items()))
        chosen = form.cleaned_data
        options = {name: request.POST[name] for name in OPTIONS if request.POST.get(name)}
        started = loader.start(chosen["task"], chosen["seed"], chosen["skin"] or None, options)
    except Refused as error:
        return _choices(request, request.POST.dict(), error)
    return redirect("launcher-episode", started.pk)


def _choices(request: HttpRequest, chosen: dict[str, Any], error: Refused | None = None) -> HttpResponse:
    tasks = sorted(all_tasks(), key=lambda task: (task.id == "blank", task.difficulty, task.id))
    skins = sorted({skin for task in tasks for skin in task.skins})
    recent = Episode.objects.select_related("template", "cached_score").defer("template__grading").order_by("-pk")
    context = {
        "tasks": tasks,
        "skins": skins,
        "options": [(name, name.replace("_", " "), values, chosen.get(name)) for name, values in OPTIONS.items()],
        "chosen": {"task": tasks[0].id, "skin": skins[0], "seed": 0} | chosen,
        "recent": [(episode, standing(episode)) for episode in recent[:RECENT]],
        "error": error,
    }
    return render(request, "launcher/home.html", context, status=error.status if error else 200)


@signed_in
@require_safe
def episode(request: HttpRequest, number: int, graded: bool = False) -> HttpResponse:
    try:
        found = find_episode(number)
    except Refused as error:
        return _choices(request, {}, error)
    context = {
        "episode": found,
        "title": next((task.title for task in all_tasks() if task.id == found.template.task), found.template.task),
        "agent_url": public_url(request, found),
        "grade": grade(found) if graded or found.finished else None,
    }
    return render(request, "launcher/episode.html", context)


@signed_in
@require_POST
def finish(request: HttpRequest, number: int) -> HttpResponse:
    try:
        grade_and_remember(finish_episode(find_episode(number), request.POST.get("answer", "")))
    except Refused as error:
        return _choices(request, {}, error)
    return redirect("launcher-grade", number)
