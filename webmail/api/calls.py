"""What every call shares: its token, its user, its parameters, its body and the form of its answer."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from webmail.api.errors import Unauthenticated, Unsupported, error_response
from webmail.api.fields import parse_fields, select
from webmail.errors import Forbidden, Missing, Refused
from webmail.mail.access import primary_mailbox
from webmail.models import Episode, Mailbox
from webmail.store.expiry import episode_at
from webmail.store.perform import perform
from webmail.store.registry import explain, require_storable
from webmail.web.tokens import has_api_token

GMAIL_API = "gmail_api"

Json = dict[str, Any]
B = TypeVar("B", bound=BaseModel)

_STANDARD = {"alt", "fields", "prettyPrint", "quotaUser", "key", "$.xgafv"}


class Body(BaseModel):
    """A JSON body. Google takes a field's name in camelCase or in snake_case, and null as its absence."""

    model_config = ConfigDict(extra="forbid", alias_generator=to_camel, populate_by_name=True)


@dataclass(frozen=True)
class Call:
    request: HttpRequest
    episode: Episode
    mailbox: Mailbox
    query: QueryDict

    def act(self, op: Callable[..., Any], /, **args: Any) -> Json:
        return perform(self.episode, op, args, by=GMAIL_API).result

    def body(self, model: type[B]) -> B:
        return parse_body(model, self.request.body)

    def text(self, name: str, default: str = "") -> str:
        return self.query.get(name) or default

    def choice(self, name: str, *choices: str) -> str:
        """One of `choices`, in any case. The first is the default."""
        value = self.text(name, choices[0])
        found = next((choice for choice in choices if choice.lower() == value.lower()), None)
        if found is None:
            raise Refused(f'Invalid value for {name}: "{value}". Choose from {", ".join(choices)}.')
        return found

    def flag(self, name: str, default: bool = False) -> bool:
        return self.choice(name, *(("true", "false") if default else ("false", "true"))) == "true"

    def number(self, name: str, default: int) -> int:
        value = self.text(name, str(default))
        if not (value.isascii() and value.isdecimal() and len(value) <= 20):
            raise Refused(f'Invalid value for {name}: "{value}" is not a whole number.')
        return int(value)


Answer = Json | HttpResponse | None


@dataclass(frozen=True)
class Endpoint:
    function: Callable[..., Answer]
    parameters: frozenset[str]


def endpoint(*parameters: str) -> Callable[[Callable[..., Answer]], Endpoint]:
    """Declare `function(call, …)` with the query parameters that it honours. Any other is refused.

    It answers with JSON, with a response of its own, or with None for 204.
    """
    return lambda function: Endpoint(function, frozenset(parameters))


def resource(**methods: Endpoint) -> Callable[..., HttpResponse]:
    """The view of one path, as in `resource(GET=get_label, DELETE=delete_label)`."""

    @csrf_exempt
    def view(request: HttpRequest, token: str, user: str = "me", **arguments: str) -> HttpResponse:
        try:
            episode = authenticate(request, token)
            method, query = _overridden(request)
            if method not in methods:
                raise Missing(f"{method} {request.path.removeprefix(episode.root + 'api')} is not supported.")
            require_storable([user, arguments, *query.lists()])
            call = Call(request, episode, _mailbox_of(episode, user), query)
            response = _answer(methods[method], call, arguments)
        except Refused as error:
            response = error_response(error)
        response["Cache-Control"] = "no-store"
        return response

    return view


def authenticate(request: HttpRequest, token: str) -> Episode:
    episode = episode_at(token)
    if not has_api_token(request, episode):
        raise Unauthenticated("Invalid Credentials: send this episode's api_token as a Bearer token.")
    return episode


def parse_body(model: type[B], data: bytes) -> B:
    try:
        value = json.loads(data or b"{}")
        require_storable(value)
    except (ValueError, RecursionError):
        raise Refused("Invalid JSON payload received.") from None
    if not isinstance(value, dict):
        raise Refused("Invalid JSON payload received: it must be an object.")
    try:
        return model.model_validate({key: item for key, item in value.items() if item is not None})
    except ValidationError as error:
        raise Refused(explain(error)) from None


def _overridden(request: HttpRequest) -> tuple[str, QueryDict]:
    """Google's client sends a long GET as a POST, with the query as its body."""
    override = request.headers.get("X-HTTP-Method-Override", "").upper()
    if request.method != "POST" or not override:
        return str(request.method), request.GET
    query = request.GET.copy()
    if override == "GET":
        query.update(QueryDict(request.body))
    return override, query


def _mailbox_of(episode: Episode, user: str) -> Mailbox:
    mailbox = primary_mailbox(episode)
    if user.lower() not in ("me", mailbox.email.lower()):
        raise Forbidden(f"Delegation denied for {mailbox.email}: the token reaches only that mailbox.")
    return mailbox


def _answer(target: Endpoint, call: Call, arguments: dict[str, str]) -> HttpResponse:
    if unknown := sorted(set(call.query) - target.parameters - _STANDARD):
        raise Unsupported(f'The parameter "{unknown[0]}"')
    if call.text("alt", "json") != "json":
        raise Unsupported(f"alt={call.text('alt')}")
    # Read ahead of the call, so that a bad selection changes nothing.
    paths = parse_fields(call.text("fields", "*"))
    answer = target.function(call, **arguments)
    if answer is None:
        return HttpResponse(status=204)
    return answer if isinstance(answer, HttpResponse) else JsonResponse(select(answer, paths))
