"""`GET <api_url>tools` lists the tools, and `POST` calls one. Both need the episode's `api_token`."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from pydantic import ValidationError

from webmail.errors import Refused
from webmail.store.expiry import episode_at
from webmail.store.registry import Arguments, explain
from webmail.tools.catalogue import call_tool, describe_tools
from webmail.tools.reader import Json
from webmail.web.tokens import has_api_token


class Call(Arguments):
    name: str
    arguments: Json = {}


@csrf_exempt
@never_cache
@require_http_methods(["GET", "POST"])
def tools(request: HttpRequest, token: str) -> JsonResponse:
    episode = episode_at(token)
    if not has_api_token(request, episode):
        detail = "The token is not this episode's api_token."
        return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})
    if request.method == "GET":
        return JsonResponse({"tools": describe_tools()})
    try:
        call = _call_in(request.body)
        return JsonResponse(call_tool(episode, call.name, call.arguments))
    except Refused as error:
        return JsonResponse({"detail": str(error)}, status=error.status)


def _call_in(body: bytes) -> Call:
    try:
        return Call.model_validate_json(body)
    except ValidationError as error:
        raise Refused(explain(error).removeprefix(": ")) from None
