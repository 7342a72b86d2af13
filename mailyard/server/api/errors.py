"""Whatever is wrong with a request, the reply is a 4xx whose `detail` is a sentence that names the cause."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser
from pydantic_core import from_json

from mailyard.server.faults import explain_fault
from webmail.errors import Refused
from webmail.store.registry import require_storable


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        try:
            body = from_json(request.body, allow_inf_nan=False)
        except ValueError as error:
            raise Refused(f"The body is not JSON: {error}.") from None
        if not isinstance(body, dict):
            raise Refused("The body must be a JSON object.")
        require_storable(body)
        return body


def problem(detail: str, status: int) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status)


def explain_errors(api: NinjaAPI) -> None:
    @api.exception_handler(Refused)
    def refused(request: HttpRequest, error: Refused) -> HttpResponse:
        return problem(str(error), error.status)

    @api.exception_handler(HttpError)
    def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
        # Ninja wraps what a parser raises in an error of its own, which names no cause.
        return problem(str(error.__cause__ or error), error.status_code)

    @api.exception_handler(AuthenticationError)
    def unauthorised(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
        response = problem("The control token is missing or wrong. Send `Authorization: Bearer <token>`.", 401)
        response["WWW-Authenticate"] = "Bearer"
        return response

    @api.exception_handler(ValidationError)
    def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
        return problem(" ".join(_sentence(finding) for finding in error.errors[:5]), 400)

    @api.exception_handler(SuspiciousOperation)
    def rejected(request: HttpRequest, error: SuspiciousOperation) -> HttpResponse:
        refused = explain_fault(error) or Refused(str(error))
        return problem(str(refused), refused.status)


def _sentence(finding: dict[str, Any]) -> str:
    source, *path = finding["loc"]
    # After "body" comes the name of the view's parameter, which means nothing to a caller.
    field = ".".join(map(str, path[1:] if source == "body" else path))
    if not field:
        return "The request needs a JSON object as its body."
    if finding["type"] == "extra_forbidden":
        return f"There is no field {field!r}."
    return f"{field}: {finding['msg']}."


def explain_http_errors(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        # Django reads a chunked body as an empty one, so `finish` would silently lose its answer.
        if "Transfer-Encoding" in request.headers and not request.headers.get("Content-Length"):
            return problem("A chunked body can't be read. Send it with a Content-Length header.", 411)
        response = view(request, **kwargs)
        if response.status_code != 405:
            return response
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        response = problem(f"This route takes {allowed}, not {request.method}.", 405)
        response["Allow"] = allowed
        return response

    return wrapper


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    return problem(f"There is no route {request.path}. The page /api/docs lists them.", 404)
