"""Text for the user: counts, and what came from mail, agents and saved runs, made fit for a terminal."""

import re

# Escape codes can rewrite the screen, and a lone surrogate can't be encoded. Tabs and line feeds are harmless.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(value: object) -> str:
    r"""The text with each control character spelt out, as in `\x1b`."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(value))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
