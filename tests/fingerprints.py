"""A hash of each task's world, instruction and checks, kept beside its version. `make fingerprints` records them."""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from unittest.mock import patch

from mailyard.isolation import set_up_django
from mailyard.runs.records import digest

FILE = Path(__file__).parent / "tasks" / "fingerprints.json"


def fingerprint(task):
    """Of the canonical instance, and of a varied one on each skin. The rows name letters and files by their hashes.

    The whole of each list of wording that they draw from counts too, since other seeds draw its other entries.
    """
    from tasks.loader import build_template
    from tasks.world import wording

    parts = []
    for seed, skin in [(0, task.skins[0]), *((1, skin) for skin in task.skins)]:
        with patch.object(wording, "wording", wraps=wording.wording) as dealt:
            template, seeding = build_template(task, seed, skin, {})
        parts.append([seeding.tables, template.now, template.zone, template.instruction, template.grading])
        parts += template.triggers
        parts += [wording.bank(name)[key] for name, key in sorted({call.args[:2] for call in dealt.call_args_list})]
    return {"version": task.version, "fingerprint": digest(json.loads(json.dumps(parts, default=str)))[:16]}


def recorded():
    return json.loads(FILE.read_text())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--keep-versions", action="store_true", help="for tasks that have not been released")
    arguments = parser.parse_args()
    set_up_django()
    from tasks.registry import all_tasks

    before, now = recorded(), {task.id: fingerprint(task) for task in all_tasks()}
    changed = [name for name in now if name in before and now[name] != before[name]]
    same_version = [name for name in changed if now[name]["version"] <= before[name]["version"]]
    if same_version and not arguments.keep_versions:
        sys.exit(f"These tasks changed, so raise their versions: {', '.join(same_version)}.")
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in now.items())
    FILE.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
