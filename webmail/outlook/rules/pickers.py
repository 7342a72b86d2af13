"""The choices that the rules' drawn selects offer."""

from webmail.errors import Missing
from webmail.formats.folding import fold
from webmail.mail.access import usable_mailboxes
from webmail.mail.folders import Role
from webmail.mail.rules.spec import paths_of
from webmail.models import Mailbox
from webmail.outlook.finding.places import full_name
from webmail.outlook.folders.pane import SYSTEM
from webmail.web.request import EpisodeRequest


def chosen_mailbox(request: EpisodeRequest) -> Mailbox:
    """The mailbox that the form or the URL names, or else the primary one."""
    email = request.GET.get("mailbox") if request.method != "POST" else request.POST.get("mailbox")
    if not email:
        return request.mailbox
    mailbox = usable_mailboxes(request.episode).filter(email__iexact=email).first()
    if mailbox is None:
        raise Missing(f"You can't open a mailbox {email}.")
    return mailbox


def folder_options(mailbox: Mailbox, *, sent: bool = False) -> list[tuple[str, str]]:
    """In the folder pane's order. Mail can't be moved to Sent Items, so that is offered only on request."""
    hidden = {Role.DRAFTS, Role.RECOVERABLE, *(() if sent else (Role.SENT,))}
    ranks = {path: rank for rank, path in enumerate(SYSTEM)}
    paths = [path for path in paths_of(mailbox) if path not in hidden]
    paths.sort(key=lambda path: (ranks.get(path.partition("/")[0], len(ranks)), fold(path).split("/")))
    return [(path, full_name(path)) for path in paths]


def clock_text(time: str) -> str:
    """`18:30` as `6:30 PM`."""
    hour, _, rest = time.partition(":")
    return f"{int(hour) % 12 or 12}:{rest} {'AM' if int(hour) < 12 else 'PM'}"
