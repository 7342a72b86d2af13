"""What an Outlook mailbox in use has besides mail: some folders and an old rule."""

from collections.abc import Sequence

from tasks.world.builder import Mail, World

FOLDERS = ("Clients", "Events", "Keep", "Old projects", "Team", "Team/Offsite", "Training")


def furnish(world: World, background: Sequence[Mail]) -> list[str]:
    """File some of the archived `background` in new folders, and return their paths. Gmail's world stays as it is."""
    if world.skin != "outlook":
        return []
    paths = world.rng.sample(FOLDERS, 3)
    folders = [world.add_folder(path) for path in paths]
    threads: dict[Mail, list[Mail]] = {}
    for mail in background:
        if mail.folder == "Archive":
            threads.setdefault(mail.values["thread"], []).append(mail)
    for index, thread in enumerate(list(threads.values())[::2]):
        for mail in thread:
            mail.values["folder"] = folders[index % len(folders)]
    absent = {"conditions": [{"kind": "subject_begins", "values": ["Automatic reply:"]}]}
    world.add_rule(absent, {"mark_read": True}, name="Away notices", stop=True)
    return paths
