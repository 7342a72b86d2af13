"""Signing in to the launcher and the admin: there is no password, only a link with a secret from the data folder."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mailyard.server.secrets import secret

View = Callable[..., HttpResponse]

_SECRET = "sign-in-secret"


def sign_in_path() -> str:
    """Whoever opens this path can see every score and answer."""
    return f"/sign-in/{secret(_SECRET)}"


@never_cache
@require_safe
def sign_in(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, secret(_SECRET)):
        return signed_out(request, wrong_link=True)
    rights = {"is_staff": True, "is_superuser": True, "password": make_password(None)}
    user, _ = User.objects.get_or_create(username="operator", defaults=rights)
    login(request, user)
    if run := request.GET.get("run"):
        return redirect(reverse("admin:webmail_episode_changelist", query={"origin__run": run}))
    return redirect("launcher")


@never_cache
def signed_out(request: HttpRequest, wrong_link: bool = False) -> HttpResponse:
    # The front page is where a first visit belongs, so there it is no error.
    status = 200 if request.path == "/" and request.method != "POST" else 403
    return render(request, "launcher/signed_out.html", {"wrong_link": wrong_link}, status=status)


def signed_in(view: View) -> View:
    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, **kwargs) if request.user.is_superuser else signed_out(request)

    return wrapper
