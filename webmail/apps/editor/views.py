"""What the editor's scripts ask for while the user writes."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.dateformat import time_format

from webmail.apps.editor.forms import composition
from webmail.apps.editor.sheets import Chip, FileChip
from webmail.apps.editor.suggestions import suggest
from webmail.mail.access import get_message
from webmail.mail.compose import save_draft
from webmail.web.request import EpisodeRequest, act, episode_view


@episode_view("POST", uploads=True)
def save(request: EpisodeRequest) -> HttpResponse:
    """Save the form. The reply has the draft's number, and the markup of the files that were uploaded with it."""
    number = act(request, save_draft, **composition(request)).result["draft"]
    uploaded = len(request.POST.getlist("stored")) + len(request.FILES.getlist("upload"))
    added = get_message(request.episode, number).content.letter.files[-uploaded:] if uploaded else ()
    markup = render_to_string("editor/files.html", {"files": [FileChip(file) for file in added]})
    time = time_format(request.episode.local_now, "g:i A")
    return JsonResponse({"draft": number, "files": markup.strip(), "time": time})


@episode_view()
def suggestions(request: EpisodeRequest) -> HttpResponse:
    people = suggest(request.episode, request.mailbox, request.GET.get("q", ""))
    return render(request, "editor/suggestions.html", {"chips": [Chip(address) for address in people]})
