from django.db.models import Count
from django.http import HttpResponse

from webmail.errors import Refused
from webmail.gmail.settings.tabs import render_tab
from webmail.gmail.shell import label_url, sorted_labels
from webmail.mail.folders import BINS
from webmail.mail.labels import style_label
from webmail.models import Labelling
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    listed = Labelling.of(request.episode).exclude(message__folder__path__in=BINS)
    counts = dict(listed.values_list("label_id").annotate(threads=Count("message__thread", distinct=True)))
    rows = [(label, label_url(label.name), counts.get(label.pk, 0)) for label in sorted_labels(request.mailbox)]
    return render_tab(request, "labels", {"rows": rows})


@episode_view("POST", skin="gmail")
def set_visibility(request: EpisodeRequest, choice: str) -> HttpResponse:
    if choice not in ("show", "hide"):
        raise Refused('A label is set to "show" or "hide".')
    act(request, style_label, label=request.POST.get("label", ""), hidden=choice == "hide")
    return show(request, "mail/settings/labels")
