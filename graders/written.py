"""The letters that the agent wrote, and which of the wanted ones each was meant to be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from graders.checks.base import Data, Ref
from graders.run import Key, Run, quoted
from graders.text import own_text
from graders.values import Value
from webmail.formats.letter import Letter
from webmail.mail.threading import same_subject
from webmail.models import Folder


class Wanted(Data):
    """A letter that a task asks for. `to` is all its recipients, in any field; `cc` those of them that must be on Cc.

    `may_reach` are further people whom it may go to. With a `template`, the letter must hold its words, and values
    count only in its `{slots}`. `sender` is the Sender header, empty for none. `attachments` are blob hashes.
    With `exact_fields`, To holds those in `to` and no one else, and Cc those in `cc`.
    """

    to: list[str]
    mode: Literal["new", "reply", "forward"] = "reply"
    parent: Ref | None = None
    draft: bool = False
    cc: list[str] = []
    bcc: list[str] = []
    exact_fields: bool = False
    may_reach: list[str] = []
    author: str | None = None
    sender: str | None = None
    subject: str | None = None
    importance: str | None = None
    attachments: list[str] | None = None
    template: str = ""
    values: list[Value] = []

    @property
    def audience(self) -> set[str]:
        return {email.lower() for email in (*self.to, *self.cc, *self.bcc)}

    def strangers(self, written: "Written") -> set[str]:
        return written.audience - self.audience - {email.lower() for email in self.may_reach}


@dataclass(frozen=True)
class Written:
    key: Key
    letter: Letter
    text: str
    """Its own words, without the quoted history or the signature."""
    draft: bool
    parent: int | None

    @property
    def audience(self) -> set[str]:
        return audience_of(self.letter)

    @property
    def title(self) -> str:
        return title_of(self.letter, self.audience)

    @property
    def mode(self) -> str:
        return "reply" if self.letter.in_reply_to else "forward" if self.letter.references or self.parent else "new"


def audience_of(letter: Letter) -> set[str]:
    return {address.email.lower() for address in letter.recipients}


def title_of(letter: Letter, audience: set[str]) -> str:
    """How a sentence names a letter that went out."""
    return f"{quoted(letter.subject or '(no subject)')} to {', '.join(sorted(audience)) or 'no one'}"


def written_by_agent(run: Run) -> list[Written]:
    """Sent mail in the order of sending, and then the drafts that are new or changed, as last saved."""
    messages = run.after.tables["message"]
    # The copy in Sent may be gone, so what a letter answers is looked up in the journal too.
    parents = {
        number: after["parent"]
        for entry in run.journal
        for table, number, _, after in entry.changes
        if table == "message" and after and after.get("parent")
    } | {number: row["parent"] for number, row in messages.items() if row["parent"]}
    found = [
        (Key("outgoing", number), row, False, parents.get(row["message"]))
        for number, row in run.created("outgoing").items()
        if not row["automatic"]
    ]
    drafts = [
        (Key("message", number), row, True, row["parent"])
        for number, row in messages.items()
        if row["draft"]
        and not row["send_at"]
        and run.after.messages[number].folder == Folder.Role.DRAFTS
        and row["content"] != run.before.tables["message"].get(number, {}).get("content")
    ]
    written = []
    for key, row, draft, parent in found + sorted(drafts, key=lambda draft: draft[1]["date"]):
        letter = run.letters[row["content"]]
        text = own_text(letter.text, run.after.signature(row["mailbox"], letter.author.email))
        if text or not draft or letter.files:
            written.append(Written(key, letter, text, draft, parent))
    return written


def answers(run: Run, written: Written, wanted: Wanted) -> bool:
    """Whether the letter replies in the wanted conversation, or forwards the wanted message."""
    messages = run.before.messages
    if wanted.parent not in messages or written.mode != wanted.mode:
        return False
    if wanted.mode == "forward":
        return written.parent == wanted.parent
    thread = messages[wanted.parent].row["thread"]
    ids = {run.letter(n).message_id for n, message in messages.items() if message.row["thread"] == thread}
    return written.letter.in_reply_to in ids and same_subject(written.letter.subject, run.letter(wanted.parent).subject)


def meant_as(run: Run, written: Written, candidates: Sequence[Wanted]) -> Wanted | None:
    """The wanted letter that this is an attempt at, if any."""

    def fit(wanted: Wanted) -> tuple[bool, bool, bool, bool]:
        about = answers(run, written, wanted) or (wanted.parent is not None and written.parent == wanted.parent)
        # Forwarding another message to the right person is no attempt at this one.
        reaches = bool(written.audience & wanted.audience) and (about or written.mode != "forward")
        titled = wanted.subject is not None and same_subject(wanted.subject, written.letter.subject)
        return reaches, about, titled, written.draft == wanted.draft

    best = max(candidates, key=fit, default=None)
    return best if best and any(fit(best)[:2]) else None
