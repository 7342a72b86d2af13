from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.reader.original import source_of
from webmail.mail.access import get_message
from webmail.web.request import EpisodeRequest, episode_view


@episode_view(skin="outlook")
def details(request: EpisodeRequest, number: int) -> HttpResponse:
    headers = source_of(get_message(request.episode, number).content.letter).text.partition("\n\n")[0]
    return render(request, "outlook/reading/details.html", {"headers": headers})


urlpatterns = [path("<int:number>/details", details)]
