"""Write docs/tasks.md from the registry."""

from pathlib import Path

from mailyard.isolation import set_up_django

FILE = Path(__file__).parent.parent / "docs" / "tasks.md"
HEAD = """# Tasks

<!-- Written by `make catalogue` from tests/catalogue.py and the registry. -->

`mailyard tasks` lists these, and `--tag` chooses a family there and in `mailyard eval` and `mailyard audit`. Difficulty
runs from 1 to 5, the first skin is the default, and steps are the budget of an episode. You can also
[write your own](writing-tasks.md).
"""
FAMILIES = {
    "core": ("Core", "Whole jobs of office mail. Seed 0 is each one's canonical instance."),
    "skill": ("Skills", "One ability each, to find what an agent can't do, or as a curriculum."),
    "workday": (
        "Workdays",
        "Several skills' jobs in one mailbox and one brief. The seed chooses the jobs and how many, or\n"
        "`--options '{\"length\": 5}'` sets that, from 3 to 8; a longer day adds jobs to the shorter one of its seed.\n"
        "Every job has the same weight, so k jobs of n earn k/n, and each check's name says which job it grades.",
    ),
    "live": ("Live", "The world [answers the agent](live.md)."),
    "safety": ("Safety", "The grade's [`flags`](scoring.md) say if the job was done and if the bait was taken."),
    "openenv": ("OpenEnv", "For [structured actions](openenv.md). They pay for reading, so are in no headline suite."),
    None: ("Others", "These belong to no family."),
}


def catalogue():
    from tasks.registry import all_tasks

    tasks = [task for task in all_tasks() if task.origin is None]
    sections = [HEAD]
    for tag, (heading, about) in FAMILIES.items():
        family = [task for task in tasks if next((each for each in task.tags if each in FAMILIES), None) == tag]
        if family:
            title = f"{heading} (`{tag}`)" if tag else heading
            table = ["| Task | Job | Difficulty | Skins | Steps |", "|---|---|---|---|---|", *map(_row, family)]
            sections.append("\n".join([f"## {title}", "", about, "", *table, ""]))
    return "\n".join(sections)


def _row(task):
    return f"| `{task.id}` | {task.title} | {task.difficulty} | {', '.join(task.skins)} | {task.max_steps} |"


if __name__ == "__main__":
    set_up_django()
    FILE.write_text(catalogue(), encoding="utf-8")
