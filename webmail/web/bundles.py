"""A page's styles as one file and its scripts as another, joined when first asked for, so there is no build step.

Every episode's browser starts with an empty cache, and fetching fifty small files in chains takes it longer than all
the rest of the page.
"""

import hashlib
import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

ENTRIES = ("ui/page.css", "ui/main.js", "gmail/gmail.css", "gmail/main.js", "outlook/outlook.css", "outlook/main.js")

_CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_CSS_URL = re.compile(r'url\("(\.[^"]+)"\)')
_IMPORT = re.compile(r'^import (?:(\{ \w+(?:, \w+)* \}) from )?"(\..+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:@import|import|export)\b.*", re.MULTILINE)

Read = Callable[[str], str]


@dataclass(frozen=True)
class Bundle:
    url: str
    """It holds a hash of the text, so a browser may keep it for good."""
    text: str


@cache
def bundle(entry: str) -> Bundle:
    stem, suffix = posixpath.splitext(entry)
    text = join_styles(entry, _read) if suffix == ".css" else join_scripts(entry, _read)
    return Bundle(f"/bundles/{stem}.{hashlib.sha256(text.encode()).hexdigest()[:12]}{suffix}", text)


@require_safe
def serve_bundle(request: HttpRequest, stem: str, suffix: str) -> HttpResponse:
    entry = f"{stem}.{suffix}"
    if entry not in ENTRIES or bundle(entry).url != request.path:
        raise Http404
    return HttpResponse(
        bundle(entry).text,
        content_type=f"text/{'css' if suffix == 'css' else 'javascript'}; charset=utf-8",
        headers={"Cache-Control": "max-age=31536000, public, immutable"},
    )


def join_styles(name: str, read: Read) -> str:
    text = _CSS_URL.sub(lambda found: f'url("{settings.STATIC_URL}{_beside(name, found[1])}")', read(name))
    return _checked(name, _CSS_IMPORT.sub(lambda found: join_styles(_beside(name, found[1]), read), text))


def join_scripts(entry: str, read: Read) -> str:
    """Each module becomes a function that returns its exports. They run once, in the order that a browser runs them."""
    parts: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{name} imports itself through {importers[-1]}.")
        if name in parts:
            return

        def link(found: re.Match[str]) -> str:
            other = _beside(name, found[2])
            add(other, (*importers, name))
            return f'const {found[1]} = modules["{other}"];' if found[1] else ""

        source = read(name)
        body = _checked(name, _EXPORT.sub("", _IMPORT.sub(link, source)))
        exports = ", ".join(_EXPORT.findall(source))
        parts[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'

    add(entry, ())
    return "const modules = {};\n" + "".join(parts.values())


def _checked(name: str, text: str) -> str:
    if found := _OTHER_FORM.search(text):
        raise ValueError(f"{name} has a form of import or export that can't be joined: {found[0]}")
    return text


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _read(name: str) -> str:
    if not (path := finders.find(name)):
        raise FileNotFoundError(f"There is no static file {name}.")
    return Path(path).read_text(encoding="utf-8")
