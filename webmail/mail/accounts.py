"""Adding an account by its server settings. The servers are rows of the episode: no socket is ever opened."""

from typing import Annotated, Any, Literal

from pydantic import Field

from webmail.errors import Conflict, Refused
from webmail.formats.addresses import is_valid_email
from webmail.mail.access import open_mailbox, own_addresses, readable_mailboxes
from webmail.models import Episode, Mailbox, Server
from webmail.store.registry import Arguments, operation
from webmail.store.work import Work

SECURITIES = {"ssl": "SSL/TLS", "starttls": "STARTTLS", "none": "None"}
MAX_PORT = 65535


class Endpoint(Arguments):
    host: Annotated[str, Field(max_length=255)]
    port: Annotated[int, Field(ge=1, le=MAX_PORT)]
    security: Literal["ssl", "starttls", "none"]


class AccountSettings(Arguments):
    email: Annotated[str, Field(max_length=320)]
    username: str
    password: str
    imap: Endpoint
    smtp: Endpoint


@operation()
def add_account(work: Work, args: AccountSettings) -> dict[str, Any]:
    """Connect to an account's servers, which makes its mail readable and lets the user send from it."""
    mailbox = try_connection(work.episode, args)
    work.update([mailbox], full_access=True, send_as=True)
    return {"mailbox": mailbox.email}


@operation()
def remove_account(work: Work, email: str) -> None:
    """Disconnect an account that was added by its server settings. Its mail stays on the server."""
    mailbox = open_mailbox(work, email)
    if not mailbox.servers.exists():
        raise Conflict(f"{mailbox.email} was not added by its server settings, so it can't be removed.")
    work.update([mailbox], full_access=False, send_as=False)


def try_connection(episode: Episode, given: AccountSettings) -> Mailbox:
    """The mailbox that these settings reach. A refusal names the first step that fails, and no true setting."""
    email = given.email.strip()
    if not is_valid_email(email):
        raise Refused(f'"{email}" is not a valid email address.')
    if any(email.lower() in own_addresses(mailbox) for mailbox in readable_mailboxes(episode)):
        raise Conflict(f"{email} has already been added.")
    servers = list(Server.of(episode).select_related("mailbox").order_by("pk"))
    reached = _reach(servers, "imap", given.imap)
    login = (given.username.strip().lower(), given.password)
    server = next((one for one in reached if (one.username.lower(), one.password) == login), None)
    if server is None:
        raise _failed("imap", "The server rejected the username or password: [AUTHENTICATIONFAILED].")
    if server.mailbox.full_access:
        raise Conflict(f"This login belongs to {server.mailbox.email}, which has already been added.")
    if server not in _reach(servers, "smtp", given.smtp):
        raise _failed("smtp", "The server rejected the username or password: 535 Authentication failed.")
    if server.mailbox.email.lower() != email.lower():
        raise _failed("smtp", f"The server does not let this login send as {email}: 553 Sender address rejected.")
    return server.mailbox


def _reach(servers: list[Server], protocol: str, given: Endpoint) -> list[Server]:
    host = given.host.strip().lower().removesuffix(".")
    if not host:
        raise _failed(protocol, "Enter the server's name.")
    if not any(host in (one.imap["host"], one.smtp["host"]) for one in servers):
        raise _failed(protocol, f"The server {host} could not be found. Check its name.")
    found = [one for one in servers if [getattr(one, protocol)[key] for key in ("host", "port")] == [host, given.port]]
    if not found:
        raise _failed(protocol, f"{host} refused the connection on port {given.port}.")
    secured = [one for one in found if getattr(one, protocol)["security"] == given.security]
    if secured:
        return secured
    if given.security == "ssl":
        raise _failed(protocol, f"The SSL/TLS handshake with {host} failed. Check the security setting.")
    if getattr(found[0], protocol)["security"] == "ssl":
        raise _failed(protocol, f"{host} sent no greeting, and the connection timed out. Check the security setting.")
    if given.security == "starttls":
        raise _failed(protocol, f"{host} does not offer STARTTLS. Check the security setting.")
    raise _failed(protocol, f"{host} allows no login over an unencrypted connection. Check the security setting.")


def _failed(protocol: str, reason: str) -> Refused:
    return Refused(f"{'Incoming' if protocol == 'imap' else 'Outgoing'} server ({protocol.upper()}): {reason}")
