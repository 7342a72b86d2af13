"""Rules, files, to-dos and the journal."""

from typing import Any

from django.contrib import admin

from webmail.admin.base import OwnedAdmin, clock_time, plain_json
from webmail.models import Entry, File, Identity, MessageTemplate, Rule, Todo


@admin.register(Rule)
class RuleAdmin(OwnedAdmin):
    list_display = ("number", "__str__", "criteria", "actions", "enabled", "episode")
    list_display_links = ("__str__",)
    fields = ("episode", "number", "mailbox", "name", "position", "enabled", "stop", "criteria", "actions")


@admin.register(Identity)
class IdentityAdmin(OwnedAdmin):
    list_display = ("number", "email", "name", "default", "episode")
    list_display_links = ("email",)
    fields = ("episode", "number", "mailbox", "email", "name", "reply_to", "signature", "default")


@admin.register(File)
class FileAdmin(OwnedAdmin):
    list_display = ("number", "path", "size", "when", "episode")
    list_display_links = ("path",)
    fields = ("episode", "number", "path", "size", "when")

    @admin.display(description="modified", ordering="modified")
    def when(self, file: Any) -> str:
        return clock_time(file.modified, file.zone)


@admin.register(Todo)
class TodoAdmin(OwnedAdmin):
    list_display = ("number", "title", "list_name", "due", "done", "episode")
    list_display_links = ("title",)
    fields = ("episode", "number", "title", "list_name", "due", "notes", "done", "starred", "message")


@admin.register(MessageTemplate)
class MessageTemplateAdmin(OwnedAdmin):
    list_display = ("number", "name", "subject", "episode")
    list_display_links = ("name",)
    fields = ("episode", "number", "name", "subject", "html")


@admin.register(Entry)
class EntryAdmin(OwnedAdmin):
    list_display = ("number", "step", "op", "by", "cause", "when", "episode")
    list_display_links = ("op",)
    search_fields = ("op", "by")
    fields = ("episode", "number", "step", "op", "by", "cause", "when", "arguments", "rows_changed")

    @admin.display(description="time", ordering="at")
    def when(self, entry: Any) -> str:
        return clock_time(entry.at, entry.zone)

    def arguments(self, entry: Entry) -> str:
        return plain_json(entry.args)

    def rows_changed(self, entry: Entry) -> str:
        return plain_json([dict(zip(("table", "id", "before", "after"), row, strict=True)) for row in entry.changes])
