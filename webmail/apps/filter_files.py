"""Importing and exporting filters from a settings page. Each skin gives its own word for a filter, and its wording."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from webmail.errors import Refused
from webmail.formats.filter_files import require_filter_file_size
from webmail.mail.rules.exporting import export_filters
from webmail.mail.rules.importing import import_rules, rehearse, store_filters
from webmail.mail.rules.spec import RuleSpec
from webmail.models import Mailbox
from webmail.web.request import PAGE, EpisodeRequest, act, notify, posted_numbers, to_number
from webmail.web.uploads import posted_files


def store_upload(request: EpisodeRequest) -> str:
    uploads = posted_files(request, require_filter_file_size)
    if not uploads:
        raise Refused("Choose a file to open.")
    return store_filters(uploads[-1].read())


def preview(
    request: EpisodeRequest, blob: str, mailbox: Mailbox, describe: Callable[[RuleSpec], str]
) -> dict[str, object]:
    """The context of `apps/filter_files/found.html`: what the stored file would add."""
    fates = rehearse(request.episode, blob, by=PAGE, mailbox=mailbox.email)
    return {
        "blob": blob,
        "mailbox": mailbox,
        "new": [(fate, list(map(describe, fate.rules))) for fate in fates if fate.rules],
        "refused": [fate for fate in fates if fate.reason and not fate.rules],
        "duplicates": sum(not (fate.rules or fate.reason) for fate in fates),
    }


def create(request: EpisodeRequest, mailbox: Mailbox, noun: str) -> None:
    chosen, form = posted_numbers(request, "only"), request.POST
    if not chosen:
        raise Refused(f"No {noun}s are selected.")
    done = act(
        request, import_rules, blob=form.get("blob", ""), only=chosen, apply="apply" in form, mailbox=mailbox.email
    )
    count = done.result["imported"]
    text = f"{count} {noun}{pluralize(count)} {pluralize(count, 'was,were')} imported."
    if count < len(chosen):
        text += f" Open the file again to see why {len(chosen) - count} could not be."
    notify(request, text, done)


def export(request: EpisodeRequest, mailbox: Mailbox, noun: str, url: str) -> HttpResponse:
    """The file, which is at `url`. A button that asks for it first gets a dialog, if anything would be left out."""
    chosen = [to_number(text, noun) for text in request.GET.getlist("rule")]
    found = export_filters(request.episode, mailbox, chosen or None)
    if not request.partial:
        headers = {"Content-Disposition": 'attachment; filename="mailFilters.xml"'}
        return HttpResponse(found.xml, content_type="application/atom+xml; charset=utf-8", headers=headers)
    url = f"{request.episode.path}{url}?{urlencode({'mailbox': mailbox.email, 'rule': chosen}, doseq=True)}"
    if found.skipped:
        return render(request, "apps/filter_files/export.html", {"found": found, "noun": noun, "url": url})
    return HttpResponse(headers={"HX-Redirect": url})
