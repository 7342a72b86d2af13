from django.http import HttpResponse

from webmail.mail.access import usable_mailboxes
from webmail.mail.signature import set_signature
from webmail.outlook.settings import render_settings
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view("GET", "HEAD", "POST", skin="outlook")
def signatures(request: EpisodeRequest) -> HttpResponse:
    """Each mailbox that the user can open has a signature of its own. `mailbox` picks it."""
    if request.method == "POST":
        act(request, set_signature, text=request.POST.get("signature", ""), mailbox=request.POST.get("mailbox"))
        notify(request, "Your signature was saved")
        return show(request)
    mailboxes = list(usable_mailboxes(request.episode))
    chosen = next((one for one in mailboxes if one.email == request.GET.get("mailbox")), request.mailbox)
    context = {"mailbox": chosen, "choices": [(one.email, one.email) for one in mailboxes]}
    return render_settings(request, "signatures", "outlook/settings/signatures.html", context)
