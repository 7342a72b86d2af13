"""Taking in what a page uploads."""

from collections.abc import Callable

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from webmail.limits import MIB


def stated_length(request: HttpRequest) -> int | None:
    stated = request.headers.get("Content-Length", "")
    return int(stated) if stated.isdecimal() else None


def posted_files(request: HttpRequest, require_size: Callable[[int], None], besides: int = MIB) -> list[UploadedFile]:
    """The files of the field `upload`. `besides` is room for the rest of the form.

    Call it before anything reads `POST`, which takes in the whole upload, so that one too large is refused unread.
    """
    require_size((stated_length(request) or 0) - besides)
    files = request.FILES.getlist("upload")
    require_size(sum(file.size or 0 for file in files))
    return files
