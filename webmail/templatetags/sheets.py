from typing import Any, cast

from django import template

from webmail.apps.sheets.formulas import sheets_of
from webmail.apps.sheets.grid import grid_view
from webmail.apps.sheets.state import load_book
from webmail.formats.sheets import UnreadableSheet
from webmail.web.request import EpisodeRequest

register = template.Library()


@register.inclusion_tag("apps/sheets/viewer.html", takes_context=True)
def sheet_viewer(context: template.RequestContext, blob: str, suffix: str) -> dict[str, Any]:
    """The grid of a stored CSV or xlsx file, as the user left it."""
    # The panel is itself an inclusion tag, whose context keeps the request only as an attribute.
    request = cast(EpisodeRequest, context.request)
    try:
        sheets_of(blob, suffix)
    except UnreadableSheet as error:
        return {"problem": str(error)}
    return grid_view(request.episode, blob, suffix, load_book(request.mailbox, blob, suffix))
