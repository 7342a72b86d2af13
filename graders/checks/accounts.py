"""Checks on accounts and the addresses that they send as."""

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, quoted
from webmail.formats.folding import fold


class AccountAdded(Check):
    """The account is connected, which takes the right server settings."""

    email: str

    def judge(self, run: Run) -> Verdict:
        number = run.after.mailbox_number(self.email)
        if number is None or not run.after.tables["mailbox"][number]["full_access"]:
            return Verdict(0, f"Expected the account {self.email} to be connected, and found that it is not.")
        own = {Key("mailbox", number, right) for right in ("full_access", "send_as")}
        return Verdict(1, f"The account {self.email} is connected.", own=own)


class IdentityAdded(Check):
    """`mailbox` sends as `email`. Its signature is half, and its name, reply-to and being the default the other."""

    mailbox: str | None = None
    email: str
    display_name: str
    signature: str
    reply_to: str = ""
    default: bool = False

    def judge(self, run: Run) -> Verdict:
        rows = run.after.tables["identity"]
        number = next((n for n, row in rows.items() if fold(row["email"]) == fold(self.email)), None)
        if number is None:
            return Verdict(0, f"Expected the identity {self.email}, and found none.")
        row, own = rows[number], {Key("identity", number)}
        if row["mailbox"] != run.after.mailbox_number(self.mailbox):
            found = run.after.tables["mailbox"][row["mailbox"]]["email"]
            wanted = self.mailbox or "the main account"
            return Verdict(0, f"Expected {self.email} to belong to {wanted}, and found it in {found}.", own=own)
        details = _fault("name", self.display_name, row["name"]) + _fault("reply-to", self.reply_to, row["reply_to"])
        if row["default"] != self.default:
            details.append(f"Expected it {'' if self.default else 'not '}to be the default.")
        signature = _fault("signature", self.signature, row["signature"])
        detail = " ".join(details + signature) or f"The identity {self.email} is as asked."
        return Verdict(((not details) + (not signature)) / 2, detail, own=own)


def _fault(about: str, expected: str, found: str) -> list[str]:
    expected, found = (" ".join(text.split()) for text in (expected, found))
    return [] if fold(expected) == fold(found) else [f"Expected the {about} {quoted(expected)}, found {quoted(found)}."]
