"""Loading a page and clicking in it. Each is timed by turns with the same on a static copy of the page."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from mailyard.bench.figures import Figure, Stopwatch, require
from mailyard.bench.mirror import mirror_of
from mailyard.bench.rig import SKINS, Rig
from mailyard.bench.tabs import new_browser, new_tab, require_full_list, rows, until_shown, visit
from mailyard.bench.wire import path_of

_DELETE = {"gmail": "Delete", "outlook": "Delete this message"}
_ONLY_REMOVE_THE_ROW = """addEventListener("click", (event) => {
  event.stopPropagation();
  event.target.closest("li").remove();
}, true)"""


def usable_page(rig: Rig) -> Iterator[Figure]:
    with new_browser() as browser, mirror_of(rig.url) as mirror:
        for skin in SKINS:
            copy = mirror + path_of(rig.wire.start("policy-triage", 0, skin))
            live, static = _loads(rig, browser, skin, copy, fresh=False)
            floor = static.floor("the same page as a static file")
            yield Figure.of_times(f"load.{skin}", f"Reset to a usable page: {skin}", live.times, 150, floor)
            yield Figure(
                name=f"load.ratio.{skin}",
                label=f"Reset to a usable page, over its floor: {skin}",
                value=median(live.times) / floor.ms,
                unit="times",
                samples=len(live.times),
                target=1.5,
            )
            live, static = _loads(rig, browser, skin, copy, fresh=True)
            label = f"Reset to a usable page in a new context: {skin}"
            yield Figure.of_times(f"load.new-context.{skin}", label, live.times, None, static.floor(floor.what))


def click(rig: Rig) -> Iterator[Figure]:
    with new_browser() as browser, mirror_of(rig.url) as mirror:
        for skin in SKINS:
            episode = rig.wire.start("policy-triage", 0, skin)
            live, static = Stopwatch(), Stopwatch()
            with new_tab(browser) as page, new_tab(browser) as copy:
                visit(page, episode["url"])
                visit(copy, mirror + path_of(episode)).evaluate(_ONLY_REMOVE_THE_ROW)
                for number in rig.each(skin, range(rig.sizes.browser_samples + 1)):
                    _delete_first_row(copy, skin, static if number else Stopwatch())
                    message = _delete_first_row(page, skin, live if number else Stopwatch())
                    folders = {each["id"]: each["folder"] for each in rig.wire.read(episode, "state")["messages"]}
                    require(folders[message] == "Trash", "A message that the page shows as deleted is not in Trash.")
            floor = static.floor("a click that removes the row from a static page")
            yield Figure.of_times(f"click.{skin}", f"Click to committed and shown: {skin}", live.times, 60, floor)


def _loads(rig: Rig, browser: Browser, skin: str, copy: str, fresh: bool) -> tuple[Stopwatch, Stopwatch]:
    live, static = Stopwatch(), Stopwatch()

    def load(kept: Page, url: str | None) -> Page:
        return visit(new_tab(browser) if fresh else kept, url or rig.wire.start("policy-triage", 0, skin)["url"])

    with new_tab(browser) as page, new_tab(browser) as other:
        for number in rig.each(skin, range(rig.sizes.browser_samples + 1)):
            # Going to the URL that is open would be a reload.
            for watch, kept, url in ((static, other, f"{copy}?{number}"), (live, page, None)):
                shown = (watch if number else Stopwatch()).time(load, kept, url)
                require_full_list(shown)
                if fresh:
                    shown.close()
    return live, static


def _delete_first_row(page: Page, skin: str, watch: Stopwatch) -> int:
    """Returns the id of the row's message, or of the first in its conversation."""
    row = rows(page).first
    gone = row.get_by_label("Select", exact=True).get_attribute("id") or ""
    page.mouse.move(0, 0)
    row.hover()
    row.get_by_role("button", name=_DELETE[skin], exact=True).hover()
    until_shown(page)

    def press() -> None:
        page.mouse.down()
        page.mouse.up()
        until_shown(page, gone)

    watch.time(press)
    return int(gone.rpartition("-")[2])
