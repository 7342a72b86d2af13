"""Readable text from bytes whose charset may be missing, unknown or wrong."""

import codecs
import re
from functools import lru_cache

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
_ALIASES = {"windows-874": "cp874", "windows-31j": "cp932", "gb_2312-80": "gb2312"}
_LATIN = {"", "cp1250", "cp1252", "cp1254", "cp1257", "iso8859-2", "iso8859-15", "mac-roman"}
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_SAMPLE = 100_000
_UNSTORABLE = re.compile("[\ud800-\udfff]")


def decode_text(data: bytes, charset: str = "", trusted: bool = False) -> str:
    """The text, free of NUL and lone surrogates, which databases refuse. A `trusted` charset is never guessed over."""
    text = _decode(data, _codec(charset), trusted)
    return (text if text.isascii() else _UNSTORABLE.sub("\ufffd", text)).replace("\0", "").removeprefix("\ufeff")


def wide_charset(data: bytes) -> str:
    """The charset of a text file in UTF-16 that has no byte order mark, or else nothing."""
    return "utf-16-le" if data[1:8:2] == b"\0" * 4 else "utf-16-be" if data[0:8:2] == b"\0" * 4 else ""


@lru_cache(maxsize=256)
def _codec(charset: str) -> str:
    name = re.sub(r"^(?:3d)?[\"']?(?:x-)?|(?:-i)?(?:[\"'\s(].*)?$", "", charset.strip("\"' ").lower())
    try:
        name = codecs.lookup(_ALIASES.get(name, name)).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return ""
    return "" if name in _NOT_CHARSETS else _SUPERSETS.get(name, name)


def _decode(data: bytes, codec: str, trusted: bool) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and not codec.startswith("utf-32"):
        return data.decode("utf-16", "replace")
    if codec in ("", "utf-8", "cp1252", "cp932", "euc_jp") and b"\x1b$B" in data:
        codec = "iso2022_jp_ext"
    as_utf8 = _strictly(data, "utf-8")
    if as_utf8 is not None and _outweighs(as_utf8, codec):
        return as_utf8
    if codec == "cp1252" and not trusted and _is_another_script(data):
        # Latin-1 is what a mailer says when nobody has told it anything.
        codec = ""
    for text in (_strictly(data, codec) if codec else None, as_utf8):
        if text is not None:
            return text
    if codec not in ("", "utf-8", "cp1252"):
        damaged = data.decode(codec, "replace")
        if trusted or _non_ascii(damaged) > 2 * damaged.count("\ufffd"):
            return damaged
    # A list's Latin-1 footer under UTF-8 text, or a character cut in two.
    mixed = data.decode("utf-8", "surrogateescape")
    if _non_ascii(mixed) >= 2 * len(_UNSTORABLE.findall(mixed)):
        return mixed.translate(_STRAY_BYTES)
    return data.decode(codec if trusted and codec else _guess(data), "replace")


def _strictly(data: bytes, codec: str) -> str | None:
    try:
        return data.decode(codec)
    except UnicodeError:
        return None


def _outweighs(as_utf8: str, codec: str) -> bool:
    """Whether bytes that are valid UTF-8 are that, whatever was declared."""
    if codec == "utf-8" or codec in _LATIN:
        return True
    if codec.startswith(("utf-16", "utf-32")):
        return "\0" not in as_utf8 and " " in as_utf8 and as_utf8.replace("\r", "").replace("\n", "").isprintable()
    # A letter or two of Cyrillic or Chinese can be valid UTF-8 by chance.
    return _non_ascii(as_utf8) > 3


def _non_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _is_another_script(data: bytes) -> bool:
    """Whether several whole words are made of what would be accented letters."""
    return len(re.findall(rb"(?!(.)\1\1)[\xc0-\xff]{4,}", data[:_SAMPLE])) >= 3


def _guess(data: bytes) -> str:
    # Western text has an accent here and there, while other scripts come as runs of high bytes.
    if not re.search(rb"[\x80-\xff]{4}|(?:[\x81-\x9f].){4}", data):
        return "cp1252"
    # In a few lines the statistics take Japanese for Korean, though hiragana give it away.
    for codec in ("cp932", "euc_jp"):
        if (text := _strictly(data, codec)) and 4 * len(re.findall("[\u3041-\u3093]", text)) > _non_ascii(text):
            return codec
    best = charset_normalizer.from_bytes(data[:_SAMPLE], cp_isolation=_GUESSES).best()
    return best.encoding if best else "cp1252"
