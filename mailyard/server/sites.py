"""Keeping other sites' pages out. A browser on this machine reaches the server on behalf of any page that it shows."""

from collections.abc import Callable, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port, validate_host

from webmail.errors import Forbidden, Refused

Respond = Callable[[HttpRequest], HttpResponse]


def require_our_host(host: str) -> None:
    """A site can point a name of its own at this machine, and so share our origin. It can't do that with an address."""
    name, _ = split_domain_port(host)
    ours = [".localhost", urlsplit(settings.PUBLIC_URL).hostname or "localhost", *settings.HOST_NAMES]
    if not (_is_address(name) or (name and validate_host(name, ours))):
        raise Refused(
            f"This server does not answer to the name {(name or host)[:100]!r}. "
            "Start it with that name in --public-url or MAILYARD_ALLOWED_HOSTS."
        )


def require_our_page(headers: Mapping[str, str]) -> None:
    """Only browsers send these headers. They leave out Sec-Fetch-Site over plain HTTP to another machine."""
    origin, site = headers.get("origin", "").lower(), headers.get("sec-fetch-site")
    if site in ("same-origin", "none") or not (origin or site):
        return
    if origin and origin == settings.PUBLIC_URL.lower():
        return
    if site or origin.partition("://")[2] != headers.get("host", "").lower():
        raise Forbidden("A page of another site can't call this server.")


def refuse_other_sites(respond: Respond) -> Respond:
    """Another site may link to a page. No GET changes mail, and without CORS headers that site can't read the reply."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            require_our_host(request.headers.get("host", "localhost"))
            if request.method not in ("GET", "HEAD"):
                require_our_page(request.headers)
        except Refused as error:
            return JsonResponse({"detail": str(error)}, status=error.status)
        return respond(request)

    return middleware


def _is_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
