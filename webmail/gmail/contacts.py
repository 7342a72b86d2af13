"""The Contacts page."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.contacts import get_contact, posted_details
from webmail.gmail.lists import INBOX, thread_url
from webmail.gmail.shell import render_shell
from webmail.mail import contacts
from webmail.mail.conversations import conversation_of
from webmail.models import Contact
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify

HOME = "mail/contacts"


@episode_view(skin="gmail")
def page(request: EpisodeRequest) -> HttpResponse:
    typed = request.GET.get("name", "")
    found = contacts.find_contacts(request.episode, request.mailbox, typed)
    return render_shell(request, "gmail/contacts/page.html", {"typed": typed, "contacts": found})


@episode_view(skin="gmail")
def card(request: EpisodeRequest, number: int) -> HttpResponse:
    contact = get_contact(request, number)
    recent = [(m, thread_url(conversation_of(m), INBOX)) for m in contacts.recent_mail(request.episode, contact)]
    return render_shell(request, "gmail/contacts/card.html", {"contact": contact, "recent": recent})


@episode_view("GET", "POST", skin="gmail")
def new(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "gmail/contacts/form.html", {"contact": Contact(), "url": f"{HOME}/new"})
    done = act(request, contacts.create_contact, mailbox=request.mailbox.email, **posted_details(request))
    notify(request, "New contact created.", done)
    return show(request, f"{HOME}/{done.result['contact']}")


@episode_view("GET", "POST", skin="gmail")
def edit(request: EpisodeRequest, number: int) -> HttpResponse:
    contact = get_contact(request, number)
    if request.method == "GET":
        return render(request, "gmail/contacts/form.html", {"contact": contact, "url": f"{HOME}/{number}/edit"})
    notify(
        request,
        "Contact details saved.",
        act(request, contacts.update_contact, contact=number, **posted_details(request)),
    )
    return show(request)


@episode_view("GET", "POST", skin="gmail")
def delete(request: EpisodeRequest, number: int) -> HttpResponse:
    contact = get_contact(request, number)
    if request.method == "GET":
        return render(request, "gmail/contacts/delete.html", {"contact": contact})
    notify(request, "Contact deleted.", act(request, contacts.delete_contact, contact=number))
    return show(request, HOME)


urlpatterns = [
    path("contacts", page),
    path("contacts/new", new),
    path("contacts/<int:number>", card),
    path("contacts/<int:number>/edit", edit),
    path("contacts/<int:number>/delete", delete),
]
