"""What the rest of Mailyard needs of HTML mail. `sanitising` and `plain_text` do the work."""

from webmail.formats.letter import Letter
from webmail.formats.plain_text import MAX_QUOTE_DEPTH, html_to_text, text_to_html
from webmail.formats.sanitising import OUTLOOK_LINE_CLASS, OUTLOOK_QUOTE_ID, clean_html

__all__ = [
    "MAX_QUOTE_DEPTH",
    "OUTLOOK_LINE_CLASS",
    "OUTLOOK_QUOTE_ID",
    "clean_html",
    "html_to_text",
    "safe_body",
    "text_to_html",
]


def safe_body(letter: Letter) -> str:
    """The letter's body as HTML that is safe to show, whichever form it has."""
    return clean_html(letter.html) if letter.html else text_to_html(letter.text)
