"""Unsubscribing from a message's sender, and blocking them. GET asks in a dialog, and POST does it."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.mail import senders, subscriptions
from webmail.mail.access import get_message
from webmail.models import Message
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view("GET", "POST")
def unsubscribe(request: EpisodeRequest, number: int) -> HttpResponse:
    message = get_message(request.episode, number)
    if request.method == "GET":
        return _ask(request, "unsubscribe", message)
    act(request, subscriptions.unsubscribe, message=number)
    notify(request, f"You unsubscribed from {message.content.letter.author.display}.")
    return show(request)


@episode_view("GET", "POST")
def block(request: EpisodeRequest, number: int) -> HttpResponse:
    message = get_message(request.episode, number)
    if request.method == "GET":
        return _ask(request, "block", message)
    sender = message.content.letter.author.email
    done = act(request, senders.block_sender, sender=sender, mailbox=message.mailbox.email)
    notify(request, f"{sender} has been blocked.", done)
    return show(request)


@episode_view("POST")
def unblock(request: EpisodeRequest, number: int) -> HttpResponse:
    message = get_message(request.episode, number)
    sender = message.content.letter.author.email
    done = act(request, senders.unblock_sender, sender=sender, mailbox=message.mailbox.email)
    notify(request, f"{sender} has been unblocked.", done)
    return show(request)


def _ask(request: EpisodeRequest, question: str, message: Message) -> HttpResponse:
    context = {"message": message, "author": message.content.letter.author, "gmail": request.episode.skin == "gmail"}
    return render(request, f"apps/reader/{question}.html", context)
