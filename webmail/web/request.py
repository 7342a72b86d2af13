"""Views under an episode's URL. Its token stands in for login and CSRF."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, cast

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from webmail.errors import Missing, Refused, TooLarge
from webmail.limits import MAX_REQUEST_BYTES, size_text
from webmail.mail.access import primary_mailbox, readable_mailboxes
from webmail.mail.appearance import Appearance, appearance_of
from webmail.models import Episode, Mailbox
from webmail.store.expiry import episode_at
from webmail.store.perform import Performed, find_operation, perform
from webmail.store.registry import require_storable
from webmail.web.refusals import refusal
from webmail.web.uploads import stated_length

PAGE = "page"
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
)


@dataclass(frozen=True)
class Notice:
    """What the snackbar says. `undo` is the step that its Undo button takes back; `link` is a label and a URL."""

    text: str
    undo: int | None = None
    link: tuple[str, str] | None = None
    undo_url: str = "undo"


class EpisodeRequest(HttpRequest):
    episode: Episode
    account: int | None
    """The number in the URL of an account that Gmail has switched to."""
    mailbox: Mailbox
    appearance: Appearance
    partial: bool
    """htmx asked, so a page is only the inside of `#app`."""
    notice: Notice | None
    dialog: str
    """The markup of a dialog that has a URL of its own, to draw over the page."""


View = Callable[..., HttpResponse]


def episode_view(*methods: str, skin: str | None = None, uploads: bool = False) -> Callable[[View], View]:
    """Declare a view: its methods (GET unless given), and the one skin that has it. `Refused` becomes a message.

    A view with `uploads` sets its own limit on the request's size, through `posted_files`.
    """
    allowed = methods or ("GET", "HEAD")

    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def wrapper(raw: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
            if raw.method not in allowed:
                return HttpResponseNotAllowed(allowed)
            try:
                request = _enter(raw, token, kwargs.pop("account", None))
                if skin not in (None, request.episode.skin):
                    raise Missing("There is no such page in this mailbox.")
                _check_input(request, kwargs, uploads)
                with timezone.override(request.episode.tz):
                    response = view(request, **kwargs)
            except Refused as error:
                if hasattr(raw, "shown_for"):
                    raise
                response = refusal(raw, error)
            response.headers.setdefault("Content-Security-Policy", POLICY)
            response.headers.setdefault("Cache-Control", "no-store")
            return response

        return wrapper

    return decorate


def _check_input(request: HttpRequest, kwargs: dict[str, Any], uploads: bool) -> None:
    # Django leaves files out of its own limit.
    if request.method == "POST" and not uploads and (stated_length(request) or 0) > MAX_REQUEST_BYTES:
        raise TooLarge(f"A request can have at most {size_text(MAX_REQUEST_BYTES)}.")
    # An upload is left for its view to read.
    posted = request.POST.lists() if request.content_type == "application/x-www-form-urlencoded" else ()
    require_storable([kwargs, *request.GET.lists(), *posted])


def _enter(raw: HttpRequest, token: str, account: int | None) -> EpisodeRequest:
    request = cast(EpisodeRequest, raw)
    if not hasattr(request, "episode"):
        episode = episode_at(token)
        request.episode, request.partial, request.notice = episode, "HX-Request" in request.headers, None
    elif vars(request).get("shown_for", request).method == "GET" and account == request.account:
        # One page leads to another, and no GET changes mail, so the mailbox is as it was read.
        return request
    request.account = account
    request.mailbox = primary_mailbox(request.episode) if account is None else _switched(request.episode, account)
    request.episode.prefix = request.mailbox.prefix
    request.appearance = appearance_of(request.mailbox, request.episode.skin)
    return request


def _switched(episode: Episode, number: int) -> Mailbox:
    mailbox = next((box for box in readable_mailboxes(episode) if box.number == number), None)
    if mailbox is None or not mailbox.prefix or episode.skin != "gmail":
        raise Missing("There is no account at this address, or you don't have access to it.")
    return mailbox


def act(request: EpisodeRequest, op: Callable[..., Any], **args: Any) -> Performed:
    """Perform an operation as the page. One that takes a mailbox and is given none gets the one that is open."""
    if request.episode.prefix and "mailbox" in find_operation(op.__name__).arguments.model_fields:
        args["mailbox"] = args.get("mailbox") or request.mailbox.email
    return perform(request.episode, op, args, by=PAGE)


def notify(
    request: EpisodeRequest, text: str, done: Performed | None = None, link: tuple[str, str] | None = None
) -> None:
    """Set the snackbar of the page that is shown next, with Undo if `done` can be undone."""
    request.notice = Notice(text, done.step if done and done.undoable else None, link)


def to_number(text: str | None, name: str) -> int:
    if not (text and text.isascii() and text.isdecimal() and len(text) < 10):
        raise Refused(f"The {name} must be a whole number.")
    return int(text)


def posted_numbers(request: EpisodeRequest, name: str) -> list[int]:
    return [to_number(text, name) for text in request.POST.getlist(name)]
