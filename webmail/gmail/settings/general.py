from django.db import transaction
from django.http import HttpResponse

from webmail.errors import Refused
from webmail.gmail.lists import PAGE_SIZE
from webmail.gmail.settings import vacation
from webmail.gmail.settings.advanced import switched
from webmail.gmail.settings.tabs import render_tab
from webmail.mail.conversations import is_grouped
from webmail.mail.session import set_view
from webmail.mail.signature import set_signature, tidy_signature
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

PAGE_SIZES = (10, 15, 20, 25, 50, 100)


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    sizes = [(size, str(size)) for size in PAGE_SIZES]
    context = {"sizes": sizes, "page_size": request.mailbox.view.get("page_size", PAGE_SIZE)}
    return render_tab(request, "general", context | {"vacation": vacation.form_of(request)})


@episode_view("POST", skin="gmail")
def save(request: EpisodeRequest) -> HttpResponse:
    size = to_number(request.POST.get("page_size"), "page size")
    if size not in PAGE_SIZES:
        raise Refused(f"The page size must be one of {', '.join(map(str, PAGE_SIZES))}.")
    signature = request.POST.get("signature", request.mailbox.signature)
    grouped = request.POST.get("conversations", "on" if is_grouped(request.mailbox) else "off")
    if grouped not in ("on", "off"):
        raise Refused('Conversation view must be "on" or "off".')
    with transaction.atomic():
        vacation.save(request)
        if tidy_signature(signature) != tidy_signature(request.mailbox.signature):
            act(request, set_signature, text=signature)
        act(
            request,
            set_view,
            settings={"conversations": grouped == "on", "page_size": size, **switched(request, "shortcuts")},
        )
    notify(request, "Your preferences have been saved.")
    return show(request, "mail/inbox")
