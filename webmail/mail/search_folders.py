"""Search folders: saved searches that are shown as folders, and hold no mail of their own."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from django.db.models import QuerySet
from pydantic import AfterValidator

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.access import open_mailbox, readable_mailboxes, require_access
from webmail.mail.folder_tree import is_within
from webmail.mail.folders import BINS, Role, get_folder
from webmail.mail.naming import tidy_name
from webmail.mail.rules.spec import Criteria
from webmail.mail.search import Facts, Scope, matching
from webmail.models import Episode, Mailbox, Message, SearchFolder
from webmail.store.registry import Id, operation
from webmail.store.work import Work

Name = Annotated[str, AfterValidator(lambda name: tidy_name(name, "search folder"))]


def get_search_folder(episode: Episode, number: int) -> SearchFolder:
    found = SearchFolder.numbered(episode, [number]).filter(mailbox__in=readable_mailboxes(episode)).first()
    if found is None:
        raise Missing("There is no such search folder.")
    return found


def looks_in(folders: Sequence[str], path: str) -> bool:
    """Whether a search folder with this list of folders reaches the one at `path`."""
    inside = any(is_within(path, root) for root in folders or BINS)
    return inside if folders else not inside


def messages_in(episode: Episode, search_folder: SearchFolder) -> QuerySet[Message]:
    """What it finds now. The caller orders the result."""
    mailbox = search_folder.mailbox
    predicate = Criteria.model_validate(search_folder.criteria).predicate(Scope.of(episode, mailbox))
    reached = [folder.pk for folder in mailbox.folders.all() if looks_in(search_folder.folders, folder.path)]
    return matching(mailbox, predicate).filter(folder_id__in=reached if mailbox.full_access else [])


def finds(row: Mapping[str, Any] | SearchFolder, facts: Facts, scope: Scope) -> bool:
    """Whether it would show this message. `row` may be its fields by name, as the journal holds them."""
    fields = row if isinstance(row, Mapping) else vars(row)
    criteria = Criteria.model_validate(fields["criteria"])
    return looks_in(fields.get("folders") or (), facts.folder) and criteria.predicate(scope).matches(facts)


@operation()
def save_search_folder(
    work: Work,
    name: Name | None = None,
    criteria: Criteria | None = None,
    folders: list[str] | None = None,
    search_folder: Id | None = None,
    mailbox: str | None = None,
) -> dict[str, Any]:
    """Create a search folder, or change what is given of one.

    It looks in `folders` and their subfolders, or with none, in all mail but the Trash and Junk.
    """
    found = _find(work, search_folder) if search_folder else None
    box = found.mailbox if found else open_mailbox(work, mailbox)
    values: dict[str, Any] = {}
    if name is not None or not found:
        values["name"] = _free_name(box, name, found)
    if criteria is not None or not found:
        values["criteria"] = _stored(criteria)
    if folders is not None:
        values["folders"] = _paths(box, folders)
    if found:
        work.update([found], **values)
    return {"search_folder": (found or work.create(SearchFolder(mailbox=box, **values))).number}


@operation()
def delete_search_folder(work: Work, search_folder: Id) -> None:
    """Delete a search folder. The mail that it shows stays where it is."""
    work.delete([_find(work, search_folder)])


def _find(work: Work, number: int) -> SearchFolder:
    found = work.get(SearchFolder, number)
    require_access(work, found.mailbox)
    return found


def _free_name(mailbox: Mailbox, name: str | None, own: SearchFolder | None) -> str:
    if name is None:
        raise Refused("Enter a name for the search folder.")
    for other in SearchFolder.objects.filter(mailbox=mailbox):
        if other != own and fold(other.name) == fold(name):
            raise Conflict(f'A search folder named "{other.name}" already exists.')
    return name


def _stored(criteria: Criteria | None) -> dict[str, Any]:
    if criteria is None or criteria.is_empty():
        raise Refused("A search folder needs at least one condition.")
    return criteria.to_json()


def _paths(mailbox: Mailbox, folders: list[str]) -> list[str]:
    paths = sorted({get_folder(mailbox, path).path for path in folders})
    if Role.RECOVERABLE in paths:
        raise Refused("A search folder can't look in the recoverable items.")
    return paths
