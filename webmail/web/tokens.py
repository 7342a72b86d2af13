"""The token that an episode's APIs ask for."""

from hmac import compare_digest

from django.http import HttpRequest

from webmail.models import Episode


def has_api_token(request: HttpRequest, episode: Episode) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and compare_digest(given.encode(errors="replace"), episode.api_token.encode())
