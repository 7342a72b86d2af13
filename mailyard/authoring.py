"""All that the author of a task needs. `docs/writing-tasks.md` is its manual."""

# ruff: noqa: E402
from mailyard.isolation import prepare_for_authoring

prepare_for_authoring()

from graders.checks.base import Allow
from graders.checks.files import Answered, FileSays
from graders.checks.keep import Kept, NothingErased, NothingOpened, NothingSent
from graders.checks.marks import classified, marked
from graders.checks.reports import Reported
from graders.checks.rules import RulesWork, probe
from graders.checks.saved_files import FilesSaved, NoExtraFiles, WantedFile
from graders.checks.sending import NoOtherSends, Wanted, Wrote
from graders.checks.todos import TodosAdded, WantedTodo
from graders.checks.told import Told
from graders.flags import Flag
from graders.values import code, day, number, phrase
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Options, Scenario
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company, Person
from tasks.world.desk import Desk
from tasks.world.documents import ics, pdf, png
from tasks.world.mail_file import add_mail_file
from tasks.world.workbooks import xlsx
from tasks.world.writer import Writer
from webmail.formats.letter import Address, Letter
from webmail.mail.triggers.spec import REFRESH, Act, Bounce, Changed, Did, Sent, Trigger, arrival

__all__ = [
    "REFRESH",
    "Act",
    "Address",
    "Allow",
    "Answered",
    "Bounce",
    "Cast",
    "Changed",
    "Company",
    "Desk",
    "Did",
    "FileSays",
    "FilesSaved",
    "Flag",
    "Hands",
    "Kept",
    "Letter",
    "Mail",
    "NoExtraFiles",
    "NoOtherSends",
    "NothingErased",
    "NothingOpened",
    "NothingSent",
    "Options",
    "Person",
    "Reported",
    "RulesWork",
    "Scenario",
    "Sent",
    "TodosAdded",
    "Told",
    "Trigger",
    "Wanted",
    "WantedFile",
    "WantedTodo",
    "World",
    "Writer",
    "Wrote",
    "add_mail_file",
    "arrival",
    "classified",
    "code",
    "day",
    "ics",
    "lived_in",
    "marked",
    "number",
    "pdf",
    "phrase",
    "png",
    "probe",
    "task",
    "toolbar",
    "xlsx",
]
