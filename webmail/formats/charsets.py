"""Readable text from bytes whose charset may be missing, unknown or wrong."""

import codecs
import re

import charset_normalizer

# Mailers name a charset and then use its superset.
_SUPERSETS = {
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "big5": "cp950",
    "iso2022_jp": "iso2022_jp_ext",
}
_NOT_CHARSETS = {"ascii", "idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape"}
_GUESSES = ["cp1252", "cp1251", "koi8_r", "cp1253", "cp932", "euc_jp", "gb18030", "cp950", "cp949"]
_UNSTORABLE = re.compile("[\ud800-\udfff]")


def decode_text(data: bytes, charset: str = "", trusted: bool = False) -> str:
    """The text, free of NUL and lone surrogates, which databases refuse. A `trusted` charset is never guessed over."""
    return _UNSTORABLE.sub("\ufffd", _decode(data, _codec(charset), trusted)).replace("\0", "").removeprefix("\ufeff")


def _codec(charset: str) -> str:
    name = re.sub(r"^x-|-i$", "", charset.strip("\"' ").lower())
    try:
        name = codecs.lookup({"windows-874": "cp874", "windows-31j": "cp932"}.get(name, name)).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return ""
    return "" if name in _NOT_CHARSETS else _SUPERSETS.get(name, name)


def _decode(data: bytes, codec: str, trusted: bool) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and not codec.startswith("utf-32"):
        return data.decode("utf-16", "replace")
    if not codec and b"\x1b$B" in data:
        codec = "iso2022_jp_ext"
    # Other 8-bit text is hardly ever valid UTF-8 by chance.
    for candidate in ("utf-8", codec) if codec in ("", "cp1252") else (codec, "utf-8"):
        try:
            return data.decode(candidate or "utf-8")
        except UnicodeError:
            continue
    if codec:
        damaged = data.decode(codec, "replace")
        lost = damaged.count("\ufffd")
        if trusted or sum(not char.isascii() for char in damaged) > 2 * lost:
            return damaged
    return data.decode(_guess(data), "replace")


def _guess(data: bytes) -> str:
    # Western text has an accent here and there, while other scripts come as runs of high bytes.
    if not re.search(rb"[\x80-\xff]{4}|(?:[\x81-\x9f].){4}", data):
        return "cp1252"
    best = charset_normalizer.from_bytes(data[:100_000], cp_isolation=_GUESSES).best()
    return best.encoding if best else "cp1252"
