"""Reading what `mailyard eval` wrote."""

import json
from pathlib import Path


def results(folder="out"):
    lines = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
    return sorted(lines, key=lambda line: (line["task"], line["skin"], line["seed"], line["attempt"]))
