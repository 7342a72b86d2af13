"""Settings > Filters: Import filters and Export."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.html import format_html

from webmail.apps import filter_files
from webmail.errors import Refused
from webmail.gmail.filters.draft import SETTINGS_URL
from webmail.gmail.filters.wording import describe, describe_criteria
from webmail.mail.rules.spec import RuleSpec
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, episode_view


@episode_view("GET", "POST", skin="gmail", uploads=True)
def open_file(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "gmail/filters/import.html")
    blob = filter_files.store_upload(request)
    return render(request, "gmail/filters/found.html", filter_files.preview(request, blob, request.mailbox, _row))


@episode_view("POST", skin="gmail")
def create(request: EpisodeRequest) -> HttpResponse:
    filter_files.create(request, request.mailbox, "filter")
    return show(request, SETTINGS_URL)


@episode_view(skin="gmail")
def export(request: EpisodeRequest) -> HttpResponse:
    if "rule" not in request.GET:
        raise Refused("No filters are selected.")
    return filter_files.export(request, request.mailbox, "filter", f"{SETTINGS_URL}/export")


def _row(rule: RuleSpec) -> str:
    does = describe(rule.actions, stop=rule.stop)
    return format_html("Matches: <b>{}</b><br>Do this: {}", describe_criteria(rule.criteria), does)
