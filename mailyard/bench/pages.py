"""The Inbox page's HTML: its time and its queries."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import closing

from mailyard.bench.figures import Figure, Floor, Stopwatch, require
from mailyard.bench.mirror import mirror_of
from mailyard.bench.rig import SKINS, Rig
from mailyard.bench.wire import Wire, path_of
from mailyard.isolation import python_command

ROWS = 50
_ROW = re.compile(rb'<input[^>]* aria-label="Select"')
_FEW, _MANY = 8, 200


def require_rows(html: bytes, wanted: int) -> None:
    found = len(_ROW.findall(html))
    require(found == wanted, f"A list shows {found} rows in place of {wanted}.")


def as_static_file(rig: Rig, path: str) -> Floor:
    watch = Stopwatch()
    with mirror_of(rig.url) as url, closing(Wire(url)) as wire:
        wire.get(path)
        for _ in range(rig.sizes.samples):
            watch.time(wire.get, path)
    return watch.floor("the same page as a static file")


def inbox_html(rig: Rig) -> Iterator[Figure]:
    wire = rig.wire
    for skin in SKINS:
        first, watch = wire.start("policy-triage", 0, skin), Stopwatch()
        wire.page(first)
        for _ in rig.each(skin, range(rig.sizes.samples)):
            require_rows(watch.time(wire.page, wire.start("policy-triage", 0, skin)), ROWS)
        floor = as_static_file(rig, path_of(first))
        yield Figure.of_times(f"html.{skin}", f"The Inbox's HTML: {skin}", watch.times, 20, floor)


def inbox_queries(rig: Rig) -> Iterator[Figure]:
    cases = [(skin, count) for skin in SKINS for count in (_FEW, _MANY)]
    paths = [path_of(rig.wire.start("bench", 0, skin, {"messages": count})) for skin, count in cases]
    child = subprocess.run(
        python_command("mailyard.bench.queries", *paths),
        env=os.environ | {"MAILYARD_DATA": str(rig.data), "DATABASE_URL": "", "MAILYARD_TASKS": ""},
        capture_output=True,
        text=True,
    )
    require(child.returncode == 0, "The queries could not be counted: " + child.stderr.strip().rpartition("\n")[2])
    counts = dict(zip(cases, json.loads(child.stdout), strict=True))
    for skin in SKINS:
        yield Figure(
            name=f"queries.{skin}",
            label=f"The Inbox's queries at {_MANY} messages: {skin}",
            value=counts[skin, _MANY],
            unit="queries",
            target=counts[skin, _FEW],
            note=f"the target is the count at {_FEW} messages",
        )
