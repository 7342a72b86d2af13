from webmail.errors import Refused
from webmail.mail.access import open_mailbox
from webmail.store.registry import operation
from webmail.store.work import Work

MAX_SIGNATURE = 10_000


def tidy_signature(text: str) -> str:
    return "\n".join(text.splitlines()).strip()


@operation()
def set_signature(work: Work, text: str, mailbox: str | None = None) -> None:
    """Set the plain text that new messages end with. An empty text removes it."""
    work.update([open_mailbox(work, mailbox)], signature=checked_signature(text))


def checked_signature(text: str) -> str:
    text = tidy_signature(text)
    if len(text) > MAX_SIGNATURE:
        raise Refused(f"A signature can have at most {MAX_SIGNATURE:,} characters, and this one has {len(text):,}.")
    return text
