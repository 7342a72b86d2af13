"""The editor's Templates dialog."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.mail.message_templates import delete_template, save_template
from webmail.web.request import EpisodeRequest, act, episode_view, to_number


def _dialog(request: EpisodeRequest, status: str = "") -> HttpResponse:
    saved = sorted(request.mailbox.message_templates.all(), key=lambda template: template.name.casefold())
    doomed = next((template for template in saved if str(template.number) == request.GET.get("delete")), None)
    return render(request, "apps/later/templates.html", {"saved": saved, "doomed": doomed, "status": status})


@episode_view("POST")
def save(request: EpisodeRequest) -> HttpResponse:
    texts = {name: request.POST.get(name, "") for name in ("name", "subject", "html")}
    act(request, save_template, mailbox=request.mailbox.email, overwrite="overwrite" in request.GET, **texts)
    return _dialog(request, "Template saved.")


@episode_view("POST")
def delete(request: EpisodeRequest) -> HttpResponse:
    act(request, delete_template, template=to_number(request.POST.get("template"), "template"))
    return _dialog(request, "Template deleted.")


urlpatterns = [path("list", episode_view()(_dialog)), path("save", save), path("delete", delete)]
