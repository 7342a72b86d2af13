"""Why an episode scored what it did."""

import json
from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import floatformat
from django.urls import reverse

from graders.differences import describe_changes
from graders.grade import grade
from mailyard.server.journal import journal_lines
from mailyard.server.scores import standing
from webmail.admin.base import ReadOnlyAdmin, clock_time
from webmail.models import Entry, Episode, File, Message, Outgoing, Rule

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


@admin.register(Episode)
class EpisodeAdmin(ReadOnlyAdmin):
    list_display = ("name", "task", "skin", "seed", "score", "success", "step", "finished", "created_at")
    # The score comes last, so that it grades only the episodes that the other filters leave.
    list_filter = ("template__task", "skin", "finished", ScoreFilter)
    list_per_page = 50
    ordering = ("-id",)
    search_fields = ("=id", "=token", "template__task")
    fields = ("skin",)
    change_form_template = "admin/episode.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Episode]:
        return super().get_queryset(request).select_related("template", "cached_score").defer("template__grading")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        episode = context["original"]
        context.update(
            grade=grade(episode),
            changes=describe_changes(episode),
            journal=journal_lines(episode),
            options=json.dumps(episode.template.options, ensure_ascii=False),
            clock=clock_time(episode.now, episode.zone),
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
