from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from webmail.errors import Refused


def refusal(request: HttpRequest, error: Refused) -> HttpResponse:
    """htmx swaps nothing for a 4xx, so what was typed stays, and `static/ui/errors.js` shows the sentence."""
    if "HX-Request" in request.headers or request.method == "POST" or not request.accepts("text/html"):
        return JsonResponse({"detail": str(error)}, status=error.status)
    return render(request, "ui/refused.html", {"message": str(error)}, status=error.status)
