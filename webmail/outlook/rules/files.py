"""Settings > Mail > Rules: Import rules and Export."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.apps import filter_files
from webmail.outlook.rules.settings import section_url
from webmail.outlook.rules.wording import describe
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, episode_view


@episode_view("GET", "POST", skin="outlook", uploads=True)
def open_file(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "outlook/rules/import.html", {"mailbox": chosen_mailbox(request)})
    blob = filter_files.store_upload(request)
    context = filter_files.preview(request, blob, chosen_mailbox(request), describe)
    return render(request, "outlook/rules/found.html", context)


@episode_view("POST", skin="outlook")
def create(request: EpisodeRequest) -> HttpResponse:
    mailbox = chosen_mailbox(request)
    filter_files.create(request, mailbox, "rule")
    return show(request, section_url(request, mailbox))


@episode_view(skin="outlook")
def export(request: EpisodeRequest) -> HttpResponse:
    return filter_files.export(request, chosen_mailbox(request), "rule", "owa/rules/export")
