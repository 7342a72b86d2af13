"""The addresses that a mailbox sends as. A signature is HTML in the API and plain text in the mailbox."""

from html import escape

from django.db import transaction

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.errors import Unsupported
from webmail.errors import Missing, Refused
from webmail.formats.html import html_to_text
from webmail.mail.identities import add_identity, delete_identity, edit_identity, identities_of, set_default_identity
from webmail.mail.signature import set_signature
from webmail.models import Identity


class SendAs(Body):
    send_as_email: str = ""
    display_name: str = ""
    reply_to_address: str = ""
    signature: str = ""
    is_default: bool = False
    treat_as_alias: bool = True
    smtp_msa: Json | None = None
    # Read-only, and taken so that a client can send back what it got.
    is_primary: bool = False
    verification_status: str = ""

    def details(self) -> dict[str, str]:
        return {"name": self.display_name, "reply_to": self.reply_to_address, "signature": html_to_text(self.signature)}


@endpoint()
def list_send_as(call: Call) -> Json:
    return {"sendAs": [_shown(identity) for identity in identities_of(call.mailbox)]}


@endpoint()
def get_send_as(call: Call, email: str) -> Json:
    return _shown(_find(call, email))


@endpoint()
def create_send_as(call: Call) -> Json:
    body = _body(call)
    email = body.send_as_email.strip()
    with transaction.atomic():
        call.act(add_identity, email=email, **body.details())
        if body.is_default:
            call.act(set_default_identity, email=email)
        return _shown(_find(call, email))


@endpoint()
def update_send_as(call: Call, email: str) -> Json:
    return _change(call, _find(call, email), _body(call), patch=False)


@endpoint()
def patch_send_as(call: Call, email: str) -> Json:
    return _change(call, _find(call, email), _body(call), patch=True)


@endpoint()
def delete_send_as(call: Call, email: str) -> None:
    if _is_primary(_find(call, email)):
        raise Refused("The primary address can't be deleted.")
    call.act(delete_identity, email=email)


@endpoint()
def verify_send_as(call: Call, email: str) -> None:
    raise Refused(f"{_find(call, email).email} is already verified.")


def _body(call: Call) -> SendAs:
    body = call.body(SendAs)
    if body.smtp_msa or not body.treat_as_alias:
        raise Unsupported("smtpMsa" if body.smtp_msa else "treatAsAlias: false")
    return body


def _change(call: Call, old: Identity, body: SendAs, *, patch: bool) -> Json:
    if body.send_as_email.lower() not in ("", old.email.lower()):
        raise Refused("sendAsEmail can't be changed.")
    if old.default and not body.is_default and "is_default" in body.model_fields_set:
        raise Refused("isDefault can only be set to true. Make another address the default.")
    details = body.details()
    for name, field in {"name": "display_name", "reply_to": "reply_to_address", "signature": "signature"}.items():
        if patch and field not in body.model_fields_set:
            details[name] = getattr(old, name)
    with transaction.atomic():
        if not _is_primary(old):
            call.act(edit_identity, email=old.email, **details)
        elif details["name"] not in ("", old.name) or details["reply_to"]:
            raise Unsupported("Changing the primary address's displayName or replyToAddress")
        else:
            call.act(set_signature, text=details["signature"])
        if body.is_default and not old.default:
            call.act(set_default_identity, email=old.email)
        call.mailbox.refresh_from_db()
        return _shown(_find(call, old.email))


def _find(call: Call, email: str) -> Identity:
    found = next((one for one in identities_of(call.mailbox) if one.email.lower() == email.lower()), None)
    if found is None:
        raise Missing(f"This mailbox does not send as {email}.")
    return found


def _is_primary(identity: Identity) -> bool:
    return identity.email == identity.mailbox.email


def _shown(identity: Identity) -> Json:
    return {
        "sendAsEmail": identity.email,
        "displayName": identity.name,
        "replyToAddress": identity.reply_to,
        "signature": escape(identity.signature, quote=False).replace("\n", "<br>"),
        "isDefault": identity.default,
    } | ({"isPrimary": True} if _is_primary(identity) else {"treatAsAlias": True, "verificationStatus": "accepted"})
