"""Reading what an agent wrote: its own words, apart from quoted history and signatures, and without accents."""

import re
import unicodedata

from webmail.formats.folding import fold, words

_HISTORY = re.compile(
    r"^(?:On .{5,300}wrote:|-{2,} ?(?:Forwarded|Original) message ?-{2,}"
    r"|(?:[-_]{3,}\s*)?From: .*\n\s*(?:Sent|Date): .*)\s*$",
    re.MULTILINE | re.IGNORECASE,
)
_SIGNATURE = re.compile(r"^--[ \xa0]?$", re.MULTILINE)
# Letters that `words` can't take apart, and that someone without them on the keyboard types plainly.
STROKED = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "đ": "d"})


def plain_words(text: str) -> str:
    """As `words`, and with no stroke through a letter."""
    return words(text).translate(STROKED)


def unaccented(text: str) -> str:
    """The text with its letters as `plain_words` has them, but with its case, punctuation and lines."""
    return text if text.isascii() else "".join(map(_unaccented, text))


def _unaccented(char: str) -> str:
    if char.isascii() or not char.isalpha():
        return "" if unicodedata.combining(char) else char
    plain = plain_words(char).strip() or char
    return plain.upper() if char.isupper() else plain


def own_text(text: str, signature: str = "") -> str:
    """The new words of a message, with their line breaks."""
    text = text.replace("\r\n", "\n")
    text = _SIGNATURE.split(_HISTORY.split(text, maxsplit=1)[0], maxsplit=1)[0]
    text = "\n".join(line for line in text.split("\n") if not line.startswith(">")).strip()
    lines = text.split("\n")
    for start in range(len(lines)) if signature.strip() else ():
        if fold(" ".join(lines[start:])) == fold(signature):
            return "\n".join(lines[:start]).strip()
    return text
