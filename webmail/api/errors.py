"""Refusals in the shape of Google's error bodies."""

from django.http import JsonResponse

from webmail.errors import Refused

_KINDS = {
    400: ("invalidArgument", "INVALID_ARGUMENT"),
    401: ("authError", "UNAUTHENTICATED"),
    403: ("forbidden", "PERMISSION_DENIED"),
    404: ("notFound", "NOT_FOUND"),
    409: ("aborted", "ABORTED"),
    410: ("deleted", "NOT_FOUND"),
    413: ("uploadTooLarge", "INVALID_ARGUMENT"),
    503: ("backendError", "UNAVAILABLE"),
    507: ("storageQuotaExceeded", "RESOURCE_EXHAUSTED"),
}


class Unauthenticated(Refused):
    status = 401


class Unsupported(Refused):
    """Something that Google offers and this API does not. It is a 400, since clients retry a 501."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is not supported.")


def error_response(error: Refused) -> JsonResponse:
    reason, status = _KINDS.get(error.status, _KINDS[400])
    details = [{"domain": "global", "reason": reason, "message": str(error)}]
    body = {"code": error.status, "message": str(error), "errors": details, "status": status}
    response = JsonResponse({"error": body}, status=error.status)
    if isinstance(error, Unauthenticated):
        response["WWW-Authenticate"] = 'Bearer realm="mailyard"'
    return response
