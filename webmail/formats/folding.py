"""Text as search sees it. SQLite folds only ASCII, so all folding happens here and SQL only looks for substrings."""

import re
import unicodedata
from collections.abc import Iterable

from webmail.formats.letter import Address, Letter

# Scripts without spaces between words get a word for each character, so that a phrase finds any run of them.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SPACE_FOR_PUNCTUATION = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


def fold(text: str) -> str:
    """Case-folded, with each run of white space as one space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def words(text: str) -> str:
    """The folded words without accents or punctuation, each with a space on either side: `" cafe menu "`."""
    if text.isascii():
        # The pattern finds the same words, but takes several times as long.
        return f" {b' '.join(text.encode().lower().translate(_SPACE_FOR_PUNCTUATION).split()).decode()} "
    text = _NOT_ASCII.sub(_unless_accent, unicodedata.normalize("NFKD", text))
    return f" {' '.join(_WORD.findall(text.casefold()))} "


def _unless_accent(char: re.Match[str]) -> str:
    return "" if unicodedata.combining(char[0]) else char[0]


def _lines(lines: Iterable[str]) -> str:
    return "\n" + "".join(f"{fold(line)}\n" for line in lines)


def _mailboxes(addresses: Iterable[Address]) -> str:
    # A display name may imitate an address, so only the real one keeps its angle brackets.
    parts = ([re.sub("[<>]", " ", fold(text)) for text in (address.name, address.email)] for address in addresses)
    return _lines(f"{name} <{email}>" for name, email in parts)


def _separate_words(texts: Iterable[object]) -> str:
    # Two spaces meet between items, so that no phrase runs from one into the next.
    return "".join(words(str(text)) for text in texts)


def _named_headers(letter: Letter) -> list[tuple[str, str]]:
    people = {"From": [letter.author], "To": letter.to, "Cc": letter.cc, "Reply-To": letter.reply_to}
    return [
        *((name, ", ".join(map(str, addresses))) for name, addresses in people.items()),
        ("Sender", str(letter.sender or "")),
        ("Subject", letter.subject),
        ("Message-ID", letter.message_id and f"<{letter.message_id}>"),
        ("In-Reply-To", letter.in_reply_to and f"<{letter.in_reply_to}>"),
        ("Importance", "" if letter.importance == "normal" else letter.importance),
    ]


def search_columns(letter: Letter) -> dict[str, str]:
    """The searchable columns of a message.

    `words_*` serve whole-word search. `text_*` keep punctuation for substring rules; each address
    (`name <address>`), header (`name: value`) and subject stands between two line breaks.
    """
    people = {"from": (letter.author,), "to": letter.to, "cc": letter.cc, "bcc": letter.bcc}
    names = [attachment.name for attachment in letter.files]
    headers = [(name, value) for name, value in _named_headers(letter) if value] + list(letter.headers)
    return {
        **{f"words_{role}": _separate_words(addresses) for role, addresses in people.items()},
        **{f"text_{role}": _mailboxes(addresses) for role, addresses in people.items()},
        "words_subject": words(letter.subject),
        "text_subject": _lines([letter.subject]),
        "words_files": _separate_words(names),
        "text_files": _lines(names),
        "words_body": words(letter.text),
        "text_body": fold(letter.text),
        "text_headers": _lines(f"{name}: {value}" for name, value in headers),
    }
