from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.reader.original import source_of
from webmail.apps.reader.views import get_message
from webmail.mail import labels
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="outlook")
def details(request: EpisodeRequest, number: int) -> HttpResponse:
    headers = source_of(get_message(request, number).content.letter).text.partition("\n\n")[0]
    return render(request, "outlook/reading/details.html", {"headers": headers})


@episode_view("POST", skin="outlook")
def uncategorize(request: EpisodeRequest, number: int) -> HttpResponse:
    done = act(request, labels.remove_label, messages=[number], label=request.POST.get("category", ""))
    notify(request, "Category removed", done)
    return show(request)


urlpatterns = [path("<int:number>/details", details), path("<int:number>/uncategorize", uncategorize)]
