"""What the control API and the launcher both do with an episode."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest

from webmail.errors import Conflict
from webmail.mail.session import finish
from webmail.models import Episode
from webmail.store.expiry import find_episode
from webmail.store.perform import perform

CONTROL = "control"


def public_url(request: HttpRequest, episode: Episode) -> str:
    """The mailbox's address for an agent, which may be on another machine."""
    return settings.PUBLIC_URL + episode.path if settings.PUBLIC_URL else request.build_absolute_uri(episode.path)


def finish_episode(episode: Episode, answer: str, *, by: str = CONTROL) -> Episode:
    """An episode that is finished already, perhaps by its agent a moment ago, stays as it is and keeps its answer."""
    with suppress(Conflict):
        perform(episode, finish, {"answer": answer}, by=by)
    return find_episode(episode.pk)
