from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from webmail.errors import Conflict, Missing, Refused
from webmail.mail import accounts, identities
from webmail.mail.access import own_mailboxes
from webmail.models import Mailbox
from webmail.store.perform import find_operation
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

_SERVERS = (("imap", "Incoming", 993), ("smtp", "Outgoing", 465))


def overview(request: EpisodeRequest) -> list[dict[str, Any]]:
    """The user's own accounts, as a settings page lists them."""
    return [
        {"mailbox": box, "identities": identities.identities_of(box), "added": box.servers.exists()}
        for box in own_mailboxes(request.episode)
    ]


@episode_view("GET", "HEAD", "POST")
def add(request: EpisodeRequest) -> HttpResponse:
    if request.method != "POST":
        context = {"servers": _SERVERS, "securities": list(accounts.SECURITIES.items())}
        return render(request, "apps/accounts/add.html", context)
    done = act(request, accounts.add_account, **_settings(request.POST))
    where = " Switch to it from your avatar." if request.episode.skin == "gmail" else ""
    notify(request, f"{done.result['mailbox']} was added.{where}")
    return show(request)


@episode_view("POST")
def test(request: EpisodeRequest) -> HttpResponse:
    given = find_operation("add_account").parse(_settings(request.POST))
    accounts.try_connection(request.episode, accounts.AccountSettings.model_validate(given))
    return render(request, "apps/accounts/connected.html")


@episode_view("POST")
def remove(request: EpisodeRequest) -> HttpResponse:
    email = request.POST.get("email", "")
    if email.lower() == request.mailbox.email.lower():
        raise Conflict("The account that is open can't be removed.")
    notify(request, f"{email} was removed.", act(request, accounts.remove_account, email=email))
    return show(request)


@episode_view("GET", "HEAD", "POST")
def identity(request: EpisodeRequest) -> HttpResponse:
    """Add an identity to `mailbox`, or with `editing`, change the one at `email`."""
    if request.method == "POST":
        args = {name: request.POST.get(name, "") for name in ("mailbox", "email", "name", "reply_to", "signature")}
        act(request, identities.edit_identity if "editing" in request.POST else identities.add_identity, **args)
        notify(request, f"You can send mail as {args['email'].strip()}.")
        return show(request)
    box = _own(request, request.GET.get("mailbox", ""))
    edited = identities.added_identity(box, request.GET["email"]) if "email" in request.GET else None
    return render(request, "apps/accounts/identity.html", {"box": box, "identity": edited})


@episode_view("POST")
def make_default(request: EpisodeRequest) -> HttpResponse:
    args = _named(request.POST)
    notify(request, f"{args['email']} is now the default.", act(request, identities.set_default_identity, **args))
    return show(request)


@episode_view("POST")
def delete_identity(request: EpisodeRequest) -> HttpResponse:
    args = _named(request.POST)
    notify(request, f"{args['email']} was deleted.", act(request, identities.delete_identity, **args))
    return show(request)


def _named(form: QueryDict) -> dict[str, Any]:
    return {"mailbox": form.get("mailbox"), "email": form.get("email", "")}


def _own(request: EpisodeRequest, email: str) -> Mailbox:
    box = own_mailboxes(request.episode).filter(email__iexact=email).first()
    if box is None:
        raise Missing(f"You have no account {email}.")
    return box


def _settings(form: QueryDict) -> dict[str, Any]:
    settings: dict[str, Any] = {name: form.get(name, "") for name in ("email", "username", "password")}
    for key, side, _ in _SERVERS:
        port = to_number(form.get(f"{key}_port", "").strip(), f"{side.lower()} port")
        if not 1 <= port <= accounts.MAX_PORT:
            raise Refused(f"The {side.lower()} port must be from 1 to {accounts.MAX_PORT}.")
        settings[key] = {"host": form.get(f"{key}_host", ""), "port": port, "security": form.get(f"{key}_security")}
    return settings
