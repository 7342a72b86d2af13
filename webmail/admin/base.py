"""What the admins share. They only read: a change made here would be missing from the journal."""

import json
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import BigIntegerField, ExpressionWrapper, F, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from webmail.models import Episode, Owned
from webmail.models.keys import BLOCK_SIZE

_OFFERED_EPISODES = 10


def plain_text(text: str) -> str:
    return format_html('<div class="plain-text">{}</div>', text)


def plain_json(value: Any) -> str:
    return format_html("<pre class='plain-text'>{}</pre>", json.dumps(value, indent=2, ensure_ascii=False))


def clock_time(moment: datetime, zone: str) -> str:
    """As the episode's user saw it, where the admin would show UTC."""
    return f"{moment.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M:%S}"


class ReadOnlyAdmin(admin.ModelAdmin):
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # PostgreSQL fails on a query that holds NUL.
        if "\0" in value:
            raise IncorrectLookupParameters
        return super().lookup_allowed(lookup, value, request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class EpisodeFilter(admin.SimpleListFilter):
    title = parameter_name = "episode"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        recent = [str(pk) for pk in Episode.objects.order_by("-pk").values_list("pk", flat=True)[:_OFFERED_EPISODES]]
        return [(number, f"Episode {number}") for number in dict.fromkeys([*recent, self.value()]) if number]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if not (number := self.value()):
            return queryset
        if not (number.isdecimal() and len(number) < 10):
            raise IncorrectLookupParameters
        return queryset.filter(pk__range=Episode(pk=int(number)).key_range)


class OwnedAdmin(ReadOnlyAdmin):
    """Rows of episodes, each with its episode's `zone`. Those of templates have negative keys, and are left out."""

    ordering = ("id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        rows = super().get_queryset(request).filter(pk__gt=0)
        rows = rows.annotate(block=ExpressionWrapper(F("pk") / BLOCK_SIZE, BigIntegerField()))
        return rows.annotate(zone=Subquery(Episode.objects.filter(pk=OuterRef("block")).values("zone")))

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        return [EpisodeFilter, *self.list_filter]

    @admin.display(description="id", ordering="id")
    def number(self, row: Owned) -> int:
        return row.number

    @admin.display(description="episode")
    def episode(self, row: Owned) -> str:
        number = row.pk // BLOCK_SIZE
        return format_html('<a href="{}">{}</a>', reverse("admin:webmail_episode_change", args=[number]), number)
