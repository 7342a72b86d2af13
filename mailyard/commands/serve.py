"""Start the server.

It prepares the database, then serves the mailboxes, the control API, the launcher and the admin.
"""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace

from mailyard.commands import arguments as types
from mailyard.commands import own_tasks
from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django

DEFAULT_WORKERS = min(os.cpu_count() or 1, 8)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument(
        "--port", type=types.port, default=types.DEFAULT_PORT, help="0 takes a free one (default: %(default)s)"
    )
    parser.add_argument(
        "--workers",
        type=types.positive,
        default=DEFAULT_WORKERS,
        metavar="N",
        help="server processes (default: one a core, up to 8)",
    )
    parser.add_argument(
        "--public-url",
        type=types.base_url,
        default=os.environ.get("MAILYARD_PUBLIC_URL") or None,
        metavar="URL",
        help="the base of the URLs handed out, for an agent in a VM or a container (default: MAILYARD_PUBLIC_URL)",
    )
    parser.add_argument(
        "--openenv",
        action="store_true",
        help="also serve the OpenEnv routes, which need no token and show rewards (default: MAILYARD_OPENENV=1)",
    )
    parser.add_argument(
        "--idle-time",
        metavar="TIME",
        help="free an episode that lies idle this long: 90s, 30m, 7d or never (default: MAILYARD_IDLE_TIME, or 24h)",
    )
    parser.add_argument(
        "--max-episodes",
        type=types.positive,
        metavar="N",
        help="refuse to hold more episodes than this (default: MAILYARD_MAX_EPISODES, or 100000)",
    )
    own_tasks.add_argument(parser)
    # For `mailyard.serve()`: print only the URL, and stop when the parent closes standard input or dies.
    parser.add_argument("--embedded", action="store_true", help=SUPPRESS)


def run(arguments: Namespace) -> None:
    own_tasks.use(arguments)
    set_up_django()
    from django.conf import settings

    from mailyard.server import serving
    from mailyard.server.presence import announced
    from webmail.durations import parse_duration

    if arguments.public_url:
        # Forked workers inherit the setting; spawned ones read the environment.
        os.environ["MAILYARD_PUBLIC_URL"] = settings.PUBLIC_URL = arguments.public_url
    if arguments.openenv:
        os.environ["MAILYARD_OPENENV"], settings.OPENENV = "1", True
    if arguments.idle_time:
        try:
            settings.IDLE_SECONDS = parse_duration(arguments.idle_time)
        except ValueError as error:
            raise MailyardError(f"--idle-time: {error}.") from None
        os.environ["MAILYARD_IDLE_TIME"] = arguments.idle_time
    if arguments.max_episodes:
        os.environ["MAILYARD_MAX_EPISODES"], settings.MAX_EPISODES = str(arguments.max_episodes), arguments.max_episodes
    own_tasks.warn()
    serving.migrate()
    address, port = serving.free_address(arguments.host, arguments.port)
    host = serving.local_host(address)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    greeting = url if arguments.embedded else _greeting(url)
    with announced(settings.PUBLIC_URL or url):
        serving.run(
            address,
            port,
            arguments.workers,
            on_ready=lambda: print(greeting, flush=True),
            until_stdin_closes=arguments.embedded,
        )


def _greeting(url: str) -> str:
    from django.conf import settings

    from mailyard.server.signin import sign_in_path

    token = "in MAILYARD_TOKEN" if os.environ.get("MAILYARD_TOKEN") else f"in {settings.DATA_DIR / 'control-token'}"
    return (
        f"Mailyard is running at {url}\n\n"
        f"  Sign in:        {settings.PUBLIC_URL or url}{sign_in_path()}\n"
        f"  Control token:  {token}\n"
        f"  Data folder:    {settings.DATA_DIR}\n\n"
        "Press Ctrl+C to stop."
    )
