"""Reading the appearance settings that a form of either skin posts."""

from webmail.errors import Refused
from webmail.mail.appearance import CHOICES
from webmail.web.request import EpisodeRequest


def posted_appearance(request: EpisodeRequest) -> dict[str, str]:
    posted = {name: request.POST.get(name, "") for name in CHOICES if name in request.POST}
    for name, value in posted.items():
        if value not in CHOICES[name]:
            raise Refused(f"The {name.replace('_', ' ')} must be one of {', '.join(CHOICES[name])}.")
    return posted
