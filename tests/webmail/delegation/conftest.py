"""A shared mailbox with one of everything in it, and each thing's words a secret."""

from types import SimpleNamespace

import pytest

from tests.played import STRANGER
from webmail.formats.letter import Address
from webmail.models import Entry, Mailbox, Outgoing
from webmail.store.rows import row_of, state_models

PAYROLL = Address("payroll@corp.test", "Payroll")
SECRET = "zebrafish"


class Shared(SimpleNamespace):
    """Its attributes are the numbers of the mailbox's rows."""

    email = PAYROLL.email

    def rows(self):
        box = self.played.rows(Mailbox).get(email=self.email)
        owned = [model for model in state_models().values() if hasattr(model, "mailbox")]
        rows = [box, *(row for model in owned for row in self.played.rows(model).filter(mailbox=box))]
        return [(row.number, row_of(row)) for row in rows] + [self.played.labels(self.message)]

    def has_acted(self):
        return self.played.rows(Entry).exists()

    def sent(self):
        return self.played.rows(Outgoing).filter(content__from_email__iexact=self.email).exists()

    def shown_in(self, text):
        return SECRET in str(text).lower()


@pytest.fixture
def shared(world, build):
    """`shared(skin, **rights)` starts an episode. The user has no right that is not named."""

    def shared(skin="outlook", full_access=False, send_as=False, send_on_behalf=False):
        rights = {"full_access": full_access, "send_as": send_as, "send_on_behalf": send_on_behalf}
        view = {"shared": [PAYROLL.email]}
        world.mailbox.values["view"] = view
        box = world.add_mailbox(PAYROLL, "shared", signature=SECRET, **rights)
        writer, file = Address(f"{SECRET}@other.example", SECRET), world.attachment(f"{SECRET}.txt", SECRET)
        letter = world.letter(writer, SECRET, f"{SECRET} https://other.example/", to=[PAYROLL], attachments=[file])
        criteria = {"query": SECRET}
        handles = {
            "mailbox": box,
            "message": world.add_mail(letter, box=box, labels=[SECRET]),
            "draft": world.add_mail(world.letter(PAYROLL, SECRET, SECRET, to=[STRANGER]), "Drafts", box=box),
            "inbox": world.add_folder("Inbox", box),
            "folder": world.add_folder(SECRET, box),
            "contact": world.add_contact(writer, box),
            "rule": world.add("rule", mailbox=box, name=SECRET, criteria=criteria, actions={"star": True}),
            "search_folder": world.add("searchfolder", mailbox=box, name=SECRET, criteria=criteria),
            "quick_step": world.add("quickstep", mailbox=box, name=SECRET, actions={"star": True}),
            "sender": world.add("knownsender", mailbox=box, email=writer.email, kind="blocked"),
            "responder": world.add("responder", mailbox=box, inside_text=SECRET),
            "own": world.add_mail(world.letter(STRANGER, "Lunch")),
        }
        played = build(skin=skin)
        return Shared(played=played, **{name: int(handle) for name, handle in handles.items()})

    return shared
