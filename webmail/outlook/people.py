"""People: the contacts of the user's main mailbox."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.contacts import get_contact, posted_details
from webmail.formats.letter import Address
from webmail.mail import contacts
from webmail.mail.access import get_message
from webmail.models import Contact
from webmail.outlook.reading.item import Persona
from webmail.outlook.shell import render_shell
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

HOME = "owa/people"


@episode_view(skin="outlook")
def page(request: EpisodeRequest, number: int | None = None) -> HttpResponse:
    typed = request.GET.get("q", "")
    found = contacts.find_contacts(request.episode, request.mailbox, typed)
    context: dict[str, object] = {"typed": typed, "people": [(contact, _persona(contact)) for contact in found]}
    if number is not None:
        contact = get_contact(request, number)
        recent = contacts.recent_mail(request.episode, contact)
        context |= {"contact": contact, "persona": _persona(contact), "recent": recent}
    return render_shell(request, "outlook/people/page.html", context)


@episode_view("GET", "POST", skin="outlook")
def new(request: EpisodeRequest) -> HttpResponse:
    """With `sender`, the form starts from that message's author, or edits the contact who has the address."""
    if request.method == "POST":
        done = act(request, contacts.create_contact, **posted_details(request))
        notify(request, "Contact added", done)
        return show(request, f"{HOME}/{done.result['contact']}" if current_url(request).startswith(HOME) else None)
    contact = Contact()
    if "sender" in request.GET:
        author = get_message(request.episode, to_number(request.GET["sender"], "sender")).content.letter.author
        known = Contact.of(request.episode).filter(mailbox=request.mailbox, email__iexact=author.email).first()
        contact = known or Contact(name=author.name, email=author.email)
    return render(request, "outlook/people/form.html", {"contact": contact})


@episode_view("GET", "POST", skin="outlook")
def edit(request: EpisodeRequest, number: int) -> HttpResponse:
    if request.method == "GET":
        return render(request, "outlook/people/form.html", {"contact": get_contact(request, number)})
    notify(request, "Contact saved", act(request, contacts.update_contact, contact=number, **posted_details(request)))
    return show(request)


@episode_view("GET", "POST", skin="outlook")
def delete(request: EpisodeRequest, number: int) -> HttpResponse:
    if request.method == "GET":
        return render(request, "outlook/people/delete.html", {"contact": get_contact(request, number)})
    notify(request, "Contact deleted", act(request, contacts.delete_contact, contact=number))
    return show(request, HOME)


def _persona(contact: Contact) -> Persona:
    return Persona(Address(contact.email, contact.name))


urlpatterns = [
    path("people", page),
    path("people/new", new),
    path("people/<int:number>", page),
    path("people/<int:number>/edit", edit),
    path("people/<int:number>/delete", delete),
]
