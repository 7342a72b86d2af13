"""Listing, searching and sorting a very large mailbox."""

import re
from collections.abc import Iterator

from mailyard.bench.bare import bare_like
from mailyard.bench.figures import Figure, Stopwatch, require
from mailyard.bench.pages import ROWS, require_rows
from mailyard.bench.rig import SKINS, Rig
from mailyard.bench.wire import Json

WORD, EVERY = "zeppelin", 100
_SEARCH = {"gmail": f"mail/search?q={WORD}", "outlook": f"owa/search?q={WORD}"}
_TOTAL = {"gmail": r"\d of ([\d,]+)<", "outlook": r">([\d,]+) items?<"}
_RULE = {
    "name": "Everything",
    "criteria": {"size": 1, "size_comparison": "larger"},
    "actions": {"folder": "Archive", "labels": ["Sorted"]},
    "apply": True,
}


def large_mailbox(rig: Rig) -> Iterator[Figure]:
    count, options = rig.sizes.messages, {"messages": rig.sizes.messages, "word": WORD, "every": EVERY}
    episodes = {skin: rig.wire.start("bench", 0, skin, options) for skin in rig.each("building", SKINS)}
    trip = rig.round_trip()
    with bare_like(rig.wire.read(episodes["gmail"], "state")) as bare:
        listing, searching, sorting = trip + bare.newest(ROWS), trip + bare.scan(WORD), trip + bare.update()
    for skin, episode in episodes.items():
        # Gmail lists conversations, and a quarter of the messages are replies.
        listed = count - count // 4 if skin == "gmail" else count
        for name, doing, times, target, floor in (
            ("list", "list", _list(rig, episode, "", listed), 50, listing),
            ("search", "search", _list(rig, episode, _SEARCH[skin], len(range(0, count, EVERY))), 150, searching),
            ("rule", "a rule on all", _sort(rig, episode), 2000, sorting),
        ):
            yield Figure.of_times(f"large.{name}.{skin}", f"{count:,} messages, {doing}: {skin}", times, target, floor)


def _list(rig: Rig, episode: Json, url: str, total: int) -> list[float]:
    watch, skin = Stopwatch(), episode["skin"]
    rig.wire.page(episode, url)
    for _ in rig.each(f"{skin}, {'search' if url else 'list'}", range(2 * rig.sizes.slow_samples - 1)):
        html = watch.time(rig.wire.page, episode, url)
        require_rows(html, min(ROWS, total))
        said = re.search(_TOTAL[skin], html.decode())
        require(said and said[1] == f"{total:,}", f"A list of {total:,} in {skin} gives another total.")
    return watch.times


def _sort(rig: Rig, source: Json) -> list[float]:
    wire, watch = rig.wire, Stopwatch()
    for _ in rig.each(f"{source['skin']}, rule", range(rig.sizes.slow_samples)):
        episode = wire.fork(source)
        applied = watch.time(wire.perform, episode, "save_rule", _RULE)["applied"]
        require(len(applied) == rig.sizes.messages, f"A rule for every message reached {len(applied):,}.")
        require_rows(wire.page(episode), 0)
        wire.delete(episode)
    return watch.times
