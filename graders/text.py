"""Reading what an agent wrote: its own words, apart from quoted history and signatures."""

import re

from webmail.formats.folding import fold

_HISTORY = re.compile(
    r"^(?:On .{5,300}wrote:|-{2,} ?(?:Forwarded|Original) message ?-{2,}"
    r"|(?:[-_]{3,}\s*)?From: .*\n\s*(?:Sent|Date): .*)\s*$",
    re.MULTILINE | re.IGNORECASE,
)
_SIGNATURE = re.compile(r"^--[ \xa0]?$", re.MULTILINE)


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
