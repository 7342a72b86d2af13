"""OpenEnv over HTTP."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from pydantic import TypeAdapter

from mailyard.server.api.errors import explain_errors, explain_http_errors
from mailyard.server.openenv import schemas, sessions
from mailyard.server.openenv.schemas import Json
from tasks.classification import Answer
from webmail.errors import Refused

DESCRIPTION = "Work an inbox through structured actions, or classify mail. Every task is generated from a seed."
# What OpenEnv's clients may send beside an action.
_ENVELOPE = ("session_id", "timeout_s", "request_id")

api = NinjaAPI(
    title="Mailyard OpenEnv",
    version=version("mailyard"),
    description=DESCRIPTION,
    urls_namespace="openenv",
    docs_url=None,
)
explain_errors(api)


def _takes(schema: Json) -> Json:
    return {"requestBody": {"content": {"application/json": {"schema": schema}}}}


def _body(request: HttpRequest) -> Json:
    body = sessions.parse(request.body) if request.body.strip() else {}
    if not isinstance(body, dict):
        raise schemas.Invalid("The body must be a JSON object.")
    return body


@api.post("/reset", response=schemas.Outcome, openapi_extra=_takes(schemas.Reset.model_json_schema()))
def reset(request: HttpRequest) -> schemas.Outcome:
    """Start an episode. The fields may be in the query too; the body wins."""
    return sessions.reset(request.GET.dict() | _body(request), over_http=True)


@api.post("/step", response=schemas.Outcome, openapi_extra=_takes({"type": "object"}))
def step(request: HttpRequest, session_id: str | None = None) -> schemas.Outcome:
    """The body is an action of /schema, bare or under `action`. `session_id` may be in the body too."""
    body = _body(request)
    key = sessions.key_or_latest(session_id if body.get("session_id") is None else body["session_id"])
    rest = {name: value for name, value in body.items() if name not in _ENVELOPE}
    # A misspelt session_id must not send the action to the latest episode, which may be someone else's.
    strays = [name for name in request.GET if name != "session_id"]
    if "action" in rest:
        strays += [name for name in rest if name != "action"]
    if strays:
        raise schemas.Invalid(f"A step takes no field {strays[0][:100]!r} beside its action.")
    return sessions.step(key, rest.get("action", rest))


@api.get("/state", response=schemas.State)
def latest_state(request: HttpRequest, session_id: str | None = None) -> schemas.State:
    """Without a `session_id`, the latest episode that was started over HTTP."""
    return sessions.state(sessions.key_or_latest(session_id))


@api.get("/state/{session_id}", response=schemas.State)
def state(request: HttpRequest, session_id: str) -> schemas.State:
    return sessions.state(session_id)


@api.get("/tasks", response=list[schemas.TaskInfo])
def tasks(request: HttpRequest) -> list[schemas.TaskInfo]:
    return [environment.describe() for environment in sessions.environments().values()]


@api.get("/metadata")
def metadata(request: HttpRequest) -> Json:
    return {"name": "mailyard", "description": DESCRIPTION, "version": api.version}


@api.get("/schema")
def schema(request: HttpRequest) -> Json:
    return {
        "action": TypeAdapter(schemas.InboxAction | Answer).json_schema(),
        "observation": TypeAdapter(schemas.Observation).json_schema(),
        "state": schemas.State.model_json_schema(),
    }


@api.post("/mcp")
def mcp(request: HttpRequest) -> Json:
    """OpenEnv asks every environment for its MCP tools. This one has none: its actions go to /step."""
    try:
        call = _body(request)
    except Refused as error:
        return {"jsonrpc": "2.0", "id": None, "error": {"code": -32700, "message": str(error)}}
    reply = {"jsonrpc": "2.0", "id": call.get("id")}
    if call.get("method") == "tools/list":
        return reply | {"result": {"tools": []}}
    code = -32601 if "method" in call else -32600
    return reply | {"error": {"code": code, "message": "Only tools/list is supported here. Actions go to /step."}}


def _when_on(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not settings.OPENENV:
            raise Http404
        return view(request, **kwargs)

    return wrapper


_routes, _app, _namespace = api.urls
for _route in _routes:
    if isinstance(_route, URLPattern):
        _route.callback = _when_on(explain_http_errors(_route.callback))

urlpatterns = [path("", (_routes, _app, _namespace))]
