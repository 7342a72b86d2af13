import re

from django.core.signing import BadSignature
from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from ironcalc import column_number_from_name

from webmail.apps.sheets.formulas import check_typed, sheets_of
from webmail.apps.sheets.grid import extent, file_cell, grid_view, signer
from webmail.apps.sheets.state import Book, Filter, load_book, setting_for
from webmail.errors import Missing, Refused
from webmail.formats.sheets import Sheet
from webmail.mail.session import set_view
from webmail.web.request import EpisodeRequest, act, episode_view, to_number

MAX_CELLS_TYPED, MAX_FILTERS = 200, 10


@episode_view("POST")
def change(request: EpisodeRequest, action: str) -> HttpResponse:
    try:
        blob, _, suffix = signer(request.episode).unsign(request.POST.get("key", "")).partition(".")
    except BadSignature:
        raise Missing("This spreadsheet is not open. Open its file again.") from None
    book = load_book(request.mailbox, blob, suffix)
    _apply(book, sheets_of(blob, suffix), action, request.POST)
    # The grid is calculated first, so that a formula which fails is not kept.
    view = grid_view(request.episode, blob, suffix, book)
    if not request.episode.finished:
        act(request, set_view, settings={setting_for(blob, suffix): book.model_dump_json()})
    return render(request, "apps/sheets/viewer.html", view)


def _apply(book: Book, sheets: list[Sheet], action: str, posted: QueryDict) -> None:
    book.shown = _index(posted, "tab" if action == "tab" else "sheet", len(sheets))
    sheet, tab = sheets[book.shown], book.tab
    if action == "type":
        _type(book, sheet, *_place(sheet, posted), posted.get("text", "").strip())
    elif action in ("ascending", "descending"):
        tab.sort, tab.page = _place(sheet, posted)[1] * (1 if action == "ascending" else -1), 0
    elif action == "unsort":
        tab.sort = 0
    elif action == "filter":
        condition = posted.get("condition", "").strip()
        if not 0 < len(condition) <= 200:
            raise Refused("Type what to look for in the column, such as a word or >10, in up to 200 characters.")
        if len(tab.filters) >= MAX_FILTERS:
            raise Refused(f"A sheet takes at most {MAX_FILTERS} filters. Remove one first.")
        tab.filters.append(Filter(column=_place(sheet, posted)[1], condition=condition))
        tab.page = 0
    elif action == "unfilter":
        del tab.filters[_index(posted, "filter", len(tab.filters))]
    elif action == "page":
        tab.page = to_number(posted.get("page"), "page")
    elif action != "tab":
        raise Missing("A spreadsheet has no such action.")


def _type(book: Book, sheet: Sheet, row: int, column: int, text: str) -> None:
    if file_cell(sheet, row, column).text:
        raise Refused("This cell belongs to the file and can't be changed here. Type in an empty cell.")
    check_typed(text)
    book.tab.typed.setdefault(row, {})[column] = text
    if len(book.typed) > MAX_CELLS_TYPED:
        raise Refused(f"You can type in at most {MAX_CELLS_TYPED} cells. Clear one first.")


def _index(posted: QueryDict, name: str, count: int) -> int:
    index = to_number(posted.get(name), name)
    if index >= count:
        raise Missing(f"There is no such {name} in this spreadsheet.")
    return index


def _place(sheet: Sheet, posted: QueryDict) -> tuple[int, int]:
    name = posted.get("cell", "")
    height, width = extent(sheet)
    found = re.fullmatch(r"([A-Z]{1,2})([1-9][0-9]{0,5})", name)
    if found is None or int(found[2]) > height or column_number_from_name(found[1]) > width:
        raise Refused(f'There is no cell "{name[:20]}" in this sheet.')
    return int(found[2]), column_number_from_name(found[1])
