"""What it costs an agent to see and act: the snapshot's size, steps a second, and memory for each browser context."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from statistics import median

import psutil
from playwright.sync_api import Browser

from mailyard.bench.figures import MIB, Figure, Stopwatch, require
from mailyard.bench.mirror import mirror_of
from mailyard.bench.pages import ROWS
from mailyard.bench.rig import SKINS, Rig
from mailyard.bench.tabs import new_browser, new_tab, require_full_list, rows, visit
from mailyard.bench.wire import path_of
from mailyard.runner.setup import Sight
from mailyard.screen.screen import Screen

_VISIBLE_TEXTS = """() => {
  const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (parentElement.checkVisibility({ visibilityProperty: true })) texts.push(data);
  }
  return texts.map((text) => text.trim()).filter(Boolean);
}"""
_IGNORE_CLICKS = 'addEventListener("click", (event) => event.stopPropagation(), true)'
_SIGHTS: tuple[Sight, ...] = ("tree", "screenshot")


def left_out(texts: list[str], snapshot: str) -> list[str]:
    """The texts that the snapshot lacks, whatever its quoting. The initials in an avatar only repeat a name."""
    said = _letters(snapshot)
    return [text for text in texts if _letters(text) not in said and not (len(text) <= 2 and text.isupper())]


def snapshot_size(rig: Rig) -> Iterator[Figure]:
    with new_browser() as browser:
        for skin in rig.each("snapshots", SKINS):
            with new_tab(browser) as page:
                require_full_list(visit(page, rig.wire.start("policy-triage", 0, skin)["url"]))
                snapshot, texts = page.locator("body").aria_snapshot(), page.evaluate(_VISIBLE_TEXTS)
            missing = left_out(texts, snapshot)
            yield Figure(
                name=f"snapshot.{skin}",
                label=f"The Inbox's aria snapshot at {ROWS} rows: {skin}",
                value=len(snapshot),
                unit="characters",
                target=25_000,
                floor=len(" ".join(texts)),
                floor_is="the page's text alone",
            )
            yield Figure(
                name=f"snapshot.left-out.{skin}",
                label=f"Visible texts that the snapshot leaves out: {skin}",
                value=len(missing),
                unit="texts",
                samples=len(texts),
                target=0,
                note=", ".join(repr(text[:40]) for text in missing[:3]),
            )


def steps(rig: Rig) -> Iterator[Figure]:
    with new_browser() as browser, mirror_of(rig.url) as mirror:
        for sight in _SIGHTS:
            episode = rig.wire.start("policy-triage", 0, "gmail")
            static = _step_times(rig, browser, mirror + path_of(episode), sight, _IGNORE_CLICKS)
            live = _step_times(rig, browser, episode["url"], sight)
            done = len(rig.wire.read(episode, "journal"))
            require(done == len(live) + 1, f"{len(live) + 1} clicks on a star made {done} operations.")
            yield Figure(
                name=f"steps.{sight}",
                label=f"Steps of one browser, seeing the {sight}",
                value=1000 / median(live),
                unit="steps/s",
                samples=len(live),
                bound="least",
                floor=1000 / median(static),
                floor_is="the same on a static page",
            )


def context_memory(rig: Rig) -> Iterator[Figure]:
    count = rig.sizes.contexts
    blank = _bytes_a_context(rig, "blank", ["about:blank"] * (count + 1))
    for skin in SKINS:
        urls = [rig.wire.start("policy-triage", 0, skin)["url"] for _ in range(count + 1)]
        yield Figure(
            name=f"contexts.{skin}",
            label=f"Memory for each browser context: {skin}",
            value=_bytes_a_context(rig, skin, urls) / MIB,
            unit="MiB",
            samples=count,
            floor=blank / MIB,
            floor_is="a context with a blank page",
        )


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)


def _step_times(rig: Rig, browser: Browser, url: str, sight: Sight, script: str = "") -> list[float]:
    watch = Stopwatch()
    with new_tab(browser) as page:
        require_full_list(visit(page, url))
        page.evaluate(script)
        star = rows(page).first.get_by_role("button", name=re.compile("starred", re.IGNORECASE)).bounding_box()
        assert star
        action = {"action": "click", "x": star["x"] + star["width"] / 2, "y": star["y"] + star["height"] / 2}
        screen = Screen(page, url)

        def step() -> None:
            screen.act(action)
            screen.observe(sight)

        step()
        for _ in rig.each(sight, range(rig.sizes.browser_samples)):
            watch.time(step)
    return watch.times


def _bytes_a_context(rig: Rig, doing: str, urls: list[str]) -> float:
    """What each context adds after the first, which also pays for all that they share."""
    with new_browser() as browser, ExitStack() as tabs:
        sizes = []
        for url in rig.each(doing, urls):
            visit(tabs.enter_context(new_tab(browser)), url)
            sizes.append(_browser_bytes(browser))
    return (sizes[-1] - sizes[0]) / (len(urls) - 1)


def _browser_bytes(browser: Browser) -> int:
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += _own_bytes(psutil.Process(process["id"]))
    return total


def _own_bytes(process: psutil.Process) -> int:
    """Shared pages count once where the system can tell them apart."""
    try:
        memory = process.memory_full_info()
    except psutil.AccessDenied:
        return process.memory_info().rss
    return getattr(memory, "pss", memory.uss)
