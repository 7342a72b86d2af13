"""Offer an episode's mail as MCP tools.

The protocol runs over standard input and output.
"""

import asyncio
import os
import re
from argparse import ArgumentParser, Namespace
from importlib.metadata import PackageNotFoundError, version

from mailyard.client import is_base_url
from mailyard.errors import MailyardError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--api-url", help="the episode's api_url (default: MAILYARD_API_URL)")
    parser.add_argument("--api-token", help="the episode's api_token (default: MAILYARD_API_TOKEN)")


def run(arguments: Namespace) -> None:
    _require_package()
    url = (arguments.api_url or os.environ.get("MAILYARD_API_URL", "")).strip()
    token = (arguments.api_token or os.environ.get("MAILYARD_API_TOKEN", "")).strip()
    if not url:
        raise MailyardError("Give the episode's api_url with --api-url, or set MAILYARD_API_URL.")
    parts = re.fullmatch(r"(\S+)/e/[\w-]+/api/?", url)
    if not (parts and is_base_url(parts[1])):
        raise MailyardError(f"{url!r} is not an episode's api_url, which is like http://127.0.0.1:8000/e/TOKEN/api/.")
    if not token:
        raise MailyardError("Give the episode's api_token with --api-token, or set MAILYARD_API_TOKEN.")
    if not (token.isascii() and token.isprintable()):
        raise MailyardError("The api_token must be printable ASCII, because it travels in a header.")
    from mailyard.mcp_server import serve

    asyncio.run(serve(url, token))


def _require_package() -> None:
    try:
        major = int(version("mcp").partition(".")[0])
    except PackageNotFoundError:
        major = 0
    if major < 2:
        raise MailyardError("This needs version 2 of the mcp package. Install it with: pip install 'mailyard[mcp]'")
