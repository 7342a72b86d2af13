"""Messages and the outbox. Bodies are shown as text, HTML included: mail must not run in a signed-in page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from webmail.admin.base import OwnedAdmin, clock_time, plain_text
from webmail.models import Message, Outgoing

_LETTER = ("subject", "author", "addressed", "when", "attachments", "text", "html")


class LetterAdmin(OwnedAdmin):
    search_fields = ("content__subject", "content__from_email", "content__text")
    list_display_links = ("subject",)

    @admin.display(ordering="content__subject")
    def subject(self, row: Message | Outgoing) -> str:
        return str(row.content)

    @admin.display(description="from", ordering="content__from_email")
    def author(self, row: Message | Outgoing) -> str:
        return str(row.content.letter.author)

    @admin.display(description="addressed")
    def addressed(self, row: Message | Outgoing) -> str:
        letter = row.content.letter
        lines = {"To": letter.to, "Cc": letter.cc, "Bcc": letter.bcc}
        return "\n".join(f"{name}: {', '.join(map(str, people))}" for name, people in lines.items() if people)

    @admin.display(description="date", ordering="date")
    def when(self, row: Any) -> str:
        return clock_time(row.date, row.zone)

    def attachments(self, row: Message | Outgoing) -> str:
        return "\n".join(f"{file.name} ({file.size:,} bytes)" for file in row.content.letter.files)

    def text(self, row: Message | Outgoing) -> str:
        return plain_text(row.content.text)

    @admin.display(description="HTML source")
    def html(self, row: Message | Outgoing) -> str:
        return plain_text(row.content.html)


@admin.register(Message)
class MessageAdmin(LetterAdmin):
    list_display = ("number", "subject", "author", "when", "folder", "label_names", "read", "starred", "episode")
    list_filter = ("read", "starred", "draft")
    list_select_related = ("content", "folder")
    fields = ("episode", "number", "folder", "label_names", *_LETTER, "read", "starred", "important", "mailbox")

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("labels")

    @admin.display(description="labels")
    def label_names(self, message: Message) -> str:
        return ", ".join(sorted(label.name for label in message.labels.all()))


@admin.register(Outgoing)
class OutgoingAdmin(LetterAdmin):
    list_display = ("number", "subject", "author", "sent_to", "when", "automatic", "held", "episode")
    list_filter = ("automatic",)
    list_select_related = ("content",)
    fields = ("episode", "number", "sent_to", *_LETTER, "automatic", "held", "mailbox")

    def sent_to(self, sent: Outgoing) -> str:
        return ", ".join(sent.recipients)
