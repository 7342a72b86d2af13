"""The texts that a user keeps for inserting into messages."""

from typing import Any

from webmail.errors import Conflict, Refused
from webmail.formats.folding import fold
from webmail.formats.html import clean_html, html_to_text
from webmail.mail.access import open_mailbox, require_access
from webmail.models import MessageTemplate
from webmail.store.registry import Id, operation
from webmail.store.work import Work

MAX_NAME = 200


@operation()
def save_template(
    work: Work, name: str, html: str, subject: str = "", overwrite: bool = False, mailbox: str | None = None
) -> dict[str, Any]:
    """Keep a text as a template. With `overwrite`, it replaces the one that has its name."""
    box, name = open_mailbox(work, mailbox), " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME:
        raise Refused(f"A template needs a name of 1 to {MAX_NAME} characters.")
    values = {"subject": " ".join(subject.split()), "html": clean_html(html)}
    if not (values["subject"] or html_to_text(values["html"]).strip()):
        raise Refused("The message is empty. Write the template's text in it first.")
    template = next((other for other in box.message_templates.all() if fold(other.name) == fold(name)), None)
    if template is None:
        template = work.create(MessageTemplate(mailbox=box, name=name, **values))
    elif overwrite:
        work.update([template], **values)
    else:
        raise Conflict(f'There is already a template called "{template.name}".')
    return {"template": template.number}


@operation()
def delete_template(work: Work, template: Id) -> None:
    """Delete a template."""
    found = work.get(MessageTemplate, template)
    require_access(work, found.mailbox)
    work.delete([found])
