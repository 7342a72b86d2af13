"""Make a Quick Step, and use it on the messages that a file lists."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from graders.checks.keep import Kept
from graders.checks.marks import Group, Mark
from graders.checks.quick_steps import MarkedByQuickStep, QuickStepDoes
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast
from tasks.world.furnishing import furnish
from tasks.world.wording import bank
from tasks.world.writer import ATTEMPTS, Note, Writer
from webmail.mail.quick_steps import SHORTCUTS

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

DAYS = (0, 21)
UNLISTED_PAIRS = 3
NAMES = ("Done", "Finished", "Close out", "Wrap up", "File it")
CATEGORIES = ("Handled", "Resolved", "Closed", "Dealt with")
FOLDERS = ("2026", "Completed", "Autumn 2026", "Requests")
FILES = ("done_list.txt", "finished.txt", "closed_items.txt")


@dataclass(frozen=True)
class Job:
    name: str
    category: str
    subfolder: str
    file: str

    @property
    def folder(self) -> str:
        return f"Archive/{self.subfolder}"

    @property
    def actions(self) -> dict[str, Any]:
        return {"mark_read": True, "labels": [self.category], "folder": self.folder}


@task(
    "quick-step",
    title="Make a Quick Step and use it",
    difficulty=3,
    skins=["outlook"],
    tags=["core"],
    max_steps=90,
)
def quick_step(world: World) -> Scenario:
    rng = world.rng
    writer = Writer(Cast(world, "me@corp.test" if world.canonical else ""))
    choices = (NAMES, CATEGORIES, FOLDERS, FILES)
    job = Job(*(options[0] if world.canonical else rng.choice(options) for options in choices))
    count = 15 if world.canonical else rng.randint(12, 17)
    pairs = [_add_twins(writer) for _ in range(count + UNLISTED_PAIRS)]
    targets = [rng.choice(pair) for pair in rng.sample(pairs, count)]
    world.add_file(f"Documents/{job.file}", "".join(f"{mail.subject}\n" for mail in targets))
    world.add_label(job.category, "green")
    furnish(world, lived_in(writer, inbox=10, archived=14, days=(0, 30)))

    done = Group(mark=Mark(folder=job.folder, labels=[job.category], read=True), messages=targets)
    others = [mail for mail in world.mail if mail.folder == "Inbox" and mail not in targets]
    return Scenario(
        f'Please make me a Quick Step named "{job.name}" that marks a message as read, gives it the category '
        f'"{job.category}" and moves it to a new folder "{job.subfolder}" inside Archive. Then use that Quick Step on '
        f"the Inbox messages whose subjects are listed in Documents/{job.file}, in Files. Go by the exact subject, "
        "and leave all other mail where it is.",
        [
            QuickStepDoes(name="definition", weight=0.35, title=job.name, actions=job.actions),
            MarkedByQuickStep(name="processed", weight=0.5, groups=[done], actions=job.actions),
            Kept(name="no other moves", weight=0.15, messages=others),
        ],
        solve=lambda mail: _solve(mail, job),
        routes=[lambda hands: _all_at_once(hands, job, targets), lambda hands: _one_by_one(hands, job, targets)],
    )


def _add_twins(writer: Writer) -> list[Mail]:
    """Two messages from one person whose subjects differ in one detail. Either may be the one on the list."""
    world = writer.world
    note = writer.note("handled", "requests", writer.moment(*DAYS))
    texts = [(note.subject, note.body), _twin(writer, note)]
    letters = [writer.letter(note.author, subject, body, date=writer.moment(*DAYS)) for subject, body in texts]
    return [world.add_mail(letter, read=writer.rng.random() < 0.3) for letter in letters]


def _twin(writer: Writer, note: Note) -> tuple[str, str]:
    rng, slot = writer.rng, note.entry["varies"]
    original = note.slots[slot]
    for _ in range(ATTEMPTS):
        value = f"{original[:2]}{rng.randrange(100):02}" if slot == "number" else rng.choice(bank("slots")[slot])
        note.slots.values[slot] = value
        if writer.claim(subject := note.slots.fill(note.entry["subject"])):
            return subject, note.slots.fill(note.entry["body"])
    raise ValueError(f"No subject is nearly the same as {note.subject!r}.")


def _solve(mail: "OutlookPage", job: Job) -> None:
    subjects = mail.files.read(f"Documents/{job.file}").strip().splitlines()
    mail.files.close()
    mail.quick_steps.create(job.name, ["Mark as read", ("Categorize", job.category), ("Move to", job.folder)])
    mail.list.select(*subjects)
    mail.quick_steps.run(job.name)


def _all_at_once(hands: Hands, job: Job, targets: list[Mail]) -> None:
    step = hands.do("save_quick_step", name=job.name, actions=job.actions)["quick_step"]
    hands.do("run_quick_step", quick_step=step, messages=targets)


def _one_by_one(hands: Hands, job: Job, targets: list[Mail]) -> None:
    """The folder is made first, the Quick Step in two goes and with a shortcut, and each message is opened."""
    hands.do("create_folder", path=job.folder)
    step = hands.do("save_quick_step", name=job.name, actions={"folder": job.folder})["quick_step"]
    hands.do("save_quick_step", quick_step=step, name=job.name, actions=job.actions, shortcut=SHORTCUTS[0])
    for mail in targets:
        hands.do("mark_read", messages=[mail])
        hands.do("run_quick_step", quick_step=step, messages=[mail])
