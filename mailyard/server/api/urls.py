from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import URLPattern, path, re_path
from django.utils.crypto import constant_time_compare
from ninja import NinjaAPI, Swagger
from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation
from ninja.security import HttpBearer

from mailyard.server.api import messages, runs, transfers
from mailyard.server.api.errors import ObjectParser, explain_errors, explain_http_errors, unknown_route
from mailyard.server.api.operations import document_operations
from mailyard.server.api.routes import router


class ControlToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> bool:
        return constant_time_compare(token, settings.CONTROL_TOKEN)


class ControlAPI(NinjaAPI):
    def get_openapi_schema(self, **kwargs: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**kwargs)
        document_operations(document)
        return document

    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__


api = ControlAPI(
    title="Mailyard control API",
    version=version("mailyard"),
    description="Start, inspect and grade episodes. An error is a 4xx whose `detail` names the cause.",
    urls_namespace="control",
    auth=ControlToken(),
    parser=ObjectParser(),
    # Left to itself, Swagger UI sends the document's address to a validator on the internet.
    docs=Swagger(settings={"validatorUrl": None}),
)
explain_errors(api)
api.add_router("", router)
api.add_router("", runs.router)
api.add_router("", messages.router)
api.add_router("", transfers.router)

_routes, _app, _namespace = api.urls
for _route in _routes:
    # Ninja answers a wrong method in plain text, and its root with Django's HTML page.
    if isinstance(_route, URLPattern):
        _route.callback = unknown_route if _route.name == "api-root" else explain_http_errors(_route.callback)

urlpatterns = [path("", (_routes, _app, _namespace)), re_path("", unknown_route)]
