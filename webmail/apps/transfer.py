"""Importing a file and exporting a mailbox, in both skins."""

from typing import cast

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path

from webmail.errors import Refused
from webmail.mail.access import usable_mailbox
from webmail.mail.importing import import_file
from webmail.mail.importing.source import require_within_limit
from webmail.models import Mailbox
from webmail.web.navigation import show
from webmail.web.request import PAGE, EpisodeRequest, episode_view
from webmail.web.transfers import mbox_download
from webmail.web.uploads import posted_files


@episode_view("GET", "HEAD", "POST", uploads=True)
def import_mail(request: EpisodeRequest) -> HttpResponse:
    mailbox = _mailbox(request)
    if request.method != "POST":
        return render(request, "apps/transfer/import.html", {"mailbox": mailbox})
    uploads = posted_files(request, require_within_limit)
    if not uploads:
        raise Refused("Choose a file to import.")
    upload = uploads[-1]
    name = upload.name or ""
    result = import_file(request.episode, upload.file or upload, name, by=PAGE, mailbox=mailbox.email)
    request.dialog = render_to_string("apps/transfer/imported.html", {"name": name, "result": result}, request)
    return show(request)


@episode_view("GET")
def export_mail(request: EpisodeRequest) -> HttpResponse:
    return cast(HttpResponse, mbox_download(_mailbox(request)))


def _mailbox(request: EpisodeRequest) -> Mailbox:
    """It is in the URL, since reading the form would take in the upload."""
    email = request.GET.get("mailbox")
    return usable_mailbox(request.episode, email) if email else request.mailbox


urlpatterns = [path("import", import_mail), path("export", export_mail)]
