"""A person's letter and colour, which are the same wherever they appear."""

import zlib

_SHADES = 8


def initial_of(name: str) -> str:
    return next((char.upper() for char in name if char.isalnum()), "?")


def shade_of(email: str) -> int:
    return zlib.crc32(email.lower().encode()) % _SHADES
