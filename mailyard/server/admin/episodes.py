"""Why an episode scored what it did."""

import json
from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import floatformat
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST

from graders.differences import describe_changes
from graders.grade import grade
from graders.run import Run
from mailyard.server.admin.timeline import mail_of, timeline
from mailyard.server.scores import standing
from webmail.admin.base import ReadOnlyAdmin, clock_time
from webmail.errors import Refused
from webmail.models import Entry, Episode, File, Message, Outgoing, Rule
from webmail.store.episodes import fork_episode
from webmail.store.expiry import find_episode

_BANDS: dict[str, tuple[str, Callable[[float, bool], bool]]] = {
    "success": ("Success", lambda score, success: success),
    "failure": ("Not a success", lambda score, success: not success),
    "high": ("0.5 or more, not a success", lambda score, success: score >= 0.5 and not success),
    "low": ("Above 0, below 0.5", lambda score, success: 0 < score < 0.5),
    "zero": ("0", lambda score, success: score == 0),
}


class ScoreFilter(admin.SimpleListFilter):
    title = parameter_name = "score"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [(name, words) for name, (words, _) in _BANDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Episode]) -> QuerySet[Episode]:
        if not (band := self.value()):
            return queryset
        if band not in _BANDS:
            raise IncorrectLookupParameters
        _, holds = _BANDS[band]
        return queryset.filter(pk__in=[episode.pk for episode in queryset.iterator() if holds(*standing(episode))])


def _chosen_step(request: HttpRequest, episode: Episode) -> int:
    text = request.GET.get("step", str(episode.step))
    if text.isdecimal() and len(text) < 10 and int(text) <= episode.step:
        return int(text)
    messages.error(request, f"There is no such step: this episode has steps 0 to {episode.step}. Here is its last.")
    return episode.step


@admin.register(Episode)
class EpisodeAdmin(ReadOnlyAdmin):
    list_display = ("name", "from_run", "task", "skin", "seed", "score", "success", "step", "finished", "created_at")
    # The score comes last, so that it grades only the episodes that the other filters leave.
    list_filter = ("origin__run", "template__task", "skin", "finished", ScoreFilter)
    list_per_page = 50
    ordering = ("-id",)
    search_fields = ("=id", "=token", "template__task", "origin__name")
    fields = ("skin",)
    change_form_template = "admin/episode.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Episode]:
        episodes = super().get_queryset(request)
        return episodes.select_related("template", "cached_score", "origin").defer("template__grading")

    def get_urls(self) -> list[URLPattern]:
        fork = self.admin_site.admin_view(self.fork)
        return [path("<int:number>/fork/<int:step>/", fork, name="webmail_episode_fork"), *super().get_urls()]

    @method_decorator(require_POST)
    def fork(self, request: HttpRequest, number: int, step: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return redirect("launcher-episode", fork_episode(find_episode(number), step).pk)
        except Refused as error:
            messages.error(request, str(error))
            return redirect("admin:webmail_episode_change", number)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        episode = context["original"]
        step = _chosen_step(request, episode)
        then = Run.of(episode, step)
        context.update(
            step=step,
            grade=grade(episode, step),
            changes=describe_changes(episode, step),
            answer=then.answer,
            mail=mail_of(then),
            mail_count=len(then.after.messages),
            timeline=timeline(Run.of(episode), step),
            options=json.dumps(episode.template.options, ensure_ascii=False),
            clock=clock_time(then.now, episode.zone),
            related=[
                (
                    model._meta.verbose_name_plural,
                    reverse(f"admin:webmail_{model._meta.model_name}_changelist", query={"episode": episode.pk}),
                    model.of(episode).count(),
                )
                for model in (Message, Rule, Outgoing, File, Entry)
            ],
        )
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="episode", ordering="id")
    def name(self, episode: Episode) -> str:
        return str(episode)

    @admin.display(description="run", ordering="origin__run")
    def from_run(self, episode: Episode) -> str | None:
        return episode.origin.run if hasattr(episode, "origin") else None

    @admin.display(ordering="template__task")
    def task(self, episode: Episode) -> str:
        return episode.template.task

    @admin.display(ordering="template__seed")
    def seed(self, episode: Episode) -> int:
        return episode.template.seed

    def score(self, episode: Episode) -> str:
        return floatformat(standing(episode).score, 2)

    @admin.display(boolean=True)
    def success(self, episode: Episode) -> bool:
        return standing(episode).success
